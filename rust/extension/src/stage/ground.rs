//! Conveyors, portals, spawners and exits: the parts of a board that never change.

use godot::classes::Sprite2D;
use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{self, Ground};

use super::Stage;
use crate::skin::Tile;

impl Stage {
    pub(super) fn lay_ground(&mut self, ground: &Ground) {
        let (mut under, mut marks) = (self.under_layer.clone(), self.mark_layer.clone());
        for belt in &ground.conveyors {
            let mut heading = Vector2::RIGHT;
            for (index, &cell) in belt.iter().enumerate() {
                // The last cell leads back to the first only if the belt is a ring.
                let next = belt[(index + 1) % belt.len()];
                if next.distance(cell) == 1 && (belt.len() > 2 || index == 0) {
                    heading = self.center(next) - self.center(cell);
                }
                self.fixture(&mut under, Tile::CONVEYOR, cell).set_rotation(heading.angle());
            }
        }
        // The two ends of a portal share a color.
        for (&(entrance, exit), &color) in
            ground.portals.iter().zip(swap::Color::ALL.iter().rev().cycle())
        {
            for (tile, cell) in [(Tile::PORTAL_ENTRANCE, entrance), (Tile::PORTAL_EXIT, exit)] {
                self.fixture(&mut marks, tile, cell).set_modulate(self.look.tint(Some(color)));
            }
        }
        ground
            .spawners
            .iter()
            .for_each(|spawner| _ = self.fixture(&mut marks, Tile::SPAWNER, spawner.cell));
        ground.exits.iter().for_each(|&cell| _ = self.fixture(&mut marks, Tile::EXIT, cell));
    }

    pub(super) fn fixture(&self, layer: &mut Gd<Node2D>, tile: Tile, cell: Cell) -> Gd<Sprite2D> {
        let mut sprite = Sprite2D::new_alloc();
        self.look.paint(&mut sprite, tile);
        sprite.set_position(self.center(cell));
        layer.add_child(&sprite);
        sprite
    }
}
