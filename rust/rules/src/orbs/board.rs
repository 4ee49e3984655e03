use std::ops::RangeInclusive;

use super::Orb;
use crate::Cell;
use crate::bits::Cells;

/// A set of cells of an orb board.
pub type OrbSet = Cells<u64>;

/// A rectangle of orbs. Each cell holds a code of three bits, 0 if it is empty, and each bit has a
/// set of its own: so one comparison with a neighbor serves all six colors.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    planes: [OrbSet; 3],
    cells: OrbSet,
}

impl Board {
    /// How many cells a side may have.
    pub const SIDES: RangeInclusive<u8> = 3..=8;
    /// Columns and rows.
    pub const USUAL_SIZE: (u8, u8) = (6, 5);

    /// A board with no orbs, or `None` if a side is not in [`Self::SIDES`].
    pub fn empty(columns: u8, rows: u8) -> Option<Self> {
        let cells = (0..columns).flat_map(|x| (0..rows).map(move |y| Cell::new(x, y)));
        (Self::SIDES.contains(&columns) && Self::SIDES.contains(&rows))
            .then(|| Self { planes: [OrbSet::NONE; 3], cells: cells.collect() })
    }

    pub fn columns(&self) -> u8 {
        (self.cells & OrbSet::row(0)).len() as u8
    }

    pub fn rows(&self) -> u8 {
        (self.cells & OrbSet::column(0)).len() as u8
    }

    #[inline]
    pub fn cells(&self) -> OrbSet {
        self.cells
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.overlaps(OrbSet::at(cell))
    }

    #[inline]
    pub fn occupied(&self) -> OrbSet {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    /// The cells that hold `orb`.
    #[inline]
    pub fn of(&self, orb: Orb) -> OrbSet {
        let agreeing = |bit: usize| self.planes[bit] ^ OrbSet::ALL.only_if(!has_bit(orb, bit));
        agreeing(0) & agreeing(1) & agreeing(2)
    }

    pub fn get(&self, cell: Cell) -> Option<Orb> {
        Orb::ALL.into_iter().find(|&orb| self.of(orb).overlaps(OrbSet::at(cell)))
    }

    /// Each orb among `cells`, column by column.
    pub fn orbs_in(&self, cells: OrbSet) -> Vec<(Cell, Orb)> {
        cells.cells().filter_map(|cell| Some((cell, self.get(cell)?))).collect()
    }

    /// Puts `orb` in those of `cells` that are on the board.
    pub fn put(&mut self, cells: OrbSet, orb: Orb) {
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            *plane = (*plane - cells) | (cells & self.cells).only_if(has_bit(orb, bit));
        }
    }

    /// Exchanges the contents of two single cells.
    #[inline]
    pub fn trade(&mut self, one: OrbSet, other: OrbSet) {
        for plane in &mut self.planes {
            *plane = plane.exchanged(one, other);
        }
    }

    /// The orbs that have their like `right` and `down` from them.
    #[inline]
    pub fn alike(&self, right: i32, down: i32) -> OrbSet {
        let differing = |plane: OrbSet| plane ^ plane.shifted(-right, -down);
        let [a, b, c] = self.planes;
        self.occupied() - (differing(a) | differing(b) | differing(c))
    }

    #[inline]
    pub(super) fn remove(&mut self, cells: OrbSet) {
        self.planes.iter_mut().for_each(|plane| *plane -= cells);
    }

    /// Moves every orb that is above a gap down one cell. Returns where they were.
    #[inline]
    pub(super) fn fall_one_cell(&mut self) -> OrbSet {
        let occupied = self.occupied();
        let falling = (self.cells - occupied).flooded_up(OrbSet::ALL) & occupied;
        for plane in &mut self.planes {
            *plane = plane.dropped(falling, OrbSet::NONE);
        }
        falling
    }
}

#[inline]
fn has_bit(orb: Orb, bit: usize) -> bool {
    (orb as u8 + 1) >> bit & 1 == 1
}
