//! A 10×10 square in one vector register.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use bytemuck::must_cast;
use safe_arch::{
    add_i64_m128i, byte_shl_imm_u128_m128i, byte_shr_imm_u128_m128i, m128i, shl_all_u64_m128i,
    shr_all_u64_m128i, sub_i64_m128i,
};

use super::Word;
use crate::Cell;

const SIDE: usize = 10;
const HALF_COLUMNS: usize = SIDE / 2;
const HALF_CELLS: i32 = (HALF_COLUMNS * SIDE) as i32;

/// Five columns in each 64-bit half. No column is split, so most steps take one instruction where a
/// `u128` takes two to four, and the registers hold more than twice as many sets.
#[derive(Clone, Copy, Default)]
pub struct Halves(m128i);

/// By column and row. Loading a vector is faster than building one.
static BITS: [[Halves; SIDE]; SIDE] = {
    let (mut bits, mut index) = ([[Halves::ZERO; SIDE]; SIDE], 0);
    while index < SIDE * SIDE {
        let (half, place) = (index / HALF_CELLS as usize, index % HALF_CELLS as usize);
        bits[index / SIDE][index % SIDE] = Halves::from_bits(1 << (64 * half + place));
        index += 1;
    }
    bits
};

impl Halves {
    #[inline]
    const fn from_bits(bits: u128) -> Self {
        Self(must_cast(bits))
    }

    #[inline]
    const fn twice(half: u64) -> Self {
        Self(must_cast([half; 2]))
    }

    /// Each half on its own, toward its high end if `bits` is positive.
    #[inline]
    fn shifted(self, bits: i32) -> Self {
        let count = Self::from_bits(bits.unsigned_abs().into()).0;
        Self(if bits >= 0 {
            shl_all_u64_m128i(self.0, count)
        } else {
            shr_all_u64_m128i(self.0, count)
        })
    }

    #[inline]
    fn left_as_right(self) -> Self {
        Self(byte_shl_imm_u128_m128i::<8>(self.0))
    }

    #[inline]
    fn right_as_left(self) -> Self {
        Self(byte_shr_imm_u128_m128i::<8>(self.0))
    }
}

impl Word for Halves {
    type Extras = [super::Cells<Self>; 0];

    const SIDE: u32 = SIDE as u32;
    const ZERO: Self = Self::twice(0);
    const ONES: Self = Self::twice(!0);
    const SQUARE: Self = Self::twice((1 << HALF_CELLS) - 1);
    const TOP_ROW: Self = Self::twice(((1 << HALF_CELLS) - 1) / ((1 << SIDE) - 1));
    const LEFT_COLUMN: Self = Self::from_bits((1 << SIDE) - 1);

    #[inline]
    fn bit(cell: Cell) -> Self {
        BITS[usize::from(cell.column)][usize::from(cell.row)]
    }

    #[inline]
    fn cell(self) -> Cell {
        let [left, right]: [u64; 2] = must_cast(self.0);
        let right_place = HALF_CELLS.cast_unsigned() + right.trailing_zeros();
        let index = select_unpredictable(left != 0, left.trailing_zeros(), right_place);
        Cell::new((index / Self::SIDE) as u8, (index % Self::SIDE) as u8)
    }

    #[inline]
    fn wide(self) -> u128 {
        must_cast(self.0)
    }

    #[inline]
    fn of_wide(bits: u128) -> Self {
        Self::from_bits(bits)
    }

    #[inline]
    fn count(self) -> u32 {
        let [left, right]: [u64; 2] = must_cast(self.0);
        left.count_ones() + right.count_ones()
    }

    #[inline]
    fn lowest(self) -> Self {
        // The left half's top bit is spare, so after negating, it tells whether to borrow.
        let negated = Self::ZERO.minus(self);
        self & negated.minus(negated.left_as_right().shifted(-63))
    }

    #[inline]
    fn nth(self, index: u32) -> Self {
        let [left, right]: [u64; 2] = must_cast(self.0);
        let (beyond, is_left) = index.overflowing_sub(left.count_ones());
        let (half, index) = select_unpredictable(is_left, (left, index), (right, beyond));
        let bit = half.nth(index);
        Self(must_cast([bit.only_if(is_left), bit.only_if(!is_left)]))
    }

    #[inline]
    fn only_if(self, condition: bool) -> Self {
        // A choice between vectors would compile to a branch.
        const MASKS: &[Halves; 2] = &[Halves::ZERO, Halves::ONES];
        self & MASKS[usize::from(condition)]
    }

    #[inline]
    fn moved(self, right: i32, down: i32) -> Self {
        let bits = right * SIDE as i32 + down;
        match right {
            0 => self.shifted(bits),
            1.. => self.shifted(bits) | self.left_as_right().shifted(bits - HALF_CELLS),
            _ => self.shifted(bits) | self.right_as_left().shifted(bits + HALF_CELLS),
        }
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        Self(add_i64_m128i(self.0, other.0))
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        Self(sub_i64_m128i(self.0, other.0))
    }
}

impl PartialEq for Halves {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.wide() == other.wide()
    }
}

impl Eq for Halves {}

impl std::fmt::Debug for Halves {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:#x}", self.wide())
    }
}

impl Not for Halves {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

macro_rules! operators {
    ($($name:ident::$method:ident),*) => {$(
        impl $name for Halves {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    )*};
}

operators!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);
