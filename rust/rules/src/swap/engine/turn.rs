//! The course of a game: its start, a move, passing time, and the verdict after each.

use super::legal::{LegalSwaps, Swapped};
use super::round::Spark;
use super::setup::Setup;
use super::{State, Turn, apart};
use crate::bits::{Cells, Word};
use crate::swap::{ElementKind, Event, Limit, Loss, Refusal, Sink, Status, Swap};
use crate::{Cell, Chance};

/// What a move takes in a timed level that is not played in real time.
pub const MOVE_MILLISECONDS: u32 = 2000;

impl<W: Word> Setup<W> {
    pub(super) fn check_cell(&self, cell: Cell) -> Result<(), Refusal> {
        if self.cells.overlaps(Cells::at(cell)) { Ok(()) } else { Err(Refusal::OffBoard(cell)) }
    }
}

impl<W: Word> State<W> {
    pub(in crate::swap) fn start(&mut self, setup: &Setup<W>, seed: u64) {
        (self.limit_left, self.move_cost) = match setup.level.limit {
            Limit::Moves(moves) => (moves, 1),
            Limit::Seconds(seconds) => (seconds.saturating_mul(1000), MOVE_MILLISECONDS),
            Limit::None => (1, 0),
        };
        self.palette = setup.level.colors;
        self.board.copy_from(&setup.start);
        (self.chance, self.status) = (Chance::new(seed), Status::Playing);
        (self.tally, self.totals, self.bonus, self.dropped) = Default::default();
        apart!(Turn { setup, state: self, sink: &mut () } => begin());
    }

    #[inline]
    pub(super) fn check(&self, setup: &Setup<W>, swap: Swap) -> Result<Swapped<W>, Refusal> {
        let swapped = Swapped::new(swap);
        if !self.legal.contains(swapped) {
            self.refuse(setup, swap)?;
        }
        Ok(swapped)
    }

    pub(super) fn check_playing(&self) -> Result<(), Refusal> {
        if self.status == Status::Playing { Ok(()) } else { Err(Refusal::GameOver) }
    }

    #[cold]
    fn refuse(&self, setup: &Setup<W>, Swap { from, to }: Swap) -> Result<(), Refusal> {
        self.check_playing()?;
        setup.check_cell(from)?;
        setup.check_cell(to)?;
        let outside =
            |cells: Cells<W>| [from, to].into_iter().find(|&cell| !cells.overlaps(Cells::at(cell)));
        Err(if from == to {
            Refusal::NothingToTap(to)
        } else if from.distance(to) != 1 {
            Refusal::NotNeighbors(from, to)
        } else if let Some(cell) = outside(self.board.pieces.occupied()) {
            Refusal::NoPiece(cell)
        } else {
            let mut covers = setup.rules.each(setup.rules.of_kind(ElementKind::Cover));
            let held = outside(self.board.movable()).and_then(|cell| {
                let cover = covers.find(|rule| self.board.cells(rule).overlaps(Cells::at(cell)))?;
                Some(Refusal::Held(cell, cover.element.name))
            });
            held.unwrap_or(Refusal::NoRun)
        })
    }
}

impl<W: Word, S: Sink> Turn<'_, W, S> {
    #[inline(always)]
    fn begin(&mut self) {
        self.deal(self.setup.start.blanks(&self.setup.rules));
        self.keep_playable();
    }

    #[inline(always)]
    pub(super) fn play(&mut self, swap: Swap) -> Result<(), Refusal> {
        let swapped = self.state.check(self.setup, swap)?;
        self.begin_move();
        let spark = self.exchange(swapped);
        let mut round = self.cascade(0, spark);
        if self.setup.conveyors.cells.any() {
            apart!(self => shift_conveyors());
            round = self.resolve(round, Spark::default());
        }
        self.state.limit_left = self.state.limit_left.saturating_sub(self.state.move_cost);

        let is_restless = self.state.board.present & self.setup.rules.restless != 0;
        let is_lost =
            is_restless && !self.is_won() && apart!(self => after_move(round)) && !self.is_won();
        // Only now, so that a drop which is due after this move does not enter during it.
        self.state.totals.moves += 1;
        if is_lost {
            self.end(Status::Lost(Loss::Countdown));
            return Ok(());
        }
        self.judge();
        Ok(())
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
    pub(super) fn exchange(&mut self, swapped: Swapped<W>) -> Spark<W> {
        let (Swapped { from, to }, both) = (swapped, swapped.both());
        self.state.board.pieces.exchange(from, to);
        self.carry(both, |set| set.exchanged(from, to));
        self.sink.report(|| Event::Swapped(swapped.named()));
        Spark { swapped, ..Spark::default() }
    }

    #[inline]
    fn is_won(&self) -> bool {
        match self.setup.level.goals.as_slice() {
            [] => self.state.limit_left == 0,
            goals => goals.iter().all(|&goal| self.state.tally.meets(goal)),
        }
    }

    #[inline(always)]
    pub(super) fn judge(&mut self) {
        if self.is_won() {
            self.end(Status::Won);
            self.apart(|turn| turn.finale());
        } else if self.state.limit_left == 0 {
            self.end(Status::Lost(match self.setup.level.limit {
                Limit::Moves(_) | Limit::None => Loss::OutOfMoves,
                Limit::Seconds(_) => Loss::OutOfTime,
            }));
        } else {
            self.keep_playable();
        }
    }

    #[inline(always)]
    fn keep_playable(&mut self) {
        self.state.legal = self.legal_swaps();
        if self.state.legal.is_empty()
            && !(self.setup.level.refill && self.apart(|turn| turn.shuffle()))
        {
            self.end(Status::Lost(Loss::NoSwaps));
        }
    }

    #[inline]
    pub(super) fn end(&mut self, status: Status) {
        self.state.status = status;
        self.state.legal = LegalSwaps::default();
    }
}
