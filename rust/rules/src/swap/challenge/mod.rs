//! The games beside the campaign.

mod daily;
mod date;
mod sketch;

use std::fmt;
use std::str::FromStr;

pub use date::Date;

use super::{Game, Level, Swap};
use crate::Problems;
use crate::text::excerpt;

/// ```
/// # use matchthree_rules::swap::Challenge;
/// for name in ["endless", "minute", "2028-02-29"] {
///     assert_eq!(name.parse::<Challenge>().unwrap().to_string(), name);
/// }
/// assert!("2027-02-29".parse::<Challenge>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenge {
    /// No goal, and as many moves as a level can have.
    Endless,
    /// No goal, and 60 seconds.
    Minute,
    Daily(Date),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a challenge; there are endless, minute, and dates such as 2026-04-14")]
pub struct ParseChallengeError(String);

impl Challenge {
    /// A daily level's moves and stars are fitted to how `player` fares in it.
    pub fn level(self, player: impl Fn(&Game) -> Option<Swap>) -> Result<Level, Problems> {
        match self {
            Self::Endless => open_level(&format!("moves = {}\ncolors = 6", Level::MAX_MOVES)),
            Self::Minute => open_level("seconds = 60\ncolors = 5"),
            Self::Daily(date) => daily::level(date, &player),
        }
    }

    /// The seed that everyone plays, if there is one.
    pub fn seed(self) -> Option<u32> {
        match self {
            Self::Daily(date) => Some(date.number()),
            Self::Endless | Self::Minute => None,
        }
    }

    /// Whether it is played for its score alone, and earns no stars.
    pub fn is_for_score(self) -> bool {
        !matches!(self, Self::Daily(_))
    }

    /// One that is played for its score takes none, so that scores can be compared.
    pub fn takes_boosters(self) -> bool {
        !self.is_for_score()
    }

    /// Whether its score is a record at any moment, and not only once it is won.
    pub fn counts_unfinished(self) -> bool {
        self == Self::Endless
    }
}

fn open_level(keys: &str) -> Result<Level, Problems> {
    let board = ". . . . . . . .\n".repeat(8);
    Level::parse(&format!("{keys}\npieces = '''\n{board}'''\n\n[rules]\npropellers = true\n"))
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Endless => f.write_str("endless"),
            Self::Minute => f.write_str("minute"),
            Self::Daily(date) => date.fmt(f),
        }
    }
}

impl FromStr for Challenge {
    type Err = ParseChallengeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "endless" => Ok(Self::Endless),
            "minute" => Ok(Self::Minute),
            _ => Date::parse(text)
                .map(Self::Daily)
                .ok_or_else(|| ParseChallengeError(excerpt(text).to_string())),
        }
    }
}
