//! Which things a round hits, by each of the ways.

use super::board::Board;
use super::pieces::Pieces;
use super::rule::{Group, Rule};
use super::setup::Setup;
use crate::bits::{Cells, Word};
use crate::swap::{Element, ElementKind, Way};

/// Where each way hits an element, mostly everywhere or nowhere: a mask is faster than a question.
#[derive(Clone, Copy, Debug)]
pub(super) struct Senses<W: Word> {
    run: Cells<W>,
    blast: Cells<W>,
    clear: Cells<W>,
    exits: Cells<W>,
    /// Where what stands on it spares it.
    shelter: Cells<W>,
}

impl<W: Word> Senses<W> {
    pub fn new(element: &Element, exits: Cells<W>) -> Self {
        let feels = |way| Cells::ALL.only_if(element.hit_by.has(way));
        Self {
            run: feels(Way::Run),
            blast: feels(Way::Blast),
            clear: feels(Way::Clear),
            exits: feels(Way::Exit) & exits,
            shelter: Cells::ALL.only_if(element.kind == ElementKind::Floor),
        }
    }
}

/// What a round has hit so far, by its cause. It only ever grows.
#[derive(Clone, Copy)]
pub(super) struct Strike<W: Word> {
    /// The cells of runs.
    pub matched: Cells<W>,
    /// What specials, pairs, boosters and elements hit.
    pub blasted: Cells<W>,
    /// The elements of which every one is hit.
    pub opened: Group,
    /// [`Board::loose`] and [`Board::sheltered`] as the round began.
    pub loose: Cells<W>,
    pub sheltered: Cells<W>,
}

impl<W: Word> Strike<W> {
    #[inline]
    pub fn hit(&self) -> Cells<W> {
        self.matched | self.blasted
    }

    #[inline]
    pub fn cleared(&self) -> Cells<W> {
        self.hit() & self.loose
    }

    /// The things among `own` that lose a layer. `pieces` are those that the round began with.
    #[inline]
    pub fn on(&self, rule: &Rule<W>, own: Cells<W>, pieces: &Pieces<W>) -> Cells<W> {
        let (ways, mut matched, mut cleared) = (rule.element.hit_by, self.matched, self.cleared());
        if let Some(color) = rule.element.color {
            matched &= pieces.of_color(color);
            cleared &= pieces.of_color(color);
        }
        let Senses { run, blast, clear, exits, shelter } = rule.senses;
        let mut hit = (matched & run) | (self.blasted & blast) | (cleared & clear) | exits;
        if ways.has(Way::Beside) {
            hit |= matched.neighbors();
        }
        if self.opened & rule.bit != 0 || (ways.has(Way::Anywhere) && cleared.any()) {
            hit = own;
        }
        rule.touched(own, hit - (self.sheltered & shelter))
    }
}

impl<W: Word> Board<W> {
    /// Those of the things that are `hit` which that removes.
    #[inline]
    pub(super) fn breaking(&self, rule: &Rule<W>, hit: Cells<W>) -> Cells<W> {
        if rule.is(ElementKind::Mark) {
            hit
        } else {
            (hit & self[rule].lowest(rule)).only_if(rule.element.breaks)
        }
    }

    /// The cells where a blast does something.
    #[inline]
    pub(super) fn vulnerable(&self, setup: &Setup<W>) -> Cells<W> {
        let rules = &setup.rules;
        let floors = rules.of_kind(ElementKind::Floor);
        self.loose()
            | self.cells_of(rules, rules.blastable & !floors)
            | (self.cells_of(rules, rules.blastable & floors) - self.sheltered())
    }

    /// The blocks that have come to an exit and leave by it.
    #[inline]
    pub(super) fn leaving(&self, setup: &Setup<W>) -> Cells<W> {
        let arrived = self.pieces.blocks() & setup.exits;
        if arrived.any() {
            arrived & self.cells_of(&setup.rules, setup.rules.leaving)
        } else {
            arrived
        }
    }
}
