//! The keys of blocks mode in a replay file.

use std::fmt;
use std::str::FromStr;

use super::{Replay, Timed};
use crate::blocks::{Button, Handling, Input, Outcome, RuleSet, Stage, Status, Way};
use crate::history::{History, Start};
use crate::toml_file::table::Table;
use crate::toml_file::values::{choice, embedded, number};

/// In the order of [`Button::ALL`]: a capital presses, and a small letter releases.
const LETTERS: &str = "LRSDCAH";

impl Replay {
    pub(crate) fn read(top: &mut Table) -> Option<Self> {
        let history = History::read(top);
        let claim = top.section("result", |result| {
            let status = result.required("status", "\"won\"", choice(&Status::ALL, Status::name));
            let score = result.required("score", "1000", number(0..=i64::MAX as u64));
            let rows = result.required("rows", "40", number(0..=u32::MAX));
            let ticks = result.required("ticks", "3600", number(0..=u32::MAX));
            Some(Outcome {
                status: status.into_value()?,
                score: score.into_value()?,
                rows: rows.into_value()?,
                ticks: ticks.into_value()?,
            })
        });
        Some(Self { history: history?.0, claim: claim? })
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { history, claim: Outcome { status, score, rows, ticks } } = self;
        writeln!(f, "{history}\n[result]\nstatus = \"{}\"", status.name())?;
        writeln!(f, "score = {score}\nrows = {rows}\nticks = {ticks}")
    }
}

impl Start for Way {
    const MODE: &str = "blocks";
    const RULES_VERSION: u32 = 1;
    /// The file's size is the only bound.
    const MAX_INPUTS: usize = usize::MAX;
    const INPUTS_PER_LINE: usize = 24;
    const EXAMPLE: &str = "\"20L 4l 9D\"";

    type Input = Timed;

    fn read(top: &mut Table) -> Option<Self> {
        let names = choice(&["marathon", "sprint", "stage"], |name| name);
        let rules = choice(&RuleSet::ALL, RuleSet::name);
        let stage = embedded(|text| Ok(Way::Stage(Stage::parse(text)?.into())));
        match top.required("way", "\"sprint\"", names).into_value() {
            Some("stage") => top.required("stage", "'''...'''", stage).into_value(),
            Some(name) => {
                let rules = top.required("rule_set", "\"modern\"", rules).into_value()?;
                Some(if name == "sprint" { Way::Sprint(rules) } else { Way::Marathon(rules) })
            }
            None => {
                top.field("stage", stage);
                top.field("rule_set", rules);
                None
            }
        }
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "way = \"{}\"", self.name())?;
        match self.stage() {
            Some(stage) => writeln!(f, "stage = {}", toml::Value::from(stage.text())),
            None => writeln!(f, "rule_set = \"{}\"", self.rules().name()),
        }
    }
}

impl FromStr for Timed {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        parse(word).ok_or_else(|| {
            format!("write the ticks to wait and one of the letters {LETTERS}, as in 12L")
        })
    }
}

fn parse(word: &str) -> Option<Timed> {
    let (wait, rest) = word.split_at(word.find(|c: char| !c.is_ascii_digit())?);
    let wait = if wait.is_empty() { 0 } else { wait.parse().ok()? };
    let input = if let Some(numbers) = rest.strip_prefix('=') {
        let numbers: Option<Vec<u32>> = numbers.split('/').map(|n| n.parse().ok()).collect();
        let [delay, rate, soft_drop] = numbers?.try_into().ok()?;
        Input::Adjust(Handling::from_ticks(delay, rate, soft_drop))
    } else {
        let letter: char = rest.parse().ok()?;
        let button = Button::ALL[LETTERS.find(letter.to_ascii_uppercase())?];
        if letter.is_uppercase() { Input::Press(button) } else { Input::Release(button) }
    };
    Some(Timed { wait, input })
}

impl fmt::Display for Timed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |button| &LETTERS[button as usize..][..1];
        if self.wait > 0 {
            self.wait.fmt(f)?;
        }
        match self.input {
            Input::Press(button) => letter(button).fmt(f),
            Input::Release(button) => letter(button).to_lowercase().fmt(f),
            Input::Adjust(Handling { delay, rate, soft_drop }) => {
                write!(f, "={delay}/{rate}/{soft_drop}")
            }
        }
    }
}
