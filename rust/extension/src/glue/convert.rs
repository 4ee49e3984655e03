//! The rules' values as scripts see them.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{self, Booster, Kind};

/// Stands for "none" where a script gets an int.
pub const NONE: i64 = -1;

/// The kind of any block that falls.
pub const KIND_ACORN: i32 = 6;
/// The kind of any special that a level or its library defines.
pub const KIND_OWN: i32 = 7;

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

pub fn kind(kind: Kind) -> i64 {
    if let Kind::Own(_) = kind { KIND_OWN.into() } else { kind.index() as i64 }
}

pub fn strings(texts: impl IntoIterator<Item = impl AsRef<str>>) -> PackedStringArray {
    texts.into_iter().map(|text| text.as_ref().into()).collect()
}

pub fn dictionary(pairs: impl IntoIterator<Item = (impl ToGodot, impl ToGodot)>) -> VarDictionary {
    pairs.into_iter().map(|(key, value)| (key.to_variant(), value.to_variant())).collect()
}

/// The item that a script means by `index`.
pub fn listed<T: Copy>(all: &[T], index: i64) -> Option<T> {
    all.get(usize::try_from(index).ok()?).copied()
}

/// The booster that a script names, or an error.
pub fn booster(name: &str) -> Option<Booster> {
    let found = Booster::named(name);
    if found.is_none() {
        godot_error!(
            "{name:?} is not a booster; there are {}",
            Booster::ALL.map(Booster::name).join(", ")
        );
    }
    found
}

pub fn table(table: &toml::Table) -> VarDictionary {
    dictionary(table.iter().map(|(key, entry)| (key.as_str(), value(entry))))
}

pub fn value(entry: &toml::Value) -> Variant {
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
