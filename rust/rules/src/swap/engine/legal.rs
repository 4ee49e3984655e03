//! Which swaps are legal, for the whole board at once.

use super::board::Board;
use super::setup::Setup;
use crate::Cell;
use crate::bits::{Cells, Word};
use crate::swap::{Kind, Swap};

/// A swap as two sets of one cell; the default is no swap.
#[derive(Clone, Copy, Default)]
pub(super) struct Swapped<W: Word> {
    pub from: Cells<W>,
    pub to: Cells<W>,
}

impl<W: Word> Swapped<W> {
    #[inline]
    pub fn new(swap: Swap) -> Self {
        Self { from: Cells::at(swap.from), to: Cells::at(swap.to) }
    }

    #[inline]
    pub fn both(self) -> Cells<W> {
        self.from | self.to
    }

    #[inline]
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    #[inline]
    pub fn named(self) -> Swap {
        Swap::new(self.from.cell(), self.to.cell())
    }
}

/// The legal swaps, each under its upper or left cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::swap) struct LegalSwaps<W: Word> {
    across: Cells<W>,
    down: Cells<W>,
    /// The power-ups that can be tapped.
    taps: Cells<W>,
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
        let (gap_left, gap_up) = (gap_across.shifted(2, 0), gap_down.wrapped(0, 2));

        // A piece makes a run by stepping in line with a pair, beside the end of a pair on
        // either side, or between two of its color. The sets above mask all stray bits.
        let mut steps_right = (gap_across & pair_across.wrapped(-2, 0))
            | (up_right & (pair_down.wrapped(-1, 2) | down_right))
            | (down_right & pair_down.wrapped(-1, -1));
        let mut steps_left = (gap_left & pair_across.wrapped(3, 0))
            | (up_left & (pair_down.wrapped(1, 2) | down_left))
            | (down_left & pair_down.wrapped(1, -1));
        let mut steps_down = (gap_down & pair_down.wrapped(0, -2))
            | (down_left & (pair_across.wrapped(2, -1) | down_right))
            | (down_right & pair_across.wrapped(-1, -1));
        let mut steps_up = (gap_up & pair_down.wrapped(0, 3))
            | (up_left & (pair_across.wrapped(2, 1) | up_right))
            | (up_right & pair_across.wrapped(-1, 1));

        if setup.level.propellers {
            // It makes a square by stepping beside one of its color and in line with a pair.
            let (across, down) = (|x, y| pair_across.wrapped(x, y), |x, y| pair_down.wrapped(x, y));
            steps_right |=
                gap_across & ((up_right & across(-1, 1)) | (down_right & across(-1, -1)));
            steps_left |= gap_left & ((up_left & across(2, 1)) | (down_left & across(2, -1)));
            steps_down |= gap_down & ((down_left & down(1, -1)) | (down_right & down(-1, -1)));
            steps_up |= gap_up & ((up_left & down(1, 2)) | (up_right & down(-1, 2)));
        }

        let mut across = steps_right | steps_left.wrapped(-1, 0);
        let mut down = steps_down | steps_up.wrapped(0, -1);
        let specials = pieces.specials();
        if specials.any() {
            let (rainbows, blocks) = (pieces.of_kind(Kind::Rainbow), pieces.blocks());
            let pairs = |right: i32, down: i32| {
                let partner = |cells: Cells<W>| cells.wrapped(-right, -down);
                let with_rainbow = (rainbows | partner(rainbows)) - (blocks | partner(blocks));
                let with_power_up =
                    (specials | partner(specials)).only_if(setup.rules.has_power_ups());
                with_rainbow | with_power_up | (specials & partner(specials))
            };
            across |= pairs(1, 0);
            down |= pairs(0, 1);
        }
        let movable = board.movable();
        across &= movable & movable.shifted(-1, 0);
        down &= movable & movable.shifted(0, -1);
        let taps = if setup.rules.has_power_ups() { specials & movable } else { Cells::NONE };
        Self { across, down, taps, counts: (across.len(), down.len()) }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        (self.across | self.down | self.taps()).is_empty()
    }

    #[inline]
    fn taps(self) -> Cells<W> {
        if W::HAS_EXTRAS { self.taps } else { Cells::NONE }
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.counts.0 + self.counts.1 + self.taps().len()
    }

    /// In either direction.
    #[inline]
    pub(super) fn contains(self, swapped: Swapped<W>) -> bool {
        let first = swapped.both().first();
        let partners = (first & self.across).wrapped(1, 0) | (first & self.down).wrapped(0, 1);
        partners.overlaps(swapped.both() - first) || self.taps().overlaps(swapped.from & swapped.to)
    }

    /// The swap at `index`: those across come first, column by column, and taps last.
    #[inline]
    pub fn get(self, index: u32) -> Option<Swap> {
        let (across, down) = self.counts;
        if W::HAS_EXTRAS && index >= across + down {
            return self.taps.cells().nth((index - across - down) as usize).map(Swap::tap);
        }
        let is_down = index >= across;
        let (cells, index) = std::hint::select_unpredictable(
            is_down,
            (self.down, index.wrapping_sub(across)),
            (self.across, index),
        );
        let at = cells.nth(index);
        at.any().then(|| {
            let from = at.cell();
            Swap::new(
                from,
                Cell::new(from.column + u8::from(!is_down), from.row + u8::from(is_down)),
            )
        })
    }

    /// All of them, in the order of [`Self::get`].
    #[inline]
    pub(super) fn each(mut self) -> impl Iterator<Item = Swapped<W>> {
        std::iter::from_fn(move || {
            if self.across.any() {
                let from = self.across.take(self.across.first());
                Some(Swapped { from, to: from.shifted(1, 0) })
            } else if self.down.is_empty() && self.taps().any() {
                let at = self.taps.take(self.taps.first());
                Some(Swapped { from: at, to: at })
            } else {
                let from = self.down.take(self.down.first());
                from.any().then(|| Swapped { from, to: from.wrapped(0, 1) })
            }
        })
    }
}
