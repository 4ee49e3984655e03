//! Elements on the view. A block that falls is a piece, a mark rides on one, and any other thing
//! is sprites that stay in its cells.

use godot::classes::Sprite2D;
use godot::classes::tween::TransitionType;
use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{ElementKind, Position, Swap, Target, Thing, Way};

use super::View;
use crate::art::{Depth, Patch};
use crate::glue::tweens::Motion;
use crate::piece::Animate;

/// How long what an element does takes to show.
pub const ACT_SECONDS: f64 = 0.3;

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
            let body = self.art.thing(Thing { layers, ..thing })[0];
            if thing.layers > 0 {
                if element.breaks {
                    self.shatter(body, things.len());
                }
                let sprites = self.place(thing);
                if !element.breaks {
                    self.jolt(thing, &sprites);
                }
            } else if element.hit_by.has(Way::Exit) && self.exits.contains(&thing.cell) {
                self.collect(thing.cell, things.len());
            } else if element.kind == ElementKind::Buried {
                self.remove(thing);
                self.lift(body);
            } else {
                self.remove(thing);
                self.shatter(body, things.len());
            }
        }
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
            self.each(&[thing.cell], Animate::pop);
            self.toss(self.art.thing(thing)[0], from);
        }
    }

    /// A thing grows, or becomes another.
    pub fn change(&mut self, old: Thing, new: Thing) {
        if !self.falls(old) {
            self.remove(old);
        }
        let sprites = self.place(new);
        self.jolt(new, &sprites);
        self.halo(new.cell, Color::WHITE);
    }

    /// A block trades places with the piece at `to`.
    pub fn wander(&mut self, swap @ Swap { from, to }: Swap) {
        let is_wall = |it: &Thing| it.cell == from && self.art.elements()[it.element].is_wall();
        if let Some(wall) = self.things.values().map(|placed| placed.thing).find(is_wall) {
            self.remove(wall);
            let sprites = self.place(Thing { cell: to, ..wall });
            self.arrive(&sprites, self.center(from) - self.center(to), 1.0);
        }
        self.swap(swap);
    }

    /// What a thing gives to a goal rises out of it.
    pub fn give(&mut self, thing: Thing, target: Target) {
        let (picture, size) = (self.art.goal_picture(target), Vector2::splat(0.6));
        self.lift(Patch { picture, size, ..self.art.thing(thing)[0] });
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

    /// Draws the eye to a thing that stays as it is.
    fn jolt(&mut self, thing: Thing, sprites: &[Gd<Sprite2D>]) {
        if sprites.is_empty() {
            self.each(&[thing.cell], Animate::pop);
        } else if !self.tempo.is_motion_reduced {
            self.arrive(&sprites[..1], Vector2::ZERO, 1.2);
        }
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
