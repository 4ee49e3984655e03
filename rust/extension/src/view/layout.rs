use godot::prelude::*;
use matchthree_rules::swap::Token;
use matchthree_rules::{Cell, Grid};

use super::frame;
use crate::glue::convert;
use crate::skin::Look;

const MIN_CELL_SIZE: f32 = 24.0;

/// The center of a cell, in cells from the board's top left corner.
pub fn center(cell: Cell) -> Vector2 {
    convert::vector(cell).to_vector2() + Vector2::splat(0.5)
}

/// The mean of their centers.
pub fn middle(cells: &[Cell]) -> Vector2 {
    cells.iter().copied().map(center).sum::<Vector2>() / cells.len().max(1) as f32
}

/// Where the cells lie when a level is fitted and centered in a control of size `room`.
#[derive(Clone, Copy)]
pub struct Layout {
    pub room: Vector2,
    cells: Vector2,
    max_cell_size: f32,
}

impl Layout {
    pub fn new(shape: &Grid<Token>, look: &Look) -> Self {
        let cells = Vector2::new(shape.columns().into(), shape.rows().into());
        Self { room: Vector2::ZERO, cells, max_cell_size: look.max_cell_size }
    }

    pub fn within(self, room: Vector2) -> Self {
        Self { room, ..self }
    }

    /// Its columns and rows.
    pub fn size(&self) -> Vector2i {
        self.cells.to_vector2i()
    }

    pub fn minimum_room(&self) -> Vector2 {
        self.framed() * MIN_CELL_SIZE
    }

    pub fn cell_size(&self) -> f32 {
        let fitting = self.room / self.framed();
        fitting.x.min(fitting.y).min(self.max_cell_size).max(MIN_CELL_SIZE).floor()
    }

    pub fn cell_center(&self, cell: Cell) -> Vector2 {
        self.origin() + center(cell) * self.cell_size()
    }

    /// `point` in cells from the board's top left corner.
    pub fn in_cells(&self, point: Vector2) -> Vector2 {
        (point - self.origin()) / self.cell_size()
    }

    pub(super) fn origin(&self) -> Vector2 {
        ((self.room.coord_max(self.minimum_room()) - self.cells * self.cell_size()) / 2.0).round()
    }

    fn framed(&self) -> Vector2 {
        self.cells + Vector2::splat(2.0 * frame::WIDTH)
    }
}
