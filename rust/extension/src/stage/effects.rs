//! Bursts, beams and shock waves. They are tiles of the atlas, so they batch with the pieces.

use std::f32::consts::TAU;

use godot::classes::Sprite2D;
use godot::classes::tween::TransitionType;
use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{self, Blast, Kind};

use super::Stage;
use crate::piece::Animate;
use crate::skin::Tile;
use crate::tweens::Motion;

/// Shared among the pieces that leave together, so that a big clear costs no more than a small one.
const SPARKS_PER_CLEAR: usize = 48;
const SPARKS_PER_PIECE: usize = 5;
pub const FLIGHT_SECONDS: f64 = 0.45;

impl Stage {
    /// Shows a special going off at `center` and the `cells` that it hits.
    pub fn blast(&mut self, center: Cell, blast: Blast, cells: &[Cell]) {
        let color = self.pieces.get(&center).and_then(|shown| shown.piece.color());
        let tint = self.look.tint(color).lightened(0.45);
        match blast {
            Blast::Row => self.line(cells, |cell| cell.row == center.row, tint),
            Blast::Column => self.line(cells, |cell| cell.column == center.column, tint),
            Blast::Cross { reach } => {
                for row in center.row.saturating_sub(reach)..=center.row + reach {
                    self.line(cells, |cell| cell.row == row, tint);
                }
                for column in center.column.saturating_sub(reach)..=center.column + reach {
                    self.line(cells, |cell| cell.column == column, tint);
                }
            }
            Blast::Diamond { reach } => self.shock_wave(center, reach, cells, tint),
            Blast::Board => self.shock_wave(center, 8, cells, tint),
            Blast::Color(color) => {
                let tint = self.look.tint(Some(color)).lightened(0.45);
                cells
                    .iter()
                    .for_each(|&cell| self.beam(self.center(center), self.center(cell), 0.3, tint));
            }
        }
        self.each(cells, Animate::pop);
    }

    /// The glow and sparks of one of `among` pieces that are cleared together.
    pub(super) fn burst(&mut self, cell: Cell, tint: Color, among: usize) {
        let center = self.center(cell);
        self.glow(center, tint);
        let sparks = (SPARKS_PER_CLEAR / among).min(SPARKS_PER_PIECE);
        for index in 0..sparks {
            // Varied by the cell, as Godot's own random numbers belong to the developer's scripts.
            let turn =
                index as f32 / sparks as f32 + f32::from(cell.row * 3 + cell.column * 7) * 0.137;
            let flight = Vector2::from_angle(turn * TAU)
                * self.look.tile_size
                * (0.7 + 0.25 * (index % 2) as f32);
            self.sprite(Tile::SPARK, center, tint.lightened(0.25), |spark, motion| {
                spark.set_scale(Vector2::splat(0.5));
                motion.ease_out("position", center + flight, 0.4, TransitionType::CUBIC);
                motion.ease_in("scale", Vector2::ZERO, 0.4, TransitionType::QUAD);
            });
        }
    }

    /// Breaks a picture into quarters that fly apart; if it is one `among` very many, into two.
    pub(super) fn shatter(&mut self, cell: Cell, tile: Tile, among: usize) {
        let (center, size) = (self.center(cell), self.look.tile_size);
        let corners = [(-1.0, -1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, 1.0)];
        for (x, y) in corners.into_iter().take((SPARKS_PER_CLEAR / among).clamp(2, 4)) {
            let out = Vector2::new(x, y) * size / 4.0;
            self.sprite(tile, center + out, Color::WHITE, |shard, motion| {
                let whole = shard.get_region_rect();
                shard.set_region_rect(Rect2::new(
                    whole.position + whole.size / 4.0 + out,
                    whole.size / 2.0,
                ));
                motion.ease_out("position:x", center.x + out.x * 3.0, 0.45, TransitionType::QUAD);
                motion.ease_in("position:y", center.y + out.y + size, 0.45, TransitionType::BACK);
                motion.to("rotation", x * 1.5, 0.45);
                motion.ease_in("modulate:a", 0.0, 0.45, TransitionType::QUAD);
            });
        }
    }

    /// Flies a propeller in an arc, and marks where it will come down.
    pub fn fly(&mut self, from: Cell, to: Cell) {
        let color = self
            .pieces
            .get(&from)
            .and_then(|shown| shown.piece.color())
            .unwrap_or(swap::Color::Yellow);
        self.each(&[from], |node, _| {
            node.rest();
            node.set_scale(Vector2::ZERO);
        });
        let target = self.center(to);
        self.sprite(
            Tile::RING,
            target,
            self.look.tint(Some(color)).lightened(0.5),
            |ring, motion| {
                ring.set_scale(Vector2::splat(2.2));
                motion.ease_out("scale", Vector2::ONE, FLIGHT_SECONDS, TransitionType::QUAD);
            },
        );
        self.sprite(
            swap::Piece::new(color, Kind::Propeller).into(),
            self.center(from),
            Color::WHITE,
            |_, motion| {
                motion.ease_out("position:x", target.x, FLIGHT_SECONDS, TransitionType::SINE);
                motion.ease_in("position:y", target.y, FLIGHT_SECONDS, TransitionType::BACK);
                motion.to("rotation", TAU, FLIGHT_SECONDS);
                motion.ease_out(
                    "scale",
                    Vector2::splat(1.5),
                    FLIGHT_SECONDS / 2.0,
                    TransitionType::QUAD,
                );
                motion
                    .ease_in("scale", Vector2::ONE, FLIGHT_SECONDS / 2.0, TransitionType::QUAD)
                    .set_delay(FLIGHT_SECONDS / 2.0);
            },
        );
    }

    /// A ring that closes on a new special.
    pub fn halo(&mut self, cell: Cell, tint: Color) {
        self.sprite(Tile::RING, self.center(cell), tint.lightened(0.5), |ring, motion| {
            ring.set_scale(Vector2::splat(2.0));
            motion.ease_out("scale", Vector2::splat(0.8), 0.25, TransitionType::QUAD);
            motion.ease_in("modulate:a", 0.0, 0.25, TransitionType::QUAD);
        });
    }

    fn glow(&mut self, center: Vector2, tint: Color) {
        self.sprite(Tile::GLOW, center, tint.with_alpha(0.8), |_, motion| {
            motion.ease_out("scale", Vector2::splat(1.7), 0.3, TransitionType::QUAD);
            motion.ease_out("modulate:a", 0.0, 0.3, TransitionType::SINE);
        });
    }

    fn shock_wave(&mut self, center: Cell, reach: u8, cells: &[Cell], tint: Color) {
        cells.iter().for_each(|&cell| self.glow(self.center(cell), tint));
        self.sprite(Tile::RING, self.center(center), tint, |_, motion| {
            motion.ease_out(
                "scale",
                Vector2::splat(f32::from(2 * reach + 1)),
                0.35,
                TransitionType::CUBIC,
            );
            motion.ease_in("modulate:a", 0.0, 0.35, TransitionType::QUAD);
        });
    }

    /// A beam over those of `cells` that are in one row or column.
    fn line(&mut self, cells: &[Cell], is_in_line: impl Fn(&&Cell) -> bool, tint: Color) {
        let in_line = || cells.iter().filter(&is_in_line).copied();
        if let (Some(first), Some(last)) = (in_line().min(), in_line().max()) {
            let (first, last) = (self.center(first), self.center(last));
            let overhang = (last - first).normalized_or_zero() * self.look.tile_size / 2.0;
            self.beam(first - overhang, last + overhang, 1.1, tint);
        }
    }

    fn beam(&mut self, from: Vector2, to: Vector2, thickness: f32, tint: Color) {
        let length = from.distance_to(to) / self.look.tile_size;
        self.sprite(Tile::BEAM, (from + to) / 2.0, tint, |beam, motion| {
            // Stretched, the tile's ends would blur into its neighbors in the atlas.
            let region = beam.get_region_rect();
            beam.set_region_rect(region.grow_individual(
                -region.size.x / 4.0,
                0.0,
                -region.size.x / 4.0,
                0.0,
            ));
            beam.set_rotation((to - from).angle());
            beam.set_scale(Vector2::new(2.0 * length, thickness * 0.3));
            motion.ease_out("scale:y", thickness, 0.08, TransitionType::QUAD);
            motion.then().ease_in("scale:y", 0.0, 0.3, TransitionType::QUAD);
        });
    }

    fn sprite(
        &mut self,
        tile: Tile,
        center: Vector2,
        tint: Color,
        effect: impl FnOnce(&mut Sprite2D, &mut Motion),
    ) {
        self.sprites.play(self.speed, |sprite, motion| {
            self.look.paint(sprite, tile);
            sprite.set_position(center);
            sprite.set_modulate(tint);
            effect(sprite, motion);
        });
    }
}
