//! Falling, tick by tick and cell by cell.

use std::collections::{BTreeMap, BTreeSet};

use matchthree_rules::Cell;
use matchthree_rules::swap::{ElementKind, Ground, Level, Token, Way};

use super::board::Board;

/// The ways that pieces can take on a level.
#[derive(Clone)]
pub struct Ways {
    next: BTreeMap<Cell, Cell>,
    /// From the upper cell to the lower.
    slides: BTreeSet<(Cell, Cell)>,
    pub entries: Vec<Cell>,
    exits: Vec<Cell>,
}

impl Ways {
    pub fn new(level: &Level, refill: bool) -> Self {
        let Ground { portals, spawners, exits, .. } = level.ground();
        let grid = level.pieces();
        let cells: Vec<Cell> = grid.cells().filter(|&cell| grid[cell] != Token::Hole).collect();
        let is_spawner = |cell| spawners.iter().any(|spawner| spawner.cell == cell);
        let is_portal_exit = |cell| portals.iter().any(|&(_, to)| to == cell);

        let mut ways = Self {
            next: BTreeMap::new(),
            slides: BTreeSet::new(),
            entries: Vec::new(),
            exits: exits.clone(),
        };
        for &cell in &cells {
            let column = || cells.iter().copied().filter(|other| other.column == cell.column);
            if let Some(below) = column().find(|other| other.row > cell.row)
                && !is_spawner(below)
                && !is_portal_exit(below)
            {
                ways.next.insert(cell, below);
            }
            let is_top = column().next() == Some(cell);
            if is_spawner(cell) || (refill && is_top && !is_portal_exit(cell)) {
                ways.entries.push(cell);
            }
        }
        ways.next.extend(portals.iter().copied());
        for &upper in &cells {
            for lower in [1, -1].into_iter().filter_map(|across| diagonal(upper, across, 1)) {
                if cells.contains(&lower) && (portals.is_empty() || !ways.lead(lower, upper)) {
                    ways.slides.insert((upper, lower));
                }
            }
        }
        ways
    }

    fn lead(&self, from: Cell, to: Cell) -> bool {
        let (mut seen, mut open) = (BTreeSet::new(), vec![from]);
        while let Some(cell) = open.pop() {
            if seen.insert(cell) {
                open.extend(self.next.get(&cell));
                let lower = [1, -1].into_iter().filter_map(|across| diagonal(cell, across, 1));
                open.extend(lower.filter(|&lower| self.slides.contains(&(cell, lower))));
            }
        }
        seen.contains(&to)
    }

    /// Where each piece moves in one tick.
    pub fn steps(&self, board: &Board) -> BTreeMap<Cell, Cell> {
        let falling = board.grid.cells().filter(|&cell| self.falls(board, cell));
        let mut steps: BTreeMap<Cell, Cell> = falling.map(|at| (at, self.next[&at])).collect();
        let mut wanting: Vec<Cell> =
            board.grid.cells().filter(|&cell| self.is_shadowed(board, cell)).collect();
        for across in [-1, 1] {
            wanting.retain(|&cell| {
                let giver = diagonal(cell, across, -1).filter(|&upper| {
                    self.slides.contains(&(upper, cell))
                        && self.is_free(board, upper)
                        && !steps.contains_key(&upper)
                });
                steps.extend(giver.map(|upper| (upper, cell)));
                giver.is_none()
            });
        }
        steps
    }

    fn is_free(&self, board: &Board, cell: Cell) -> bool {
        let block = board.element_at(ElementKind::Block, cell);
        board.can_move(cell)
            && !(block.is_some_and(|it| it.hit_by.has(Way::Exit)) && self.exits.contains(&cell))
    }

    fn falls(&self, board: &Board, cell: Cell) -> bool {
        let has_room = |&next: &Cell| board.grid[next] == Token::Empty || self.falls(board, next);
        self.is_free(board, cell) && self.next.get(&cell).is_some_and(has_room)
    }

    fn is_shadowed(&self, board: &Board, cell: Cell) -> bool {
        let is_dark =
            |(&from, _): (&Cell, _)| board.casts_shadow(from) || self.is_shadowed(board, from);
        board.grid[cell] == Token::Empty
            && self.next.iter().find(|&(_, &to)| to == cell).is_some_and(is_dark)
    }
}

fn diagonal(cell: Cell, across: i8, down: i8) -> Option<Cell> {
    Some(Cell::new(cell.column.checked_add_signed(across)?, cell.row.checked_add_signed(down)?))
}
