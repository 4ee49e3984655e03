//! The boosters that a player owns, and how they are earned.

use super::Booster;

/// How many of each booster a player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stock([u8; Booster::ALL.len()]);

impl Stock {
    /// What a new player has.
    pub const STARTING: Self = Self([2, 2, 1, 2, 1]);
    /// Of each booster.
    pub const MOST: u8 = 99;

    pub fn count(self, booster: Booster) -> u8 {
        self.0[booster as usize]
    }

    /// Sets a count, or the nearest that a player can have.
    pub fn set(&mut self, booster: Booster, count: i64) {
        self.0[booster as usize] = count.clamp(0, Self::MOST.into()) as u8;
    }

    pub fn earn(&mut self, booster: Booster) {
        self.set(booster, i64::from(self.count(booster)) + 1);
    }

    pub fn spend(&mut self, booster: Booster) {
        self.set(booster, i64::from(self.count(booster)) - 1);
    }
}

/// What a win of level `number` earns: one booster if it is the first, and one if it is the first
/// with three stars. Winning a level again thus yields nothing.
pub fn rewards(number: u32, stars_before: u8, stars: u8) -> Vec<Booster> {
    use Booster::{FreeSwap, Hammer, MoreMoves, Shuffle, Undo};
    let turn = number as usize % 4;
    let milestones = [
        (1, [Shuffle, Hammer, Undo, FreeSwap][turn]),
        (3, [Hammer, MoreMoves, FreeSwap, MoreMoves][turn]),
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
        let mut stock = Stock::STARTING;
        (0..200).for_each(|_| stock.earn(Booster::Undo));
        (0..200).for_each(|_| stock.spend(Booster::Hammer));
        assert_eq!([stock.count(Booster::Undo), stock.count(Booster::Hammer)], [99, 0]);
    }
}
