//! All that can be done to a game, and its text form.

use std::fmt;
use std::str::FromStr;

use super::{ParseSwapError, Swap};
use crate::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Booster {
    Hammer,
    FreeSwap,
    Shuffle,
    Undo,
    MoreMoves,
}

impl Booster {
    pub const ALL: [Self; 5] =
        [Self::Hammer, Self::FreeSwap, Self::Shuffle, Self::Undo, Self::MoreMoves];

    pub fn name(self) -> &'static str {
        ["hammer", "free_swap", "shuffle", "undo", "more_moves"][self as usize]
    }
}

/// ```
/// # use matchthree_rules::swap::Input;
/// for text in ["c2-c3", "hammer:c2", "free:c2-c3", "shuffle", "undo", "more", "wait:1500"] {
///     assert_eq!(text.parse::<Input>().unwrap().to_string(), text);
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Swap(Swap),
    /// Hits one cell.
    Hammer(Cell),
    /// Swaps two neighbors that need not make a run.
    FreeSwap(Swap),
    Shuffle,
    /// Takes back the last swap, hammer or shuffle, but not the time that has passed since.
    Undo,
    /// Five more moves, or ten more seconds, also after the last.
    MoreMoves,
    /// Milliseconds pass in a timed level.
    Wait(u32),
}

impl Input {
    pub fn booster(self) -> Option<Booster> {
        match self {
            Self::Swap(_) | Self::Wait(_) => None,
            Self::Hammer(_) => Some(Booster::Hammer),
            Self::FreeSwap(_) => Some(Booster::FreeSwap),
            Self::Shuffle => Some(Booster::Shuffle),
            Self::Undo => Some(Booster::Undo),
            Self::MoreMoves => Some(Booster::MoreMoves),
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(swap) => swap.fmt(f),
            Self::Hammer(cell) => write!(f, "hammer:{cell}"),
            Self::FreeSwap(swap) => write!(f, "free:{swap}"),
            Self::Shuffle => f.write_str("shuffle"),
            Self::Undo => f.write_str("undo"),
            Self::MoreMoves => f.write_str("more"),
            Self::Wait(milliseconds) => write!(f, "wait:{milliseconds}"),
        }
    }
}

impl FromStr for Input {
    type Err = ParseSwapError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match text.split_once(':').unwrap_or((text, "")) {
            ("hammer", cell) => Self::Hammer(cell.parse()?),
            ("free", swap) => Self::FreeSwap(swap.parse()?),
            ("shuffle", "") => Self::Shuffle,
            ("undo", "") => Self::Undo,
            ("more", "") => Self::MoreMoves,
            ("wait", time) => {
                Self::Wait(time.parse().map_err(|_| ParseSwapError::Time(time.to_owned()))?)
            }
            _ => Self::Swap(text.parse()?),
        })
    }
}
