//! A level as typed: each key read by itself, with its place in the file.
//!
//! A new key or grid is a field here and a line in [`Draft::from_table`]; a new goal is a line in
//! [`goals`]. Unknown keys, suggestions and error messages follow from those.

use toml::de::DeTable;

use super::Level;
use super::typed_grid::{self, GridToken, TypedGrid};
use crate::Problem;
use crate::swap::{Color, Target, Token};
use crate::toml_file::table::{Field, Findings, Table};
use crate::toml_file::values::{free_table, line, list, number, switch};

/// Godot's integers are signed.
const MAX_AMOUNT: u64 = i64::MAX as u64;
/// A round then scores under 10⁹, which leaves room for 10⁹ rounds in a game.
const MAX_RUN_SCORE: u32 = 1_000_000;

pub(super) struct Draft {
    pub(super) name: Field<String>,
    pub(super) tip: Field<String>,
    pub(super) moves: Field<u32>,
    pub(super) seconds: Field<u32>,
    pub(super) colors: Field<u8>,
    pub(super) stars: Field<Vec<u64>>,
    pub(super) pieces: Field<TypedGrid<Token>>,
    /// Every kind of goal, whether the level has it or not.
    pub(super) goals: Vec<(Target, Field<u64>)>,
    pub(super) rules: Rules,
    pub(super) custom: Field<toml::Table>,
}

pub(super) struct Rules {
    pub(super) refill: Field<bool>,
    pub(super) specials: Field<bool>,
    pub(super) run_scores: Field<Vec<u32>>,
}

impl Draft {
    /// Reads what it can of `table`, which was parsed from `file`.
    pub(super) fn read(file: &str, table: &DeTable) -> (Self, Vec<Problem>) {
        let findings = Findings::default();
        let mut problems = Vec::new();
        let draft = Table::read(table, &findings, |top| Self::from_table(file, top, &mut problems));
        problems.extend(findings.into_problems());
        (draft, problems)
    }

    fn from_table(file: &str, top: &mut Table, problems: &mut Vec<Problem>) -> Self {
        Self {
            name: top.field("name", line),
            tip: top.field("tip", line),
            moves: top.field("moves", number(1..=Level::MAX_MOVES)),
            seconds: top.field("seconds", number(1..=Level::MAX_SECONDS)),
            colors: top.field("colors", number(3..=Color::ALL.len() as u8)),
            stars: top.field("stars", list(number(0..=MAX_AMOUNT))),
            pieces: grid(file, top, "pieces", problems),
            goals: top.section("goal", goals),
            rules: top.section("rules", |rules| Rules {
                refill: rules.field("refill", switch),
                specials: rules.field("specials", switch),
                run_scores: rules.field("run_scores", list(number(0..=MAX_RUN_SCORE))),
            }),
            custom: top.field("custom", free_table),
        }
    }
}

fn goals(goal: &mut Table) -> Vec<(Target, Field<u64>)> {
    let amount = |table: &mut Table, key| table.field(key, number(1..=MAX_AMOUNT));
    let mut goals = vec![(Target::Score, amount(goal, "score"))];
    goal.section("collect", |collect| {
        goals.extend(Color::ALL.map(|c| (Target::Collect(c), amount(collect, c.name()))));
    });
    goals
}

fn grid<T: GridToken>(
    file: &str,
    table: &mut Table,
    key: &'static str,
    problems: &mut Vec<Problem>,
) -> Field<TypedGrid<T>> {
    table.field(key, |key, value| typed_grid::read(file, key, value, problems).ok_or_else(Vec::new))
}

impl GridToken for Token {
    const NOUN: &str = "a piece";
    const HELP: &str = "write R O Y G B P (then - | or * for a special), @ for a rainbow, \
        . for a random piece, _ for an empty cell or # for a hole";

    fn from_word(word: &str) -> Option<Self> {
        Self::parse(word)
    }
}
