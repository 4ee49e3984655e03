//! Conveyors, portals, spawners and exits: the parts of a board that never change.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{self, Ground};

use super::{Art, Depth, Patch};
use crate::glue::convert;
use crate::skin::Tile;

impl Art {
    pub fn ground(&self, ground: &Ground) -> Vec<Patch> {
        // The two ends of a portal share a color.
        let portals =
            ground.portals.iter().zip(swap::Color::ALL[..swap::Color::USUAL].iter().rev().cycle());
        let ends = portals.flat_map(|(&(entrance, exit), &color)| {
            [(Tile::PORTAL_ENTRANCE, entrance), (Tile::PORTAL_EXIT, exit)]
                .map(|(tile, cell)| Patch { tint: self.look.tint(Some(color)), ..edge(tile, cell) })
        });
        (ground.conveyors.iter().flat_map(|cells| belt(cells)))
            .chain(ends)
            .chain(ground.spawners.iter().map(|spawner| edge(Tile::SPAWNER, spawner.cell)))
            .chain(ground.exits.iter().map(|&cell| edge(Tile::EXIT, cell)))
            .collect()
    }
}

fn edge(tile: Tile, cell: Cell) -> Patch {
    let patch = Patch::new(tile, cell, Depth::Ground);
    Patch { center: patch.center + tile.offset(), ..patch }
}

fn belt(cells: &[Cell]) -> impl Iterator<Item = Patch> {
    let mut heading = Vector2::RIGHT;
    cells.iter().enumerate().map(move |(index, &cell)| {
        // The last cell leads back to the first only if the belt is a ring.
        let next = cells[(index + 1) % cells.len()];
        if next.distance(cell) == 1 && (cells.len() > 2 || index == 0) {
            heading = (convert::vector(next) - convert::vector(cell)).to_vector2();
        }
        Patch { turn: heading.angle(), ..Patch::new(Tile::CONVEYOR, cell, Depth::Belt) }
    })
}
