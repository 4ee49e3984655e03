//! A board as a plain array, and what can be seen on it by looking at each cell.

use std::collections::BTreeSet;
use std::rc::Rc;

use matchthree_rules::swap::ElementKind::{Block, Cover, Floor, Mark};
use matchthree_rules::swap::{Color, Elements, Kind, Level, Piece, Position, Swap, Token, Way};
use matchthree_rules::{Cell, Grid};

use super::Rules;
use super::things::Item;

#[derive(Clone)]
pub struct Board {
    /// A random token is a piece that has entered and is not yet known.
    pub grid: Grid<Token>,
    /// By its kind, what each cell has. A large thing is in each of its cells.
    pub(super) items: Grid<[Option<Item>; 6]>,
    pub elements: Rc<Elements>,
    /// Whether squares match.
    squares: bool,
    pub power_ups: bool,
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
    pub fn new(level: &Level, Position { board, things }: Position) -> Self {
        let mut new = Self {
            items: Grid::from_fn(board.columns(), board.rows(), |_| [None; 6]),
            grid: board,
            elements: Rc::new(level.elements().clone()),
            squares: Rules::of(level).propellers,
            power_ups: Rules::of(level).power_ups,
        };
        things.into_iter().for_each(|thing| new.put(thing));
        new
    }

    pub fn position(&self) -> Position {
        let mut things: Vec<_> = self.things();
        things.sort();
        Position { board: self.grid.clone(), things }
    }

    /// Whether it has a cover, or a block that does not fall.
    pub fn casts_shadow(&self, cell: Cell) -> bool {
        self.has(Cover, cell) || self.is_wall(cell)
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.element_at(Block, cell).is_some_and(|block| !block.falls)
    }

    /// Whether its floor is spared.
    pub fn is_sheltered(&self, cell: Cell) -> bool {
        self.has(Block, cell) || self.has(Cover, cell)
    }

    pub fn is_special(&self, cell: Cell) -> bool {
        self.piece(cell).is_some_and(|piece| piece.kind() != Kind::Plain)
    }

    /// Whether it has a piece that a hit would clear.
    pub fn is_bare_piece(&self, cell: Cell) -> bool {
        self.piece(cell).is_some() && !self.has(Cover, cell)
    }

    /// Whether a blast does something there.
    pub fn can_be_hit(&self, cell: Cell) -> bool {
        let top = self.element_at(Block, cell).or(self.element_at(Cover, cell));
        let top = top.or(self.element_at(Floor, cell));
        self.is_bare_piece(cell) || top.is_some_and(|it| it.hit_by.has(Way::Blast))
    }

    pub fn can_move(&self, cell: Cell) -> bool {
        !matches!(self.grid[cell], Token::Hole | Token::Empty) && !self.casts_shadow(cell)
    }

    pub fn is_shuffled(&self, cell: Cell) -> bool {
        self.is_bare_piece(cell) && !self.has(Mark, cell)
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

    /// The color with which its piece takes part in runs.
    pub fn run_color(&self, cell: Cell) -> Option<Color> {
        let color = self.color(cell)?;
        let is_let = self.element_at(Cover, cell).is_none_or(|cover| {
            cover.hit_by.has(Way::Run) && [None, Some(color)].contains(&cover.color)
        });
        is_let.then_some(color)
    }

    /// Squares too, where they match.
    pub fn runs(&self) -> Vec<Run> {
        self.runs_from(|_| true, |cell| self.run_color(cell))
    }

    fn runs_from(
        &self,
        is_start: impl Fn(&Cell) -> bool,
        color_at: impl Fn(Cell) -> Option<Color>,
    ) -> Vec<Run> {
        let mut runs = Vec::new();
        for start in self.grid.cells().filter(is_start) {
            let Some(color) = color_at(start) else { continue };
            let square = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .map(|(across, down)| Cell::new(start.column + across, start.row + down));
            if self.squares && square.iter().all(|&cell| color_at(cell) == Some(color)) {
                runs.push(Run { cells: square.into(), color, shape: Shape::Square });
            }
            for (is_horizontal, shape) in [(true, Shape::Row), (false, Shape::Column)] {
                let matching = |steps: i8| {
                    let cell = step(start, is_horizontal, steps)?;
                    (color_at(cell) == Some(color)).then_some(cell)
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

    pub fn is_legal(&self, Swap { from, to }: Swap) -> bool {
        let is_pair = |a, b| {
            (self.piece(a) == Some(Piece::RAINBOW) && self.piece(b).is_some())
                || (self.is_special(a) && (self.is_special(b) || self.power_ups))
        };
        let color_after = |cell| match cell {
            _ if cell == from => self.color(to),
            _ if cell == to => self.color(from),
            _ => self.run_color(cell),
        };
        // The board has no run, so a new one begins at most two steps from a swapped cell.
        let makes_run = || !self.runs_from(|at| at.distance(from) <= 3, color_after).is_empty();
        self.can_move(from)
            && self.can_move(to)
            && (is_pair(from, to) || is_pair(to, from) || makes_run())
    }

    pub fn legal_swaps(&self) -> BTreeSet<Swap> {
        let taps = self.filled(|_| self.power_ups).into_iter().map(Swap::tap);
        self.neighbors().into_iter().chain(taps).filter(|&swap| self.is_legal(swap)).collect()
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
