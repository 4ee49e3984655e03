//! A level as checked: the only kind that the engine takes.

use super::{Goal, Token};
use crate::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Moves(u32),
    Seconds(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) tip: String,
    pub(crate) limit: Limit,
    /// How many colors are dealt: 3 to 6.
    pub(crate) colors: u8,
    pub(crate) stars: Option<[u64; 3]>,
    /// 3 to 11 cells a side, with no run among the fixed pieces.
    pub(crate) pieces: Grid<Token>,
    /// The score first, then colors in their order.
    pub(crate) goals: Vec<Goal>,
    pub(crate) refill: bool,
    pub(crate) specials: bool,
    /// Never empty.
    pub(crate) run_scores: Vec<u32>,
    pub(crate) custom: toml::Table,
}
