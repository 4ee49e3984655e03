use crate::bits::{Cells, Word};

const BITS: usize = 3;

/// A number from 0 to 7 for each cell, as one set for each of its bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Codes<W: Word>([Cells<W>; BITS]);

impl<W: Word> Codes<W> {
    /// For each number, a mask for each of its bits.
    const MASKS: [[Cells<W>; BITS]; 1 << BITS] = {
        let (o, x) = (Cells::NONE, Cells::FULL);
        [[o, o, o], [x, o, o], [o, x, o], [x, x, o], [o, o, x], [x, o, x], [o, x, x], [x, x, x]]
    };

    #[inline]
    pub fn nonzero(&self) -> Cells<W> {
        self.any_bit(|_, set| set)
    }

    #[inline]
    pub fn above_one(&self) -> Cells<W> {
        self.any_bit(|bit, set| if bit > 0 { set } else { Cells::NONE })
    }

    /// `code` must not be 0.
    #[inline]
    pub fn equal_to(&self, code: u32) -> Cells<W> {
        let masks = &Self::MASKS[code as usize % 8];
        Cells::FULL - self.any_bit(|bit, set| set ^ masks[bit])
    }

    /// The cells whose number is not that of the cell `right` and `down` from them, or that have no
    /// such cell.
    #[inline]
    pub fn differing(&self, right: i32, down: i32) -> Cells<W> {
        self.any_bit(|_, set| set ^ set.wrapped(-right, -down))
            | (Cells::FULL - Cells::ALL.shifted(-right, -down))
    }

    #[inline]
    pub fn get(&self, at: Cells<W>) -> usize {
        (0..BITS).map(|bit| usize::from(self.0[bit].overlaps(at)) << bit).sum()
    }

    /// The cells must hold 0.
    #[inline]
    pub fn fill(&mut self, cells: Cells<W>, code: u32) {
        for (set, &mask) in self.0.iter_mut().zip(&Self::MASKS[code as usize % 8]) {
            *set |= cells & mask;
        }
    }

    /// Takes over the numbers of `other`, whose cells must hold 0 here.
    #[inline]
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

    #[inline]
    fn any_bit(&self, test: impl Fn(usize, Cells<W>) -> Cells<W>) -> Cells<W> {
        (0..BITS).fold(Cells::NONE, |any, bit| any | test(bit, self.0[bit]))
    }
}
