//! Clear: what a round's hits do to elements.

use arrayvec::ArrayVec;

use super::Turn;
use super::pieces::Pieces;
use super::rule::Rule;
use super::strike::Strike;
use crate::bits::{Cells, Word};
use crate::swap::{ElementId, ElementKind, Elements, Event, Sink, Target};

/// Each element that reacts, with its things that a round has hit, and those that it broke.
pub(super) type Hits<W> = ArrayVec<(ElementId, Cells<W>, Cells<W>), { Elements::MAX }>;

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// A round's effect on all but its `pieces`. Returns the points for that.
    #[inline(always)]
    pub(super) fn wear_down(
        &mut self,
        strike: &Strike<W>,
        pieces: &Pieces<W>,
        hits: &mut Hits<W>,
    ) -> u64 {
        let (rules, present) = (&self.setup.rules, self.state.board.present);
        let lowest = rules.of_kind(ElementKind::Buried) | rules.of_kind(ElementKind::Carpet);
        let mut points = 0;
        for rule in rules.each(present & !lowest) {
            let hit = strike.on(rule, self.state.board.cells(rule), pieces);
            if hit.any() {
                let (earned, broken) = self.wear(rule, hit);
                points += earned;
                if rule.reacts {
                    hits.push((rule.id, hit, broken));
                }
            }
        }
        if present & lowest != 0 {
            let cleared = strike.cleared();
            points += self.apart(|turn| turn.dig_up() + turn.spread_carpets(cleared));
        }
        points
    }

    /// Takes a layer from each thing that is `hit`. Returns the points, and those that broke.
    #[inline(always)]
    fn wear(&mut self, rule: &Rule<W>, hit: Cells<W>) -> (u64, Cells<W>) {
        let (board, tally, element) = (&mut self.state.board, &mut self.state.tally, &rule.element);
        let (broken, things) = (board.breaking(rule, hit), rule.count(hit));
        if element.breaks {
            board[rule].lower(rule, hit - broken);
            if matches!(element.kind, ElementKind::Block | ElementKind::Cover) {
                tally.layers = tally.layers.wrapping_add(things);
            }
        }
        board.bruise(rule, hit);
        if broken.any() {
            board.take(rule, broken);
        }
        let count = if element.counts_hits() { things } else { rule.count(broken) };
        tally.add(Target::Element(rule.counter), count.into());
        self.sink.report(|| Event::Worn(rule.id, board.list(rule, hit)));
        (u64::from(things) * u64::from(element.points), broken)
    }

    fn dig_up(&mut self) -> u64 {
        let rules = &self.setup.rules;
        let floors = self.state.board.cells_of_kind(rules, ElementKind::Floor);
        let buried = rules.each(self.state.board.present & rules.of_kind(ElementKind::Buried));
        let dig = |rule: &Rule<W>| {
            let own = self.state.board.cells(rule);
            let bare = own - rule.touched(own, floors);
            if bare.any() { self.wear(rule, bare).0 } else { 0 }
        };
        buried.map(dig).sum()
    }

    fn spread_carpets(&mut self, cleared: Cells<W>) -> u64 {
        let rules = &self.setup.rules;
        let carpets = rules.each(self.state.board.present & rules.of_kind(ElementKind::Carpet));
        let spread = |rule: &Rule<W>| {
            let board = &self.state.board;
            let seeds = cleared & board.cells(rule);
            let joined = seeds.spread(|cells| cells.grown() & cleared);
            let new = joined - board.cells_of_kind(rules, ElementKind::Carpet);
            new.singles().for_each(|at| self.make(rule, at, at, 1));
            u64::from(new.len()) * u64::from(rule.element.points)
        };
        carpets.map(spread).sum()
    }
}
