//! Help that costs no move. Nothing that follows a move happens after it.

use super::legal::Swapped;
use super::round::Spark;
use super::{MOVE_MILLISECONDS, Turn};
use crate::Cell;
use crate::bits::{Cells, Word};
use crate::swap::{Event, Limit, Loss, Refusal, Sink, Status, Swap};

const MORE_MOVES: i32 = 5;

impl<W: Word, S: Sink> Turn<'_, W, S> {
    pub fn hammer(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.state.check_playing()?;
        self.setup.check_cell(cell)?;
        let hit = Cells::at(cell) & self.state.board.vulnerable(self.setup);
        if hit.is_empty() {
            return Err(Refusal::NothingToHit(cell));
        }
        self.strike(hit);
        Ok(())
    }

    pub(super) fn strike(&mut self, hit: Cells<W>) {
        self.sink.report_all(|| hit.cells().map(Event::Hammered));
        self.resolve(0, Spark::blast(hit));
        self.judge();
    }

    /// Swaps any two neighbors that can move.
    pub fn free_swap(&mut self, swap: Swap) -> Result<(), Refusal> {
        if swap.is_tap() {
            return Err(Refusal::NotNeighbors(swap.from, swap.to));
        }
        let is_legal = match self.state.check(self.setup, swap) {
            Err(Refusal::NoRun) => false,
            other => other.map(|_| true)?,
        };
        let spark = self.exchange(Swapped::new(swap));
        self.resolve(0, if is_legal { spark } else { Spark::default() });
        self.judge();
        Ok(())
    }

    pub fn extend(&mut self) -> Result<(), Refusal> {
        self.add_moves(MORE_MOVES)
    }

    /// Adds moves, or their time. A game that was lost for want of them goes on.
    pub(super) fn add_moves(&mut self, count: i32) -> Result<(), Refusal> {
        if !matches!(
            self.state.status,
            Status::Playing | Status::Lost(Loss::OutOfMoves | Loss::OutOfTime)
        ) {
            return Err(Refusal::GameOver);
        }
        let more = match self.setup.level.limit {
            Limit::Moves(_) => count,
            Limit::Seconds(_) => count.saturating_mul(MOVE_MILLISECONDS.cast_signed()),
            Limit::None => return Err(Refusal::NoLimit),
        };
        let left = self.state.limit_left.saturating_add_signed(more);
        if more <= 0 && left == self.state.limit_left {
            return Err(Refusal::NoEffect);
        }
        self.state.limit_left = left;
        self.state.status = Status::Playing;
        self.judge();
        Ok(())
    }
}
