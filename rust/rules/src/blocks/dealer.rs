use std::collections::VecDeque;

use super::{RuleSet, Shape};
use crate::Chance;

/// The pieces to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Dealer {
    rules: RuleSet,
    chance: Chance,
    /// Always longer than the preview.
    queue: VecDeque<Shape>,
}

impl Dealer {
    pub(super) fn new(rules: RuleSet, seed: u64, first: &[Shape]) -> Self {
        let mut queue = VecDeque::with_capacity(first.len() + rules.previews() + Shape::ALL.len());
        queue.extend(first);
        let mut dealer = Self { rules, chance: Chance::new(seed), queue };
        dealer.refill();
        dealer
    }

    pub(super) fn deal(&mut self) -> Shape {
        let shape = self.queue[0];
        self.queue.pop_front();
        self.refill();
        shape
    }

    pub(super) fn previews(&self) -> impl Iterator<Item = Shape> {
        self.queue.iter().copied().take(self.rules.previews())
    }

    fn refill(&mut self) {
        if self.queue.len() > self.rules.previews() {
            return;
        }
        let mut seven = Shape::ALL;
        for place in 0..seven.len() {
            if self.rules.has_bag() {
                seven.swap(place, self.chance.below(place as u32 + 1) as usize);
            } else {
                seven[place] = Shape::ALL[self.chance.below(Shape::ALL.len() as u32) as usize];
            }
        }
        self.queue.extend(seven);
    }
}
