//! A game saved as text. It holds the state itself, so it opens even if the rules have changed.

mod version_1;

use serde::{Deserialize, Serialize};

use super::engine::SavedState;
use super::{Level, Library, Playthrough};
use crate::printable;
use crate::toml_file::source::Source;

const NEWER: &str = "it was written by a newer version of the game";
const VERSION: u32 = 2;
const MAX_BYTES: usize = 512 * 1024;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Snapshot<State> {
    snapshot: u32,
    /// Signed, as TOML's integers are.
    seed: i64,
    real_time: bool,
    level: String,
    /// The definitions that the level uses, and where their pictures lie.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    elements: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    folder: String,
    inputs: String,
    state: State,
    previous: Option<State>,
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
        let library = self.game.level().library();
        let snapshot = Snapshot {
            snapshot: VERSION,
            seed: self.seed().cast_signed(),
            real_time: self.is_real_time(),
            level: self.game.level().text().to_owned(),
            elements: library.to_string(),
            folder: library.folder().to_owned(),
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
        match read::<Header>(text)?.snapshot {
            ..VERSION => Self::restore::<version_1::State>(read(text)?),
            VERSION => Self::restore::<SavedState>(read(text)?),
            _ => Err(refusal(NEWER)),
        }
    }

    fn restore<State: Into<SavedState>>(saved: Snapshot<State>) -> Result<Self, SnapshotError> {
        let library = Library::parse(&saved.elements)
            .map_err(|problems| refusal(problems.report("its elements")))?;
        let level = Level::parse_with(&saved.level, &library.in_folder(&saved.folder))
            .map_err(|problems| refusal(problems.report("its level")))?;
        let mut resumed = Self::new(&level, saved.seed.cast_unsigned(), saved.real_time);
        resumed.history.inputs = saved
            .inputs
            .split_whitespace()
            .map(str::parse)
            .collect::<Result<_, _>>()
            .map_err(refusal)?;
        if let Some(previous) = saved.previous {
            resumed.previous.insert(resumed.game.clone()).load(previous.into()).map_err(refusal)?;
        }
        resumed.game.load(saved.state.into()).map_err(refusal)?;
        Ok(resumed)
    }
}
