//! Where pieces could ever be, and what could ever be hit. Every answer errs toward "yes", so a
//! "no" is a proof. Boosters are left out: a level must be fair without them.

use std::collections::BTreeSet;

use super::Level;
use super::ground::{entries, next_cell};
use crate::Cell;
use crate::swap::{Kind, Token};

pub(super) struct Reach<'a> {
    level: &'a Level,
    /// The cells that may hold a piece at some time.
    filled: BTreeSet<Cell>,
    /// The cells that may be part of a run or a square.
    matched: BTreeSet<Cell>,
    /// Whether a special may fire. Some pair or other then reaches any cell.
    pub(super) has_blasts: bool,
}

impl<'a> Reach<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        let cells = || level.pieces.cells();
        let mut reach = Self {
            level,
            filled: cells().filter(|&cell| holds_piece(level.pieces[cell])).collect(),
            matched: BTreeSet::new(),
            has_blasts: level.count(is_special) > 0,
        };
        loop {
            let known = reach.filled.len();
            reach.matched = cells().filter(|&cell| reach.shapes(cell).next().is_some()).collect();
            reach.has_blasts |= reach.makes_specials();
            let carried = reach.filled.iter().flat_map(|&cell| reach.carried_to(cell));
            let more: Vec<Cell> =
                carried.chain(reach.entries()).filter(|&cell| reach.may_open(cell)).collect();
            reach.filled.extend(more);
            if reach.filled.len() == known {
                return reach;
            }
        }
    }

    /// Whether some match may leave a special.
    pub(super) fn makes_specials(&self) -> bool {
        // Such a match has a square, or a cell in two different threes.
        let is_large = |&cell: &Cell| self.shapes(cell).map(|shape| shape.len()).sum::<usize>() > 3;
        self.level.specials && self.matched.iter().any(is_large)
    }

    /// Whether the crate or moss in `cell` may be hit.
    pub(super) fn may_break(&self, cell: Cell) -> bool {
        self.has_blasts || self.matched.iter().any(|other| other.distance(cell) == 1)
    }

    /// Whether a piece may be cleared or collected in `cell`.
    pub(super) fn may_clear(&self, cell: Cell) -> bool {
        let may_leave = self.matched.contains(&cell) || self.level.ground.exits.contains(&cell);
        self.filled.contains(&cell) && (self.has_blasts || may_leave)
    }

    pub(super) fn is_beside_a_piece(&self, cell: Cell) -> bool {
        self.filled.iter().any(|other| other.distance(cell) == 1)
    }

    /// Whether an acorn in `start` may get to an exit.
    pub(super) fn leads_out(&self, start: Cell) -> bool {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(cell) = open.pop() {
            if !self.filled.contains(&cell) || !seen.insert(cell) {
                continue;
            }
            // The piece that it is swapped with must match where the acorn was.
            let may_swap = |to: &Cell| {
                to.distance(cell) == 1 && self.shapes(cell).any(|shape| !shape.contains(to))
            };
            open.extend(self.filled.iter().copied().filter(may_swap).chain(self.carried_to(cell)));
        }
        self.level.ground.exits.iter().any(|exit| seen.contains(exit))
    }

    pub(super) fn entries(&self) -> Vec<Cell> {
        entries(&self.level.pieces, &self.level.ground, self.level.refill)
    }

    fn may_open(&self, cell: Cell) -> bool {
        match self.level.pieces.get(cell) {
            None | Some(Token::Hole) => false,
            Some(&token) => !is_blocker(token) || self.may_break(cell),
        }
    }

    /// Where a fall, a slide or a conveyor may take the piece in `cell`.
    fn carried_to(&self, cell: Cell) -> Vec<Cell> {
        let mut cells = moved_to(self.level, cell);
        if !self.level.overlays.vines.is_empty() || self.level.count(is_blocker) > 0 {
            cells.extend(diagonally_below(cell));
        }
        cells
    }

    fn shapes(&self, cell: Cell) -> impl Iterator<Item = Vec<Cell>> {
        let is_filled = |shape: &Vec<Cell>| shape.iter().all(|cell| self.filled.contains(cell));
        shapes_through(self.level, cell).filter(is_filled)
    }
}

/// Where a fall or a conveyor may take the piece in `cell`.
pub(super) fn moved_to(Level { pieces, ground, .. }: &Level, cell: Cell) -> Vec<Cell> {
    let conveyed = ground.conveyors.iter().filter_map(|belt| {
        Some(belt[(belt.iter().position(|&other| other == cell)? + 1) % belt.len()])
    });
    next_cell(pieces, ground, cell).into_iter().chain(conveyed).collect()
}

/// Whether they are on the board or not.
pub(super) fn diagonally_below(cell: Cell) -> impl Iterator<Item = Cell> {
    let columns = cell.column.checked_sub(1).into_iter().chain([cell.column + 1]);
    columns.map(move |column| Cell::new(column, cell.row + 1))
}

/// Every smallest match that includes `cell`, whether it is on the board or not.
pub(super) fn shapes_through(level: &Level, cell: Cell) -> impl Iterator<Item = Vec<Cell>> {
    const SHAPES: [&[(u8, u8)]; 3] =
        [&[(0, 0), (1, 0), (2, 0)], &[(0, 0), (0, 1), (0, 2)], &[(0, 0), (1, 0), (0, 1), (1, 1)]];
    SHAPES[..if level.propellers { 3 } else { 2 }].iter().flat_map(move |shape| {
        shape.iter().filter_map(move |&(across, down)| {
            let (left, top) = (cell.column.checked_sub(across)?, cell.row.checked_sub(down)?);
            Some(shape.iter().map(|(across, down)| Cell::new(left + across, top + down)).collect())
        })
    })
}

pub(super) fn is_special(token: Token) -> bool {
    token.piece().is_some_and(|piece| !matches!(piece.kind(), Kind::Plain | Kind::Acorn))
}

pub(super) fn holds_piece(token: Token) -> bool {
    matches!(token, Token::Random | Token::Piece(_))
}

pub(super) fn is_blocker(token: Token) -> bool {
    matches!(token, Token::Crate(_) | Token::Moss)
}
