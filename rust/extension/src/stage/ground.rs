//! Conveyors, portals, spawners and exits: the parts of a board that never change.

use godot::classes::Sprite2D;
use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{self, Blocker, Ground};

use super::{Stage, layout};
use crate::skin::{Look, Tile};

/// Ice on a conveyor is this much narrower, so that the rails still show which way it runs.
const BETWEEN_RAILS: f32 = 0.76;

/// A tile that lies in a cell.
#[derive(Clone, Copy)]
pub(super) struct Fixture {
    pub tile: Tile,
    pub cell: Cell,
    pub turn: f32,
    pub scale: Vector2,
    pub tint: Color,
}

impl Fixture {
    pub fn new(tile: Tile, cell: Cell) -> Self {
        Self { tile, cell, turn: 0.0, scale: Vector2::ONE, tint: Color::WHITE }
    }

    pub fn cover(blocker: Blocker, cell: Cell, layers: u8, belts: &[Self]) -> Self {
        let belt = belts.iter().find(|belt| belt.cell == cell && blocker == Blocker::Ice);
        let across = belt.map_or(Vector2::ZERO, |belt| Vector2::DOWN.rotated(belt.turn).abs());
        let scale = Vector2::ONE - across * (1.0 - BETWEEN_RAILS);
        Self { scale, ..Self::new(Tile::of_blocker(blocker, layers), cell) }
    }

    /// In cells.
    pub fn place(&self) -> Vector2 {
        layout::center(self.cell) + self.tile.offset()
    }
}

/// What lies under the pieces.
pub(super) fn belts(ground: &Ground) -> Vec<Fixture> {
    let mut fixtures = Vec::new();
    for belt in &ground.conveyors {
        let mut heading = Vector2::RIGHT;
        for (index, &cell) in belt.iter().enumerate() {
            // The last cell leads back to the first only if the belt is a ring.
            let next = belt[(index + 1) % belt.len()];
            if next.distance(cell) == 1 && (belt.len() > 2 || index == 0) {
                heading = layout::center(next) - layout::center(cell);
            }
            fixtures.push(Fixture { turn: heading.angle(), ..Fixture::new(Tile::CONVEYOR, cell) });
        }
    }
    fixtures
}

/// What lies over them.
pub(super) fn marks(ground: &Ground, look: &Look) -> Vec<Fixture> {
    // The two ends of a portal share a color.
    let portals = ground.portals.iter().zip(swap::Color::ALL.iter().rev().cycle());
    let ends = portals.flat_map(|(&(entrance, exit), &color)| {
        [(Tile::PORTAL_ENTRANCE, entrance), (Tile::PORTAL_EXIT, exit)].map(|(tile, cell)| Fixture {
            tint: look.tint(Some(color)),
            ..Fixture::new(tile, cell)
        })
    });
    ends.chain(ground.spawners.iter().map(|spawner| Fixture::new(Tile::SPAWNER, spawner.cell)))
        .chain(ground.exits.iter().map(|&cell| Fixture::new(Tile::EXIT, cell)))
        .collect()
}

impl Stage {
    pub(super) fn lay_ground(&mut self, ground: &Ground) {
        self.belts = belts(ground);
        self.belts.iter().for_each(|&belt| _ = self.fix(&self.under_layer, belt));
        marks(ground, &self.look).into_iter().for_each(|mark| _ = self.fix(&self.mark_layer, mark));
    }

    pub(super) fn fix(&self, layer: &Gd<Node2D>, fixture: Fixture) -> Gd<Sprite2D> {
        let mut sprite = Sprite2D::new_alloc();
        self.look.paint(&mut sprite, fixture.tile);
        sprite.set_position(fixture.place() * self.look.tile_size);
        sprite.set_rotation(fixture.turn);
        sprite.set_scale(fixture.scale);
        sprite.set_modulate(fixture.tint);
        layer.clone().add_child(&sprite);
        sprite
    }
}
