//! What one round hits.

use std::collections::BTreeSet;

use matchthree_rules::Cell;
use matchthree_rules::swap::{
    Action, Color, ElementId, ElementKind, Goal, Kind, Pattern, Piece, Shape, Swap, Thing, Token,
    Trigger, Way,
};

use super::board::Board;
use super::{aim, blasts};

/// What boosters and elements hit, for a round that is yet to begin.
#[derive(Clone, Default, PartialEq)]
pub struct Spark {
    pub blasted: BTreeSet<Cell>,
    pub opened: BTreeSet<ElementId>,
}

impl Spark {
    /// Adds what `thing` hits by `action`. Returns whether that is one that hits.
    pub fn add(&mut self, board: &Board, thing: Thing, action: Action) -> bool {
        match action {
            Action::Open(name) => drop(self.opened.insert(board.id(&name))),
            Action::Blast(shape) => {
                let from: Vec<Cell> = thing.cells().collect();
                self.blasted.extend(blasts::area(board, shape, &from));
            }
            _ => return false,
        }
        true
    }
}

pub struct Chain<'a> {
    pub board: &'a mut Board,
    exits: &'a [Cell],
    /// The goals that are unmet as the round begins.
    unmet: Vec<Goal>,
    commonest: Color,
    matched: BTreeSet<Cell>,
    hit: Spark,
    /// The specials that have fired, or were one of a pair.
    pub fired: BTreeSet<Cell>,
    /// The things that have done their blasts and openings.
    spent: BTreeSet<Thing>,
    /// The cells of each own special's blast, and how often it hits them.
    pub repeated: Vec<(Vec<Cell>, u8)>,
    /// What each propeller in the air carries.
    in_the_air: Vec<Kind>,
}

impl<'a> Chain<'a> {
    pub fn new(board: &'a mut Board, exits: &'a [Cell], unmet: Vec<Goal>, hit: Spark) -> Self {
        // Of equals `max_by_key` takes the last, and the rules want the first.
        let commonest = Color::ALL.into_iter().rev().max_by_key(|&c| board.of_color(c).len());
        let (commonest, matched) = (commonest.unwrap(), board.cells_in_runs());
        let (fired, spent, repeated, in_the_air) = Default::default();
        Self { board, exits, unmet, commonest, matched, hit, fired, spent, repeated, in_the_air }
    }

    pub fn run(&mut self) {
        loop {
            let is_live = |at: &Cell| self.board.is_special(*at) && !self.fired.contains(at);
            if let Some(at) = self.cleared().into_iter().find(is_live) {
                self.fired.insert(at);
                self.fire(self.board.piece(at).unwrap().kind(), at);
            } else if self.set_off_things() {
                continue;
            } else if self.in_the_air.is_empty() {
                return;
            } else {
                for carried in std::mem::take(&mut self.in_the_air) {
                    if let Some(at) = self.target() {
                        self.hit.blasted.insert(at);
                        self.fire(carried, at);
                    }
                }
            }
        }
    }

    fn is_struck(&self, cell: Cell) -> bool {
        self.matched.contains(&cell) || self.hit.blasted.contains(&cell)
    }

    pub fn cleared(&self) -> Vec<Cell> {
        self.board.filled(|cell| self.board.is_bare_piece(cell) && self.is_struck(cell))
    }

    /// The things that are hit so far, each with one cause: the name of a way, or `open`.
    pub fn hits(&self) -> Vec<(Thing, &'static str)> {
        let cleared = self.cleared();
        let things = self.board.things().into_iter();
        things.filter_map(|thing| Some((thing, self.cause(thing, &cleared)?))).collect()
    }

    fn cause(&self, thing: Thing, cleared: &[Cell]) -> Option<&'static str> {
        let element = self.board.element(thing);
        if element.kind == ElementKind::Floor && self.board.is_sheltered(thing.cell) {
            return None;
        }
        let fits = |at: &&Cell| element.color.is_none() || element.color == self.board.color(**at);
        let hits = |way, cell: Cell| match way {
            Way::Run => self.matched.iter().filter(fits).any(|&at| at == cell),
            Way::Beside => self.matched.iter().filter(fits).any(|at| at.distance(cell) == 1),
            Way::Blast => self.hit.blasted.contains(&cell),
            Way::Clear => cleared.iter().filter(fits).any(|&at| at == cell),
            Way::Anywhere => cleared.iter().any(|at| fits(&at)),
            Way::Exit => self.exits.contains(&cell),
        };
        let way = element.hit_by.iter().find(|&way| thing.cells().any(|cell| hits(way, cell)));
        way.map(Way::name).or(self.hit.opened.contains(&thing.element).then_some("open"))
    }

    /// Returns whether any was newly hit.
    fn set_off_things(&mut self) -> bool {
        let known = self.spent.len();
        for (thing, _) in self.hits().into_iter().filter(|&(thing, _)| self.spent.insert(thing)) {
            for &(trigger, action) in &self.board.element(thing).reactions {
                let is_broken = layers_after_hit(self.board, thing) == 0;
                if trigger == Trigger::Hit || (trigger == Trigger::Break && is_broken) {
                    self.hit.add(self.board, thing, action);
                }
            }
        }
        self.spent.len() > known
    }

    fn strike(&mut self, covers: impl Fn(Cell) -> bool) {
        self.hit.blasted.extend(self.board.grid.cells().filter(|&cell| covers(cell)));
    }

    fn blast(&mut self, shape: Shape, from: &[Cell]) {
        self.hit.blasted.extend(blasts::area(self.board, shape, from));
    }

    fn fire(&mut self, kind: Kind, at: Cell) {
        match kind {
            Kind::Plain => {}
            Kind::RowClearer => self.blast(Shape::Row, &[at]),
            Kind::ColumnClearer => self.blast(Shape::Column, &[at]),
            Kind::Bomb => self.blast(Shape::Bomb, &[at]),
            Kind::Rainbow => self.hit.blasted.extend(self.board.of_color(self.commonest)),
            Kind::Propeller => self.take_off(at, &[Kind::Plain]),
            Kind::Own(_) => {
                self.trace(self.board.elements.special(kind).unwrap().pattern.clone(), at)
            }
        }
    }

    fn trace(&mut self, pattern: Pattern, at: Cell) {
        let area = blasts::traced(self.board, &pattern, at);
        self.hit.blasted.extend(&area);
        self.repeated.push((area, pattern.times));
    }

    fn defined_pair(&self, own: Kind, other: Kind) -> Option<Pattern> {
        let elements = &self.board.elements;
        let name = match other {
            Kind::Own(_) => elements.special(other)?.name.as_str(),
            _ => ["", "line", "line", "bomb", "rainbow", "propeller"][other.index()],
        };
        elements.special(own)?.pairs.iter().find(|it| it.0.name() == name).map(|it| it.1.clone())
    }

    fn take_off(&mut self, at: Cell, carried: &[Kind]) {
        self.strike(|cell| cell.distance(at) <= 1);
        self.in_the_air.extend(carried);
    }

    fn target(&self) -> Option<Cell> {
        let hits = self.hits();
        let is_hit = |kind, cell| {
            self.board.thing_at(kind, cell).is_some_and(|own| hits.iter().any(|it| it.0 == own))
        };
        let open = self.board.grid.cells().filter(|&cell| {
            self.board.can_be_hit(cell)
                && !self.is_struck(cell)
                && !is_hit(ElementKind::Block, cell)
                && !is_hit(ElementKind::Cover, cell)
        });
        aim::target(self.board, &self.unmet, &open.collect::<Vec<_>>())
    }

    /// Sets off the swapped pieces, if they are a pair.
    pub fn pair(&mut self, Swap { from, to }: Swap) {
        use Kind::{Bomb, ColumnClearer, Own, Plain, Propeller, Rainbow, RowClearer};
        if self.board.power_ups {
            self.hit.blasted.extend([from, to].into_iter().filter(|&at| self.board.is_special(at)));
        }
        let (Some(a), Some(b)) = (self.board.piece(from), self.board.piece(to)) else { return };
        let defined =
            self.defined_pair(b.kind(), a.kind()).or(self.defined_pair(a.kind(), b.kind()));
        match (a.kind(), b.kind()) {
            _ if from == to => return,
            _ if defined.is_some() => self.trace(defined.unwrap(), to),
            (Rainbow, Rainbow) => self.strike(|_| true),
            (Rainbow, _) => return self.rainbow_pair(from, b),
            (_, Rainbow) => return self.rainbow_pair(to, a),
            (Plain, _) | (_, Plain) => return,
            (Propeller, Propeller) => self.take_off(to, &[Plain; 3]),
            (Propeller, partner) | (partner, Propeller) => self.take_off(to, &[partner]),
            (Own(_), _) | (_, Own(_)) => [a, b].into_iter().for_each(|it| self.fire(it.kind(), to)),
            (Bomb, Bomb) => self.strike(|cell| cell.distance(to) <= 4),
            (Bomb, _) | (_, Bomb) => {
                for near in self.board.grid.cells().filter(|cell| cell.distance(to) <= 1) {
                    self.blast(
                        if near.row == to.row { Shape::Column } else { Shape::Row },
                        &[near],
                    );
                }
                self.blast(Shape::Row, &[to]);
            }
            (RowClearer | ColumnClearer, RowClearer | ColumnClearer) => {
                self.blast(Shape::Cross, &[to]);
            }
        }
        self.hit.blasted.extend([from, to]);
        self.fired.extend([from, to]);
    }

    fn rainbow_pair(&mut self, rainbow: Cell, partner: Piece) {
        let color = partner.color().unwrap_or(self.commonest);
        for cell in self.board.of_color(color) {
            let kind = match partner.kind() {
                Kind::Plain | Kind::Bomb | Kind::Propeller | Kind::Own(_) => partner.kind(),
                _ if (cell.row + cell.column) % 2 == 0 => Kind::RowClearer,
                _ => Kind::ColumnClearer,
            };
            if !self.board.is_special(cell) && self.board.is_bare_piece(cell) {
                self.board.grid[cell] = Token::Piece(Piece::new(color, kind));
            }
            self.hit.blasted.insert(cell);
        }
        self.hit.blasted.insert(rainbow);
        self.fired.insert(rainbow);
    }
}

pub fn layers_after_hit(board: &Board, thing: Thing) -> u8 {
    match board.element(thing) {
        element if element.kind == ElementKind::Mark => 0,
        element => thing.layers - u8::from(element.breaks),
    }
}
