//! Sets of cells, a bit for each.

#[cfg(target_arch = "x86_64")]
mod halves;
mod word;

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

pub use self::word::Word;
use crate::Cell;

/// The fastest word for the boards that are just too large for a `u64`.
#[cfg(target_arch = "x86_64")]
pub(crate) type Medium = halves::Halves;
#[cfg(not(target_arch = "x86_64"))]
pub(crate) type Medium = u128;

/// A set of cells within a square: 8×8 in a `u64`, 10×10 in a vector, 11×11 in a `u128`.
///
/// `&`, `|`, `^` and `-` are intersection, union, symmetric difference and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells<W>(W);

impl<W: Word> Cells<W> {
    pub const NONE: Self = Self(W::ZERO);
    pub const ALL: Self = Self(W::SQUARE);
    /// For masks only: [`Self::ALL`] with the spare bits, which lets a compiler see that it keeps all.
    pub(crate) const FULL: Self = Self(W::ONES);

    /// Just `cell`, or nothing if it lies outside the square.
    #[inline]
    pub fn at(cell: Cell) -> Self {
        let is_inside = u32::from(cell.column) < W::SIDE && u32::from(cell.row) < W::SIDE;
        if is_inside { Self(W::bit(cell)) } else { Self::NONE }
    }

    /// The cells marked `x` in rows that are joined by `/`.
    pub fn drawn(picture: &str) -> Self {
        let rows = (0..).zip(picture.split('/'));
        rows.flat_map(|(row, marks)| {
            let marks = (0..).zip(marks.trim().chars());
            marks.filter(|&(_, mark)| mark == 'x').map(move |(column, _)| Cell::new(column, row))
        })
        .collect()
    }

    #[inline]
    pub fn row(row: u8) -> Self {
        Self(W::TOP_ROW.moved(0, row.into()))
    }

    #[inline]
    pub fn column(column: u8) -> Self {
        Self(W::LEFT_COLUMN).shifted(column.into(), 0)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == W::ZERO
    }

    #[inline]
    pub fn any(self) -> bool {
        !self.is_empty()
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.count()
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        (self & other).any()
    }

    /// The set itself if `condition` holds, else nothing, without a branch.
    #[inline]
    pub fn only_if(self, condition: bool) -> Self {
        Self(self.0.only_if(condition))
    }

    /// Every cell moved `right` and `down`. What leaves the square is dropped.
    ///
    /// ```
    /// # let drawn = matchthree_rules::bits::Cells::<u64>::drawn;
    /// assert_eq!(drawn("x.. / x.. / .x.").shifted(1, -1),
    ///            drawn(".x. / ..x / ..."));
    /// ```
    #[inline]
    pub fn shifted(self, right: i32, down: i32) -> Self {
        let top_rows = |count| W::TOP_ROW.moved(0, count).minus(W::TOP_ROW);
        let landing = if down >= 0 {
            W::SQUARE & !top_rows(down)
        } else {
            top_rows(W::SIDE.cast_signed() + down)
        };
        self.wrapped(right, down) & Self(landing)
    }

    /// Like [`Self::shifted`], but with stray bits wherever no cell can land. Several such sets can
    /// share one mask.
    #[inline]
    pub(crate) fn wrapped(self, right: i32, down: i32) -> Self {
        Self(self.0.moved(right, down))
    }

    /// The set with the side neighbors of its cells.
    ///
    /// ```
    /// # let drawn = matchthree_rules::bits::Cells::<u64>::drawn;
    /// assert_eq!(drawn("... / .x. / ...").grown(),
    ///            drawn(".x. / xxx / .x."));
    /// ```
    #[inline]
    pub fn grown(self) -> Self {
        self | self.neighbors()
    }

    /// The cells that have a side neighbor in the set.
    #[inline]
    pub fn neighbors(self) -> Self {
        self.shifted(1, 0) | self.shifted(-1, 0) | self.shifted(0, 1) | self.shifted(0, -1)
    }

    /// The set with the unbroken stacks of `through` that stand on its cells.
    ///
    /// ```
    /// # let drawn = matchthree_rules::bits::Cells::<u64>::drawn;
    /// let through = drawn("xx / .x / xx / ..");
    /// assert_eq!(drawn(".. / .. / .. / xx").flooded_up(through),
    ///            drawn(".x / .x / xx / xx"));
    /// ```
    #[inline]
    pub fn flooded_up(mut self, through: Self) -> Self {
        // Leaving out the bottom row stops the flood from wrapping into the next column.
        let mut through = through & Self::ALL.shifted(0, -1);
        for reach in [1, 2, 4, 8] {
            if reach < W::SIDE.cast_signed() {
                self |= through & self.wrapped(0, -reach);
                through &= through.wrapped(0, -reach);
            }
        }
        self
    }

    /// The set with the unbroken stacks of `through` that hang from its cells.
    ///
    /// ```
    /// # let drawn = matchthree_rules::bits::Cells::<u64>::drawn;
    /// let through = drawn(".. / xx / .x / xx");
    /// assert_eq!(drawn("xx / .. / .. / ..").flooded_down(through),
    ///            drawn("xx / xx / .x / .x"));
    /// ```
    #[inline]
    pub fn flooded_down(self, through: Self) -> Self {
        // Adding the cells below the set to their stacks carries through to each stack's end.
        let through = through & Self::ALL.shifted(0, 1);
        let entered = self.shifted(0, 1) & through;
        self | entered | (through - Self(through.0.plus(entered.0)))
    }

    /// Applies `grow` until it adds nothing.
    #[inline]
    pub fn spread(mut self, grow: impl Fn(Self) -> Self) -> Self {
        loop {
            let grown = grow(self);
            if grown == self {
                return self;
            }
            self = grown;
        }
    }

    /// The set with two single cells exchanged.
    #[inline]
    pub fn exchanged(self, a: Self, b: Self) -> Self {
        self ^ (a | b).only_if(self.overlaps(a) != self.overlaps(b))
    }

    /// Removes `cells`, and returns those of them that were in the set.
    #[inline]
    pub fn take(&mut self, cells: Self) -> Self {
        let taken = *self & cells;
        *self -= taken;
        taken
    }

    /// The set with those of its cells that are `falling` moved down to the next one that is not in
    /// `holes`, which must exist and be vacated.
    ///
    /// ```
    /// # let drawn = matchthree_rules::bits::Cells::<u64>::drawn;
    /// let (falling, holes) = (drawn("xx."), drawn("... / .x. / .x. / ..."));
    /// assert_eq!(drawn("xxx / ... / ... / ...").dropped(falling, holes),
    ///            drawn("..x / x.. / ... / .x."));
    /// ```
    #[inline]
    pub fn dropped(self, falling: Self, holes: Self) -> Self {
        // A bit that is added to itself moves down, and on a hole it is carried further.
        Self((self & falling).0.plus(self.0.plus(holes.0))) - holes
    }

    /// The top cell of the leftmost column, as a set.
    #[inline]
    pub fn first(self) -> Self {
        Self(self.0.lowest())
    }

    /// The lowest cell of the rightmost column, as a set.
    #[inline]
    pub(crate) fn last(self) -> Self {
        self & Self(W::of_wide(1 << (self.0.wide() | 1).ilog2()))
    }

    /// All that is above the first cell of each column, then above the second, and so on.
    ///
    /// ```
    /// # let drawn = matchthree_rules::bits::Cells::<u64>::drawn;
    /// assert_eq!(Vec::from_iter(drawn("... / x.. / ... / xx.").above_each_layer()),
    ///            [drawn("xx. / .x. / .x."), drawn("x.. / x.. / x..")]);
    /// ```
    #[inline]
    pub fn above_each_layer(self) -> impl Iterator<Item = Self> {
        let (mut rest, height) = (self.0, W::SIDE.cast_signed() - 1);
        let bottom = W::TOP_ROW.moved(0, height);
        std::iter::from_fn(move || {
            // Subtracting borrows down to a column's first cell, or else to its bottom.
            let (all, borrowed) = (rest, (rest | bottom).minus(W::TOP_ROW));
            let without_any = (bottom & !borrowed & !all).moved(0, -height);
            rest = all & borrowed;
            (all != W::ZERO).then_some(Self((all & !borrowed).minus(W::TOP_ROW & !without_any)))
        })
    }

    /// The name of [`Self::first`]. The set must not be empty.
    #[inline]
    pub fn cell(self) -> Cell {
        self.0.cell()
    }

    /// The cell at `index` in the order of [`Self::singles`], as a set; empty past the end.
    #[inline]
    pub fn nth(self, index: u32) -> Self {
        Self(self.0.nth(index))
    }

    /// The rightmost cell of the lowest row, as a set.
    pub fn last_read(self) -> Self {
        let mut rows = (0..W::SIDE as u8).rev().map(|row| self & Self::row(row));
        rows.find(|row| row.any()).map_or(Self::NONE, Self::last)
    }

    /// Each cell as a set of its own, column by column.
    #[inline]
    pub fn singles(self) -> impl Iterator<Item = Self> {
        // In a vector, each step would wait four times as long for the one before.
        let mut rest = self.0.wide();
        std::iter::from_fn(move || {
            let all = rest;
            rest &= all.checked_sub(1)?;
            Some(Self(W::of_wide(all ^ rest)))
        })
    }

    /// Each cell by name, column by column.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.singles().map(Self::cell)
    }

    pub fn to_vec(self) -> Vec<Cell> {
        self.cells().collect()
    }
}

impl<W: Word> FromIterator<Cell> for Cells<W> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::at(cell))
    }
}

impl<W: Word> fmt::Debug for Cells<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.cells().map(|cell| cell.to_string())).finish()
    }
}

macro_rules! operator {
    ($name:ident::$method:ident $(, $assign:ident::$assign_method:ident)?: |$a:ident, $b:ident| $bits:expr) => {
        impl<W: Word> $name for Cells<W> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        $(impl<W: Word> $assign for Cells<W> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign: |a, b| a & b);
operator!(BitOr::bitor, BitOrAssign::bitor_assign: |a, b| a | b);
operator!(Sub::sub, SubAssign::sub_assign: |a, b| a & !b);
operator!(BitXor::bitxor: |a, b| a ^ b);
