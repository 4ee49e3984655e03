//! Bringing a dead board back to life.

use super::Turn;
use super::legal::LegalSwaps;
use super::runs::Runs;
use crate::bits::{Cells, Word};
use crate::swap::{Event, Kind, Sink};

const SHUFFLE_TRIES: u32 = 128;
/// How many exchanges for each piece may be tried to get the runs out of one order.
const EXCHANGES_PER_PIECE: u32 = 8;

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// Reorders the pieces so that there is no run and a legal swap, or failing that deals the
    /// plain ones anew. If neither helps, it returns false and the pieces lie as before.
    #[cold]
    pub fn shuffle(&mut self) -> bool {
        let before = self.state.pieces;
        let cells = before.occupied();
        if !(0..SHUFFLE_TRIES).any(|_| self.reorder(cells)) {
            // The last order tried may have put a special on the board's only opening.
            self.state.pieces = before;
            if !self.deal(before.of_kind(Kind::Plain)) {
                self.state.pieces = before;
                return false;
            }
        }
        self.state.legal = LegalSwaps::find(&self.state.pieces);
        self.state.totals.shuffles += 1;
        self.sink.report(|| Event::Shuffled(self.state.pieces.list(cells)));
        true
    }

    fn reorder(&mut self, cells: Cells<W>) -> bool {
        let mut rest = cells;
        for at in cells.singles() {
            let other = self.pick(rest);
            self.state.pieces.exchange(at, other);
            rest -= at;
        }

        // With few colors a random order nearly always has runs, so their pieces are traded away.
        let mut in_runs = Runs::find(&self.state.pieces).cells();
        for _ in 0..cells.len() * EXCHANGES_PER_PIECE {
            if in_runs.is_empty() {
                break;
            }
            let mut traded = self.state.pieces;
            traded.exchange(self.pick(in_runs), self.pick(cells));
            let left = Runs::find(&traded).cells();
            if left.len() <= in_runs.len() {
                (self.state.pieces, in_runs) = (traded, left);
            }
        }
        in_runs.is_empty() && !LegalSwaps::find(&self.state.pieces).is_empty()
    }

    /// One of `cells` at random.
    pub(super) fn pick(&mut self, cells: Cells<W>) -> Cells<W> {
        cells.nth(self.state.chance.below(cells.len()))
    }
}
