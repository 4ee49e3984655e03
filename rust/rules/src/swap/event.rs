//! What a move did, step by step, for whoever wants to show it.

use super::{Color, ElementId, Kind, Piece, Swap, Tally, Target, Thing, Token};
use crate::Cell;

/// A round is told in this order: `RoundBegan`, `Matched`, then what fired, `Cleared`, `Worn`,
/// `Scored`, `Created`, what elements do, `Fell`, `Dealt`. The last three may also come with no round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Or a power-up was tapped.
    Swapped(Swap),
    /// A booster is about to hit this cell. One that hits several tells each.
    Hammered(Cell),
    /// New pieces or falling blocks took these cells, or a script emptied them. What was there is
    /// gone, with its mark.
    Replaced(Vec<(Cell, Token)>),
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
    /// Pieces became others where they stand, and kept their marks.
    Transformed(Vec<(Cell, Piece)>),
    /// A special went off. Those of wave 0 were hit by a run or a pair, those of wave 1 by them.
    /// One that hits again does so just before a round, and has left the board by then.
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
    /// An element blasted `cells`, in a wave of a round or, after a move, just before a round.
    Burst {
        thing: Thing,
        blast: Blast,
        cells: Vec<Cell>,
        wave: u32,
    },
    Cleared(Vec<(Cell, Piece)>),
    /// These of one element were hit. Each has the layers that are left: 0 if it is gone.
    Worn(ElementId, Vec<Thing>),
    /// The round's points, and the game's counts with them.
    Scored {
        points: u64,
        tally: Box<Tally>,
    },
    Created(Cell, Piece),
    /// One tick of falling: all `steps` happen at once, then a piece enters each cell of
    /// `entered`. Those that are `None` are told by `Dealt`, when all have landed.
    Fell {
        steps: Vec<(Cell, Cell)>,
        entered: Vec<(Cell, Option<Token>)>,
    },
    Dealt(Vec<(Cell, Piece)>),
    /// The pieces on conveyors moved, all at once.
    Conveyed(Vec<(Cell, Cell)>),
    /// Something in the cell `from` made a thing. A block takes the place of any piece there.
    Appeared {
        from: Cell,
        thing: Thing,
    },
    /// The first thing grew, or became another element, where it stands.
    Changed(Thing, Thing),
    /// A block traded places with the piece at `to`.
    Moved(Swap),
    /// A thing advanced a goal by so much.
    Gave(Thing, Target, u8),
    /// What the marks of one element have been counted down to.
    Ticked(Vec<Thing>),
    /// Marks that had reached 0 are gone, or things that a script has removed. Their pieces stay.
    Expired(Vec<Thing>),
    /// The game's counts, after what elements did has changed them.
    Counted(Box<Tally>),
    /// The pieces that were shuffled, as they now lie.
    Shuffled(Vec<(Cell, Piece)>),
    /// The level is won. What follows earns the bonus and is not part of the game's board.
    /// The counts include the spare moves' own points.
    FinaleBegan(Box<Tally>),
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
    /// That of an own special.
    Pattern,
}

impl Blast {
    pub const BOMB: Self = Self::Diamond { reach: 2 };
}

/// What a game tells its steps to: a list of events, or `()` to hear nothing.
///
/// It is no type parameter of a game, so that the engine is compiled once, in this crate.
pub trait Listener {
    fn events(&mut self) -> Option<&mut Vec<Event>>;
}

impl Listener for () {
    fn events(&mut self) -> Option<&mut Vec<Event>> {
        None
    }
}

impl Listener for Vec<Event> {
    fn events(&mut self) -> Option<&mut Vec<Event>> {
        Some(self)
    }
}

/// Where the engine reports. Bots' moves go to `()`, whose reporting compiles away.
pub(super) trait Sink {
    const IS_QUIET: bool;

    fn report_all<I: IntoIterator<Item = Event>>(&mut self, events: impl FnOnce() -> I);

    #[inline]
    fn report(&mut self, event: impl FnOnce() -> Event) {
        self.report_all(|| [event()]);
    }
}

impl Sink for () {
    const IS_QUIET: bool = true;

    #[inline]
    fn report_all<I: IntoIterator<Item = Event>>(&mut self, _: impl FnOnce() -> I) {}
}

impl Sink for Option<&mut Vec<Event>> {
    const IS_QUIET: bool = false;

    fn report_all<I: IntoIterator<Item = Event>>(&mut self, events: impl FnOnce() -> I) {
        if let Some(told) = self {
            told.extend(events());
        }
    }
}
