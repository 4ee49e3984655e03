//! A piece in the player's hand, and others that swing around it.

use std::f32::consts::{FRAC_PI_2, PI};

use godot::classes::tween::TransitionType;
use godot::prelude::*;
use matchthree_rules::Cell;

use super::View;
use crate::piece::animate;

pub const SWING_SECONDS: f64 = 0.14;
const HELD_SCALE: f32 = 1.22;
const GHOST_ALPHA: f32 = 0.28;

impl View {
    /// The selection becomes its ghost, in the cell that it would drop into.
    pub fn pick_up(&mut self, cell: Cell) {
        let Some(mut node) = self.node(cell) else { return };
        animate::rest(&mut node);
        node.set_scale(Vector2::splat(HELD_SCALE));
        node.move_to_front();
        self.selection.set_texture(node.get_texture().as_ref());
        self.selection.set_region_rect(node.get_region_rect());
        self.selection.set_modulate(Color::WHITE.with_alpha(GHOST_ALPHA));
        self.select(Some(cell));
    }

    /// Puts the piece that is held over `cell` at `point`, which is in cells. It is not eased, so
    /// that it never trails the finger.
    pub fn carry(&mut self, cell: Cell, point: Vector2) {
        if let Some(mut node) = self.node(cell) {
            node.set_position(point * self.look.tile_size);
        }
    }

    /// Moves the held piece to the middle of its `cell`, where no finger leads it.
    pub fn glide(&mut self, cell: Cell, seconds: f64) {
        if let Some(mut node) = self.node(cell) {
            animate::motion(&mut node, self.tempo).to("position", self.center(cell), seconds);
            node.set_scale(Vector2::splat(HELD_SCALE));
        }
    }

    /// The held piece passes from one cell to the next, whose piece swings back around it.
    pub fn trade(&mut self, from: Cell, to: Cell) {
        self.exchange(from, to);
        self.select(Some(to));
        let Some(mut node) = self.node(from) else { return };
        let (start, end) = (node.get_position(), self.center(from));
        let aside = (end - self.center(to)).normalized_or_zero().orthogonal();
        let bulge = aside * 0.36 * self.look.tile_size;
        animate::motion(&mut node, self.tempo).count(1.0, SWING_SECONDS, move |time| {
            let done = (time * FRAC_PI_2).sin();
            let height = if time < 1.0 { (done * PI).sin() } else { 0.0 };
            node.set_position(start.lerp(end, done) + bulge * height);
        });
    }

    /// Settles the held piece into its `cell`.
    pub fn put_down(&mut self, cell: Cell) {
        self.select(None);
        if let Some(mut node) = self.node(cell) {
            let mut motion = animate::motion(&mut node, self.tempo);
            node.set_scale(Vector2::splat(HELD_SCALE));
            motion.ease_out("position", self.center(cell), SWING_SECONDS, TransitionType::CUBIC);
            motion.ease_out("scale", Vector2::ONE, SWING_SECONDS, TransitionType::CUBIC);
        }
    }
}
