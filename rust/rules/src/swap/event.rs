//! What a move did, step by step, for whoever wants to show it.

use super::{Blocker, Color, Kind, Piece, Swap, Tally};
use crate::Cell;

/// A round is told in this order: `RoundBegan`, `Matched`, then what fired, `Cleared`, `Worn`,
/// `Collected`, `Scored`, `Created`, `Fell`, `Dealt`. The last two may also come with no round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Swapped(Swap),
    /// A booster is about to hit this cell. One that hits several tells each.
    Hammered(Cell),
    /// New pieces took the place of others, whose countdowns are gone with them.
    Replaced(Vec<(Cell, Piece)>),
    /// The game is back where it was before the last move or booster.
    Undone,
    /// Rounds count from 1.
    RoundBegan(u32),
    /// A run, from its top or left end, and what it earns in this round; or a square.
    Matched {
        cells: Vec<Cell>,
        color: Color,
        points: u64,
    },
    /// Two swapped specials, or a rainbow and a plain piece, went off together at `swap.to`.
    PairFired {
        swap: Swap,
        blast: Blast,
        cells: Vec<Cell>,
    },
    /// Pieces became others where they stand.
    Transformed(Vec<(Cell, Piece)>),
    /// A special went off. Those of wave 0 were hit by a run or a pair, those of wave 1 by them.
    Fired {
        cell: Cell,
        kind: Kind,
        blast: Blast,
        cells: Vec<Cell>,
        wave: u32,
    },
    /// A propeller came down. If it carried a special, that one's `Fired` is next.
    Flew {
        from: Cell,
        to: Cell,
        wave: u32,
    },
    Cleared(Vec<(Cell, Piece)>),
    /// The blocker in each cell lost a layer.
    Worn(Blocker, Vec<Cell>),
    /// Acorns left by exits.
    Collected(Vec<Cell>),
    /// The round's points, and the game's counts with them.
    Scored {
        points: u64,
        tally: Tally,
    },
    Created(Cell, Piece),
    /// One tick of falling: all `steps` happen at once, then a piece enters each cell of
    /// `entered`. Those that are `None` are told by `Dealt`, when all have landed.
    Fell {
        steps: Vec<(Cell, Cell)>,
        entered: Vec<(Cell, Option<Piece>)>,
    },
    Dealt(Vec<(Cell, Piece)>),
    /// The pieces on conveyors moved, all at once.
    Conveyed(Vec<(Cell, Cell)>),
    /// The piece at `to` became moss.
    MossSpread {
        from: Cell,
        to: Cell,
    },
    /// What each countdown has dropped to.
    Ticked(Vec<(Cell, u8)>),
    /// The pieces that were shuffled, as they now lie.
    Shuffled(Vec<(Cell, Piece)>),
    /// The level is won. What follows earns the bonus and is not part of the game's board.
    /// The counts include the spare moves' own points.
    FinaleBegan(Tally),
}

/// The shape of what a special or a pair hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blast {
    Row,
    Column,
    /// The rows and columns at most `reach` from the center.
    Cross {
        reach: u8,
    },
    /// The cells at most `reach` steps from the center.
    Diamond {
        reach: u8,
    },
    /// Every piece of a color.
    Color(Color),
    Board,
}

/// Where the engine reports. `()` hears nothing, and its reporting compiles away.
pub trait Sink {
    fn report(&mut self, event: impl FnOnce() -> Event);

    #[inline(always)]
    fn report_all<I: Iterator<Item = Event>>(&mut self, events: impl FnOnce() -> I) {
        events().for_each(|event| self.report(|| event));
    }
}

impl Sink for () {
    #[inline(always)]
    fn report(&mut self, _: impl FnOnce() -> Event) {}

    #[inline(always)]
    fn report_all<I: Iterator<Item = Event>>(&mut self, _: impl FnOnce() -> I) {}
}

impl Sink for Vec<Event> {
    fn report(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}
