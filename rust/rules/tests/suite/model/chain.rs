//! What one round hits.

use std::collections::BTreeSet;

use matchthree_rules::Cell;
use matchthree_rules::swap::{Color, Kind, Piece, Swap, Target, Token};

use super::board::Board;

pub struct Chain<'a> {
    board: &'a mut Board,
    /// The goals that are unmet as the round begins.
    unmet: Vec<Target>,
    commonest: Color,
    pub hit: BTreeSet<Cell>,
    /// The specials that have fired, or were one of a pair.
    pub fired: BTreeSet<Cell>,
    /// What each propeller in the air carries.
    in_the_air: Vec<Kind>,
}

impl<'a> Chain<'a> {
    pub fn new(board: &'a mut Board, unmet: Vec<Target>, hit: BTreeSet<Cell>) -> Self {
        // Of equals `max_by_key` takes the last, and the rules want the first.
        let commonest = Color::ALL.into_iter().rev().max_by_key(|&c| board.of_color(c).len());
        let (fired, in_the_air) = Default::default();
        Self { board, unmet, commonest: commonest.unwrap(), hit, fired, in_the_air }
    }

    pub fn run(&mut self) {
        loop {
            let is_live =
                |at: &&Cell| self.board.is_special(**at) && !self.board.vines.contains(at);
            if let Some(&at) = self.hit.difference(&self.fired).find(is_live) {
                self.fired.insert(at);
                self.fire(self.board.piece(at).unwrap().kind(), at);
            } else if self.in_the_air.is_empty() {
                return;
            } else {
                for carried in std::mem::take(&mut self.in_the_air) {
                    if let Some(at) = self.target() {
                        self.hit.insert(at);
                        self.fire(carried, at);
                    }
                }
            }
        }
    }

    fn strike(&mut self, covers: impl Fn(Cell) -> bool) {
        let cells = self.board.grid.cells();
        self.hit.extend(cells.filter(|&cell| covers(cell) && self.board.can_be_hit(cell)));
    }

    fn fire(&mut self, kind: Kind, at: Cell) {
        match kind {
            Kind::Plain | Kind::Acorn => {}
            Kind::RowClearer => self.strike(|cell| cell.row == at.row),
            Kind::ColumnClearer => self.strike(|cell| cell.column == at.column),
            Kind::Bomb => self.strike(|cell| cell.distance(at) <= 2),
            Kind::Rainbow => self.hit.extend(self.board.of_color(self.commonest)),
            Kind::Propeller => self.take_off(at, &[Kind::Plain]),
        }
    }

    fn take_off(&mut self, at: Cell, carried: &[Kind]) {
        self.strike(|cell| cell.distance(at) == 1);
        self.in_the_air.extend(carried);
    }

    fn target(&self) -> Option<Cell> {
        let board = &*self.board;
        let last = |wanted: &dyn Fn(Cell) -> bool| {
            let is_left = |&cell: &Cell| board.can_be_hit(cell) && !self.hit.contains(&cell);
            board.grid.cells().filter(is_left).filter(|&cell| wanted(cell)).last()
        };
        let serves = |target, cell: Cell| match target {
            Target::Acorns => (0..cell.row)
                .any(|row| board.piece(Cell::new(cell.column, row)) == Some(Piece::ACORN)),
            Target::Moss => board.grid[cell] == Token::Moss,
            Target::Crates => matches!(board.grid[cell], Token::Crate(_)),
            Target::Ice => board.ice.contains_key(&cell),
            Target::Specials => board.is_special(cell),
            Target::Collect(color) => board.color(cell) == Some(color),
            Target::Score => false,
        };
        let order = [Target::Acorns, Target::Moss, Target::Crates, Target::Ice, Target::Specials];
        let order = order.into_iter().chain(Color::ALL.map(Target::Collect));
        let mut unmet = order.filter(|target| self.unmet.contains(target));
        last(&|cell| board.countdowns.contains_key(&cell))
            .or_else(|| unmet.find_map(|target| last(&|cell| serves(target, cell))))
            .or_else(|| last(&|cell| board.is_solid(cell) || board.vines.contains(&cell)))
            .or_else(|| last(&|_| true))
    }

    /// Sets off the swapped pieces, if they are a pair.
    pub fn pair(&mut self, Swap { from, to }: Swap) {
        use Kind::{Acorn, Bomb, ColumnClearer, Plain, Propeller, Rainbow, RowClearer};
        let kind = |cell| self.board.piece(cell).unwrap().kind();
        let cross = |reach| {
            move |c: Cell| c.row.abs_diff(to.row) <= reach || c.column.abs_diff(to.column) <= reach
        };
        match (kind(from), kind(to)) {
            (Acorn, _) | (_, Acorn) => return,
            (Rainbow, Rainbow) => self.strike(|_| true),
            (Rainbow, _) => return self.rainbow_pair(from, to),
            (_, Rainbow) => return self.rainbow_pair(to, from),
            (Plain, _) | (_, Plain) => return,
            (Propeller, Propeller) => self.take_off(to, &[Plain; 3]),
            (Propeller, partner) | (partner, Propeller) => self.take_off(to, &[partner]),
            (Bomb, Bomb) => self.strike(|cell| cell.distance(to) <= 4),
            (Bomb, _) | (_, Bomb) => self.strike(cross(1)),
            (RowClearer | ColumnClearer, RowClearer | ColumnClearer) => self.strike(cross(0)),
        }
        self.hit.extend([from, to]);
        self.fired.extend([from, to]);
    }

    fn rainbow_pair(&mut self, rainbow: Cell, partner: Cell) {
        let partner = self.board.piece(partner).unwrap();
        let color = partner.color().unwrap();
        for cell in self.board.of_color(color) {
            let kind = match partner.kind() {
                Kind::Plain | Kind::Bomb | Kind::Propeller => partner.kind(),
                _ if (cell.row + cell.column) % 2 == 0 => Kind::RowClearer,
                _ => Kind::ColumnClearer,
            };
            if !self.board.is_special(cell) && !self.board.vines.contains(&cell) {
                self.board.grid[cell] = Token::Piece(Piece::new(color, kind));
            }
            self.hit.insert(cell);
        }
        self.hit.insert(rainbow);
        self.fired.insert(rainbow);
    }
}
