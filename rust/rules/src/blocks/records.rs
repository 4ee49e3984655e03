//! Top-ten tables and the history of recent games.

use std::cmp::Reverse;

use super::{Outcome, Status};
use crate::printable;

pub const TABLE_LENGTH: usize = 10;
pub const HISTORY_LENGTH: usize = 20;
/// In characters.
pub const NAME_LENGTH: usize = 12;

/// What makes one game better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// The higher score; of equal ones, the sooner.
    Score,
    /// The sooner win. Losses follow all wins, by their rows and then their score.
    Sprint,
    /// The sooner win. Losses follow all wins, by their score.
    Stage,
}

/// What a game is ranked by, among those that ended as it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Time,
    Rows,
    Score,
}

impl Figure {
    pub fn name(self) -> &'static str {
        ["time", "rows", "score"][self as usize]
    }
}

impl Ranking {
    /// By the [`Way::name`](super::Way::name).
    pub fn of(way: &str) -> Self {
        match way {
            "marathon" => Self::Score,
            "sprint" => Self::Sprint,
            _ => Self::Stage,
        }
    }

    pub fn figure(self, status: Status) -> Figure {
        match (self, status) {
            (Self::Sprint | Self::Stage, Status::Won) => Figure::Time,
            (Self::Sprint, _) => Figure::Rows,
            _ => Figure::Score,
        }
    }

    /// Whether a game that has a place in the table can have a medal. A marathon need not be won.
    pub fn gives_medal(self, status: Status) -> bool {
        self == Self::Score || status == Status::Won
    }

    /// The index at which `new` enters a table that is in order, or `None` if it does not. Of
    /// equal games the earlier stays ahead, and one without what the way is played for, points or
    /// a sprint's rows, does not count.
    pub fn place(self, table: impl IntoIterator<Item = Outcome>, new: Outcome) -> Option<usize> {
        let ahead = table.into_iter().take_while(|&old| self.merit(old) >= self.merit(new)).count();
        let counts = if self == Self::Sprint { new.rows > 0 } else { new.score > 0 };
        (ahead < TABLE_LENGTH && counts).then_some(ahead)
    }

    fn merit(self, Outcome { status, score, rows, ticks }: Outcome) -> impl Ord {
        let win = (self.figure(status) == Figure::Time).then_some(Reverse(ticks));
        let rows = if self == Self::Sprint { rows } else { 0 };
        (win, rows, score, Reverse(ticks))
    }
}

/// What is kept of a typed name: one short line, in any script.
pub fn name(typed: &str) -> String {
    printable(typed).trim().chars().take(NAME_LENGTH).collect::<String>().trim_end().into()
}
