//! Bringing a dead board back to life.

use super::Turn;
use crate::bits::{Cells, Word};
use crate::swap::{ElementKind, Event, Kind, Sink};

const SHUFFLE_TRIES: u32 = 128;
/// How many exchanges for each piece may be tried to get the runs out of one order.
const EXCHANGES_PER_PIECE: u32 = 8;

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// Reorders the pieces so that there is no run and a legal swap, or failing that deals the
    /// plain ones anew. If neither helps, it returns false and the pieces lie as before.
    #[cold]
    pub fn shuffle(&mut self) -> bool {
        let board = &self.state.board;
        let before = board.pieces;
        let cells = board.loose() - board.cells_of_kind(&self.setup.rules, ElementKind::Mark);
        if !(0..SHUFFLE_TRIES).any(|_| self.reorder(cells)) {
            // The last order tried may have put a special on the board's only opening.
            self.state.board.pieces = before;
            if !self.deal(cells & before.of_kind(Kind::Plain)) {
                self.state.board.pieces = before;
                return false;
            }
        }
        self.state.legal = self.legal_swaps();
        self.state.totals.shuffles += 1;
        self.sink.report(|| Event::Shuffled(self.state.board.pieces.list(cells)));
        true
    }

    fn reorder(&mut self, cells: Cells<W>) -> bool {
        let mut rest = cells;
        for at in cells.singles() {
            let other = self.pick(rest);
            self.state.board.pieces.rearrange(|set| set.exchanged(at, other));
            rest -= at;
        }

        // With few colors a random order nearly always has runs, so their pieces are traded away.
        let mut in_runs = self.runs().cells();
        for _ in 0..cells.len() * EXCHANGES_PER_PIECE {
            if in_runs.is_empty() {
                break;
            }
            let (before, a, b) =
                (self.state.board.pieces, self.pick(in_runs & cells), self.pick(cells));
            self.state.board.pieces.rearrange(|set| set.exchanged(a, b));
            let left = self.runs().cells();
            if left.len() <= in_runs.len() {
                in_runs = left;
            } else {
                self.state.board.pieces = before;
            }
        }
        in_runs.is_empty() && !self.legal_swaps().is_empty()
    }
}
