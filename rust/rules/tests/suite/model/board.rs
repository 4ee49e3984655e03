//! A board as a plain array, and what can be seen on it by looking at each cell.

use std::collections::BTreeSet;

use matchthree_rules::swap::{Color, Kind, Piece, Swap, Token};
use matchthree_rules::{Cell, Grid};

#[derive(Clone, Debug, PartialEq)]
pub struct Board(pub Grid<Token>);

#[derive(Clone, Debug)]
pub struct Run {
    /// From the top or the left.
    pub cells: Vec<Cell>,
    pub color: Color,
    pub is_horizontal: bool,
}

impl Board {
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.0.get(cell)?.piece()
    }

    pub fn color(&self, cell: Cell) -> Option<Color> {
        self.piece(cell)?.color()
    }

    /// The cells that hold a piece and pass `wanted`, in reading order.
    pub fn filled(&self, wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
        self.0.cells().filter(|&cell| self.piece(cell).is_some() && wanted(cell)).collect()
    }

    pub fn of_color(&self, color: Color) -> Vec<Cell> {
        self.filled(|cell| self.color(cell) == Some(color))
    }

    /// All pieces, sorted.
    pub fn pieces(&self) -> Vec<Piece> {
        let mut pieces: Vec<Piece> = self.0.cells().filter_map(|cell| self.piece(cell)).collect();
        pieces.sort();
        pieces
    }

    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        for start in self.0.cells() {
            let Some(color) = self.color(start) else { continue };
            for is_horizontal in [true, false] {
                let matching = |steps: i8| {
                    let cell = step(start, is_horizontal, steps)?;
                    (self.color(cell) == Some(color)).then_some(cell)
                };
                if matching(-1).is_none() && matching(1).is_some() && matching(2).is_some() {
                    runs.push(Run {
                        cells: (0..).map_while(matching).collect(),
                        color,
                        is_horizontal,
                    });
                }
            }
        }
        runs
    }

    pub fn cells_in_runs(&self) -> BTreeSet<Cell> {
        self.runs().into_iter().flat_map(|run| run.cells).collect()
    }

    pub fn swapped(&self, swap: Swap) -> Self {
        let mut board = self.clone();
        (board.0[swap.from], board.0[swap.to]) = (self.0[swap.to], self.0[swap.from]);
        board
    }

    /// Every two neighboring cells, the upper or left one first.
    pub fn neighbors(&self) -> Vec<Swap> {
        let pairs =
            |cell| [true, false].map(|across| Some(Swap::new(cell, step(cell, across, 1)?)));
        self.0.cells().flat_map(pairs).flatten().filter(|swap| self.0.contains(swap.to)).collect()
    }

    pub fn is_legal(&self, swap: Swap) -> bool {
        let (Some(a), Some(b)) = (self.piece(swap.from), self.piece(swap.to)) else { return false };
        let kinds = [a.kind(), b.kind()];
        kinds.contains(&Kind::Rainbow)
            || !kinds.contains(&Kind::Plain)
            || !self.swapped(swap).runs().is_empty()
    }

    pub fn legal_swaps(&self) -> BTreeSet<Swap> {
        self.neighbors().into_iter().filter(|&swap| self.is_legal(swap)).collect()
    }

    /// Every three cells that would make a swap legal if they were of one color.
    pub fn openings(&self) -> Vec<[Cell; 3]> {
        let mut openings = Vec::new();
        for swap in self.neighbors().into_iter().flat_map(|swap| [swap, swap.reversed()]) {
            for across in [true, false] {
                for others in [[-2, -1], [-1, 1], [1, 2]] {
                    if let [Some(a), Some(b)] = others.map(|steps| step(swap.to, across, steps))
                        && [a, b, swap.from, swap.to].iter().all(|&c| self.piece(c).is_some())
                        && ![a, b].contains(&swap.from)
                    {
                        openings.push([a, b, swap.from]);
                    }
                }
            }
        }
        openings
    }

    pub fn fall(&mut self) {
        for column in 0..self.0.columns() {
            let upward = (0..self.0.rows()).rev().map(|row| Cell::new(column, row));
            let cells: Vec<Cell> = upward.filter(|&cell| self.0[cell] != Token::Hole).collect();
            let pieces: Vec<Piece> = cells.iter().filter_map(|&cell| self.piece(cell)).collect();
            for (height, &cell) in cells.iter().enumerate() {
                self.0[cell] = pieces.get(height).copied().map_or(Token::Empty, Token::Piece);
            }
        }
    }
}

fn step(cell: Cell, across: bool, steps: i8) -> Option<Cell> {
    Some(match across {
        true => Cell::new(cell.column.checked_add_signed(steps)?, cell.row),
        false => Cell::new(cell.column, cell.row.checked_add_signed(steps)?),
    })
}
