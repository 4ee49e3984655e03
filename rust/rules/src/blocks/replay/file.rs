//! The keys of blocks mode in a replay file.

use std::fmt;

use super::Replay;
use crate::Problem;
use crate::blocks::{Button, Handling, Input, Outcome, RuleSet, Stage, Status, Way};
use crate::replay::{Mode, write_envelope};
use crate::text::excerpt;
use crate::toml_file::table::{Table, Value};
use crate::toml_file::values::{self, Converted, choice, embedded, number, within};

/// In the order of [`Button::ALL`]: a capital presses, and a small letter releases.
const LETTERS: &str = "LRSDCAH";
const WORDS_PER_LINE: usize = 24;

impl Replay {
    pub(crate) fn read(top: &mut Table, seed: Option<u64>) -> Option<Self> {
        let way = way(top);
        let inputs = top.required("inputs", "\"20L 4l 9D\"", inputs).into_value();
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
        Some(Self { way: way?, seed: seed?, inputs: inputs?, claim: claim? })
    }
}

fn way(top: &mut Table) -> Option<Way> {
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

fn inputs(key: &str, value: &Value) -> Converted<Vec<(u32, Input)>> {
    let text = values::text(key, value)?;
    let mut now = 0_u32;
    let timed = |word| {
        let (wait, input) = parse_word(word).ok_or_else(|| {
            let message = format!("`{}` is not an input", excerpt(word));
            let help =
                format!("write the ticks to wait and one of the letters {LETTERS}, as in 12L");
            vec![Problem::new(within(value, &text, word), message).with_help(help)]
        })?;
        now = now.saturating_add(wait);
        Ok((now, input))
    };
    text.split_whitespace().map(timed).collect()
}

fn parse_word(word: &str) -> Option<(u32, Input)> {
    let (wait, rest) = word.split_at(word.find(|c: char| !c.is_ascii_digit())?);
    let wait = if wait.is_empty() { 0 } else { wait.parse().ok()? };
    if let Some(numbers) = rest.strip_prefix('=') {
        let numbers: Option<Vec<u32>> = numbers.split('/').map(|n| n.parse().ok()).collect();
        let [delay, rate, soft_drop] = numbers?.try_into().ok()?;
        return Some((wait, Input::Adjust(Handling::from_ticks(delay, rate, soft_drop))));
    }
    let letter: char = rest.parse().ok()?;
    let button = Button::ALL[LETTERS.find(letter.to_ascii_uppercase())?];
    Some((wait, if letter.is_uppercase() { Input::Press(button) } else { Input::Release(button) }))
}

fn word(wait: u32, input: Input) -> String {
    let letter = |button| &LETTERS[button as usize..][..1];
    let action = match input {
        Input::Press(button) => letter(button).into(),
        Input::Release(button) => letter(button).to_lowercase(),
        Input::Adjust(Handling { delay, rate, soft_drop }) => {
            format!("={delay}/{rate}/{soft_drop}")
        }
    };
    if wait == 0 { action } else { format!("{wait}{action}") }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_envelope(f, Mode::Blocks, self.seed)?;
        writeln!(f, "way = \"{}\"", self.way.name())?;
        match self.way.stage() {
            Some(stage) => writeln!(f, "stage = {}", toml::Value::from(stage.text()))?,
            None => writeln!(f, "rule_set = \"{}\"", self.way.rules().name())?,
        }
        let mut now = 0;
        let timed = |&(tick, input)| word(tick - std::mem::replace(&mut now, tick), input);
        let words: Vec<String> = self.inputs.iter().map(timed).collect();
        writeln!(f, "inputs = '''")?;
        words.chunks(WORDS_PER_LINE).try_for_each(|line| writeln!(f, "{}", line.join(" ")))?;
        let Outcome { status, score, rows, ticks } = self.claim;
        writeln!(f, "'''\n\n[result]\nstatus = \"{}\"", status.name())?;
        writeln!(f, "score = {score}\nrows = {rows}\nticks = {ticks}")
    }
}
