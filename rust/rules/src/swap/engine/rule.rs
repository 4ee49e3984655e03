//! An element in the engine's terms: its traits as masks.

use std::num::NonZero;

use super::strike::Senses;
use crate::Cell;
use crate::bits::{Cells, Word};
use crate::swap::{Action, Element, ElementId, ElementKind, Level, Thing, Trigger, Way};

/// Some of a level's elements, a bit for each.
pub(super) type Group = u32;

#[derive(Debug)]
pub(super) struct Rule<W: Word> {
    pub id: ElementId,
    /// The group of it alone.
    pub bit: Group,
    pub element: Element,
    pub senses: Senses<W>,
    /// The element whose count it adds to.
    pub counter: ElementId,
    /// Whether it must know which of its things a move has hit.
    pub bruises: bool,
    /// Whether each thing has one cell.
    pub is_small: bool,
    /// Whether anything follows when a round hits it.
    pub reacts: bool,
    /// The counts that what it hides will add to, and by how much.
    pub hidden: Vec<(ElementId, u32)>,
    /// One of it at the top left of the board.
    footprint: Cells<W>,
    /// The rectangles of what is buried, which may touch and differ in size.
    lots: Vec<Cells<W>>,
}

impl<W: Word> Rule<W> {
    pub fn all(level: &Level) -> Vec<Self> {
        let elements = &level.elements;
        let exits = level.ground.exits.iter().copied().collect();
        let counter = |id: ElementId| elements.counter(&elements[id].goal).unwrap_or(id);
        let rule = |(id, element): (ElementId, &Element)| {
            let mut idling = element.actions_on(Trigger::Idle);
            let is_buried = element.kind == ElementKind::Buried;
            let lots = level.things.iter().filter(|thing| is_buried && thing.element == id);
            let one = Thing { element: id, cell: Cell::default(), size: element.size, layers: 1 };
            let is_of_round = |it: &(Trigger, _)| matches!(it.0, Trigger::Hit | Trigger::Break);
            Self {
                id,
                bit: 1 << id.index(),
                element: element.clone(),
                senses: Senses::new(element, exits),
                counter: counter(id),
                bruises: idling.any(|it| !matches!(it, Action::Spread(_))),
                is_small: element.size == (1, 1) && !is_buried,
                reacts: element.leaves.is_some() || element.reactions.iter().any(is_of_round),
                hidden: (elements.hidden_in(id))
                    .map(|(id, layers)| (counter(id), elements[id].worth(layers)))
                    .collect(),
                footprint: one.cells().collect(),
                lots: lots.map(|thing| thing.cells().collect()).collect(),
            }
        };
        elements.iter().map(rule).collect()
    }

    #[inline]
    pub fn is(&self, kind: ElementKind) -> bool {
        self.element.kind == kind
    }

    /// The cells of each thing in `cells`, which must be whole things of this element.
    #[inline]
    pub fn things(&self, mut cells: Cells<W>) -> impl Iterator<Item = Cells<W>> {
        std::iter::from_fn(move || {
            let first = Some(cells.first()).filter(|first| first.any())?;
            Some(cells.take(if self.is_small { first } else { self.thing_from(first) }))
        })
    }

    /// The cells of the thing whose top left is `first`.
    pub fn thing_from(&self, first: Cells<W>) -> Cells<W> {
        let Cell { column, row } = first.cell();
        let lot = self.lots.iter().copied().find(|lot| lot.overlaps(first));
        lot.unwrap_or_else(|| self.footprint.shifted(column.into(), row.into()))
    }

    #[inline]
    pub fn count(&self, cells: Cells<W>) -> u32 {
        if self.is_small { cells.len() } else { self.things(cells).count() as u32 }
    }

    /// Those things of `own` that have any of `cells`.
    #[inline]
    pub fn touched(&self, own: Cells<W>, cells: Cells<W>) -> Cells<W> {
        if self.is_small || !own.overlaps(cells) {
            return own & cells;
        }
        self.things(own).fold(Cells::NONE, |all, thing| all | thing.only_if(thing.overlaps(cells)))
    }

    pub fn thing(&self, cells: Cells<W>, layers: u8) -> Thing {
        let cell = cells.cell();
        let extent = |line: Cells<W>| (cells & line).len() as u8;
        let size = (extent(Cells::row(cell.row)), extent(Cells::column(cell.column)));
        Thing { element: self.id, cell, size, layers }
    }
}

/// A level's rules, and the groups of those that share a trait. A move asks which of a group are
/// on the board, so it pays only for those.
#[derive(Debug)]
pub(super) struct Rules<W: Word> {
    all: Vec<Rule<W>>,
    kinds: [Group; ElementKind::ALL.len()],
    /// Move with the pieces.
    pub carried: Group,
    /// Are hit by exits.
    pub leaving: Group,
    /// Covers that may keep their piece out of runs.
    pub muting: Group,
    pub blastable: Group,
    pub stopping_lines: Group,
    /// Hit other things when they are hit.
    pub explosive: Group,
    /// Do something after a move.
    pub restless: Group,
    /// Can lose the level.
    pub deadly: Group,
    /// Do anything when they are hit.
    pub reacting: Group,
    power_ups: bool,
}

impl<W: Word> Rules<W> {
    pub fn new(level: &Level) -> Self {
        let all = Rule::all(level);
        let group = |has: &dyn Fn(&Element) -> bool| {
            all.iter().filter(|rule| has(&rule.element)).map(|rule| rule.bit).sum()
        };
        let reacting = |wanted: fn(Trigger, Action) -> bool| {
            group(&|it| it.reactions.iter().any(|&(trigger, action)| wanted(trigger, action)))
        };
        Self {
            kinds: ElementKind::ALL.map(|kind| group(&|it| it.kind == kind)),
            carried: group(&|it| it.falls || it.kind == ElementKind::Mark),
            leaving: group(&|it| it.hit_by.has(Way::Exit)),
            muting: group(&|it| {
                it.kind == ElementKind::Cover && (it.color.is_some() || !it.hit_by.has(Way::Run))
            }),
            blastable: group(&|it| it.hit_by.has(Way::Blast)),
            stopping_lines: group(&|it| it.stops_lines),
            explosive: reacting(|trigger, action| {
                matches!(trigger, Trigger::Hit | Trigger::Break)
                    && matches!(action, Action::Blast(_) | Action::Open(_))
            }),
            restless: reacting(|trigger, _| matches!(trigger, Trigger::Idle | Trigger::Move)),
            deadly: reacting(|_, action| action == Action::Lose),
            reacting: all.iter().filter(|rule| rule.reacts).map(|rule| rule.bit).sum(),
            power_ups: level.power_ups,
            all,
        }
    }

    #[inline]
    pub fn has_power_ups(&self) -> bool {
        W::HAS_EXTRAS && self.power_ups
    }

    #[inline]
    pub fn of_kind(&self, kind: ElementKind) -> Group {
        self.kinds[kind as usize]
    }

    /// In the level's order.
    #[inline]
    pub fn each(&self, mut group: Group) -> impl Iterator<Item = &Rule<W>> {
        std::iter::from_fn(move || {
            let rule = self.all.get(NonZero::new(group)?.trailing_zeros() as usize)?;
            group &= group - 1;
            Some(rule)
        })
    }

    /// The group of those that pass `wanted`.
    pub fn group(&self, wanted: impl Fn(&Rule<W>) -> bool) -> Group {
        self.all.iter().filter(|rule| wanted(rule)).map(|rule| rule.bit).sum()
    }

    pub fn named(&self, name: &str) -> Option<&Rule<W>> {
        self.all.iter().find(|rule| &rule.element.name == name)
    }
}

impl<W: Word> std::ops::Index<ElementId> for Rules<W> {
    type Output = Rule<W>;

    #[inline]
    fn index(&self, id: ElementId) -> &Rule<W> {
        &self.all[id.index()]
    }
}
