use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;

use super::pieces::Pieces;
use super::rule::{Group, Rule, Rules};
use super::setup::Setup;
use super::stack::Stack;
use crate::Grid;
use crate::bits::{Cells, Word};
use crate::swap::{Color, ElementKind, Elements, Kind, Position, Thing, Token};

/// All that stands on a board.
#[derive(Clone, Debug, Default)]
pub(super) struct Board<W: Word> {
    /// Falling blocks too.
    pub pieces: Pieces<W>,
    /// The cells of blocks that do not fall.
    pub walls: Cells<W>,
    pub covered: Cells<W>,
    /// The elements that are on the board.
    pub present: Group,
    /// The elements that this move has hit.
    pub bruised: Group,
    /// One for each of the level's elements.
    stacks: ArrayVec<Stack<W>, { Elements::MAX }>,
}

impl<W: Word> Board<W> {
    /// Pieces that are to be dealt at random are blank.
    pub fn new(rules: &Rules<W>, tokens: &Grid<Token>, things: &[Thing]) -> Self {
        let stacks = rules.each(!0).map(|_| Stack::default()).collect();
        let mut board = Self { stacks, ..Self::default() };
        tokens.iter().for_each(|(cell, &token)| board.pieces.put_token(Cells::at(cell), token));
        for thing in things {
            board.put(&rules[thing.element], thing.cells().collect(), thing.layers);
        }
        board
    }

    /// Becomes a copy of `other`. It must be of the same level, or as [`Self::default`] gives it.
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        let Self { pieces, walls, covered, present, bruised, ref stacks } = *other;
        while self.stacks.len() < stacks.len() {
            self.stacks.push(Stack::default());
        }
        let mut differing = present | self.present;
        while differing != 0 {
            let index = differing.trailing_zeros() as usize;
            self.stacks[index] = stacks[index];
            differing &= differing - 1;
        }
        (self.pieces, self.walls, self.covered) = (pieces, walls, covered);
        (self.present, self.bruised) = (present, bruised);
    }

    pub fn position(&self, setup: &Setup<W>) -> Position {
        let (rules, shape) = (&setup.rules, &setup.level.pieces);
        let board = Grid::from_fn(shape.columns(), shape.rows(), |cell| {
            let nothing =
                if setup.cells.overlaps(Cells::at(cell)) { Token::Empty } else { Token::Hole };
            self.token(rules, Cells::at(cell)).unwrap_or(nothing)
        });
        let things = rules.each(self.present).flat_map(|rule| self.list(rule, self.cells(rule)));
        Position { board, things: things.collect() }
    }

    /// The piece or the block in a cell, unless it is blank.
    pub fn token(&self, rules: &Rules<W>, at: Cells<W>) -> Option<Token> {
        self.pieces.get(at - self.blanks(rules)).map(Token::Piece).or_else(|| {
            let mut blocks = rules.each(self.present & rules.of_kind(ElementKind::Block));
            let rule = blocks.find(|rule| self.cells(rule).overlaps(at))?;
            Some(rule.element.token_with(self[rule].layers(rule, at)))
        })
    }

    /// The pieces that are still to be dealt.
    #[inline]
    pub fn blanks(&self, rules: &Rules<W>) -> Cells<W> {
        let uncolored = self.pieces.uncolored();
        if rules.has_power_ups() { uncolored - self.pieces.specials() } else { uncolored }
    }

    /// The things that are or were in `cells`, in reading order.
    pub fn list(&self, rule: &Rule<W>, cells: Cells<W>) -> Vec<Thing> {
        let things = rule.things(cells).map(|at| rule.thing(at, self[rule].layers(rule, at)));
        let mut things: Vec<_> = things.collect();
        things.sort_unstable();
        things
    }

    #[inline]
    pub fn cells(&self, rule: &Rule<W>) -> Cells<W> {
        self[rule].cells
    }

    #[inline]
    pub fn cells_of(&self, rules: &Rules<W>, group: Group) -> Cells<W> {
        let mut cells = Cells::NONE;
        for rule in rules.each(group & self.present) {
            cells |= self.cells(rule);
        }
        cells
    }

    #[inline]
    pub fn cells_of_kind(&self, rules: &Rules<W>, kind: ElementKind) -> Cells<W> {
        self.cells_of(rules, rules.of_kind(kind))
    }

    /// The cells must have nothing of its kind, and no piece if it is a block.
    pub fn put(&mut self, rule: &Rule<W>, cells: Cells<W>, layers: u8) {
        self[rule].put(rule, cells, layers);
        self.present |= if cells.any() { rule.bit } else { 0 };
        match rule.element.kind {
            ElementKind::Block if rule.element.falls => self.pieces.put_blocks(cells),
            ElementKind::Block => self.walls |= cells,
            ElementKind::Cover => self.covered |= cells,
            _ => {}
        }
    }

    /// Removes the things in `cells`, which must all have one.
    #[inline]
    pub fn take(&mut self, rule: &Rule<W>, cells: Cells<W>) {
        self[rule].change(rule, |set| set - cells);
        self.present &= if self.cells(rule).any() { !0 } else { !rule.bit };
        match rule.element.kind {
            ElementKind::Block if rule.element.falls => self.pieces.remove(cells),
            ElementKind::Block => self.walls -= cells,
            ElementKind::Cover => self.covered -= cells,
            _ => {}
        }
    }

    /// Notes that this move has hit the things in `cells`.
    #[inline]
    pub fn bruise(&mut self, rule: &Rule<W>, cells: Cells<W>) {
        self.bruised |= if cells.any() { rule.bit } else { 0 };
        if rule.bruises {
            self[rule].bruised |= cells;
        }
    }

    /// The pieces and falling blocks that no cover holds.
    #[inline]
    pub fn movable(&self) -> Cells<W> {
        self.pieces.occupied() - self.covered
    }

    /// The pieces that a hit would clear.
    #[inline]
    pub fn loose(&self) -> Cells<W> {
        self.movable() - self.pieces.blocks()
    }

    #[inline]
    pub fn loose_plain(&self) -> Cells<W> {
        self.pieces.of_kind(Kind::Plain) - self.covered
    }

    /// The cells whose floor is spared.
    #[inline]
    pub fn sheltered(&self) -> Cells<W> {
        self.walls | self.covered | self.pieces.blocks()
    }

    /// The pieces as runs see them: without a color where a cover keeps them out.
    #[inline]
    pub fn matching(&self, rules: &Rules<W>) -> Pieces<W> {
        let mut pieces = self.pieces;
        if self.present & rules.muting != 0 {
            pieces.unpaint(self.muted(rules));
        }
        pieces
    }

    #[inline(never)]
    fn muted(&self, rules: &Rules<W>) -> Cells<W> {
        rules.each(self.present & rules.muting).fold(Cells::NONE, |muted, rule| {
            let fitting = Color::ALL.into_iter().filter(|&color| rule.element.lets_match(color));
            muted | fitting.fold(self.cells(rule), |own, color| own - self.pieces.of_color(color))
        })
    }
}

impl<W: Word> Index<&Rule<W>> for Board<W> {
    type Output = Stack<W>;

    #[inline]
    fn index(&self, rule: &Rule<W>) -> &Stack<W> {
        &self.stacks[rule.id.index()]
    }
}

impl<W: Word> IndexMut<&Rule<W>> for Board<W> {
    #[inline]
    fn index_mut(&mut self, rule: &Rule<W>) -> &mut Stack<W> {
        &mut self.stacks[rule.id.index()]
    }
}
