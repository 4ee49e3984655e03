//! What a player has unlocked. The first level is open, and so are each level that is won and the
//! one after it, so the order of play can change under a save.

use std::collections::{BTreeMap, BTreeSet};

use super::{Campaign, ladder};

/// What a player has achieved, by level number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Where play continues.
    pub current_level: u32,
    /// The unlocked level that comes last in the order of play.
    pub max_unlocked: u32,
    pub stars: BTreeMap<u32, u8>,
    /// The levels that are open though no win leads to them. `None` if `max_unlocked` comes from a
    /// script, an edit or a version that opened all levels up to it.
    pub granted: Option<BTreeSet<u32>>,
}

impl Progress {
    fn has_won(&self, level: u32) -> bool {
        self.stars.get(&level).is_some_and(|&stars| stars > 0)
    }
}

impl Campaign {
    fn unlocked(&self, progress: &Progress) -> BTreeSet<u32> {
        let granted = self.granted(progress);
        let is_open = |&(place, level): &(usize, &u32)| {
            self.is_earned(place, progress) || granted.contains(level)
        };
        self.order.iter().enumerate().filter(is_open).map(|(_, &level)| level).collect()
    }

    pub fn is_unlocked(&self, level: u32, progress: &Progress) -> bool {
        self.place(level).is_some_and(|place| {
            self.is_earned(place, progress) || self.granted(progress).contains(&level)
        })
    }

    /// The stars of each level in the order of play, or `None` if it is locked.
    pub fn stars_in_order(&self, progress: &Progress) -> impl Iterator<Item = Option<u8>> {
        let unlocked = self.unlocked(progress);
        let stars = |level| progress.stars.get(level).copied().unwrap_or(0);
        self.order.iter().map(move |level| unlocked.contains(level).then(|| stars(level)))
    }

    /// The level to continue with: the saved one if it can be played, else the last before the
    /// first locked one.
    pub fn current(&self, progress: &Progress) -> Option<u32> {
        let unlocked = self.unlocked(progress);
        let reached = self.order.iter().take_while(|level| unlocked.contains(level)).last();
        unlocked.get(&progress.current_level).or(reached).copied()
    }

    /// Keeps the better stars and unlocks the next level. Nothing that was earned is taken back.
    pub fn record_win(&self, level: u32, stars: u8, progress: &mut Progress) {
        let mut granted = self.granted(progress);
        // A level beyond this campaign was unlocked in a longer one, and stays so.
        let is_beyond = progress.granted.is_none()
            && !granted.is_empty()
            && self.order.iter().all(|&level| level < progress.max_unlocked);
        let best = progress.stars.entry(level).or_default();
        *best = stars.max(*best);
        progress.current_level = self.after(level).unwrap_or(level);
        if is_beyond {
            return;
        }
        for place in (0..self.order.len()).filter(|&place| self.is_earned(place, progress)) {
            granted.remove(&self.order[place]);
        }
        progress.granted = Some(granted);
        let unlocked = self.unlocked(progress);
        let furthest = self.order.iter().rfind(|level| unlocked.contains(level));
        progress.max_unlocked = furthest.copied().unwrap_or(level);
    }

    fn is_earned(&self, place: usize, progress: &Progress) -> bool {
        ladder::is_open(place, |place| progress.has_won(self.order[place]))
    }

    fn granted(&self, progress: &Progress) -> BTreeSet<u32> {
        progress.granted.clone().unwrap_or_else(|| {
            let furthest_win = self.order.iter().copied().rfind(|&level| progress.has_won(level));
            let marks = furthest_win.into_iter().chain([progress.max_unlocked]);
            marks.flat_map(|mark| self.opened_by(mark, progress)).copied().collect()
        })
    }

    /// What a save means that has only a `mark` for how far the player has come: all levels up to
    /// it, unless the wins show that it has been moved or deleted since.
    fn opened_by(&self, mark: u32, progress: &Progress) -> &[u32] {
        let is_won = |&level: &u32| progress.has_won(level);
        let has_wins = self.order.iter().any(is_won);
        let Some(place) = self.place(mark) else {
            let was_next = has_wins && mark == progress.current_level;
            let last = self.order.iter().rposition(|&level| level < mark).filter(|_| !was_next);
            return last.map_or(&[], |last| &self.order[..=last]);
        };
        let was_reached_by_number = self.order.iter().filter(|&&level| level < mark).all(is_won);
        match was_reached_by_number && !self.order[..place].last().is_some_and(is_won) {
            // A new player's mark is 1, wherever that level is.
            true if !has_wins && mark == 1 => &[],
            true => &self.order[place..=place],
            false => &self.order[..=place],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn campaign(order: &[u32]) -> Campaign {
        Campaign { order: order.to_vec(), headings: Vec::new() }
    }

    /// As the first release or a script saves it.
    fn marked(max_unlocked: u32, won: &[u32]) -> Progress {
        let stars = won.iter().map(|&level| (level, 3)).collect();
        Progress { current_level: max_unlocked, max_unlocked, stars, granted: None }
    }

    fn after_wins(order: &[u32], wins: usize) -> Progress {
        let mut progress = marked(1, &[]);
        order[..wins].iter().for_each(|&level| campaign(order).record_win(level, 2, &mut progress));
        progress
    }

    fn unlocked(order: &[u32], progress: &Progress) -> Vec<u32> {
        let campaign = campaign(order);
        let open = order.iter().copied().filter(|&level| campaign.is_unlocked(level, progress));
        let listed = order.iter().zip(campaign.stars_in_order(progress));
        assert!(listed.filter_map(|(&level, stars)| stars.and(Some(level))).eq(open.clone()));
        open.collect()
    }

    #[test]
    fn a_win_unlocks_the_next_in_the_order_of_play() {
        let progress = after_wins(&[1, 7, 2], 1);
        assert_eq!(unlocked(&[1, 7, 2], &progress), [1, 7]);
        assert_eq!((progress.current_level, progress.max_unlocked), (7, 7));
    }

    #[test]
    fn a_new_player_starts_at_the_first_place() {
        assert_eq!(unlocked(&[61, 1, 2], &marked(1, &[])), [61]);
        assert_eq!(campaign(&[61, 1, 2]).current(&marked(1, &[])), Some(61));
    }

    #[test]
    fn under_any_move_insertion_or_deletion_only_wins_unlock() {
        let played = [1, 2, 3, 61, 4, 5, 6, 7];
        for wins in 0..=played.len() {
            let (progress, won) = (after_wins(&played, wins), &played[..wins]);
            for moved in played.into_iter().chain([99]) {
                let others: Vec<u32> = played.into_iter().filter(|&it| it != moved).collect();
                let with_it = |at| [&others[..at], &[moved], &others[at..]].concat();
                for order in (0..=others.len()).map(with_it).chain([others.clone()]) {
                    let pairs =
                        order.windows(2).filter(|pair| pair.iter().any(|it| won.contains(it)));
                    let wanted: Vec<u32> =
                        [order[0]].into_iter().chain(pairs.map(|it| it[1])).collect();
                    assert_eq!(unlocked(&order, &progress), wanted, "{won:?} in {order:?}");
                }
            }
        }
    }

    #[test]
    fn a_released_save_keeps_all_that_it_had_unlocked_also_after_a_win() {
        let order = [1, 2, 3, 4, 5, 6];
        for (wins, mark) in (0..64).flat_map(|wins| (1..=6).map(move |mark| (wins, mark))) {
            let won: Vec<u32> = order.into_iter().filter(|it| wins >> (it - 1) & 1 == 1).collect();
            let had = won.last().map_or(1, |last| last + 1).clamp(mark, 6) as usize;
            let mut progress = marked(mark, &won);
            assert_eq!(unlocked(&order, &progress), order[..had], "{progress:?}");
            campaign(&order).record_win(1, 1, &mut progress);
            assert_eq!(unlocked(&order, &progress), order[..had.max(2)], "{progress:?}");
        }
        assert_eq!(unlocked(&[1, 7, 2, 3], &marked(2, &[])), [1, 7, 2]);
        assert_eq!(unlocked(&[1, 8, 9, 2, 3, 4], &marked(3, &[1, 2])), [1, 8, 9, 2, 3]);
    }

    #[test]
    fn a_released_save_gains_nothing_from_a_level_that_has_moved_or_gone() {
        let progress = marked(4, &[1, 2, 3]);
        assert_eq!(unlocked(&[1, 2, 3, 5, 6, 7, 4, 8], &progress), [1, 2, 3, 5, 4]);
        assert_eq!(unlocked(&[1, 3, 4, 5, 6, 2, 7, 8], &progress), [1, 3, 4, 2, 7]);
        assert_eq!(unlocked(&[1, 2, 3, 4, 5, 6], &marked(61, &[1, 2, 3])), [1, 2, 3, 4]);
    }

    #[test]
    fn a_worse_replay_takes_nothing_back() {
        for max_unlocked in [3, 40] {
            let mut progress = Progress { current_level: 1, ..marked(max_unlocked, &[1]) };
            campaign(&[1, 2, 3]).record_win(1, 1, &mut progress);
            assert_eq!((progress.stars[&1], progress.max_unlocked), (3, max_unlocked));
            assert_eq!(unlocked(&[1, 2, 3], &progress), [1, 2, 3]);
        }
    }

    #[test]
    fn levels_added_after_the_last_win_are_open() {
        for progress in [marked(2, &[1, 2]), after_wins(&[1, 2], 2)] {
            assert_eq!(unlocked(&[1, 2, 3, 4], &progress), [1, 2, 3]);
        }
    }

    #[test]
    fn a_locked_or_missing_current_level_gives_way_to_the_furthest_reached() {
        for current_level in [3, 99] {
            let progress = Progress { current_level, ..marked(2, &[]) };
            assert_eq!(campaign(&[1, 2, 3]).current(&progress), Some(2));
        }
        assert_eq!(Campaign::default().current(&marked(1, &[])), None);
    }
}
