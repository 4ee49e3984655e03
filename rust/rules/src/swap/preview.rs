use super::{Event, Game, Piece, Swap, Tally};
use crate::Cell;

/// What a move's first round does, in which chance has no part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstRound {
    pub cleared: Vec<(Cell, Piece)>,
    pub points: u64,
}

impl Game {
    /// `None` for an illegal swap.
    pub fn first_round(&self, swap: Swap) -> Option<FirstRound> {
        let (mut events, mut cleared) = (Vec::new(), Vec::new());
        self.clone().play(swap, &mut events).ok()?;
        for event in events {
            match event {
                Event::Cleared(pieces) => cleared = pieces,
                Event::Scored { points, .. } => return Some(FirstRound { cleared, points }),
                _ => {}
            }
        }
        None
    }
}

/// How a game would stand after a swap's first Clear and Create: all that can be known without
/// seeing new pieces.
#[derive(Clone, Copy, Debug)]
pub struct Preview<'a> {
    pub tally: &'a Tally,
    pub specials: Specials,
    /// Over the marks that lose the level, the sum of 1 / the moves left.
    pub urgency: f32,
    pub(crate) efforts: &'a [Effort],
}

impl<'a> Preview<'a> {
    /// Of a board with nothing on it.
    pub fn of(tally: &'a Tally) -> Self {
        Self { tally, specials: Specials::default(), urgency: 0.0, efforts: &[] }
    }

    /// For the level's goal at `index`.
    #[inline]
    pub fn effort(&self, index: usize) -> Effort {
        self.efforts.get(index).copied().unwrap_or_default()
    }
}

/// What stands between a board and a goal, beside the count that is missing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The hits that the goal needs and does not count: upper layers, floors over what is buried,
    /// and what hides or locks its things.
    pub layers: u32,
    /// The layers of the blocks and covers that stand on its floors.
    pub shelter: u32,
    /// How many of its things are on their way to an exit.
    pub travelers: u32,
    /// The pieces and blockers between those and their exits. One with no exit below it counts a
    /// whole column more.
    pub obstacles: u32,
}

/// The specials on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Specials {
    /// Of any kind.
    pub all: u32,
    pub bombs: u32,
    pub rainbows: u32,
    /// How many are beside another.
    pub paired: u32,
}
