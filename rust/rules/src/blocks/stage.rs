use super::{Block, Row, RuleSet, Shape, Well};
use crate::any_level::Mode;
use crate::encoding::unify;
use crate::text::ascii_twin;
use crate::toml_file::table::Value;
use crate::toml_file::values::{self, Converted, choice, line, number, within};
use crate::{Problem, Problems, toml_file};

/// A score to reach in a given time, at a fall speed of its own.
///
/// ```
/// # use matchthree_rules::blocks::Stage;
/// let problems = Stage::parse("milliseconds_per_row = 500\nseconds = 0\nscore = 900").unwrap_err();
/// assert_eq!(problems.report("a.toml"), "a.toml:2:11: `seconds` must be at least 1, not 0");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    name: String,
    tip: String,
    pub(super) rules: RuleSet,
    pub(super) milliseconds_per_row: u32,
    seconds: u32,
    pub(super) score: u64,
    /// With no full row, and nothing above the rim.
    pub(super) well: Well,
    pub(super) first_pieces: Vec<Shape>,
    text: String,
}

impl Stage {
    pub const MAX_BYTES: usize = toml_file::MAX_LEVEL_BYTES;

    /// Reads a stage file in UTF-8 or UTF-16.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problems> {
        Mode::Blocks.explain(bytes, Self::parse(&toml_file::decode(bytes, Self::MAX_BYTES)?))
    }

    /// Reads a stage, or finds all that is wrong with it.
    pub fn parse(text: &str) -> Result<Self, Problems> {
        toml_file::read(text, Self::MAX_BYTES, |top, _| {
            let (name, tip) = (top.field("name", line), top.field("tip", line));
            let rules = top.field("rule_set", choice(&RuleSet::ALL, RuleSet::name));
            let speed = top.required("milliseconds_per_row", "800", number(1..=5000));
            let seconds = top.required("seconds", "120", number(1..=3600));
            let score = top.required("score", "2000", number(1..=1_000_000_000));
            let (well, first_pieces) = (top.field("well", well), top.field("first_pieces", shapes));
            Some(Self {
                name: name.into_value().unwrap_or_default(),
                tip: tip.into_value().unwrap_or_default(),
                rules: rules.into_value().unwrap_or(RuleSet::Modern),
                milliseconds_per_row: speed.into_value()?,
                seconds: seconds.into_value()?,
                score: score.into_value()?,
                well: well.into_value().unwrap_or_default(),
                first_pieces: first_pieces.into_value().unwrap_or_default(),
                text: unify(text),
            })
        })
    }

    /// One line without control characters; empty if the stage has no name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Advice to show before the stage, in the same form as the name.
    pub fn tip(&self) -> &str {
        &self.tip
    }

    /// The time limit.
    pub fn seconds(&self) -> u32 {
        self.seconds
    }

    /// The file, with `\n` for line ends. Parsing it gives this stage again.
    pub fn text(&self) -> &str {
        &self.text
    }
}

fn shapes(key: &str, value: &Value) -> Converted<Vec<Shape>> {
    let text = values::text(key, value)?;
    let shape = |(typed, letter)| {
        Shape::from_letter(letter).ok_or_else(|| {
            let problem =
                Problem::new(within(value, &text, typed), format!("`{typed}` is not a piece"));
            vec![problem.with_help("the pieces are I O T S Z J L")]
        })
    };
    values::all(letters(&text).map(shape))
}

fn well(key: &str, value: &Value) -> Converted<Well> {
    let text = values::text(key, value)?;
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let rows: Vec<Row> = values::all(lines.rev().map(|line| row(value, &text, line)))?;
    if rows.len() > Well::ROWS as usize {
        let message = format!("`{key}` has {} rows, and at most {} fit", rows.len(), Well::ROWS);
        return Err(vec![Problem::new(value.span(), message)]);
    }
    Ok(Well::from_fn(|(x, y)| rows.get(y as usize)?[x as usize]))
}

fn row(value: &Value, text: &str, line: &str) -> Converted<Row> {
    let fault = |part, message: String, help| {
        vec![Problem::new(within(value, text, part), message).with_help(help)]
    };
    let cell = |(typed, letter)| match letter {
        '.' => Ok(None),
        '#' => Ok(Some(Block::Crate)),
        _ => Shape::from_letter(letter).map(|shape| Some(Block::Of(shape))).ok_or_else(|| {
            let help = "write . for a gap, # for a crate or one of I O T S Z J L for a block";
            fault(typed, format!("`{typed}` is not a cell"), help)
        }),
    };
    let cells: Vec<_> = values::all(letters(line).map(cell))?;
    match Row::try_from(cells) {
        Ok(row) if row.contains(&None) => Ok(row),
        Ok(_) => Err(fault(line, "this row is already full".into(), "write . for a gap")),
        Err(cells) => {
            let message = format!("this row has {} cells", cells.len());
            Err(fault(line, message, "the well is 10 wide"))
        }
    }
}

/// Each character but the spaces, as typed and as meant.
fn letters(text: &str) -> impl Iterator<Item = (&str, char)> {
    let letter = |(at, typed): (usize, char)| (&text[at..at + typed.len_utf8()], ascii_twin(typed));
    text.char_indices().map(letter).filter(|(_, letter)| !letter.is_whitespace())
}
