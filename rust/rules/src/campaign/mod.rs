//! The order of play, and what a player has unlocked.

#[cfg(feature = "editing")]
mod editing;

use std::collections::BTreeMap;

use crate::text::ascii_twin;
use crate::{Problems, toml_file};

/// Level numbers in the order of play. A number is a level's identity, not its place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Campaign {
    order: Vec<u32>,
}

/// What a player has achieved, by level number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Where play continues.
    pub current_level: u32,
    /// The unlocked level that comes last in the order of play.
    pub max_unlocked: u32,
    pub stars: BTreeMap<u32, u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OrderError {
    #[error("{line}: {text:?} is not a level number")]
    NotANumber { line: usize, text: String },
    #[error("{line}: level {number} is listed twice")]
    Repeated { line: usize, number: u32 },
    #[error("{line}: there is no file for level {number}")]
    Missing { line: usize, number: u32 },
}

impl Campaign {
    /// Holds the list, in the folder of the levels.
    pub const FILE: &str = "order.txt";

    /// The list in a file, which may be in UTF-8 or UTF-16.
    pub fn list_in(file: &[u8]) -> Result<String, Problems> {
        toml_file::decode(file, toml_file::MAX_LEVEL_BYTES)
    }

    /// Orders the `available` levels as `list` says, a number on each line, `#` starting a
    /// comment. Those that it leaves out follow by number. A bad line is reported and skipped.
    pub fn new(list: &str, available: &[u32]) -> (Self, Vec<OrderError>) {
        let (mut order, mut errors) = (Vec::new(), Vec::new());
        for (line, text) in (1..).zip(list.lines()) {
            let text = without_comment(text);
            match text.parse() {
                _ if text.is_empty() => {}
                Err(_) => errors.push(OrderError::NotANumber { line, text }),
                Ok(number) if order.contains(&number) => {
                    errors.push(OrderError::Repeated { line, number })
                }
                Ok(number) if !available.contains(&number) => {
                    errors.push(OrderError::Missing { line, number })
                }
                Ok(number) => order.push(number),
            }
        }
        let mut unlisted: Vec<_> =
            available.iter().filter(|number| !order.contains(number)).collect();
        unlisted.sort_unstable();
        unlisted.dedup();
        order.extend(unlisted);
        (Self { order }, errors)
    }

    /// The number of the level in the file at `path`.
    pub fn number_of(path: &str) -> Option<u32> {
        let name = path.rsplit(['/', '\\']).next()?.to_lowercase();
        name.strip_suffix(".toml")?.parse().ok().filter(|&number| number > 0)
    }

    /// The first of `paths` for each number, and a fault for each further one.
    pub fn numbered(paths: impl Iterator<Item = String>) -> (BTreeMap<u32, String>, Vec<String>) {
        let (mut numbered, mut faults) = (BTreeMap::new(), Vec::new());
        for (number, path) in paths.filter_map(|path| Some((Self::number_of(&path)?, path))) {
            match numbered.get(&number) {
                Some(taken) => faults.push(format!("{path}: level {number} is {taken} already")),
                None => _ = numbered.insert(number, path),
            }
        }
        (numbered, faults)
    }

    pub fn order(&self) -> &[u32] {
        &self.order
    }

    pub fn after(&self, level: u32) -> Option<u32> {
        self.order.get(self.place(level)? + 1).copied()
    }

    pub fn is_unlocked(&self, level: u32, progress: &Progress) -> bool {
        self.place(level).is_some_and(|place| place <= self.frontier(progress))
    }

    /// The stars of each level in the order of play, or `None` if it is locked.
    pub fn stars_in_order(&self, progress: &Progress) -> impl Iterator<Item = Option<u8>> {
        let frontier = self.frontier(progress);
        let stars = |level| progress.stars.get(level).copied().unwrap_or(0);
        self.order.iter().enumerate().map(move |(at, level)| (at <= frontier).then(|| stars(level)))
    }

    /// The level to continue with: the saved one if it can be played, else the furthest unlocked.
    pub fn current(&self, progress: &Progress) -> Option<u32> {
        let saved = Some(progress.current_level).filter(|&level| self.is_unlocked(level, progress));
        saved.or(self.order.get(self.frontier(progress)).copied())
    }

    /// Keeps the better stars and unlocks the next level. Nothing that was earned is taken back.
    pub fn record_win(&self, level: u32, stars: u8, progress: &mut Progress) {
        let best = progress.stars.entry(level).or_default();
        *best = stars.max(*best);
        progress.current_level = self.after(level).unwrap_or(level);
        // A level that this campaign lacks was unlocked in a longer one, and stays so.
        if self.place(progress.max_unlocked).is_some()
            || progress.max_unlocked < progress.current_level
        {
            progress.max_unlocked =
                self.order.get(self.frontier(progress)).copied().unwrap_or(level);
        }
    }

    fn place(&self, level: u32) -> Option<usize> {
        self.order.iter().position(|&number| number == level)
    }

    /// The place of the furthest unlocked level. Stars count too, so that reordering the levels,
    /// or adding some after the last, locks nobody out.
    fn frontier(&self, progress: &Progress) -> usize {
        let has_stars = |level| progress.stars.get(level).is_some_and(|&stars| stars > 0);
        let past_wins = self.order.iter().rposition(has_stars).map_or(0, |place| place + 1);
        let saved = self
            .place(progress.max_unlocked)
            .or_else(|| self.order.iter().rposition(|&level| level < progress.max_unlocked));
        past_wins.max(saved.unwrap_or(0)).min(self.order.len().saturating_sub(1))
    }
}

fn without_comment(line: &str) -> String {
    line.chars().map(ascii_twin).take_while(|&c| c != '#').collect::<String>().trim().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn progress(max_unlocked: u32, stars: &[(u32, u8)]) -> Progress {
        Progress { current_level: 1, max_unlocked, stars: stars.iter().copied().collect() }
    }

    fn unlocked(campaign: &Campaign, progress: &Progress) -> Vec<u32> {
        campaign
            .order()
            .iter()
            .copied()
            .filter(|&level| campaign.is_unlocked(level, progress))
            .collect()
    }

    #[test]
    fn unlisted_levels_follow_and_bad_lines_are_named() {
        let list = Campaign::list_in("\u{feff}３ ＃ first\r\n\nx\n001\n3\n9".as_bytes()).unwrap();
        let (campaign, errors) = Campaign::new(&list, &[4, 1, 2, 3]);
        assert_eq!(campaign.order(), [3, 1, 2, 4]);
        let errors: Vec<_> = errors.iter().map(ToString::to_string).collect();
        assert_eq!(
            errors,
            [
                "3: \"x\" is not a level number",
                "5: level 3 is listed twice",
                "6: there is no file for level 9"
            ]
        );
    }

    #[test]
    fn a_win_unlocks_the_next_in_the_order_of_play() {
        let (campaign, _) = Campaign::new("1\n7\n2", &[1, 2, 7]);
        let mut progress = progress(1, &[]);
        assert_eq!(unlocked(&campaign, &progress), [1]);
        campaign.record_win(1, 2, &mut progress);
        assert_eq!(unlocked(&campaign, &progress), [1, 7]);
        assert_eq!((progress.current_level, progress.max_unlocked), (7, 7));
    }

    #[test]
    fn a_worse_replay_takes_nothing_back() {
        let (campaign, _) = Campaign::new("", &[1, 2, 3]);
        for max_unlocked in [3, 40] {
            let mut progress = progress(max_unlocked, &[(1, 3)]);
            campaign.record_win(1, 1, &mut progress);
            assert_eq!((progress.stars[&1], progress.max_unlocked), (3, max_unlocked));
            assert_eq!(unlocked(&campaign, &progress), [1, 2, 3]);
        }
    }

    #[test]
    fn levels_added_after_the_last_win_are_open() {
        let (campaign, _) = Campaign::new("", &[1, 2, 3, 4]);
        assert_eq!(unlocked(&campaign, &progress(2, &[(1, 1), (2, 1)])), [1, 2, 3]);
    }

    #[test]
    fn a_locked_or_missing_current_level_gives_way_to_the_furthest_unlocked() {
        let (campaign, _) = Campaign::new("", &[1, 2, 3]);
        for current_level in [3, 99] {
            assert_eq!(campaign.current(&Progress { current_level, ..progress(2, &[]) }), Some(2));
        }
        assert_eq!(Campaign::default().current(&progress(1, &[])), None);
    }
}
