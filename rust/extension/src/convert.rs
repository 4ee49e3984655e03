//! The rules' values as scripts see them.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{self, Booster, Goal, Kind, Level, Limit, Tally, Target, Token};

use crate::art::{Art, is_urgent};
use crate::skin::Look;
use crate::wording;

/// Stands for "none" where a script gets an int.
pub const NONE: i64 = -1;

/// The kind of any block that falls.
pub const KIND_ACORN: i32 = 6;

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

pub fn kind(token: Token) -> i64 {
    match token {
        Token::Block(_) => KIND_ACORN.into(),
        _ => token.kind().unwrap_or(Kind::Plain) as i64,
    }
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

pub fn goals(level: &Level, tally: &Tally, art: &Art) -> Array<VarDictionary> {
    level.goals().iter().map(|&each| goal(each, tally, art)).collect()
}

pub fn goal(goal: Goal, tally: &Tally, art: &Art) -> VarDictionary {
    let of_color = if let Target::Collect(color) = goal.target { Some(color) } else { None };
    vdict! {
        "kind" => goal.key(),
        "color" => color(of_color),
        "target" => int(tally.wanted(goal)),
        "progress" => int(tally.progress(goal)),
        "icon" => &art.goal_icon(goal.target).to_variant(),
    }
}

pub fn level_info(level: &Level, look: &Look) -> VarDictionary {
    level_info_with(level, &Art::new(look.clone(), level.library()))
}

pub fn level_info_with(level: &Level, art: &Art) -> VarDictionary {
    let element = |id| {
        let element = &level.elements()[id];
        vdict! {
            "name" => element.name.as_str(),
            "kind" => element.kind.name(),
            "goal" => element.goal.as_str(),
            "can_lose" => is_urgent(element, 0),
            "help" => wording::help(element, level.elements()),
            "icon" => &art.icon(id).to_variant(),
            "pictures" => &art.described(&art.sample(id)),
        }
    };
    let elements: Array<VarDictionary> =
        level.elements_in_play().into_iter().map(element).collect();
    let swap::Ground { portals, conveyors, spawners, .. } = level.ground();
    let ground =
        [("portal", portals.len()), ("spawner", spawners.len()), ("conveyor", conveyors.len())];
    let ground: PackedStringArray =
        ground.iter().filter(|it| it.1 > 0).map(|it| it.0.into()).collect();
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
        "goals" => &goals(level, &Tally::default(), art),
        "elements" => &elements,
        "ground" => &ground,
        "custom" => &table(level.custom()),
    }
}

pub fn table(table: &toml::Table) -> VarDictionary {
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
