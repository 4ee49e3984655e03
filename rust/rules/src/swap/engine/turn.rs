//! The course of a game: its start, a move, passing time, and the verdict after each.

use super::legal::LegalSwaps;
use super::round::Spark;
use super::runs::Runs;
use super::setup::Setup;
use super::{Engine, State, Totals, Turn};
use crate::Chance;
use crate::bits::{Cells, Word};
use crate::swap::{Event, IllegalSwap, Limit, Loss, Preview, Sink, Status, Swap, Tally};

/// What a move takes in a timed level that is not played in real time.
pub const MOVE_MILLISECONDS: u32 = 2000;

impl<W: Word> State<W> {
    pub(in crate::swap) fn start(setup: &Setup<W>, seed: u64) -> Self {
        let (limit_left, move_cost) = match setup.level.limit {
            Limit::Moves(moves) => (moves, 1),
            Limit::Seconds(seconds) => (seconds.saturating_mul(1000), MOVE_MILLISECONDS),
        };
        let mut state = Self {
            pieces: setup.fixed,
            chance: Chance::new(seed),
            legal: LegalSwaps::default(),
            tally: Tally::default(),
            totals: Totals::default(),
            status: Status::Playing,
            bonus: 0,
            limit_left,
            move_cost,
        };
        state.pieces.put_blanks(setup.random);
        let mut turn = Turn { setup, state: &mut state, sink: &mut () };
        turn.deal(setup.random);
        turn.keep_playable();
        state
    }
}

impl<W: Word> Engine<W> {
    #[inline(always)]
    pub fn check(&self, swap: Swap) -> Result<(), IllegalSwap> {
        if self.state.legal.contains(Cells::at(swap.from), Cells::at(swap.to)) {
            Ok(())
        } else {
            Err(self.why_illegal(swap))
        }
    }

    #[cold]
    fn why_illegal(&self, Swap { from, to }: Swap) -> IllegalSwap {
        let outside =
            |cells: Cells<W>| [from, to].into_iter().find(|&cell| !cells.overlaps(Cells::at(cell)));
        if self.state.status != Status::Playing {
            IllegalSwap::GameOver
        } else if let Some(cell) = outside(self.setup.cells) {
            IllegalSwap::OffBoard(cell)
        } else if from.distance(to) != 1 {
            IllegalSwap::NotNeighbors(from, to)
        } else {
            outside(self.state.pieces.occupied()).map_or(IllegalSwap::NoRun, IllegalSwap::NoPiece)
        }
    }

    /// `swap` must be legal.
    pub fn preview(&self, swap: Swap) -> Preview {
        let mut state = self.state.clone();
        let mut turn = Turn { setup: &self.setup, state: &mut state, sink: &mut () };
        let spark = turn.exchange(swap);
        turn.clear(1, Runs::find(&turn.state.pieces), spark);
        Preview { tally: state.tally, specials: state.pieces.specials().len() }
    }
}

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// `swap` must be legal.
    #[inline(always)]
    pub fn play(&mut self, swap: Swap) {
        let spark = self.exchange(swap);
        self.cascade(spark);
        self.state.totals.moves += 1;
        self.state.limit_left = self.state.limit_left.saturating_sub(self.state.move_cost);
        self.judge();
    }

    pub fn pass_time(&mut self, milliseconds: u32) {
        if matches!(self.setup.level.limit, Limit::Seconds(_))
            && self.state.status == Status::Playing
        {
            self.state.limit_left = self.state.limit_left.saturating_sub(milliseconds);
            self.judge();
        }
    }

    #[inline(always)]
    fn exchange(&mut self, swap: Swap) -> Spark<W> {
        self.state.pieces.exchange(Cells::at(swap.from), Cells::at(swap.to));
        self.sink.report(|| Event::Swapped(swap));
        Spark { swap: Some(swap), ..Spark::default() }
    }

    #[inline(always)]
    fn judge(&mut self) {
        let level = &self.setup.level;
        let is_spent = self.state.limit_left == 0;
        let are_met =
            level.goals.iter().all(|goal| self.state.tally.count(goal.target) >= goal.amount);
        if are_met && (is_spent || !level.goals.is_empty()) {
            self.end(Status::Won);
            self.finale();
        } else if is_spent {
            self.end(Status::Lost(match level.limit {
                Limit::Moves(_) => Loss::OutOfMoves,
                Limit::Seconds(_) => Loss::OutOfTime,
            }));
        } else {
            self.keep_playable();
        }
    }

    #[inline(always)]
    fn keep_playable(&mut self) {
        self.state.legal = LegalSwaps::find(&self.state.pieces);
        if self.state.legal.is_empty() && !(self.setup.level.refill && self.shuffle()) {
            self.end(Status::Lost(Loss::NoSwaps));
        }
    }

    fn end(&mut self, status: Status) {
        self.state.status = status;
        self.state.legal = LegalSwaps::default();
    }
}
