use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Playing,
    Won,
    Lost(Loss),
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost(_) => "lost",
        }
    }
}

/// Why a level was lost. It prints as a message for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    #[error("the moves are used up")]
    OutOfMoves,
    #[error("the time is up")]
    OutOfTime,
    #[error("no swap is left, and no shuffle can make one")]
    NoSwaps,
    #[error("a countdown has reached 0")]
    Countdown,
    #[error("a script has ended the game")]
    Script,
}

impl Loss {
    pub fn name(self) -> &'static str {
        match self {
            Self::OutOfMoves => "out_of_moves",
            Self::OutOfTime => "out_of_time",
            Self::NoSwaps => "no_swaps",
            Self::Countdown => "countdown",
            Self::Script => "script",
        }
    }
}
