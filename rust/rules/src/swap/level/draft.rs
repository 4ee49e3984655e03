//! A level as typed: each key read by itself, with its place in the file.
//!
//! A new key or grid is a field here and a line in [`Draft::from_table`]; a new goal is a line in
//! [`goals`]. Unknown keys, suggestions and error messages follow from those.

use toml::de::DeTable;

use super::Level;
use super::element_values::{
    Amount, ByCell, HasVine, IceLayers, Items, MAX_AMOUNT, Weights, by_cell, cell, count,
    count_or_all, items, path, portal, weights,
};
use super::typed_grid::{self, GridToken, TypedGrid};
use crate::swap::{Color, Overlays, Target, Token};
use crate::toml_file::table::{Field, Findings, Table};
use crate::toml_file::values::{free_table, line, list, number, switch};
use crate::{Cell, Problem};

/// A round then scores under 10⁹, which leaves room for 10⁹ rounds in a game.
const MAX_RUN_SCORE: u32 = 1_000_000;
/// The goals that may ask for "all".
pub(super) const ELEMENT_GOALS: [Target; 4] =
    [Target::Ice, Target::Crates, Target::Moss, Target::Acorns];

pub(super) struct Draft {
    pub(super) name: Field<String>,
    pub(super) tip: Field<String>,
    pub(super) moves: Field<u32>,
    pub(super) seconds: Field<u32>,
    pub(super) colors: Field<u8>,
    pub(super) stars: Field<Vec<u64>>,
    pub(super) pieces: Field<TypedGrid<Token>>,
    pub(super) ice: Field<TypedGrid<IceLayers>>,
    pub(super) vines: Field<TypedGrid<HasVine>>,
    pub(super) countdowns: Field<ByCell<u8>>,
    pub(super) portals: Field<Items<(Cell, Cell)>>,
    /// The corners of each.
    pub(super) conveyors: Field<Items<Vec<Cell>>>,
    pub(super) spawners: Field<ByCell<Weights>>,
    pub(super) acorns: Acorns,
    /// Every kind of goal, whether the level has it or not.
    pub(super) goals: Vec<(Target, Field<Amount>)>,
    pub(super) rules: Rules,
    pub(super) custom: Field<toml::Table>,
}

pub(super) struct Acorns {
    pub(super) exits: Field<Items<Cell>>,
    pub(super) entries: Field<Items<Cell>>,
    pub(super) after_moves: Field<Items<u32>>,
}

pub(super) struct Rules {
    pub(super) refill: Field<bool>,
    pub(super) specials: Field<bool>,
    pub(super) propellers: Field<bool>,
    pub(super) run_scores: Field<Vec<u32>>,
}

impl Rules {
    pub(super) fn refills(&self) -> bool {
        self.refill.value() != Some(&false)
    }

    pub(super) fn has_specials(&self) -> bool {
        self.specials.value() != Some(&false)
    }

    pub(super) fn has_propellers(&self) -> bool {
        self.propellers.value() == Some(&true)
    }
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

    pub(super) fn color_count(&self) -> u8 {
        self.colors.value().copied().unwrap_or(Color::ALL.len() as u8)
    }

    pub(super) fn goal(&self, target: Target) -> Option<&Field<Amount>> {
        self.goals.iter().find(|goal| goal.0 == target).map(|goal| &goal.1)
    }

    fn from_table(file: &str, top: &mut Table, problems: &mut Vec<Problem>) -> Self {
        Self {
            name: top.field("name", line),
            tip: top.field("tip", line),
            moves: top.field("moves", number(1..=Level::MAX_MOVES)),
            seconds: top.field("seconds", number(1..=Level::MAX_SECONDS)),
            colors: top.field("colors", number(Level::MIN_COLORS..=Color::ALL.len() as u8)),
            stars: top.field("stars", list(number(0..=MAX_AMOUNT))),
            pieces: grid(file, top, "pieces", problems),
            ice: grid(file, top, "ice", problems),
            vines: grid(file, top, "vines", problems),
            countdowns: top
                .field("countdowns", by_cell("c2 = 12", number(1..=Overlays::MAX_COUNTDOWN))),
            portals: top.field("portals", items(portal)),
            conveyors: top.field("conveyors", items(path)),
            spawners: top.field("spawners", by_cell("c2 = { red = 3, blue = 1 }", weights)),
            acorns: top.section("acorns", |acorns| Acorns {
                exits: acorns.field("exits", items(cell)),
                entries: acorns.field("entries", items(cell)),
                after_moves: acorns.field("after_moves", items(number(1..=Level::MAX_MOVES))),
            }),
            goals: top.section("goal", goals),
            rules: top.section("rules", |rules| Rules {
                refill: rules.field("refill", switch),
                specials: rules.field("specials", switch),
                propellers: rules.field("propellers", switch),
                run_scores: rules.field("run_scores", list(number(0..=MAX_RUN_SCORE))),
            }),
            custom: top.field("custom", free_table),
        }
    }
}

fn goals(goal: &mut Table) -> Vec<(Target, Field<Amount>)> {
    let mut goals = vec![(Target::Score, goal.field("score", count))];
    goal.section("collect", |collect| {
        goals.extend(Color::ALL.map(|c| (Target::Collect(c), collect.field(c.name(), count))));
    });
    goals.extend(ELEMENT_GOALS.map(|target| (target, goal.field(target.name(), count_or_all))));
    goals.push((Target::Specials, goal.field("specials", count)));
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
    const HELP: &str = "write R O Y G B P (then - | * or + for a special), @ for a rainbow, \
        . for a random piece, _ for an empty cell, # for a hole, C1 to C3 for a crate, \
        M for moss or A for an acorn";

    fn from_word(word: &str) -> Option<Self> {
        Self::parse(word)
    }
}
