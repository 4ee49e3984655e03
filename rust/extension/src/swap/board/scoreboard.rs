//! The counts on show. With several moves on the screen, their rounds come in any order.

use std::collections::BTreeMap;

use matchthree_rules::swap::Tally;

#[derive(Default)]
pub struct Scoreboard {
    pub tally: Tally,
    /// The round that each move on the screen has reached, by the move's number.
    pub rounds: BTreeMap<usize, u32>,
}

impl Scoreboard {
    /// That of the longest cascade, so that a new move does not take it from one that still runs.
    pub fn combo(&self) -> u32 {
        self.rounds.values().copied().max().unwrap_or(0)
    }
}
