//! A game saved as text. It holds the state itself, so it opens even if the rules have changed.

use serde::{Deserialize, Serialize};

use super::engine::SavedState;
use super::{Level, Playthrough};
use crate::printable;
use crate::toml_file::source::Source;

const NEWER: &str = "it was written by a newer version of the game";
const VERSION: u32 = 1;
const MAX_BYTES: usize = 512 * 1024;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Snapshot {
    snapshot: u32,
    /// Signed, as TOML's integers are.
    seed: i64,
    real_time: bool,
    level: String,
    inputs: String,
    state: SavedState,
    previous: Option<SavedState>,
}

#[derive(Deserialize)]
struct Header {
    snapshot: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the saved game cannot be opened: {0}")]
pub struct SnapshotError(String);

impl SnapshotError {
    pub fn is_from_newer_version(&self) -> bool {
        self.0 == NEWER
    }
}

fn refusal(cause: impl ToString) -> SnapshotError {
    SnapshotError(printable(&cause.to_string()).to_string())
}

fn read<T: for<'de> Deserialize<'de>>(text: &str) -> Result<T, SnapshotError> {
    toml::from_str(text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        refusal(format!("line {}: {}", before.matches('\n').count() + 1, error.message()))
    })
}

impl Playthrough {
    pub fn snapshot(&self) -> Result<String, SnapshotError> {
        let snapshot = Snapshot {
            snapshot: VERSION,
            seed: self.seed.cast_signed(),
            real_time: self.is_real_time,
            level: self.game.level().text().to_owned(),
            inputs: self.inputs_text(),
            state: self.game.save(),
            previous: self.previous.as_ref().map(|game| game.save()),
        };
        toml::to_string(&snapshot).map_err(refusal)
    }

    pub fn resume(text: &str) -> Result<Self, SnapshotError> {
        if text.len() > MAX_BYTES {
            return Err(refusal(format!("it is larger than {} KiB", MAX_BYTES / 1024)));
        }
        Source::new(text).map_err(|problems| refusal(problems.report("its text")))?;
        if read::<Header>(text)?.snapshot > VERSION {
            return Err(refusal(NEWER));
        }
        let saved: Snapshot = read(text)?;
        let level =
            Level::parse(&saved.level).map_err(|problems| refusal(problems.report("its level")))?;
        let mut resumed = Self::new(&level, saved.seed.cast_unsigned(), saved.real_time);
        resumed.inputs = saved
            .inputs
            .split_whitespace()
            .map(str::parse)
            .collect::<Result<_, _>>()
            .map_err(refusal)?;
        if let Some(previous) = saved.previous {
            resumed.previous.insert(resumed.game.clone()).load(previous).map_err(refusal)?;
        }
        resumed.game.load(saved.state).map_err(refusal)?;
        Ok(resumed)
    }
}
