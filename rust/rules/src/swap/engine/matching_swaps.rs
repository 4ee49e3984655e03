//! Which swaps make a match, for the whole board at once.

use super::pieces::Pieces;
use crate::bits::{Cells, Word};

/// The swaps or steps that make a match, and those that make more than one run of three or square.
#[derive(Clone, Copy, Default)]
pub(super) struct Matching<W: Word> {
    pub some: Cells<W>,
    pub several: Cells<W>,
}

impl<W: Word> Matching<W> {
    /// With those that match in a further way.
    #[inline]
    fn or(self, further: Cells<W>) -> Self {
        Self { some: self.some | further, several: self.several | (self.some & further) }
    }

    /// The swaps of these steps and the `opposite` ones, which start so far `right` and `down`.
    #[inline]
    fn against(self, opposite: Self, right: i32, down: i32) -> Self {
        let both = self.or(opposite.some.wrapped(-right, -down));
        Self { several: both.several | opposite.several.wrapped(-right, -down), ..both }
    }
}

/// Those across and those down, each under its upper or left cell, whether or not its pieces can
/// move. Cells that have no partner may be stray. There must be no run.
#[inline(always)]
pub(super) fn matching_swaps<W: Word>(pieces: &Pieces<W>, with_squares: bool) -> [Matching<W>; 2] {
    // The pieces that have one of their color in that direction.
    let down_right = pieces.alike(1, 1);
    let down_left = pieces.alike(-1, 1);
    let up_left = down_right.shifted(1, 1);
    let up_right = down_left.shifted(-1, 1);
    // The first piece of each `R R`, seen from elsewhere, and of each `R . R`.
    let (pair_across, pair_down) = (pieces.alike(1, 0), pieces.alike(0, 1));
    let (across, down) = (|x, y| pair_across.wrapped(x, y), |x, y| pair_down.wrapped(x, y));
    let (gap_right, gap_down) = (pieces.alike(2, 0), pieces.alike(0, 2));
    let (gap_left, gap_up) = (gap_right.shifted(2, 0), gap_down.wrapped(0, 2));

    // A piece makes a run by stepping in line with a pair, beside the end of a pair on either
    // side, or between two of its color. The sets above mask all stray bits.
    let steps = |in_line, (one, its_pair): (Cells<W>, _), (other, other_pair): (Cells<W>, _)| {
        Matching::default().or(in_line).or(one & its_pair).or(other & other_pair).or(one & other)
    };
    let mut right =
        steps(gap_right & across(-2, 0), (up_right, down(-1, 2)), (down_right, down(-1, -1)));
    let mut left = steps(gap_left & across(3, 0), (up_left, down(1, 2)), (down_left, down(1, -1)));
    let mut lower =
        steps(gap_down & down(0, -2), (down_left, across(2, -1)), (down_right, across(-1, -1)));
    let mut upper = steps(gap_up & down(0, 3), (up_left, across(2, 1)), (up_right, across(-1, 1)));

    if with_squares {
        // It makes a square by stepping beside one of its color and in line with a pair.
        right = right.or(gap_right & ((up_right & across(-1, 1)) | (down_right & across(-1, -1))));
        left = left.or(gap_left & ((up_left & across(2, 1)) | (down_left & across(2, -1))));
        lower = lower.or(gap_down & ((down_left & down(1, -1)) | (down_right & down(-1, -1))));
        upper = upper.or(gap_up & ((up_left & down(1, 2)) | (up_right & down(-1, 2))));
    }
    [right.against(left, 1, 0), lower.against(upper, 0, 1)]
}
