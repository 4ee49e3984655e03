//! The rules' values as scripts see them.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{self, Booster, Goal, Level, Limit, Tally, Target};

use crate::skin::Look;

/// Stands for "none" where a script gets an int.
pub const NONE: i64 = -1;

pub fn vector(cell: Cell) -> Vector2i {
    Vector2i::new(cell.column.into(), cell.row.into())
}

pub fn vectors(cells: &[Cell]) -> Array<Vector2i> {
    cells.iter().copied().map(vector).collect()
}

pub fn cell(vector: Vector2i) -> Option<Cell> {
    Some(Cell::new(vector.x.try_into().ok()?, vector.y.try_into().ok()?))
}

pub fn int(count: u64) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}

pub fn color(color: Option<swap::Color>) -> i64 {
    color.map_or(NONE, |color| color as i64)
}

/// The item that a script means by `index`.
pub fn listed<T: Copy>(all: &[T], index: i64) -> Option<T> {
    all.get(usize::try_from(index).ok()?).copied()
}

/// The booster that a script names, or an error.
pub fn booster(name: &str) -> Option<Booster> {
    let found = Booster::ALL.into_iter().find(|booster| booster.name() == name);
    if found.is_none() {
        godot_error!(
            "{name:?} is not a booster; there are {}",
            Booster::ALL.map(Booster::name).join(", ")
        );
    }
    found
}

pub fn goals(level: &Level, tally: &Tally, look: &Look) -> Array<VarDictionary> {
    level.goals().iter().map(|&each| goal(each, tally, look)).collect()
}

pub fn goal(goal: Goal, tally: &Tally, look: &Look) -> VarDictionary {
    let of_color = if let Target::Collect(color) = goal.target { Some(color) } else { None };
    vdict! {
        "kind" => goal.target.name(),
        "color" => color(of_color),
        "target" => int(tally.wanted(goal)),
        "progress" => int(tally.progress(goal)),
        "icon" => &look.texture(goal.target.into()).to_variant(),
    }
}

pub fn level_info(level: &Level, look: &Look) -> VarDictionary {
    let (moves, seconds) = match level.limit() {
        Limit::Moves(moves) => (moves.into(), NONE),
        Limit::Seconds(seconds) => (NONE, seconds.into()),
    };
    let stars: Array<i64> = level.stars().into_iter().flatten().map(int).collect();
    vdict! {
        "name" => level.name(),
        "tip" => level.tip(),
        "moves" => moves,
        "seconds" => seconds,
        "stars" => &stars,
        "columns" => level.pieces().columns(),
        "rows" => level.pieces().rows(),
        "goals" => &goals(level, &Tally::default(), look),
        "custom" => &table(level.custom()),
    }
}

fn table(table: &toml::Table) -> VarDictionary {
    table.iter().map(|(key, entry)| (key.to_variant(), value(entry))).collect()
}

fn value(entry: &toml::Value) -> Variant {
    match entry {
        toml::Value::String(text) => text.to_variant(),
        toml::Value::Integer(number) => number.to_variant(),
        toml::Value::Float(number) => number.to_variant(),
        toml::Value::Boolean(truth) => truth.to_variant(),
        toml::Value::Datetime(moment) => moment.to_string().to_variant(),
        toml::Value::Array(entries) => entries.iter().map(value).collect::<VarArray>().to_variant(),
        toml::Value::Table(entries) => table(entries).to_variant(),
    }
}
