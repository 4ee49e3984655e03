//! Which swaps are legal, for the whole board at once.

use super::board::Board;
use super::matching_swaps::matching_swaps;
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
        let [mut across, mut down] =
            matching_swaps(&pieces, setup.level.propellers).map(|it| it.some);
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

    /// To be gone through by [`Self::each`]: without those that match only three of the `dull`
    /// pieces and move nothing outside `calm`, but for the last of them.
    #[inline(always)]
    pub(super) fn thinned(
        self,
        board: &Board<W>,
        setup: &Setup<W>,
        dull: Cells<W>,
        calm: Cells<W>,
    ) -> Self {
        let mut pieces = board.matching(&setup.rules);
        let all = matching_swaps(&pieces, setup.level.propellers);
        pieces.unpaint(Cells::ALL - dull);
        let of_dull = matching_swaps(&pieces, false);
        let across = (self.across & of_dull[0].some & calm & calm.shifted(-1, 0)) - all[0].several;
        let down = (self.down & of_dull[1].some & calm & calm.shifted(0, -1)) - all[1].several;
        Self {
            across: (self.across - across) | across.last().only_if(down.is_empty()),
            down: (self.down - down) | down.last(),
            ..self
        }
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
