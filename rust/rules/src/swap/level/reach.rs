//! Where pieces could ever be, and what could ever be hit. Every answer errs toward "yes", so a
//! "no" is a proof. Boosters are left out: a level must be fair without them.

use std::collections::BTreeSet;

use super::Level;
use super::ground::{entries, next_cell};
use super::supply::is_shifty;
use crate::Cell;
use crate::swap::{Action, Element, ElementKind, Thing, Token, Way};

pub(super) struct Reach<'a> {
    level: &'a Level,
    /// The cells that may hold a piece at some time.
    filled: BTreeSet<Cell>,
    /// The cells that may be part of a run or a square.
    matched: BTreeSet<Cell>,
    /// Whether anything may make pieces slide.
    has_slides: bool,
    /// Whether a special may fire, or an element blast. Some pair or other then reaches any cell.
    pub(super) has_blasts: bool,
}

impl<'a> Reach<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        let cells = || level.pieces.cells();
        let mut reach = Self {
            level,
            filled: cells().filter(|&cell| level.elements.is_loose(level.pieces[cell])).collect(),
            matched: BTreeSet::new(),
            has_slides: level.in_play().any(Element::stops_falls),
            has_blasts: level.count(Token::is_special) > 0
                || level.added_pieces().any(Token::is_special)
                || level
                    .in_play()
                    .flat_map(Element::actions)
                    .any(|it| matches!(it, Action::Blast(_))),
        };
        loop {
            let known = reach.filled.len();
            reach.matched = cells().filter(|&cell| reach.shapes(cell).next().is_some()).collect();
            reach.has_blasts |= reach.makes_specials();
            let carried = reach.filled.iter().flat_map(|&cell| reach.carried_to(cell));
            // A block may leave a piece behind, or trade places with one.
            let fillers = level.things.iter().filter(|thing| {
                let element = &level.elements[thing.element];
                element.leaves.is_some() || (element.is_wall() && is_shifty(element))
            });
            let fed = carried.chain(reach.entries()).chain(fillers.flat_map(|it| it.cells()));
            let fed: BTreeSet<Cell> = fed.filter(|cell| !reach.filled.contains(cell)).collect();
            let more: Vec<Cell> = fed.into_iter().filter(|&cell| reach.may_open(cell)).collect();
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

    /// Whether `thing` may be hit, and so in the end be removed.
    pub(super) fn may_remove(&self, thing: Thing) -> bool {
        let element = &self.level.elements[thing.element];
        if element.kind == ElementKind::Buried {
            let mut floors = self.level.things_of(ElementKind::Floor);
            return floors
                .all(|floor| thing.cells().all(|at| at != floor.cell) || self.may_remove(floor));
        }
        // What moves may come to any cell.
        let roams = element.falls || element.kind == ElementKind::Mark;
        let anywhere = |test: &dyn Fn(Cell) -> bool| self.filled.iter().any(|&cell| test(cell));
        let here = |test: &dyn Fn(Cell) -> bool| {
            if roams { anywhere(test) } else { thing.cells().any(test) }
        };
        let may_hit = |way| match way {
            Way::Run => here(&|cell| self.matched.contains(&cell)),
            Way::Beside => here(&|cell| self.matched.iter().any(|other| other.distance(cell) == 1)),
            Way::Blast => self.has_blasts,
            Way::Clear => here(&|cell| self.may_clear(cell)),
            Way::Anywhere => anywhere(&|cell| self.may_clear(cell)),
            Way::Exit => self.leads_out(thing.cell),
        };
        is_shifty(element)
            || element.hit_by.iter().filter(|&way| element.feels(way)).any(may_hit)
            || self.level.opens(element)
    }

    /// Whether a piece may be cleared in `cell`.
    pub(super) fn may_clear(&self, cell: Cell) -> bool {
        self.filled.contains(&cell) && (self.has_blasts || self.matched.contains(&cell))
    }

    /// Whether a block that falls from `start` may get to an exit.
    fn leads_out(&self, start: Cell) -> bool {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start]);
        while let Some(cell) = open.pop() {
            if !self.filled.contains(&cell) || !seen.insert(cell) {
                continue;
            }
            // The piece that it is swapped with must match where the block was.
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
        let is_wall = |thing: &Thing| {
            self.level.elements[thing.element].is_wall() && thing.cells().any(|at| at == cell)
        };
        self.level.pieces.get(cell).is_some_and(|&token| token != Token::Hole)
            && self.level.things.iter().copied().filter(is_wall).all(|wall| self.may_remove(wall))
    }

    /// Where a fall, a slide or a conveyor may take the piece in `cell`.
    fn carried_to(&self, cell: Cell) -> Vec<Cell> {
        let mut cells = moved_to(self.level, cell);
        if self.has_slides {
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
