//! Resizing, flipping and mirroring a whole design.

use super::paint::corners;
use super::{Design, Square, sorted, within};
use crate::swap::{Drops, Step, Swap, Token};
use crate::{Cell, Grid};

/// Which sides a mirror exchanges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    LeftRight,
    TopBottom,
}

impl Design {
    /// Adds open cells, or cuts cells off, at the right and the bottom. A large block that is cut
    /// goes whole.
    pub fn resize(&mut self, columns: u8, rows: u8) {
        let is_kept = |cell: &Cell| cell.column < columns && cell.row < rows;
        *self = self.rearranged(columns, rows, |cell| Some(cell).filter(is_kept));
    }

    pub fn flip(&mut self, axis: Axis) {
        let (columns, rows) = (self.squares.columns(), self.squares.rows());
        *self = self.moved(columns, rows, |cell| self.across(axis, cell));
    }

    /// Makes the right half a reflection of the left, or the bottom half one of the top. Portals,
    /// conveyors, large blocks and buried things that reach across the middle stay as they are.
    pub fn mirror(&mut self, axis: Axis) {
        let old = self.clone();
        let mut flipped = self.clone();
        flipped.flip(axis);
        let is_far = |cell: &Cell| old.across(axis, *cell).is_some_and(|twin| twin < *cell);
        let far = |cells: &[Cell]| cells.iter().all(is_far);
        let joined = |near: &[Cell], twins: &[Cell]| {
            let near = near.iter().filter(|cell| !is_far(cell));
            sorted(near.chain(twins.iter().filter(|cell| is_far(cell))).copied())
        };

        // Those that stay have no twins, and take the place of the twins of others.
        for cells in flipped.large_blocks().iter().filter(|cells| !far(cells)) {
            cells.iter().for_each(|&at| flipped.squares[at].token = Token::Random);
        }
        let kept: Vec<_> = old.large_blocks().into_iter().filter(|it| !far(it)).flatten().collect();
        kept.iter().for_each(|&at| flipped.set_token(at, Token::Random));
        old.squares.cells().filter(is_far).for_each(|at| self.squares[at] = flipped.squares[at]);
        kept.iter().for_each(|&at| self.squares[at].token = old.squares[at].token);
        self.buried.retain(|&(_, first, last)| !far(&[first, last]));
        let taken: Vec<Cell> = self.buried.iter().flat_map(|it| within(it.1, it.2)).collect();
        let has_room =
            |first, last| within(first, last).all(|at| is_far(&at) && !taken.contains(&at));
        self.buried.extend(flipped.buried.iter().filter(|it| has_room(it.1, it.2)));
        self.buried.sort_by_key(|it| it.0);
        for (drops, twins) in self.drops.iter_mut().zip(&flipped.drops) {
            // With no cell left they would enter everywhere.
            let at = joined(&drops.at, &twins.at);
            drops.at = if at.is_empty() { std::mem::take(&mut drops.at) } else { at };
        }
        self.spawners.retain(|cell, _| !is_far(cell));
        self.spawners.extend(flipped.spawners.iter().filter(|(cell, _)| is_far(cell)));
        self.portals.retain(|&(from, to)| !far(&[from, to]));
        self.portals.extend(flipped.portals.iter().filter(|&&(from, to)| far(&[from, to])));
        self.conveyors.retain(|belt| !far(belt));
        self.conveyors.extend(flipped.conveyors.iter().filter(|belt| far(belt)).cloned());
        self.entries = joined(&old.entries, &flipped.entries);
        let exits = old.exits.as_ref().zip(flipped.exits.as_ref());
        self.exits = exits.map(|(near, twins)| joined(near, twins)).filter(|all| !all.is_empty());
    }

    /// The cell on the other side of the mirror, if `cell` is on the board.
    pub(super) fn across(&self, axis: Axis, cell: Cell) -> Option<Cell> {
        self.squares.contains(cell).then(|| match axis {
            Axis::LeftRight => Cell::new(self.squares.columns() - 1 - cell.column, cell.row),
            Axis::TopBottom => Cell::new(cell.column, self.squares.rows() - 1 - cell.row),
        })
    }

    /// With all that is in each cell moved to its `place`, or dropped if it has none.
    pub(super) fn moved(
        &self,
        columns: u8,
        rows: u8,
        place: impl Fn(Cell) -> Option<Cell>,
    ) -> Self {
        let mut squares = Grid::from_fn(columns, rows, |_| Square::OPEN);
        for (cell, &square) in self.squares.iter() {
            place(cell).into_iter().for_each(|cell| squares[cell] = square);
        }
        let each = |cells: &[Cell]| cells.iter().filter_map(|&at| place(at)).collect::<Vec<_>>();
        // Of a conveyor that is cut, the longest part stays.
        let belt = |typed: &Vec<Cell>| {
            if typed.iter().all(|&corner| place(corner).is_some()) {
                return Some(each(typed));
            }
            let cells = Self::cells_along(typed);
            let longest = cells.split(|&at| place(at).is_none()).max_by_key(|part| part.len())?;
            (longest.len() > 1).then(|| corners(&each(longest)))
        };
        let buried = |&(name, first, last): &(_, Cell, Cell)| {
            let cells = sorted(within(first, last).filter_map(&place));
            Some((name, *cells.first()?, *cells.last()?))
        };
        let drops = |old: &Drops| {
            let at = each(&old.at);
            (at.is_empty() == old.at.is_empty()).then(|| Drops { at, ..old.clone() })
        };
        let step = |old: &Step| {
            let swap = old.swap.and_then(|it| Some(Swap::new(place(it.from)?, place(it.to)?)));
            let swap = swap.filter(|it| it.from.distance(it.to) == 1);
            Step { swap, cells: sorted(each(&old.cells)), ..old.clone() }
        };
        Self {
            squares,
            tutorial: self.tutorial.iter().map(step).collect(),
            buried: self.buried.iter().filter_map(buried).collect(),
            drops: self.drops.iter().filter_map(drops).collect(),
            spawners: self.spawners.iter().filter_map(|(&at, &w)| Some((place(at)?, w))).collect(),
            portals: self.portals.iter().filter_map(|&(a, b)| place(a).zip(place(b))).collect(),
            conveyors: self.conveyors.iter().filter_map(belt).collect(),
            exits: self.exits.as_deref().map(each).filter(|exits| !exits.is_empty()),
            entries: each(&self.entries),
            ..self.clone()
        }
    }
}
