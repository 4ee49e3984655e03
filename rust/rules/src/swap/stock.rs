//! The boosters that a player owns, and how they are earned.

use std::collections::BTreeMap;

use super::Booster;

/// How many a player has of each booster, by its name, which may be one of a developer's own.
/// The default is what a new player has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stock(BTreeMap<String, u8>);

impl Default for Stock {
    fn default() -> Self {
        Self(Booster::ALL.map(|it| it.name().into()).into_iter().zip([2, 2, 1, 2, 1]).collect())
    }
}

impl Stock {
    /// Of each booster.
    pub const MOST: u8 = 99;

    pub fn count(&self, booster: &str) -> u8 {
        self.0.get(booster).copied().unwrap_or(0)
    }

    /// Sets a count, or the nearest that a player can have.
    pub fn set(&mut self, booster: &str, count: i64) {
        self.0.insert(booster.into(), count.clamp(0, Self::MOST.into()) as u8);
    }

    pub fn add(&mut self, booster: &str, count: i64) {
        self.set(booster, count.saturating_add(self.count(booster).into()));
    }
}

/// What a win of level `number` earns: one booster if it is the first, and one if it is the first
/// with three stars. Winning a level again thus yields nothing.
pub fn rewards(number: u32, stars_before: u8, stars: u8) -> Vec<Booster> {
    use Booster::{FreeSwap, Hammer, MoreMoves, Shuffle, Undo};
    let turn = number as usize % 4;
    let milestones = [
        (1, [Shuffle, Hammer, Undo, FreeSwap][turn]),
        (crate::MOST_STARS, [Hammer, MoreMoves, FreeSwap, MoreMoves][turn]),
    ];
    let is_new = |&(needed, _): &(u8, _)| stars_before < needed && needed <= stars;
    milestones.into_iter().filter(is_new).map(|(_, booster)| booster).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_milestone_pays_once_by_whatever_way_it_is_reached() {
        assert_eq!(rewards(1, 0, 3), [Booster::Hammer, Booster::MoreMoves]);
        assert_eq!(
            [rewards(1, 0, 1), rewards(1, 1, 2), rewards(1, 2, 3)].concat(),
            rewards(1, 0, 3)
        );
        assert_eq!([rewards(1, 3, 3), rewards(1, 2, 1), rewards(1, 0, 0)].concat(), []);
    }

    #[test]
    fn any_four_levels_in_a_row_offer_every_booster() {
        let offered: BTreeSet<_> = (7..11).flat_map(|number| rewards(number, 0, 3)).collect();
        assert_eq!(offered, Booster::ALL.into());
    }

    #[test]
    fn a_count_stays_between_none_and_the_most() {
        let mut stock = Stock::default();
        (0..200).for_each(|_| stock.add("undo", 1));
        (0..200).for_each(|_| stock.add("hammer", -1));
        assert_eq!([stock.count("undo"), stock.count("hammer")], [99, 0]);
    }
}
