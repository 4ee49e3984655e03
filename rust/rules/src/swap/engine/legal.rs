//! Which swaps are legal, for the whole board at once.

use super::board::Board;
use super::setup::Setup;
use crate::bits::{Cells, Word};
use crate::swap::{Kind, Swap};

/// The legal swaps, each under its upper or left cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::swap) struct LegalSwaps<W: Word> {
    across: Cells<W>,
    down: Cells<W>,
    /// Counted within a move, which has the processor's bit instructions.
    counts: (u32, u32),
}

impl<W: Word> LegalSwaps<W> {
    /// The board must have no run.
    #[inline(always)]
    pub(super) fn find(board: &Board<W>, setup: &Setup<W>) -> Self {
        let pieces = board.matching(&setup.rules);
        // The pieces that have one of their color in that direction.
        let down_right = pieces.alike(1, 1);
        let down_left = pieces.alike(-1, 1);
        let up_left = down_right.shifted(1, 1);
        let up_right = down_left.shifted(-1, 1);
        // The first piece of each `R R`, and of each `R . R`.
        let (pair_across, pair_down) = (pieces.alike(1, 0), pieces.alike(0, 1));
        let (gap_across, gap_down) = (pieces.alike(2, 0), pieces.alike(0, 2));

        // A piece makes a run by stepping in line with a pair, beside the end of a pair on
        // either side, or between two of its color.
        let mut steps_right = (gap_across & pair_across.shifted(-2, 0))
            | (up_right & (pair_down.shifted(-1, 2) | down_right))
            | (down_right & pair_down.shifted(-1, -1));
        let mut steps_left = (gap_across.shifted(2, 0) & pair_across.shifted(3, 0))
            | (up_left & (pair_down.shifted(1, 2) | down_left))
            | (down_left & pair_down.shifted(1, -1));
        let mut steps_down = (gap_down & pair_down.shifted(0, -2))
            | (down_left & (pair_across.shifted(2, -1) | down_right))
            | (down_right & pair_across.shifted(-1, -1));
        let mut steps_up = (gap_down.shifted(0, 2) & pair_down.shifted(0, 3))
            | (up_left & (pair_across.shifted(2, 1) | up_right))
            | (up_right & pair_across.shifted(-1, 1));

        if setup.level.propellers {
            // It makes a square by stepping beside one of its color and in line with a pair.
            let (across, down) = (|x, y| pair_across.shifted(x, y), |x, y| pair_down.shifted(x, y));
            steps_right |=
                gap_across & ((up_right & across(-1, 1)) | (down_right & across(-1, -1)));
            steps_left |=
                gap_across.shifted(2, 0) & ((up_left & across(2, 1)) | (down_left & across(2, -1)));
            steps_down |= gap_down & ((down_left & down(1, -1)) | (down_right & down(-1, -1)));
            steps_up |=
                gap_down.shifted(0, 2) & ((up_left & down(1, 2)) | (up_right & down(-1, 2)));
        }

        let (movable, specials, blocks) = (board.movable(), pieces.specials(), pieces.blocks());
        let rainbows = pieces.of_kind(Kind::Rainbow);
        let along = |right: i32, down: i32, forward: Cells<W>, backward: Cells<W>| {
            let partner = |cells: Cells<W>| cells.shifted(-right, -down);
            let with_rainbow = (rainbows | partner(rainbows)) - (blocks | partner(blocks));
            let worthwhile =
                forward | partner(backward) | with_rainbow | (specials & partner(specials));
            worthwhile & movable & partner(movable)
        };
        let (across, down) =
            (along(1, 0, steps_right, steps_left), along(0, 1, steps_down, steps_up));
        Self { across, down, counts: (across.len(), down.len()) }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        (self.across | self.down).is_empty()
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.counts.0 + self.counts.1
    }

    /// Whether two single cells may be swapped, in either order.
    #[inline(always)]
    pub(super) fn contains(self, a: Cells<W>, b: Cells<W>) -> bool {
        let both = a | b;
        let first = both.first();
        let second = both - first;
        second.overlaps((first & self.across).shifted(1, 0) | (first & self.down).shifted(0, 1))
    }

    /// The swap at `index`: those across come first, column by column.
    #[inline(always)]
    pub fn get(self, index: u32) -> Option<Swap> {
        let (across, _) = self.counts;
        let is_down = index >= across;
        let (cells, index) = std::hint::select_unpredictable(
            is_down,
            (self.down, index.wrapping_sub(across)),
            (self.across, index),
        );
        let at = cells.nth(index);
        at.any().then(|| swap_from(at, is_down))
    }

    /// All of them, in the order of [`Self::get`].
    #[inline(always)]
    pub fn each(mut self) -> impl Iterator<Item = Swap> {
        std::iter::from_fn(move || {
            let is_down = self.across.is_empty();
            let at = self.across.first() | self.down.first().only_if(is_down);
            self.across -= at;
            self.down -= at.only_if(is_down);
            at.any().then(|| swap_from(at, is_down))
        })
    }
}

#[inline(always)]
fn swap_from<W: Word>(at: Cells<W>, is_down: bool) -> Swap {
    let from = at.cell();
    let mut to = from;
    to.column += u8::from(!is_down);
    to.row += u8::from(is_down);
    Swap::new(from, to)
}
