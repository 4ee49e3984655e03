//! A battle's file.

use super::{Board, Game, Grouping, Matching, Orb};
use crate::any_level::Mode;
use crate::toml_file::table::{Table, Value};
use crate::toml_file::values::{choice, line, number, switch, word};
use crate::{Problem, Problems, toml_file};

const MAX_AMOUNT: u32 = 1_000_000;
const MAX_TURNS: u32 = 999;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Enemy {
    /// One of [`Orb::ELEMENTS`].
    pub element: Orb,
    pub health: u32,
    /// The health that its attack takes.
    pub attack: u32,
    /// It attacks once in this many turns.
    pub turns: u32,
    /// Only a matter of looks.
    pub is_boss: bool,
}

/// A stage that has passed every check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    pub(super) text: String,
    name: String,
    tip: String,
    board: Board,
    kinds: Vec<Orb>,
    matching: Matching,
    pub(super) health: u32,
    pub(super) attack: u32,
    pub(super) recovery: u32,
    par: Option<u32>,
    /// At least one, each of 1 to [`Self::MAX_ENEMIES`].
    waves: Vec<Vec<Enemy>>,
}

impl Stage {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = toml_file::MAX_LEVEL_BYTES;
    const MAX_WAVES: usize = 99;
    const MAX_ENEMIES: usize = 3;

    /// Reads a stage file in UTF-8 or UTF-16, or finds all that is wrong with it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problems> {
        Mode::Orbs.explain(bytes, Self::parse(&toml_file::decode(bytes, Self::MAX_BYTES)?))
    }

    pub(super) fn parse(text: &str) -> Result<Self, Problems> {
        toml_file::read(text, Self::MAX_BYTES, |top, problems| Self::read(text, top, problems))
    }

    fn read(text: &str, top: &mut Table, problems: &mut Vec<Problem>) -> Option<Self> {
        let mut amount =
            |key, default| top.field(key, number(1..=MAX_AMOUNT)).into_value().unwrap_or(default);
        let (health, attack) = (amount("health", 100), amount("attack", 10));
        let recovery = amount("recovery", 10);
        let name = top.field("name", line).into_value().unwrap_or_default();
        let tip = top.field("tip", line).into_value().unwrap_or_default();
        let par = top.field("par", number(1..=MAX_TURNS)).into_value();
        let (columns, rows) = Board::USUAL_SIZE;
        let columns = top.field("columns", number(Board::SIDES)).into_value().unwrap_or(columns);
        let rows = top.field("rows", number(Board::SIDES)).into_value().unwrap_or(rows);
        let kinds = top.field("orbs", kinds).into_value().unwrap_or_else(|| Orb::ALL.to_vec());
        let grouping = top.field("grouping", choice(&Grouping::ALL, Grouping::name));
        let min_run = top.field("min_run", number(Matching::MIN_RUNS));
        if min_run.value().is_some_and(|&run| run > columns.max(rows)) {
            problems.push(Problem::new(min_run.span(), "no run of this length fits on the board"));
        }
        let waves = top.sections("wave", Self::MAX_WAVES, |wave| {
            wave.sections("enemies", Self::MAX_ENEMIES, enemy)
        });
        let min_run = min_run.into_value().unwrap_or(Matching::default().min_run());
        Some(Self {
            text: text.into(),
            name,
            tip,
            board: Board::empty(columns, rows)?,
            kinds,
            matching: Matching::new(min_run, grouping.into_value().unwrap_or_default())?,
            health,
            attack,
            recovery,
            par,
            waves: waves?,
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

    /// What the player starts with, and cannot be healed beyond.
    pub fn health(&self) -> u32 {
        self.health
    }

    /// The most turns that a win with three stars may take.
    pub fn par(&self) -> Option<u32> {
        self.par
    }

    pub fn waves(&self) -> &[Vec<Enemy>] {
        &self.waves
    }

    /// The board that the stage is played on.
    pub fn deal(&self, seed: u64) -> Game {
        Game::dealing(&self.kinds, self.board, self.matching, seed)
    }
}

fn enemy(table: &mut Table) -> Option<Enemy> {
    let element = table.required("element", "\"fire\"", choice(&Orb::ELEMENTS, Orb::name));
    let health = table.required("health", "100", number(1..=MAX_AMOUNT));
    let attack = table.required("attack", "20", number(0..=MAX_AMOUNT));
    let turns = table.required("turns", "2", number(1..=MAX_TURNS));
    let is_boss = table.field("boss", switch).into_value().unwrap_or(false);
    Some(Enemy {
        element: element.into_value()?,
        health: health.into_value()?,
        attack: attack.into_value()?,
        turns: turns.into_value()?,
        is_boss,
    })
}

fn kinds(key: &str, value: &Value) -> Result<Vec<Orb>, Vec<Problem>> {
    let typed = word(key, value)?;
    let letters = typed.chars().filter(|letter| !letter.is_whitespace());
    let named: Vec<Orb> = letters.map(Orb::from_letter).collect::<Option<_>>().unwrap_or_default();
    let kinds: Vec<Orb> = Orb::ALL.into_iter().filter(|orb| named.contains(orb)).collect();
    if kinds.len() < Game::FEWEST_KINDS {
        let message = format!("`{key}` must be {} to 6 of R G B Y P H", Game::FEWEST_KINDS);
        let help = format!("write it as {key} = \"RGBH\"");
        return Err(vec![Problem::new(value.span(), message).with_help(help)]);
    }
    Ok(kinds)
}
