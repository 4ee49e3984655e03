//! Which things a round hits, by each of the ways.

use super::board::Board;
use super::pieces::Pieces;
use super::rule::{Group, Rule};
use super::setup::Setup;
use crate::bits::{Cells, Word};
use crate::swap::{ElementKind, Way};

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
    #[inline(always)]
    pub fn hit(&self) -> Cells<W> {
        self.matched | self.blasted
    }

    #[inline(always)]
    pub fn cleared(&self) -> Cells<W> {
        self.hit() & self.loose
    }

    /// The things among `own` that lose a layer. `pieces` are those that the round began with.
    #[inline(always)]
    pub fn on(
        &self,
        rule: &Rule<W>,
        own: Cells<W>,
        pieces: &Pieces<W>,
        exits: Cells<W>,
    ) -> Cells<W> {
        let (ways, mut matched, mut cleared) = (rule.element.hit_by, self.matched, self.cleared());
        if let Some(color) = rule.element.color {
            matched &= pieces.of_color(color);
            cleared &= pieces.of_color(color);
        }
        let mut hit = Cells::NONE;
        for (way, cells) in [
            (Way::Run, matched),
            (Way::Blast, self.blasted),
            (Way::Clear, cleared),
            (Way::Exit, exits),
        ] {
            if ways.has(way) {
                hit |= cells;
            }
        }
        if ways.has(Way::Beside) {
            hit |= matched.neighbors();
        }
        if self.opened & rule.bit != 0 || (ways.has(Way::Anywhere) && cleared.any()) {
            hit = own;
        }
        if rule.is(ElementKind::Floor) {
            hit -= self.sheltered;
        }
        rule.touched(own, hit)
    }
}

impl<W: Word> Board<W> {
    /// Those of the things that are `hit` which that removes.
    #[inline(always)]
    pub(super) fn breaking(&self, rule: &Rule<W>, hit: Cells<W>) -> Cells<W> {
        if rule.is(ElementKind::Mark) {
            hit
        } else {
            (hit & self[rule].lowest(rule)).only_if(rule.element.breaks)
        }
    }

    /// The cells where a blast does something.
    #[inline(always)]
    pub(super) fn vulnerable(&self, setup: &Setup<W>) -> Cells<W> {
        let rules = &setup.rules;
        let floors = rules.of_kind(ElementKind::Floor);
        self.loose()
            | self.cells_of(rules, rules.blastable & !floors)
            | (self.cells_of(rules, rules.blastable & floors) - self.sheltered())
    }

    /// The blocks that have come to an exit and leave by it.
    #[inline(always)]
    pub(super) fn leaving(&self, setup: &Setup<W>) -> Cells<W> {
        let arrived = self.pieces.blocks() & setup.exits;
        if arrived.any() {
            arrived & self.cells_of(&setup.rules, setup.rules.leaving)
        } else {
            arrived
        }
    }
}
