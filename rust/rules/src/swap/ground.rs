//! The parts of a board that never change. docs/element-rules.md gives the rules.

use super::{Color, Token};
use crate::Cell;

/// No cell here is a hole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ground {
    /// Entrance and exit. No two share an entrance or an exit, and they form no loop.
    pub portals: Vec<(Cell, Cell)>,
    /// Each belt's cells in order, at least two. No cell is listed twice.
    pub conveyors: Vec<Vec<Cell>>,
    /// None is on a portal's exit.
    pub spawners: Vec<Spawner>,
    /// Empty unless the level has a block that an exit hits.
    pub exits: Vec<Cell>,
    pub drops: Vec<Drops>,
}

impl Ground {
    pub const MAX_DROPS: usize = 32;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spawner {
    pub cell: Cell,
    /// For each color; not all 0.
    pub weights: [u32; Color::ALL.len()],
}

/// What enters the board now and then, in place of a new piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drops {
    /// In reading order; if empty, wherever pieces enter.
    pub at: Vec<Cell>,
    /// One of these, by chance: pieces, and blocks that fall. Never empty.
    pub tokens: Vec<Token>,
    pub pace: Pace,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pace {
    /// In place of each so-manieth piece that enters there.
    Every(u16),
    /// One is due after each of these many moves, from low to high.
    AfterMoves(Vec<u32>),
}

impl Drops {
    /// The one token that it brings, and when, if chance and the player have no say in that.
    pub fn foretold(&self) -> Option<(Token, &[u32])> {
        match (&self.tokens[..], &self.pace) {
            (&[token], Pace::AfterMoves(due)) => Some((token, due)),
            _ => None,
        }
    }
}
