//! Help that costs no move. Nothing that follows a move happens after it.

use super::round::Spark;
use super::{MOVE_MILLISECONDS, Turn};
use crate::Cell;
use crate::bits::{Cells, Word};
use crate::swap::{Event, IllegalSwap, Limit, Loss, Sink, Status, Swap};

const MORE_MOVES: u32 = 5;

impl<W: Word, S: Sink> Turn<'_, W, S> {
    pub fn hammer(&mut self, cell: Cell) -> Result<(), IllegalSwap> {
        self.state.check_playing()?;
        self.setup.check_cell(cell)?;
        let hit = Cells::at(cell) & self.state.board.vulnerable();
        if hit.is_empty() {
            return Err(IllegalSwap::NothingToHit(cell));
        }
        self.sink.report(|| Event::Hammered(cell));
        self.resolve(0, Spark { hit, swap: None });
        self.judge();
        Ok(())
    }

    /// Swaps any two neighbors that can move.
    pub fn free_swap(&mut self, swap: Swap) -> Result<(), IllegalSwap> {
        let is_legal = match self.state.check(self.setup, swap) {
            Err(IllegalSwap::NoRun) => false,
            other => other.map(|()| true)?,
        };
        let spark = self.exchange(swap);
        self.resolve(0, if is_legal { spark } else { Spark::default() });
        self.judge();
        Ok(())
    }

    /// Adds five moves, or their time. A game that was lost for want of them goes on.
    pub fn extend(&mut self) -> Result<(), IllegalSwap> {
        if !matches!(
            self.state.status,
            Status::Playing | Status::Lost(Loss::OutOfMoves | Loss::OutOfTime)
        ) {
            return Err(IllegalSwap::GameOver);
        }
        let more = match self.setup.level.limit {
            Limit::Moves(_) => MORE_MOVES,
            Limit::Seconds(_) => MORE_MOVES * MOVE_MILLISECONDS,
        };
        self.state.limit_left = self.state.limit_left.saturating_add(more);
        self.state.status = Status::Playing;
        self.judge();
        Ok(())
    }
}
