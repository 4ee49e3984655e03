//! The one engine, on bit sets. [`Turn`] holds what a move works on, and each file here gives it
//! one part of the rules.

mod actions;
mod after_move;
mod aim;
mod apart;
mod blast;
mod board;
mod boosters;
mod codes;
mod conveyors;
mod create;
mod deal;
mod drops;
mod edits;
mod fall;
mod finale;
mod lanes;
mod legal;
mod matching_swaps;
mod own_specials;
mod pieces;
mod placing;
mod preview;
mod propeller;
mod round;
mod rule;
mod runs;
mod saved;
mod setup;
mod shuffle;
mod stack;
mod strike;
mod turn;
mod wear;

use std::sync::Arc;

use apart::apart;
use board::Board;
use legal::LegalSwaps;
pub(super) use saved::SavedState;
use setup::Setup;
pub use turn::MOVE_MILLISECONDS;

use super::{Ground, Level, Palette, Position, Refusal, Sink, Status, Swap, Tally};
use crate::Chance;
use crate::bits::{Cells, Word};

/// What has happened in a game so far, the finale aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Totals {
    pub moves: u64,
    pub rounds: u64,
    pub cleared: u64,
    pub shuffles: u64,
}

/// All that changes in a game.
#[derive(Clone, Debug)]
pub(super) struct State<W: Word> {
    board: Board<W>,
    pub chance: Chance,
    pub legal: LegalSwaps<W>,
    pub tally: Tally,
    pub totals: Totals,
    pub status: Status,
    pub bonus: u64,
    /// For each of the level's drops: how many have entered, or the pieces since the last.
    dropped: [u16; Ground::MAX_DROPS],
    /// Moves, or milliseconds in a timed level.
    pub limit_left: u32,
    /// What a move takes from `limit_left`.
    pub move_cost: u32,
    /// What is dealt.
    pub palette: Palette,
    /// What own specials will hit again. Empty between moves.
    echoes: Vec<own_specials::Echo<W>>,
}

impl<W: Word> State<W> {
    /// With no board. A state has room for every element, so it is filled in place and not moved.
    #[inline]
    fn blank() -> Self {
        Self {
            board: Board::default(),
            chance: Chance::new(0),
            legal: LegalSwaps::default(),
            tally: Tally::default(),
            totals: Totals::default(),
            status: Status::Playing,
            bonus: 0,
            dropped: [0; Ground::MAX_DROPS],
            limit_left: 0,
            move_cost: 0,
            palette: Palette::default(),
            echoes: Vec::new(),
        }
    }

    /// Faster than cloning, for a [blank](Self::blank) state or one of the same level.
    #[inline]
    fn copy_from(&mut self, other: &Self) {
        let Self {
            board,
            chance,
            legal,
            tally,
            totals,
            status,
            bonus,
            dropped,
            limit_left,
            move_cost,
            palette,
            echoes: _,
        } = self;
        board.copy_from(&other.board);
        (*chance, *legal, *totals) = (other.chance.clone(), other.legal, other.totals);
        tally.copy_from(&other.tally);
        (*status, *bonus, *dropped) = (other.status, other.bonus, other.dropped);
        (*limit_left, *move_cost, *palette) = (other.limit_left, other.move_cost, other.palette);
    }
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
        let mut engine = Self { setup: Arc::new(Setup::new(level)), state: State::blank() };
        engine.state.start(&engine.setup, seed);
        engine
    }

    #[inline]
    pub fn turn<'a, S: Sink>(&'a mut self, sink: &'a mut S) -> Turn<'a, W, S> {
        Turn { setup: &self.setup, state: &mut self.state, sink }
    }

    pub fn play(&mut self, swap: Swap, sink: &mut impl Sink) -> Result<(), Refusal> {
        apart!(self.turn(sink) => play(swap))
    }

    pub fn is_deadlocked(&self) -> bool {
        LegalSwaps::find(&self.state.board, &self.setup).is_empty()
    }

    pub fn position(&self) -> Position {
        self.state.board.position(&self.setup)
    }
}

impl<W: Word, S> Turn<'_, W, S> {
    /// Moves pieces and falling blocks, with their marks, by doing the same to each of their sets.
    /// `change` must leave all but the `touched` pieces where they are.
    #[inline(always)]
    fn rearrange(&mut self, touched: Cells<W>, change: impl Fn(Cells<W>) -> Cells<W> + Copy) {
        self.state.board.pieces.rearrange(change);
        self.carry(touched, change);
    }

    /// The part of [`Self::rearrange`] that moves elements.
    #[inline(always)]
    fn carry(&mut self, touched: Cells<W>, change: impl Fn(Cells<W>) -> Cells<W> + Copy) {
        let (rules, board) = (&self.setup.rules, &mut self.state.board);
        for rule in rules.each(board.present & rules.carried) {
            if touched.overlaps(board.cells(rule)) {
                board[rule].change(rule, change);
            }
        }
    }

    #[inline]
    fn legal_swaps(&self) -> LegalSwaps<W> {
        LegalSwaps::find(&self.state.board, self.setup)
    }

    /// One of `cells` at random.
    #[inline]
    fn pick(&mut self, cells: Cells<W>) -> Cells<W> {
        cells.nth(self.state.chance.below(cells.len()))
    }
}
