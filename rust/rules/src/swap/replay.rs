//! The keys of swap mode in a replay file.

use std::fmt;
use std::ops::Range;

use super::{Game, Input, Level, Library, Playthrough};
use crate::Problem;
use crate::replay::{Mode, write_envelope};
use crate::text::excerpt;
use crate::toml_file::table::{Table, Value};
use crate::toml_file::values::{self, Converted, choice, embedded, number, switch, within};

/// Twice what the longest level takes, a wait before each move included.
const MAX_INPUTS: usize = 40_000;
const INPUTS_PER_LINE: usize = 10;

/// A game as its start and its inputs. It prints as a replay file.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    level: Level,
    seed: u64,
    is_real_time: bool,
    inputs: Vec<Input>,
    claim: Outcome,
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
}

impl Playthrough {
    pub fn replay(&self) -> Replay {
        Replay {
            level: self.game.level().clone(),
            seed: self.seed,
            is_real_time: self.is_real_time,
            inputs: self.inputs.clone(),
            claim: Outcome::of(&self.game),
        }
    }
}

impl Replay {
    /// Raise it with any change that makes the same inputs give another game, and keep the old
    /// rules for the replays that name them.
    pub(crate) const RULES_VERSION: u32 = 1;

    /// The game before any input.
    pub fn start(&self) -> Playthrough {
        Playthrough::new(&self.level, self.seed, self.is_real_time)
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// How the file says that the game ended.
    pub fn claim(&self) -> Outcome {
        self.claim
    }

    /// The game after all of it.
    pub fn play(&self) -> Playthrough {
        let mut playthrough = self.start();
        self.inputs.iter().for_each(|&input| _ = playthrough.apply(input, &mut ()));
        playthrough
    }

    /// The replay, and where each input stands in the file. No input is played yet.
    pub(crate) fn read(top: &mut Table, seed: Option<u64>) -> Option<(Self, Vec<Range<usize>>)> {
        let library = top.field("elements", embedded(Library::parse)).into_value();
        let folder = top.field("folder", values::text).into_value().unwrap_or_default();
        let library = library.unwrap_or_default().in_folder(&folder);
        let level = embedded(|text| Level::parse_with(text, &library));
        let level = top.required("level", "'''...'''", level).into_value();
        let is_real_time = top.field("real_time", switch).into_value().unwrap_or(false);
        let inputs = top.required("inputs", "\"c2-c3 hammer:a1\"", inputs).into_value();
        let claim = top.section("result", |result| {
            let status = result.required(
                "status",
                "\"won\"",
                choice(&["playing", "won", "lost"], |name| name),
            );
            let [score, bonus] = ["score", "bonus"]
                .map(|key| result.required(key, "1000", number(0..=i64::MAX as u64)));
            Some(Outcome {
                status: status.into_value()?,
                score: score.into_value()?,
                bonus: bonus.into_value()?,
            })
        });
        let (inputs, places) = inputs?.into_iter().unzip();
        Some((Self { level: level?, seed: seed?, is_real_time, inputs, claim: claim? }, places))
    }

    /// Plays the inputs for as long as `has_time`, and names the first illegal one at its place.
    pub(crate) fn illegal_input(
        &self,
        places: &[Range<usize>],
        mut has_time: impl FnMut() -> bool,
    ) -> Option<Problem> {
        let mut game = self.start();
        let inputs = (1..).zip(&self.inputs).zip(places);
        inputs.take_while(|_| has_time()).find_map(|((number, input), place)| {
            let cause = game.apply(*input, &mut ()).err()?;
            Some(refusal(place.clone(), number, &input.to_string(), cause))
        })
    }
}

fn inputs(key: &str, value: &Value) -> Converted<Vec<(Input, Range<usize>)>> {
    let text = values::text(key, value)?;
    if text.split_whitespace().count() > MAX_INPUTS {
        let message = format!("there are more than {MAX_INPUTS} inputs");
        return Err(vec![Problem::new(value.span(), message)]);
    }
    let read = |(number, word): (usize, &str)| {
        let place = within(value, &text, word);
        match word.parse() {
            Ok(input) => Ok((input, place)),
            Err(cause) => Err(vec![refusal(place, number, word, cause)]),
        }
    };
    (1..).zip(text.split_whitespace()).map(read).collect()
}

fn refusal(place: Range<usize>, number: usize, word: &str, cause: impl fmt::Display) -> Problem {
    Problem::new(place, format!("input {number}, `{}`: {cause}", excerpt(word)))
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_envelope(f, Mode::Swap, self.seed)?;
        writeln!(
            f,
            "real_time = {}\nlevel = {}",
            self.is_real_time,
            toml::Value::from(self.level.text())
        )?;
        let library = self.level.library();
        for (key, text) in [("elements", library.to_string()), ("folder", library.folder().into())]
        {
            if !text.is_empty() {
                writeln!(f, "{key} = {}", toml::Value::from(text))?;
            }
        }
        writeln!(f, "inputs = '''")?;
        for line in self.inputs.chunks(INPUTS_PER_LINE) {
            writeln!(f, "{}", line.iter().map(Input::to_string).collect::<Vec<_>>().join(" "))?;
        }
        let Outcome { status, score, bonus } = self.claim;
        writeln!(f, "'''\n\n[result]\nstatus = \"{status}\"\nscore = {score}\nbonus = {bonus}")
    }
}
