//! A board as a plain array, and what can be seen on it by looking at each cell.

use std::collections::{BTreeMap, BTreeSet};

use matchthree_rules::swap::{Color, Kind, Overlays, Piece, Position, Swap, Token};
use matchthree_rules::{Cell, Grid};

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// `Random` is a piece that has entered and is not yet known.
    pub grid: Grid<Token>,
    pub ice: BTreeMap<Cell, u8>,
    pub vines: BTreeSet<Cell>,
    pub countdowns: BTreeMap<Cell, u8>,
    /// Whether squares match.
    pub squares: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Row,
    Column,
    Square,
}

#[derive(Clone, Debug)]
pub struct Run {
    /// From the top or the left.
    pub cells: Vec<Cell>,
    pub color: Color,
    pub shape: Shape,
}

impl Board {
    pub fn new(Position { board, overlays }: Position, squares: bool) -> Self {
        Self {
            grid: board,
            ice: overlays.ice.into_iter().collect(),
            vines: overlays.vines.into_iter().collect(),
            countdowns: overlays.countdowns.into_iter().collect(),
            squares,
        }
    }

    pub fn position(&self) -> Position {
        let Self { grid, ice, vines, countdowns, .. } = self.clone();
        let overlays = Overlays {
            ice: Vec::from_iter(ice),
            vines: Vec::from_iter(vines),
            countdowns: Vec::from_iter(countdowns),
        };
        Position { board: grid, overlays }
    }

    pub fn is_solid(&self, cell: Cell) -> bool {
        matches!(self.grid[cell], Token::Crate(_) | Token::Moss)
    }

    pub fn is_special(&self, cell: Cell) -> bool {
        self.piece(cell).is_some_and(|piece| ![Kind::Plain, Kind::Acorn].contains(&piece.kind()))
    }

    pub fn can_be_hit(&self, cell: Cell) -> bool {
        self.is_solid(cell) || self.piece(cell).is_some_and(|piece| piece != Piece::ACORN)
    }

    pub fn can_move(&self, cell: Cell) -> bool {
        self.piece(cell).is_some() && !self.vines.contains(&cell)
    }

    pub fn can_be_replaced(&self, cell: Cell) -> bool {
        self.can_move(cell) && self.piece(cell) != Some(Piece::ACORN)
    }

    pub fn is_shuffled(&self, cell: Cell) -> bool {
        self.can_move(cell) && self.can_be_hit(cell) && !self.countdowns.contains_key(&cell)
    }

    /// Returns whether there was any.
    pub fn wear_ice(&mut self, cell: Cell) -> bool {
        let layers = self.ice.remove(&cell);
        self.ice.extend(layers.filter(|&layers| layers > 1).map(|layers| (cell, layers - 1)));
        layers.is_some()
    }

    /// Moves pieces all at once, each with its countdown.
    pub fn carry(&mut self, steps: &BTreeMap<Cell, Cell>) {
        let mut lift = |from: Cell| {
            assert!(!self.vines.contains(&from), "{from} is held by a vine");
            (std::mem::replace(&mut self.grid[from], Token::Empty), self.countdowns.remove(&from))
        };
        let lifted: Vec<_> = steps.iter().map(|(&from, &to)| (to, lift(from))).collect();
        for (to, (token, countdown)) in lifted {
            assert!(matches!(token, Token::Piece(_) | Token::Random), "no piece moves to {to}");
            assert_eq!(std::mem::replace(&mut self.grid[to], token), Token::Empty, "at {to}");
            self.countdowns.extend(countdown.map(|left| (to, left)));
        }
    }

    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.grid.get(cell)?.piece()
    }

    pub fn color(&self, cell: Cell) -> Option<Color> {
        self.piece(cell)?.color()
    }

    /// The cells that hold a piece and pass `wanted`, in reading order.
    pub fn filled(&self, wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
        self.grid.cells().filter(|&cell| self.piece(cell).is_some() && wanted(cell)).collect()
    }

    pub fn of_color(&self, color: Color) -> Vec<Cell> {
        self.filled(|cell| self.color(cell) == Some(color))
    }

    /// All pieces, sorted.
    pub fn pieces(&self) -> Vec<Piece> {
        let mut pieces: Vec<Piece> =
            self.grid.cells().filter_map(|cell| self.piece(cell)).collect();
        pieces.sort();
        pieces
    }

    /// Squares too, where they match.
    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        for start in self.grid.cells() {
            let Some(color) = self.color(start) else { continue };
            let square = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .map(|(across, down)| Cell::new(start.column + across, start.row + down));
            if self.squares && square.iter().all(|&cell| self.color(cell) == Some(color)) {
                runs.push(Run { cells: square.into(), color, shape: Shape::Square });
            }
            for (is_horizontal, shape) in [(true, Shape::Row), (false, Shape::Column)] {
                let matching = |steps: i8| {
                    let cell = step(start, is_horizontal, steps)?;
                    (self.color(cell) == Some(color)).then_some(cell)
                };
                if matching(-1).is_none() && matching(1).is_some() && matching(2).is_some() {
                    runs.push(Run { cells: (0..).map_while(matching).collect(), color, shape });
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
        board.carry(&[(swap.from, swap.to), (swap.to, swap.from)].into());
        board
    }

    /// Every two neighboring cells, the upper or left one first.
    pub fn neighbors(&self) -> Vec<Swap> {
        let pairs =
            |cell| [true, false].map(|across| Some(Swap::new(cell, step(cell, across, 1)?)));
        self.grid
            .cells()
            .flat_map(pairs)
            .flatten()
            .filter(|swap| self.grid.contains(swap.to))
            .collect()
    }

    pub fn is_legal(&self, swap: Swap) -> bool {
        let is_pair = |a, b| {
            self.can_be_hit(b)
                && (self.piece(a) == Some(Piece::RAINBOW)
                    || self.is_special(a) && self.is_special(b))
        };
        self.can_move(swap.from)
            && self.can_move(swap.to)
            && (is_pair(swap.from, swap.to)
                || is_pair(swap.to, swap.from)
                || !self.swapped(swap).runs().is_empty())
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
                        && [a, b].iter().all(|&cell| self.piece(cell).is_some())
                        && self.can_move(swap.from)
                        && self.can_move(swap.to)
                        && ![a, b].contains(&swap.from)
                    {
                        openings.push([a, b, swap.from]);
                    }
                }
            }
        }
        openings
    }
}

fn step(cell: Cell, across: bool, steps: i8) -> Option<Cell> {
    Some(match across {
        true => Cell::new(cell.column.checked_add_signed(steps)?, cell.row),
        false => Cell::new(cell.column, cell.row.checked_add_signed(steps)?),
    })
}
