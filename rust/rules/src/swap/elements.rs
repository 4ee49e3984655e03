//! What a level may have beside its pieces. docs/elements.md gives the rules.

use super::{Color, Token};
use crate::{Cell, Grid};

/// What is worn down by hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Blocker {
    Ice,
    Crate,
    Moss,
    Vine,
}

impl Blocker {
    pub const ALL: [Self; 4] = [Self::Ice, Self::Crate, Self::Moss, Self::Vine];
    pub const MAX_LAYERS: u8 = 3;

    pub fn name(self) -> &'static str {
        ["ice", "crate", "moss", "vine"][self as usize]
    }
}

/// What lies under, holds or marks the pieces. Each list is in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overlays {
    /// 1 to 3 layers, never in a hole.
    pub ice: Vec<(Cell, u8)>,
    /// On pieces that have a color.
    pub vines: Vec<Cell>,
    /// The moves left, up to [`Self::MAX_COUNTDOWN`], on plain pieces.
    pub countdowns: Vec<(Cell, u8)>,
}

impl Overlays {
    pub const MAX_COUNTDOWN: u8 = 99;
}

/// All that can be seen of a board and may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Grid<Token>,
    pub overlays: Overlays,
}

/// The parts of a board that never change. No cell here is a hole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ground {
    /// Entrance and exit. No two share an entrance or an exit, and they form no loop.
    pub portals: Vec<(Cell, Cell)>,
    /// Each belt's cells in order, at least two. No cell is listed twice.
    pub conveyors: Vec<Vec<Cell>>,
    /// None is on a portal's exit.
    pub spawners: Vec<Spawner>,
    /// Where acorns are collected; empty if the level has none.
    pub exits: Vec<Cell>,
    /// Where acorns enter; if empty, wherever pieces do.
    pub acorn_entries: Vec<Cell>,
    /// After how many moves each further acorn is due, from low to high.
    pub acorns_due: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawner {
    pub cell: Cell,
    /// For each color; not all 0.
    pub weights: [u32; Color::ALL.len()],
}
