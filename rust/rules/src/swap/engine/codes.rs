use crate::bits::{Cells, Word};

/// A small number for each cell, as one set for each of its `BITS` bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Codes<W: Word, const BITS: usize>([Cells<W>; BITS]);

impl<W: Word, const BITS: usize> Default for Codes<W, BITS> {
    fn default() -> Self {
        Self([Cells::NONE; BITS])
    }
}

impl<W: Word, const BITS: usize> Codes<W, BITS> {
    #[inline(always)]
    pub fn nonzero(&self) -> Cells<W> {
        self.any_bit(|_, set| set)
    }

    #[inline(always)]
    pub fn equal_to(&self, code: u32) -> Cells<W> {
        Cells::ALL - self.any_bit(|bit, set| set ^ Cells::ALL.only_if(code >> bit & 1 == 1))
    }

    /// The cells whose number is not that of the cell `right` and `down` from them, or that have no
    /// such cell.
    #[inline(always)]
    pub fn differing(&self, right: i32, down: i32) -> Cells<W> {
        self.any_bit(|_, set| set ^ set.wrapped(-right, -down))
            | (Cells::ALL - Cells::ALL.shifted(-right, -down))
    }

    #[inline(always)]
    pub fn get(&self, at: Cells<W>) -> usize {
        (0..BITS).map(|bit| usize::from(self.0[bit].overlaps(at)) << bit).sum()
    }

    /// The cells must hold 0.
    #[inline(always)]
    pub fn fill(&mut self, cells: Cells<W>, code: u32) {
        for bit in 0..BITS {
            self.0[bit] |= cells.only_if(code >> bit & 1 == 1);
        }
    }

    /// Takes over the numbers of `other`, whose cells must hold 0 here.
    #[inline(always)]
    pub fn merge(&mut self, other: &Self) {
        for bit in 0..BITS {
            self.0[bit] |= other.0[bit];
        }
    }

    #[inline(always)]
    pub fn change(&mut self, change: impl Fn(Cells<W>) -> Cells<W>) {
        for set in &mut self.0 {
            *set = change(*set);
        }
    }

    #[inline(always)]
    fn any_bit(&self, test: impl Fn(usize, Cells<W>) -> Cells<W>) -> Cells<W> {
        (0..BITS).fold(Cells::NONE, |any, bit| any | test(bit, self.0[bit]))
    }
}
