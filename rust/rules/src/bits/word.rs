//! The integers that hold a bit for each cell.

use std::fmt::Debug;
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::Cells;
use crate::Cell;

/// The bits of a square of `SIDE` × `SIDE` cells, column by column from the top left.
pub trait Word:
    Copy
    + Eq
    + Default
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    /// The sets that a board needs for white and for a level's own specials. Only the widest word
    /// has any, so that the others do not pay for them.
    type Extras: Copy
        + Debug
        + Default
        + Eq
        + Send
        + Sync
        + AsRef<[Cells<Self>]>
        + AsMut<[Cells<Self>]>;

    /// Whether its engine has those, and power-ups.
    const HAS_EXTRAS: bool = size_of::<Self::Extras>() > 0;
    const SIDE: u32;
    const ZERO: Self;
    const ONES: Self;
    const SQUARE: Self;
    const TOP_ROW: Self;
    const LEFT_COLUMN: Self;

    /// The cell must lie in the square.
    fn bit(cell: Cell) -> Self;
    /// That of the lowest bit.
    fn cell(self) -> Cell;
    /// The same bits, in the same order.
    fn wide(self) -> u128;
    fn of_wide(bits: u128) -> Self;
    fn count(self) -> u32;
    fn lowest(self) -> Self;
    /// The bit that has `index` others below it, if there is one.
    fn nth(self, index: u32) -> Self;
    fn only_if(self, condition: bool) -> Self;
    /// Bits that leave the square may turn up in the rows or the spare bits that none moves into.
    fn moved(self, right: i32, down: i32) -> Self;
    /// A carry runs down a column. Where it goes from the bottom is left open.
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
}

macro_rules! word {
    ($word:ty, $side:literal, $extras:literal) => {
        impl Word for $word {
            type Extras = [Cells<Self>; $extras];

            const SIDE: u32 = $side;
            const ZERO: Self = 0;
            const ONES: Self = !0;
            const SQUARE: Self = Self::MAX >> (Self::BITS - $side * $side);
            const TOP_ROW: Self = Self::SQUARE / Self::LEFT_COLUMN;
            const LEFT_COLUMN: Self = (1 << $side) - 1;

            #[inline]
            fn bit(cell: Cell) -> Self {
                1 << (u32::from(cell.column) * $side + u32::from(cell.row))
            }

            #[inline]
            fn cell(self) -> Cell {
                let index = self.trailing_zeros();
                Cell::new((index / $side) as u8, (index % $side) as u8)
            }

            #[inline]
            fn wide(self) -> u128 {
                self.into()
            }

            #[inline]
            fn of_wide(bits: u128) -> Self {
                bits as Self
            }

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }

            #[inline]
            fn nth(self, index: u32) -> Self {
                let skip = |set: Self, count| (0..count).fold(set, |it, _| it & it.wrapping_sub(1));
                // A loop of a random length is mispredicted, so the last seven go without one.
                let mut rest = skip(self, index & !7);
                for part in [4, 2, 1] {
                    rest = select_unpredictable(index & part > 0, skip(rest, part), rest);
                }
                rest.lowest()
            }

            #[inline]
            fn only_if(self, condition: bool) -> Self {
                select_unpredictable(condition, self, 0)
            }

            #[inline]
            fn moved(self, right: i32, down: i32) -> Self {
                let bits = right * $side + down;
                if bits >= 0 { self << bits } else { self >> -bits }
            }

            #[inline]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }
    };
}

word!(u64, 8, 0);
word!(u128, 11, 4);
