//! The elements on a [`Board`]: finding, adding, removing and moving them.

use std::collections::BTreeMap;

use matchthree_rules::Cell;
use matchthree_rules::swap::{Block, Element, ElementId, ElementKind, Swap, Thing, Token};

use super::board::Board;

#[derive(Clone, Copy)]
pub(super) struct Item {
    thing: Thing,
    /// Whether this move has hit it.
    was_hit: bool,
}

/// What moves from cell to cell.
const CARRIED: [ElementKind; 2] = [ElementKind::Block, ElementKind::Mark];

impl Board {
    pub fn thing_at(&self, kind: ElementKind, cell: Cell) -> Option<Thing> {
        Some(self.items[cell][kind as usize]?.thing)
    }

    pub fn has(&self, kind: ElementKind, cell: Cell) -> bool {
        self.thing_at(kind, cell).is_some()
    }

    pub fn element_at(&self, kind: ElementKind, cell: Cell) -> Option<&Element> {
        self.thing_at(kind, cell).map(|thing| self.element(thing))
    }

    pub fn element(&self, thing: Thing) -> &Element {
        &self.elements[thing.element]
    }

    /// In the order in which they act: element by element, and column by column.
    pub fn things(&self) -> Vec<Thing> {
        let mut things = Vec::new();
        for (cell, items) in self.items.iter() {
            things.extend(items.iter().flatten().map(|it| it.thing).filter(|it| it.cell == cell));
        }
        things.sort_by_key(|thing| (thing.element, thing.cell.column, thing.cell.row));
        things
    }

    /// The block that `token` stands for, with its top left in `cell`.
    pub fn block(&self, token: Token, cell: Cell) -> Option<Thing> {
        let Token::Block(Block { letters, digit }) = token else { return None };
        let (element, it) = self.elements.iter().find(|(_, it)| it.token == letters)?;
        Some(Thing { element, cell, size: it.size, layers: digit.unwrap_or(it.layers) })
    }

    pub fn id(&self, name: &str) -> ElementId {
        self.elements.find(name).unwrap()
    }

    /// A block takes the place of any piece.
    pub fn put(&mut self, thing: Thing) {
        let Element { kind, token: letters, layers: most, .. } = *self.element(thing);
        for cell in thing.cells() {
            let old = self.items[cell][kind as usize].replace(Item { thing, was_hit: false });
            assert!(old.is_none() && self.grid[cell] != Token::Hole, "no room for {thing:?}");
            if kind == ElementKind::Block {
                let digit = (most > 1).then_some(thing.layers);
                self.grid[cell] = Token::Block(Block { letters, digit });
            }
        }
    }

    pub fn take(&mut self, thing: Thing) {
        let kind = self.element(thing).kind;
        for cell in thing.cells() {
            let old = self.items[cell][kind as usize].take();
            assert_eq!(old.map(|it| it.thing), Some(thing), "on\n{}", self.grid);
            if kind == ElementKind::Block {
                self.grid[cell] = Token::Empty;
            }
        }
    }

    /// Makes `new` of `old`, which remembers whether it was hit.
    pub fn change(&mut self, old: Thing, new: Thing) {
        let was_hit = self.was_hit(old);
        self.take(old);
        self.put(new);
        self.set_hit(new, was_hit);
    }

    pub fn was_hit(&self, thing: Thing) -> bool {
        self.items[thing.cell][self.element(thing).kind as usize].unwrap().was_hit
    }

    pub fn set_hit(&mut self, thing: Thing, was_hit: bool) {
        let kind = self.element(thing).kind;
        self.items[thing.cell][kind as usize] = Some(Item { thing, was_hit });
    }

    /// Puts `token` in place of any piece in `cell`, whose mark stays.
    pub fn put_token(&mut self, cell: Cell, token: Token) {
        assert!(!self.is_sheltered(cell), "{token} cannot come to {cell} on\n{}", self.grid);
        match self.block(token, cell) {
            Some(block) => self.put(block),
            None => self.grid[cell] = token,
        }
    }

    pub fn take_mark(&mut self, cell: Cell) {
        self.items[cell][ElementKind::Mark as usize] = None;
    }

    pub fn exchange(&mut self, Swap { from, to }: Swap) {
        self.carry(&[(from, to), (to, from)].into());
    }

    /// Moves pieces and blocks all at once, each with its mark.
    pub fn carry(&mut self, steps: &BTreeMap<Cell, Cell>) {
        let mut lift = |from: Cell| {
            assert!(!self.has(ElementKind::Cover, from), "{from} is held by a cover");
            let items = CARRIED.map(|kind| self.items[from][kind as usize].take());
            (std::mem::replace(&mut self.grid[from], Token::Empty), items)
        };
        let lifted: Vec<_> = steps.iter().map(|(&from, &to)| (to, lift(from))).collect();
        for (to, (token, items)) in lifted {
            assert!(!matches!(token, Token::Empty | Token::Hole), "nothing moves to {to}");
            assert_eq!(std::mem::replace(&mut self.grid[to], token), Token::Empty, "at {to}");
            for (kind, item) in CARRIED.into_iter().zip(items) {
                self.items[to][kind as usize] =
                    item.map(|it| Item { thing: Thing { cell: to, ..it.thing }, ..it });
            }
        }
    }
}
