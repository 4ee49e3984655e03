//! Help that costs no move. Nothing that follows a move happens after it.

use super::legal::Swapped;
use super::round::Spark;
use super::{MOVE_MILLISECONDS, Turn};
use crate::Cell;
use crate::bits::{Cells, Word};
use crate::swap::{Area, ElementKind, Event, Limit, Loss, Refusal, Sink, Status, Swap, Token};

const MORE_MOVES: u32 = 5;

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

    /// Hits all of `area` in one round.
    pub fn hit(&mut self, area: Area) -> Result<(), Refusal> {
        let hit = self.among(area, self.state.board.vulnerable(self.setup))?;
        self.strike(hit);
        Ok(())
    }

    /// Replaces the pieces in `area` that no cover holds. Blocks stay: a goal may count on those.
    pub fn set(&mut self, area: Area, token: Token) -> Result<(), Refusal> {
        if !self.setup.level.elements.is_loose(token) || token.is_random() {
            return Err(Refusal::NotLoose(token));
        }
        let (rules, cells) = (&self.setup.rules, self.among(area, self.state.board.loose())?);
        let before = self.state.tally;
        for rule in rules.each(self.state.board.present & rules.of_kind(ElementKind::Mark)) {
            (cells & self.state.board.cells(rule)).singles().for_each(|at| self.unmake(rule, at));
        }
        self.put_loose(cells, token);
        self.sink.report(|| {
            let token = self.state.board.token(rules, cells.first()).unwrap_or(token);
            Event::Replaced(cells.cells().map(|cell| (cell, token)).collect())
        });
        if self.state.tally != before {
            self.sink.report(|| Event::Counted(self.state.tally.into()));
        }
        self.resolve(0, Spark::default());
        self.judge();
        Ok(())
    }

    /// The cells of `area` that are `wanted`, if there are any. Holes are passed over.
    fn among(&self, area: Area, wanted: Cells<W>) -> Result<Cells<W>, Refusal> {
        self.state.check_playing()?;
        if let Some(cell) = area.cells().find(|&cell| !self.setup.level.pieces.contains(cell)) {
            return Err(Refusal::OffBoard(cell));
        }
        let cells = area.cells().collect::<Cells<W>>() & wanted;
        if cells.any() { Ok(cells) } else { Err(Refusal::NoEffect) }
    }

    fn strike(&mut self, hit: Cells<W>) {
        self.sink.report_all(|| hit.cells().map(Event::Hammered));
        self.resolve(0, Spark::blast(hit));
        self.judge();
    }

    /// Swaps any two neighbors that can move.
    pub fn free_swap(&mut self, swap: Swap) -> Result<(), Refusal> {
        let is_legal = match self.state.check(self.setup, swap) {
            Err(Refusal::NoRun) => false,
            other => other.map(|_| true)?,
        };
        let spark = self.exchange(Swapped::new(swap));
        self.resolve(0, if is_legal { spark } else { Spark::default() });
        self.judge();
        Ok(())
    }

    /// Adds five moves, or their time. A game that was lost for want of them goes on.
    pub fn extend(&mut self) -> Result<(), Refusal> {
        if !matches!(
            self.state.status,
            Status::Playing | Status::Lost(Loss::OutOfMoves | Loss::OutOfTime)
        ) {
            return Err(Refusal::GameOver);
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
