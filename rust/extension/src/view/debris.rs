//! What flies off an element that is hit, and the ways in which one leaves the board.

use std::f32::consts::{PI, TAU};

use godot::prelude::*;
use matchthree_rules::Cell;

use super::effects::{CHIPS_PER_CLEAR, FLIGHT_SECONDS};
use super::layout::center;
use super::particles::Particle;
use super::{ACT_SECONDS, View};
use crate::art::Patch;
use crate::skin::Tile;

/// Around a picture's edge, in fractions of it: the points that its cracks run to.
const CRACK_ENDS: [(f32, f32); 8] = [
    (0.0, 0.0),
    (0.6, 0.0),
    (1.0, 0.0),
    (1.0, 0.42),
    (1.0, 1.0),
    (0.36, 1.0),
    (0.0, 1.0),
    (0.0, 0.62),
];
/// Where they start.
const IMPACT: Vector2 = Vector2::new(0.46, 0.54);

impl View {
    /// Breaks a picture into shards that fly apart; if it is one `among` very many, into fewer.
    pub(super) fn shatter(&mut self, body: Patch, among: usize) {
        let count = if CHIPS_PER_CLEAR / among < 2 * CRACK_ENDS.len() { 4 } else { 8 };
        let end = |index: usize| {
            let (x, y) = CRACK_ENDS[index % count * CRACK_ENDS.len() / count];
            Vector2::new(x, y)
        };
        // A shard costs twice as much to draw as a chip. The place decides which ones fly.
        let first = (body.center.x + body.center.y) as usize;
        for index in (first..).take((CHIPS_PER_CLEAR / 2 / among).clamp(1, count)) {
            let shard = [IMPACT, end(index), end(index + 1)];
            let out = shard.iter().sum::<Vector2>() / 3.0 - Vector2::splat(0.5);
            let from = body.center + out * body.size;
            let way = out * (2.0 + 0.6 * (index % 3) as f32);
            self.flourish(Particle {
                shard: Some(shard),
                place: [from, from + way + Vector2::DOWN * 0.8],
                arc: 0.55,
                turn: [0.0, way.x * 3.0],
                ease: |time| time,
                fade: |time| 3.0 * (1.0 - time),
                scale: [body.size, body.size * 0.55],
                ..Particle::new(body.picture, from, Color::WHITE, 0.5)
            });
        }
    }

    /// A flash, and chips in the picture's own colors.
    pub(super) fn chip(&mut self, body: Patch, among: usize) {
        let colors = self.art.colors(body.picture);
        if !colors.is_empty() {
            let flash = Particle::new(Tile::GLOW, body.center, Color::WHITE, 0.18);
            self.flourish(Particle { scale: [body.size, body.size * 1.7], ..flash });
            self.scatter(body.center, body.size.x.max(body.size.y), &colors, among);
        }
    }

    /// Raises a picture out of the board, in a glow.
    pub(super) fn lift(&mut self, body: Patch) {
        let (from, rise) = (body.center, if self.tempo.is_motion_reduced { 0.0 } else { 0.5 });
        self.gleam(body);
        self.show(Particle {
            place: [from, from + Vector2::UP * rise],
            scale: [body.size, body.size * (1.0 + rise / 3.0)],
            fade: |time| 3.0 * (1.0 - time),
            ..Particle::new(body.picture, from, Color::WHITE, 0.6)
        });
    }

    /// Lets a picture jump away in one piece, toward the middle of the board.
    pub(super) fn leap(&mut self, body: Patch) {
        let side = if body.center.x < self.layout.size().x as f32 / 2.0 { 1.0 } else { -1.0 };
        self.flourish(Particle {
            place: [body.center, body.center + Vector2::new(side * 1.5, 0.5)],
            arc: 1.3,
            turn: [0.0, side * 0.9],
            ease: |time| time,
            fade: |time| 4.0 * (1.0 - time),
            scale: [body.size, body.size * 1.4],
            ..Particle::new(body.picture, body.center, Color::WHITE, 0.6)
        });
    }

    /// Swings the halves of a picture aside, like doors.
    pub(super) fn swing_open(&mut self, body: Patch) {
        self.gleam(body);
        for side in [-1.0, 1.0] {
            let quarter = Vector2::RIGHT * side * body.size.x / 4.0;
            self.flourish(Particle {
                part: Rect2::new(Vector2::RIGHT * (side + 1.0) / 4.0, Vector2::new(0.5, 1.0)),
                place: [body.center + quarter, body.center + quarter * 2.0],
                scale: [body.size, body.size * Vector2::new(0.1, 1.25)],
                ease: |time| time,
                fade: |time| 4.0 * (1.0 - time),
                ..Particle::new(body.picture, body.center, Color::WHITE, 0.45)
            });
        }
    }

    /// Flies a picture to the thing that it opens, with a trail of sparks.
    pub(super) fn send(&mut self, body: Patch, to: Patch) {
        let seconds = FLIGHT_SECONDS as f32;
        let flight = Particle {
            place: [body.center, to.center],
            arc: 0.8,
            turn: [0.0, if self.tempo.is_motion_reduced { 0.0 } else { TAU }],
            ease: |time| (1.0 - (time * PI).cos()) / 2.0,
            fade: |_| 1.0,
            ..Particle::new(body.picture, body.center, Color::WHITE, seconds).growing(1.0, 0.6)
        };
        self.show(flight);
        for step in [1.0, 2.0, 3.0] {
            let spark = Particle { picture: Tile::SPARK.into(), tint: Color::GOLD, ..flight };
            self.flourish(spark.growing(0.9 - 0.15 * step, 0.4).after(0.035 * step));
        }
    }

    /// Throws a picture to its place, to show which cell it has come `from`.
    pub(super) fn toss(&mut self, body: Patch, from: Cell) {
        self.flourish(Particle {
            place: [center(from), body.center],
            arc: 0.4,
            scale: [body.size * 0.4, body.size],
            ..Particle::new(body.picture, body.center, Color::WHITE, ACT_SECONDS as f32)
        });
    }

    fn gleam(&mut self, body: Patch) {
        let glow = Particle::new(Tile::GLOW, body.center, Color::GOLD, 0.4);
        self.flourish(Particle { scale: [body.size, body.size * 2.0], ..glow });
    }
}
