//! Fall: gravity, and blanks entering from above.

use super::Turn;
use crate::bits::{Cells, Word};
use crate::swap::{Event, Sink};

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// Moves everything that can fall one cell at a time, until all is at rest.
    #[inline(always)]
    pub(super) fn fall(&mut self) {
        let (cells, gaps, entries) = (self.setup.cells, self.setup.gaps, self.setup.entries);
        let pieces = &mut self.state.pieces;
        loop {
            let occupied = pieces.occupied();
            let empty = cells - occupied;
            let falling = empty.flooded_up(Cells::ALL) & occupied;
            let entering = entries & (empty | falling);
            if (falling | entering).is_empty() {
                return;
            }
            pieces.rearrange(|set| (set - falling) | (set & falling).dropped(gaps));
            pieces.put_blanks(entering);
            self.sink.report(|| Event::Fell {
                steps: falling.singles().map(|at| (at.cell(), at.dropped(gaps).cell())).collect(),
                entered: entering.to_vec(),
            });
        }
    }
}
