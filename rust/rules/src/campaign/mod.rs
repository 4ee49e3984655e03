//! The order of play, and what a player has unlocked.

#[cfg(feature = "editing")]
mod editing;
mod names;
mod progress;

pub use names::Numbered;
pub use progress::Progress;

use crate::text::ascii_twin;
use crate::{Problems, toml_file};

/// Level numbers in the order of play. A number is a level's identity, not its place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Campaign {
    order: Vec<u32>,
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
