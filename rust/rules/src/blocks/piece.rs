/// One of the seven arrangements of four cells, named for the letter that it resembles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Shape {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    pub fn letter(self) -> char {
        b"IOTSZJL"[self as usize].into()
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.letter().eq_ignore_ascii_case(&letter))
    }

    /// The side of the square that it turns in, and its cells in that square as it enters.
    fn square(self) -> (i8, [Spot; 4]) {
        match self {
            Self::I => (4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
            Self::O => (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            Self::T => (3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
            Self::S => (3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
            Self::Z => (3, [(1, 1), (2, 1), (0, 2), (1, 2)]),
            Self::J => (3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
            Self::L => (3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
        }
    }
}

/// Columns from the left wall and rows up from the floor, both from 0.
pub type Spot = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Clockwise,
    Counterclockwise,
}

/// A shape at a place in the well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    shape: Shape,
    /// Clockwise quarter turns since it entered: 0 to 3.
    quarters: u8,
    /// The lower left corner of its square.
    corner: Spot,
}

impl Piece {
    /// Flat side down, in the middle or just left of it, on top of the well's rim.
    pub fn entering(shape: Shape) -> Self {
        let (side, cells) = shape.square();
        let corner = ((super::Well::COLUMNS - side) / 2, super::Well::ROWS - cells[0].1);
        Self { shape, quarters: 0, corner }
    }

    pub fn shape(self) -> Shape {
        self.shape
    }

    pub fn cells(self) -> [Spot; 4] {
        self.shape.square().1.map(|cell| self.place(cell))
    }

    /// The row of its lowest cell.
    pub fn bottom(self) -> i8 {
        self.cells().iter().fold(i8::MAX, |lowest, &(_, y)| lowest.min(y))
    }

    #[must_use]
    pub fn moved(self, (right, up): Spot) -> Self {
        Self { corner: (self.corner.0 + right, self.corner.1 + up), ..self }
    }

    /// Turned in its square, whatever is in the way.
    #[must_use]
    pub fn turned(self, turn: Turn) -> Self {
        let quarters = if turn == Turn::Clockwise { 1 } else { 3 };
        Self { quarters: (self.quarters + quarters) % 4, ..self }
    }

    pub(super) fn quarters(self) -> usize {
        self.quarters.into()
    }

    /// Where a cell of the unturned square is now.
    pub(super) fn place(self, cell: Spot) -> Spot {
        let last = self.shape.square().0 - 1;
        let (x, y) = (0..self.quarters).fold(cell, |(x, y), _| (y, last - x));
        (self.corner.0 + x, self.corner.1 + y)
    }
}
