//! The keys of swap mode in a replay file.

use std::fmt;

use super::{Game, Input, Level, Library, Playthrough};
use crate::Problem;
use crate::history::{History, Places, Start};
use crate::toml_file::table::Table;
use crate::toml_file::values::{self, choice, embedded, number, switch};

/// A game as its start and its inputs. It prints as a replay file.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    history: History<Opening>,
    claim: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opening {
    pub level: Level,
    pub is_real_time: bool,
}

/// How a game stands at the end of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// As [`Status::name`](super::Status::name) gives it.
    pub status: &'static str,
    pub score: u64,
    pub bonus: u64,
}

impl Outcome {
    pub fn of(game: &Game) -> Self {
        Self { status: game.status().name(), score: game.score(), bonus: game.bonus() }
    }

    fn read(result: &mut Table) -> Option<Self> {
        let statuses = choice(&["playing", "won", "lost"], |name| name);
        let status = result.required("status", "\"won\"", statuses).into_value();
        let [score, bonus] = ["score", "bonus"]
            .map(|key| result.required(key, "1000", number(0..=i64::MAX as u64)).into_value());
        Some(Self { status: status?, score: score?, bonus: bonus? })
    }
}

impl Playthrough {
    pub fn replay(&self) -> Replay {
        Replay { history: self.history.clone(), claim: Outcome::of(&self.game) }
    }
}

impl Replay {
    /// The game before any input.
    pub fn start(&self) -> Playthrough {
        let History { start, seed, .. } = &self.history;
        Playthrough::new(&start.level, *seed, start.is_real_time)
    }

    pub fn inputs(&self) -> &[Input] {
        &self.history.inputs
    }

    /// How the file says that the game ended.
    pub fn claim(&self) -> Outcome {
        self.claim
    }

    /// The game after all of it.
    pub fn play(&self) -> Playthrough {
        let mut playthrough = self.start();
        self.inputs().iter().for_each(|&input| _ = playthrough.apply(input, &mut ()));
        playthrough
    }

    pub(crate) fn read(top: &mut Table) -> Option<(Self, Places)> {
        let (history, places) = History::read(top).unzip();
        let claim = top.section("result", Outcome::read);
        Some((Self { history: history?, claim: claim? }, places?))
    }

    /// Plays the inputs for as long as `has_time`, and names the first illegal one at its place.
    pub(crate) fn illegal_input(
        &self,
        places: Places,
        mut has_time: impl FnMut() -> bool,
    ) -> Option<Problem> {
        let (mut game, places) = (self.start(), places.into_iter().take_while(|_| has_time()));
        self.history.first_refused(places, |&input| game.apply(input, &mut ()))
    }
}

impl Start for Opening {
    const MODE: &str = "swap";
    const RULES_VERSION: u32 = 1;
    /// Twice what the longest level takes, a wait before each move included.
    const MAX_INPUTS: usize = 40_000;
    const INPUTS_PER_LINE: usize = 10;
    const EXAMPLE: &str = "\"c2-c3 hammer:a1\"";

    type Input = Input;

    fn read(top: &mut Table) -> Option<Self> {
        let library = top.field("elements", embedded(Library::parse)).into_value();
        let folder = top.field("folder", values::text).into_value().unwrap_or_default();
        let library = library.unwrap_or_default().in_folder(&folder);
        let level = embedded(|text| Level::parse_with(text, &library));
        let level = top.required("level", "'''...'''", level).into_value();
        let is_real_time = top.field("real_time", switch).into_value().unwrap_or(false);
        Some(Self { level: level?, is_real_time })
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (level, library) = (toml::Value::from(self.level.text()), self.level.library());
        writeln!(f, "real_time = {}\nlevel = {level}", self.is_real_time)?;
        let keys = [("elements", library.to_string()), ("folder", library.folder().into())];
        (keys.into_iter().filter(|(_, text)| !text.is_empty()))
            .try_for_each(|(key, text)| writeln!(f, "{key} = {}", toml::Value::from(text)))
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { history, claim: Outcome { status, score, bonus } } = self;
        writeln!(f, "{history}\n[result]\nstatus = \"{status}\"\nscore = {score}\nbonus = {bonus}")
    }
}
