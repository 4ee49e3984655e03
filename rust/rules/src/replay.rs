//! A replay file of any mode: a game's history, and the result that it claims.

use std::fmt;

use crate::history::{self, Places, Start};
use crate::toml_file::source::Source;
use crate::toml_file::table::Table;
use crate::{Problems, blocks, swap, toml_file};

/// A game that can be played again. It prints as its file.
#[derive(Clone, Debug, PartialEq)]
pub enum Replay {
    Swap(Box<swap::Replay>),
    Blocks(blocks::Replay),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Swap,
    Blocks,
}

impl Mode {
    const ALL: [Self; 2] = [Self::Swap, Self::Blocks];

    pub fn name(self) -> &'static str {
        match self {
            Self::Swap => swap::Opening::MODE,
            Self::Blocks => blocks::Way::MODE,
        }
    }

    fn rules_version(self) -> u32 {
        match self {
            Self::Swap => swap::Opening::RULES_VERSION,
            Self::Blocks => blocks::Way::RULES_VERSION,
        }
    }
}

impl Replay {
    pub const MAX_BYTES: usize = 1024 * 1024;

    /// Reads a replay file in UTF-8 or UTF-16, or finds all that is wrong with it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problems> {
        Self::from_bytes_while(bytes, || true)
    }

    /// Only playing shows whether a swap is legal, and the file's size puts no bound on how long
    /// that takes. So it comes after all other checks, and ends early unless `has_time`.
    pub fn from_bytes_while(
        bytes: &[u8],
        has_time: impl FnMut() -> bool,
    ) -> Result<Self, Problems> {
        let text = toml_file::decode(bytes, Self::MAX_BYTES)?;
        let (replay, places) = toml_file::read(&text, Self::MAX_BYTES, |top, _| Self::read(top))?;
        if let Self::Swap(swaps) = &replay
            && let Some(problem) = swaps.illegal_input(places, has_time)
        {
            return Err(Source::new(&text)?.locate(vec![problem]));
        }
        Ok(replay)
    }

    /// With the places of the inputs that may prove illegal. Blocks mode has none.
    fn read(top: &mut Table) -> Option<(Self, Places)> {
        Some(match history::mode(top, &Mode::ALL, Mode::name, Mode::rules_version)? {
            Mode::Swap => {
                let (replay, places) = swap::Replay::read(top)?;
                (Self::Swap(replay.into()), places)
            }
            Mode::Blocks => (Self::Blocks(blocks::Replay::read(top)?), Vec::new()),
        })
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Swap(_) => Mode::Swap,
            Self::Blocks(_) => Mode::Blocks,
        }
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(replay) => replay.fmt(f),
            Self::Blocks(replay) => replay.fmt(f),
        }
    }
}

impl TryFrom<Replay> for swap::Replay {
    /// The mode that it is of instead.
    type Error = Mode;

    fn try_from(replay: Replay) -> Result<Self, Mode> {
        match replay {
            Replay::Swap(replay) => Ok(*replay),
            other => Err(other.mode()),
        }
    }
}

impl TryFrom<Replay> for blocks::Replay {
    /// The mode that it is of instead.
    type Error = Mode;

    fn try_from(replay: Replay) -> Result<Self, Mode> {
        match replay {
            Replay::Blocks(replay) => Ok(replay),
            other => Err(other.mode()),
        }
    }
}
