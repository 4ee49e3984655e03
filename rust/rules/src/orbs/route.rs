use super::OrbSet;
use crate::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// `cells`, each moved one step this way.
    #[inline]
    pub fn moved(self, cells: OrbSet) -> OrbSet {
        match self {
            Self::Up => cells.shifted(0, -1),
            Self::Down => cells.shifted(0, 1),
            Self::Left => cells.shifted(-1, 0),
            Self::Right => cells.shifted(1, 0),
        }
    }
}

/// A drag along rows and columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub start: Cell,
    pub steps: Vec<Direction>,
}

impl Route {
    /// Every cell that the held orb visits, the start too.
    pub fn cells(&self) -> Vec<Cell> {
        let start = OrbSet::at(self.start);
        let visited = self.steps.iter().scan(start, |held, step| {
            *held = step.moved(*held);
            Some(*held)
        });
        std::iter::once(start).chain(visited).flat_map(OrbSet::cells).collect()
    }

    /// The steps as the letters `UDLR`.
    pub fn letters(&self) -> String {
        self.steps.iter().map(|step| step.letter()).collect()
    }
}
