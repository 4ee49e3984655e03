//! All that can be seen of a board and may change.

use super::{ElementId, Elements, Token};
use crate::{Cell, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Grid<Token>,
    /// Of every kind, blocks too. They are sorted.
    pub things: Vec<Thing>,
}

/// One of an element, on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Thing {
    pub element: ElementId,
    /// Its top left.
    pub cell: Cell,
    /// Columns and rows.
    pub size: (u8, u8),
    /// For a mark, its number.
    pub layers: u8,
}

impl Position {
    pub fn things_at(&self, cell: Cell) -> impl Iterator<Item = Thing> {
        self.things.iter().copied().filter(move |thing| thing.cells().any(|own| own == cell))
    }

    /// The layers of `element` in each cell that has it, in reading order.
    pub fn layers_of(&self, element: ElementId) -> Vec<(Cell, u8)> {
        let things = self.things.iter().filter(|thing| thing.element == element);
        let mut layers: Vec<_> =
            things.flat_map(|thing| thing.cells().map(|cell| (cell, thing.layers))).collect();
        layers.sort_unstable();
        layers
    }
}

impl Thing {
    pub fn single(element: ElementId, cell: Cell, layers: u8) -> Self {
        Self { element, cell, size: (1, 1), layers }
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Cell { column, row } = self.cell;
        let across = move |down| (0..self.size.0).map(move |right| (right, down));
        (0..self.size.1).flat_map(across).map(move |(right, down)| {
            Cell::new(column.saturating_add(right), row.saturating_add(down))
        })
    }

    /// The blocks whose tokens stand on `board`, told apart in reading order; and the large ones
    /// that lack a cell.
    pub fn blocks_on(board: &Grid<Token>, elements: &Elements) -> (Vec<Self>, Vec<Self>) {
        let mut unclaimed =
            Grid::from_fn(board.columns(), board.rows(), |at| elements.block(board[at]));
        let (mut whole, mut misfits) = (Vec::new(), Vec::new());
        for cell in board.cells() {
            let Some(block @ (element, layers)) = unclaimed[cell] else { continue };
            let thing = Self { element, cell, size: elements[element].size, layers };
            let own: Vec<_> =
                thing.cells().filter(|&at| unclaimed.get(at) == Some(&Some(block))).collect();
            if own.len() == thing.cells().count() { &mut whole } else { &mut misfits }.push(thing);
            own.into_iter().for_each(|at| unclaimed[at] = None);
        }
        (whole, misfits)
    }
}
