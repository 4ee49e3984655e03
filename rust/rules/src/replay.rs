//! The replay file of every mode: an envelope, then the mode's own keys.
//!
//! ```toml
//! replay = 1       # the version of this format
//! mode = "blocks"
//! rules = 1        # the version of the mode's rules
//! seed = 7
//! ```

use std::fmt;
use std::ops::Range;

use crate::toml_file::source::Source;
use crate::toml_file::table::{Table, Value};
use crate::toml_file::values::{Converted, choice, number};
use crate::{Problem, Problems, blocks, swap, toml_file};

const FORMAT_VERSION: u32 = 1;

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
            Self::Swap => "swap",
            Self::Blocks => "blocks",
        }
    }

    fn rules_version(self) -> u32 {
        match self {
            Self::Swap => swap::Replay::RULES_VERSION,
            Self::Blocks => blocks::Replay::RULES_VERSION,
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
            && let Some(problem) = swaps.illegal_input(&places, has_time)
        {
            return Err(Source::new(&text)?.locate(vec![problem]));
        }
        Ok(replay)
    }

    /// With the places of the inputs that may prove illegal. Blocks mode has none.
    fn read(top: &mut Table) -> Option<(Self, Vec<Range<usize>>)> {
        let Some(mode) = known_mode(top) else {
            top.skip_rest();
            return None;
        };
        let seed = top.required("seed", "1", number(i64::MIN..=i64::MAX));
        let seed = seed.into_value().map(i64::cast_unsigned);
        Some(match mode {
            Mode::Swap => {
                let (replay, places) = swap::Replay::read(top, seed)?;
                (Self::Swap(replay.into()), places)
            }
            Mode::Blocks => (Self::Blocks(blocks::Replay::read(top, seed)?), Vec::new()),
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

/// The lines that a replay file starts with. TOML's integers are signed.
pub(crate) fn write_envelope(f: &mut fmt::Formatter<'_>, mode: Mode, seed: u64) -> fmt::Result {
    writeln!(f, "replay = {FORMAT_VERSION}\nmode = \"{}\"", mode.name())?;
    writeln!(f, "rules = {}\nseed = {}", mode.rules_version(), seed.cast_signed())
}

/// The file's mode, if this release can play its format and its rules.
fn known_mode(top: &mut Table) -> Option<Mode> {
    top.required("replay", "1", version("the replay format", FORMAT_VERSION)).into_value()?;
    let mode = top.required("mode", "\"blocks\"", choice(&Mode::ALL, Mode::name)).into_value()?;
    top.required("rules", "1", version("the rules", mode.rules_version())).into_value()?;
    Some(mode)
}

/// What an earlier release wrote is never refused: new rules must keep the old ones for its replays.
fn version(of: &str, known: u32) -> impl Fn(&str, &Value) -> Converted<()> {
    move |key, value| {
        let given = number(1..=u32::MAX)(key, value)?;
        if given <= known {
            return Ok(());
        }
        let message = format!("this needs version {given} of {of}, and this release has {known}");
        Err(vec![Problem::new(value.span(), message).with_help("use a newer release")])
    }
}
