//! Elements on the view. A block that falls is a piece, a mark rides on one, and any other thing
//! is sprites that stay in its cells.

use godot::classes::Sprite2D;
use godot::classes::tween::TransitionType;
use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{
    Action, Blast, Element, ElementKind, Position, Swap, Target, Thing, Way,
};

use super::View;
use crate::art::{Depth, Patch, Picture};
use crate::glue::tweens::Motion;
use crate::piece::animate;

/// How long what an element does takes to show.
pub const ACT_SECONDS: f64 = 0.3;
/// In cells.
const HOP: f32 = 0.6;
/// The color of an element's blast.
const FIRE: Color = Color::from_rgb(1.0, 0.7, 0.15);

pub(super) struct Placed {
    thing: Thing,
    /// Its picture comes first.
    sprites: Vec<Gd<Sprite2D>>,
}

impl View {
    /// Fills an empty view.
    pub fn lay_out(&mut self, position: &Position) {
        self.ripple_in(&super::loose(position, self.art.elements()));
        for &thing in &position.things {
            if !self.falls(thing) {
                self.place(thing);
            }
        }
    }

    /// Shows a hit on each of `things`, which have the layers that are left.
    pub fn wear(&mut self, things: &[Thing]) {
        for &thing in things {
            let element = self.art.elements()[thing.element].clone();
            let layers = (thing.layers + u8::from(element.breaks)).max(1);
            let (body, among) = (self.body(Thing { layers, ..thing }), things.len());
            if thing.layers > 0 {
                self.chip(body, among);
                // A face that flew off in shards would look as if the block had broken.
                let is_figure = matches!(body.picture, Picture::File { .. })
                    && element.kind == ElementKind::Block;
                if element.breaks && !is_figure {
                    self.shatter(body, among);
                }
                let sprites = self.place(thing);
                if is_figure || !element.breaks {
                    self.jolt(thing, &sprites, Vector2::new(1.25, 0.8), 0.3);
                }
            } else if element.hit_by.has(Way::Exit) && self.exits.contains(&thing.cell) {
                self.collect(thing.cell, among);
            } else {
                self.remove(thing);
                self.chip(body, among);
                self.see_off(&element, body, among);
            }
        }
    }

    /// Shows a thing that goes off, and the `cells` that it hits.
    pub fn detonate(&mut self, thing: Thing, blast: Blast, cells: &[Cell]) {
        let last = thing.cells().max().unwrap_or(thing.cell);
        self.blast_from([thing.cell, last], FIRE, blast, cells);
        if let Some(placed) = self.things.get(&(thing.element, thing.cell)) {
            let shown = placed.thing;
            let sprites = self.place(shown);
            self.jolt(shown, &sprites, Vector2::splat(1.4), -0.2);
        }
    }

    /// The picture of `opener` flies to each of the `things` that it opens.
    pub fn unlock(&mut self, opener: Thing, things: &[Thing]) {
        things.iter().for_each(|&thing| self.send(self.body(opener), self.body(thing)));
    }

    /// A thing comes out of the cell `from`. A piece that it displaces stays until it is set aside.
    pub fn bring(&mut self, from: Cell, thing: Thing) {
        if self.art.elements()[thing.element].kind == ElementKind::Block {
            let cells: Vec<_> = thing.cells().filter(|it| self.pieces.contains_key(it)).collect();
            self.vanish(&cells);
            cells.into_iter().for_each(|cell| _ = self.let_go(cell));
        }
        let (sprites, way) = (self.place(thing), self.center(from) - self.center(thing.cell));
        self.arrive(&sprites, way, 0.4);
        if sprites.is_empty() {
            self.each(&[thing.cell], animate::pop);
            self.toss(self.body(thing), from);
        }
    }

    /// A thing grows, or becomes another.
    pub fn change(&mut self, old: Thing, new: Thing) {
        if !self.falls(old) {
            self.remove(old);
        }
        let sprites = self.place(new);
        self.jolt(new, &sprites, Vector2::new(1.15, 0.55), 0.0);
        // What changes with each move would fill the board with rings.
        if new.element == old.element || self.tempo.is_motion_reduced {
            self.halo(new.cell, Color::WHITE);
        }
    }

    /// A block hops, and trades places with the piece at `to`.
    pub fn wander(&mut self, swap @ Swap { from, to }: Swap) {
        let is_wall = |it: &Thing| it.cell == from && self.art.elements()[it.element].is_wall();
        if let Some(wall) = self.things.values().map(|placed| placed.thing).find(is_wall) {
            self.remove(wall);
            let sprites = self.place(Thing { cell: to, ..wall });
            self.arrive(&sprites, self.center(from) - self.center(to), 1.0);
            sprites.iter().filter(|_| !self.tempo.is_motion_reduced).for_each(|it| self.hop(it));
        }
        self.swap(swap);
    }

    /// What a thing gives to a goal rises out of it.
    pub fn give(&mut self, thing: Thing, target: Target) {
        let (picture, size) = (self.art.goal_picture(target), Vector2::splat(0.6));
        self.lift(Patch { picture, size, ..self.body(thing) });
    }

    /// Shows `thing` in place of what its element had there. Returns its sprites, unless it is a
    /// piece or rides on one.
    pub fn place(&mut self, thing: Thing) -> Vec<Gd<Sprite2D>> {
        let element = &self.art.elements()[thing.element];
        if element.falls {
            self.put(thing.cell, element.token_with(thing.layers));
            return Vec::new();
        }
        let patches = self.art.thing_on(thing, &self.ground);
        if element.kind == ElementKind::Mark {
            self.attach(thing.cell, &patches);
            return Vec::new();
        }
        self.remove(thing);
        let sprites: Vec<_> = patches.into_iter().map(|patch| self.add_sprite(patch)).collect();
        self.things.insert((thing.element, thing.cell), Placed { thing, sprites: sprites.clone() });
        sprites
    }

    pub fn remove(&mut self, thing: Thing) {
        if self.falls(thing) {
            self.piece_at(thing.cell).iter_mut().for_each(|node| node.hide());
            self.let_go(thing.cell);
        } else if self.art.elements()[thing.element].kind == ElementKind::Mark {
            self.attach(thing.cell, &[]);
        } else if let Some(placed) = self.things.remove(&(thing.element, thing.cell)) {
            placed.sprites.into_iter().filter(Gd::is_instance_valid).for_each(Gd::free);
        }
    }

    /// A new sprite, in its layer.
    pub(super) fn add_sprite(&mut self, patch: Patch) -> Gd<Sprite2D> {
        let sprite = self.art.sprite(patch);
        let layers = if patch.depth < Depth::Piece { &mut self.under } else { &mut self.over };
        layers.get(patch.layer()).add_child(&sprite);
        sprite
    }

    fn falls(&self, thing: Thing) -> bool {
        self.art.elements()[thing.element].falls
    }

    fn body(&self, thing: Thing) -> Patch {
        self.art.thing(thing)[0]
    }

    /// How a thing goes follows from what it is and does.
    fn see_off(&mut self, element: &Element, body: Patch, among: usize) {
        let is_alive = |action| matches!(action, Action::Move | Action::Recolor);
        let opens = |action| matches!(action, Action::Open(_));
        if element.kind == ElementKind::Buried {
            self.lift(body);
        } else if element.actions().any(is_alive) {
            self.leap(body);
        } else if element.kind.is_hit() && !element.can_be_hit() {
            self.swing_open(body);
        } else if !element.actions().any(opens) {
            self.shatter(body, among);
        }
    }

    /// Draws the eye to a thing that stays: it springs back from a `squash` and a `tilt`.
    fn jolt(&mut self, thing: Thing, sprites: &[Gd<Sprite2D>], squash: Vector2, tilt: f32) {
        let Some(mut sprite) = sprites.first().cloned() else {
            return self.each(&[thing.cell], animate::pop);
        };
        if !self.tempo.is_motion_reduced {
            let size = sprite.get_scale();
            sprite.set_scale(size * squash);
            sprite.set_rotation(tilt / f32::from(thing.size.0));
            let mut motion = Motion::new(&sprite, self.tempo.speed);
            motion.ease_out("scale", size, ACT_SECONDS, TransitionType::BACK);
            motion.ease_out("rotation", 0.0, ACT_SECONDS, TransitionType::SPRING);
        }
    }

    fn hop(&self, sprite: &Gd<Sprite2D>) {
        let height = HOP * self.look.tile_size / sprite.get_scale().y;
        let mut motion = Motion::new(sprite, self.tempo.speed);
        motion.ease_out("offset:y", -height, ACT_SECONDS / 2.0, TransitionType::QUAD);
        motion.then().ease_in("offset:y", 0.0, ACT_SECONDS / 2.0, TransitionType::QUAD);
    }

    /// Brings sprites home from `way` off, and from `scale` times their size.
    fn arrive(&self, sprites: &[Gd<Sprite2D>], way: Vector2, scale: f32) {
        for mut sprite in sprites.iter().cloned() {
            let (home, size) = (sprite.get_position(), sprite.get_scale());
            sprite.set_position(home + way);
            sprite.set_scale(size * scale);
            let mut motion = Motion::new(&sprite, self.tempo.speed);
            motion.ease_out("position", home, ACT_SECONDS, TransitionType::QUAD);
            motion.ease_out("scale", size, ACT_SECONDS, self.tempo.spring());
        }
    }
}
