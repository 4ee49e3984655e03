//! The order of play, and what a player has unlocked.

#[cfg(feature = "editing")]
mod editing;
pub mod ladder;
mod names;
mod progress;

pub use names::Numbered;
pub use progress::Progress;

use std::collections::BTreeSet;
use std::ops::Range;

use crate::text::ascii_twin;
use crate::{Problems, printable, toml_file};

/// Level numbers in the order of play. A number is a level's identity, not its place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Campaign {
    order: Vec<u32>,
    /// The title of each, with the place of the level after it.
    headings: Vec<(usize, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// May be empty.
    pub title: String,
    /// In the order of play, from 0. Never empty.
    pub places: Range<usize>,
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
    /// How long chapters are in a list that has no heading.
    const USUAL_CHAPTER: usize = 10;

    /// The list in a file, which may be in UTF-8 or UTF-16.
    pub fn list_in(file: &[u8]) -> Result<String, Problems> {
        toml_file::decode(file, toml_file::MAX_LEVEL_BYTES)
    }

    /// Orders the `available` levels as `list` says, a number on each line, `#` starting a
    /// comment and `[A Title]` a chapter. Those that it leaves out follow by number. A bad line is
    /// reported and skipped.
    pub fn new(list: &str, available: &[u32]) -> (Self, Vec<OrderError>) {
        let (mut order, mut errors) = (Vec::new(), Vec::new());
        let mut headings = Vec::new();
        let mut unlisted: BTreeSet<u32> = available.iter().copied().collect();
        for (line, text) in (1..).zip(list.lines()) {
            if let Some(title) = heading(text) {
                headings.push((order.len(), title));
                continue;
            }
            let text = without_comment(text);
            match text.parse() {
                _ if text.is_empty() => {}
                Err(_) => errors.push(OrderError::NotANumber { line, text }),
                Ok(number) if unlisted.remove(&number) => order.push(number),
                Ok(number) if available.contains(&number) => {
                    errors.push(OrderError::Repeated { line, number })
                }
                Ok(number) => errors.push(OrderError::Missing { line, number }),
            }
        }
        order.extend(unlisted);
        (Self { order, headings }, errors)
    }

    /// With only the levels that `is_kept`, each in its chapter.
    pub fn only(&self, is_kept: impl Fn(u32) -> bool) -> Self {
        let kept: Vec<usize> =
            (0..self.order.len()).filter(|&at| is_kept(self.order[at])).collect();
        let moved = |(place, title): &(usize, String)| {
            (kept.partition_point(|at| at < place), title.clone())
        };
        let headings = self.headings.iter().map(moved).collect();
        Self { order: kept.iter().map(|&at| self.order[at]).collect(), headings }
    }

    /// Every level is in one.
    pub fn chapters(&self) -> Vec<Chapter> {
        let step = if self.headings.is_empty() { Self::USUAL_CHAPTER } else { usize::MAX };
        let untitled = (0..self.order.len()).step_by(step).map(|place| (place, String::new()));
        let starts: Vec<_> = untitled.chain(self.headings.iter().cloned()).collect();
        let ends = starts.iter().skip(1).map(|start| start.0).chain([self.order.len()]);
        let chapters = (starts.iter().zip(ends))
            .map(|((first, title), end)| Chapter { title: title.clone(), places: *first..end });
        chapters.filter(|chapter| !chapter.places.is_empty()).collect()
    }

    pub fn order(&self) -> &[u32] {
        &self.order
    }

    pub fn after(&self, level: u32) -> Option<u32> {
        self.order.get(self.place(level)? + 1).copied()
    }

    fn place(&self, level: u32) -> Option<usize> {
        self.order.iter().position(|&number| number == level)
    }
}

/// The title, if `line` starts a chapter.
fn heading(line: &str) -> Option<String> {
    let inside = line.trim().strip_prefix(|it| ascii_twin(it) == '[')?;
    let (title, rest) = inside.split_once(|it| ascii_twin(it) == ']')?;
    without_comment(rest).is_empty().then(|| printable(title.trim()))
}

fn without_comment(line: &str) -> String {
    line.chars().map(ascii_twin).take_while(|&c| c != '#').collect::<String>().trim().into()
}

#[cfg(test)]
mod tests {
    use super::*;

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
}
