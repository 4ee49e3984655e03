use std::hint::select_unpredictable;

use super::{Color, ElementId, Elements, Name};

/// What scripts can raise a score to. Play could go on from it for years.
const MAX_GIVEN_SCORE: u64 = 1 << 53;

/// Something that a game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Target {
    Score,
    /// Cleared pieces of a color, specials too.
    Collect(Color),
    /// This element, and any later one that has the same `goal`.
    Element(ElementId),
    /// Specials fired.
    Specials,
}

impl Target {
    /// All that a level with these `elements` counts, in order, each with its label.
    pub fn all(elements: &Elements) -> impl Iterator<Item = (Self, &str)> {
        let counters = elements.iter().filter(|&(id, it)| elements.counter(&it.goal) == Some(id));
        [(Self::Score, "score")]
            .into_iter()
            .chain(Color::ALL.map(|color| (Self::Collect(color), color.name())))
            .chain(counters.map(|(id, element)| (Self::Element(id), element.goal.as_str())))
            .chain([(Self::Specials, "specials")])
    }

    pub fn labeled(label: &str, elements: &Elements) -> Option<Self> {
        Self::all(elements).find(|it| it.1 == label).map(|(target, _)| target)
    }
}

/// A count that must be reached to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub target: Target,
    /// Its key in a level's `[goal]`, or the color's name for a color.
    pub label: Name,
    /// As the game starts; see [`Tally::wanted`].
    pub amount: u64,
    /// Whether none may be left, so that the amount follows what appears during the game.
    pub is_all: bool,
}

impl Goal {
    /// Its key in a level's `[goal]`.
    pub fn key(&self) -> &str {
        if let Target::Collect(_) = self.target { "collect" } else { &self.label }
    }
}

/// How far a game has come. Colors are counted only where they are goals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    score: u64,
    specials: u64,
    colors: [u64; Color::ALL.len()],
    elements: [u32; Elements::MAX],
    /// By how much the elements' own doing has changed what "all" stands for.
    pub(crate) grown: [i32; Elements::MAX],
    /// The layers that blocks and covers have lost.
    pub(crate) layers: u32,
}

impl Tally {
    #[inline]
    pub fn count(&self, target: Target) -> u64 {
        match target {
            Target::Element(id) => self.elements[id.index()].into(),
            Target::Collect(color) => self.colors[color as usize],
            _ => select_unpredictable(target == Target::Score, self.score, self.specials),
        }
    }

    /// The layers that blocks and covers have lost.
    pub fn layers_removed(&self) -> u32 {
        self.layers
    }

    /// The count that meets `goal` now.
    #[inline]
    pub fn wanted(&self, goal: Goal) -> u64 {
        match goal.target {
            Target::Element(id) if goal.is_all => {
                // "All" is a count of things on a board, far from overflowing.
                (goal.amount.cast_signed() + i64::from(self.grown[id.index()]))
                    .max(0)
                    .cast_unsigned()
            }
            _ => goal.amount,
        }
    }

    /// The count toward `goal`, at most what is wanted.
    #[inline]
    pub fn progress(&self, goal: Goal) -> u64 {
        self.count(goal.target).min(self.wanted(goal))
    }

    #[inline]
    pub fn missing(&self, goal: Goal) -> u64 {
        self.wanted(goal).saturating_sub(self.count(goal.target))
    }

    #[inline]
    pub fn meets(&self, goal: Goal) -> bool {
        self.missing(goal) == 0
    }

    /// In parts, which are small enough to need no call to `memcpy`.
    #[inline]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        let Self { score, specials, colors, elements, grown, layers } = self;
        (*score, *specials, *layers) = (other.score, other.specials, other.layers);
        *colors = other.colors;
        *elements = other.elements;
        *grown = other.grown;
    }

    /// Adds what a game has gained between two of its tallies. The gains of a game, in any order,
    /// add up to its last tally.
    pub fn add_gain(&mut self, before: &Self, after: &Self) {
        macro_rules! gain {
            ($($count:tt)*) => {
                self.$($count)* = self.$($count)*.wrapping_add(after.$($count)*.wrapping_sub(before.$($count)*))
            };
        }
        gain!(score);
        gain!(specials);
        gain!(layers);
        (0..Color::ALL.len()).for_each(|index| gain!(colors[index]));
        for index in 0..Elements::MAX {
            gain!(elements[index]);
            gain!(grown[index]);
        }
    }

    pub(crate) fn add_score(&mut self, points: i64) {
        self.score = self.score.saturating_add_signed(points).min(MAX_GIVEN_SCORE.max(self.score));
    }

    #[inline]
    pub(crate) fn add(&mut self, target: Target, amount: u64) {
        let sum = self.count(target).saturating_add(amount);
        match target {
            Target::Score => self.score = sum,
            Target::Specials => self.specials = sum,
            Target::Collect(color) => self.colors[color as usize] = sum,
            Target::Element(id) => self.elements[id.index()] = sum.try_into().unwrap_or(u32::MAX),
        }
    }
}
