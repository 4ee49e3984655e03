//! The one engine, on bit sets. [`Turn`] holds what a move works on, and each file here gives it
//! one part of the rules.

mod blast;
mod create;
mod deal;
mod fall;
mod finale;
mod legal;
mod pieces;
mod round;
mod runs;
mod setup;
mod shuffle;
mod turn;

use std::sync::Arc;

use legal::LegalSwaps;
use pieces::Pieces;
use setup::Setup;
pub use turn::MOVE_MILLISECONDS;

use super::{Level, Sink, Status, Tally, Token};
use crate::bits::{Cells, Word};
use crate::{Chance, Grid};

/// What has happened in a game so far, the finale aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub moves: u64,
    pub rounds: u64,
    pub cleared: u64,
    pub shuffles: u64,
}

/// All that changes in a game.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct State<W: Word> {
    pieces: Pieces<W>,
    chance: Chance,
    pub legal: LegalSwaps<W>,
    pub tally: Tally,
    pub totals: Totals,
    pub status: Status,
    pub bonus: u64,
    /// Moves, or milliseconds in a timed level.
    pub limit_left: u32,
    /// What a move takes from `limit_left`.
    pub move_cost: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Engine<W: Word> {
    pub setup: Arc<Setup<W>>,
    pub state: State<W>,
}

pub(super) struct Turn<'a, W: Word, S> {
    setup: &'a Setup<W>,
    state: &'a mut State<W>,
    sink: &'a mut S,
}

impl<W: Word> Engine<W> {
    pub fn new(level: &Level, seed: u64) -> Self {
        let setup = Setup::new(level);
        Self { state: State::start(&setup, seed), setup: Arc::new(setup) }
    }

    #[inline(always)]
    pub fn turn<'a, S: Sink>(&'a mut self, sink: &'a mut S) -> Turn<'a, W, S> {
        Turn { setup: &self.setup, state: &mut self.state, sink }
    }

    pub fn is_deadlocked(&self) -> bool {
        LegalSwaps::find(&self.state.pieces).is_empty()
    }

    pub fn board(&self) -> Grid<Token> {
        let shape = &self.setup.level.pieces;
        Grid::from_fn(shape.columns(), shape.rows(), |cell| {
            let at = Cells::at(cell);
            match self.state.pieces.get(at) {
                Some(piece) => Token::Piece(piece),
                None if self.setup.cells.overlaps(at) => Token::Empty,
                None => Token::Hole,
            }
        })
    }
}
