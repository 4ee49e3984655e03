//! The values that elements are written with: amounts, cells, paths and tables of cells.

use toml::Spanned;
use toml::de::DeValue;

use super::Level;
use crate::swap::Color;
use crate::text::{ascii_twin, excerpt, listed};
use crate::toml_file::table::Value;
use crate::toml_file::values::{
    Converted, all, number, one_or_more, table, unquote, word, wrong_type,
};
use crate::{Cell, Problem};

/// No list needs more items than the largest board has cells.
const MAX_ITEMS: usize = (Level::MAX_SIDE * Level::MAX_SIDE) as usize;
/// Godot's integers are signed.
pub(super) const MAX_AMOUNT: u64 = i64::MAX as u64;
pub(super) const MAX_WEIGHT: u32 = crate::swap::Palette::MAX_WEIGHT as u32;

pub(super) type Items<T> = Vec<Spanned<T>>;
pub(super) type ByCell<T> = Vec<(Spanned<Cell>, T)>;
/// How often a spawner deals each color.
pub type Weights = [u32; Color::ALL.len()];

/// How much of an element a goal asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Count(u64),
    All,
}

pub(super) fn count_or_all(key: &str, value: &Value) -> Converted<Amount> {
    match value.get_ref() {
        DeValue::Integer(_) => count(key, value),
        _ if word(key, value).is_ok_and(|word| word.eq_ignore_ascii_case("all")) => Ok(Amount::All),
        _ => Err(vec![unquote::<i64>(wrong_type(key, value, "a whole number or \"all\""), value)]),
    }
}

pub(super) fn count(key: &str, value: &Value) -> Converted<Amount> {
    number(1..=MAX_AMOUNT)(key, value).map(Amount::Count)
}

/// A list whose items keep their places. A lone item is taken for a list of one.
pub(super) fn items<T>(
    convert: impl Fn(&str, &Value) -> Converted<T>,
) -> impl Fn(&str, &Value) -> Converted<Items<T>> {
    one_or_more(MAX_ITEMS, move |key, item| Ok(Spanned::new(item.span(), convert(key, item)?)))
}

/// A table whose keys are cells.
pub(super) fn by_cell<T>(
    example: &str,
    convert: impl Fn(&str, &Value) -> Converted<T>,
) -> impl Fn(&str, &Value) -> Converted<ByCell<T>> {
    move |key, value| {
        let help = format!("write it as {key} = {{ {example} }}");
        let entries = (value.get_ref().as_table())
            .ok_or_else(|| vec![wrong_type(key, value, "a table").with_help(help)])?;
        check_length(key, value, entries.len())?;
        let mut entries: ByCell<T> = all(entries.iter().map(|(name, value)| {
            let cell = named_cell(name.get_ref(), name)?;
            Ok((Spanned::new(name.span(), cell), convert(&format!("{key}.{cell}"), value)?))
        }))?;
        entries.sort_by_key(|(cell, _)| (*cell.get_ref(), cell.span().start));
        Ok(entries)
    }
}

fn check_length(key: &str, value: &Value, length: usize) -> Converted<()> {
    if length <= MAX_ITEMS {
        return Ok(());
    }
    Err(vec![Problem::new(value.span(), format!("`{key}` has more than {MAX_ITEMS} items"))])
}

fn named_cell<T>(typed: &str, place: &Spanned<T>) -> Converted<Cell> {
    let name: String = typed.chars().map(ascii_twin).collect();
    name.trim().parse().map_err(|_| {
        let message = format!("`{}` is not a cell", excerpt(typed.trim()));
        let help = "write a column letter and a row number, such as c2";
        vec![Problem::new(place.span(), message).with_help(help)]
    })
}

fn text<'a>(key: &str, value: &'a Value, example: &str) -> Converted<&'a str> {
    value.get_ref().as_str().ok_or_else(|| {
        let help = format!("write it as {key} = [\"{example}\"]");
        let problem = wrong_type(key, value, "text");
        let message = format!("each of {}", problem.message);
        vec![Problem { message, ..problem }.with_help(help)]
    })
}

pub(super) fn cell(key: &str, value: &Value) -> Converted<Cell> {
    named_cell(text(key, value, "c2")?, value)
}

/// Two or more cells, joined by dashes or arrows.
pub(super) fn path(key: &str, value: &Value) -> Converted<Vec<Cell>> {
    let typed = text(key, value, "a3-f3")?;
    let plain = typed.chars().map(ascii_twin).collect::<String>().replace("->", "-");
    let names: Vec<&str> = plain.split(['-', '→']).collect();
    check_length(key, value, names.len())?;
    if names.len() < 2 {
        let message = format!("`{}` in `{key}` leads nowhere", excerpt(typed));
        let help = "join cells with a dash, as in \"a3-f3\"";
        return Err(vec![Problem::new(value.span(), message).with_help(help)]);
    }
    names.iter().map(|name| named_cell(name, value)).collect()
}

pub(super) fn portal(key: &str, value: &Value) -> Converted<(Cell, Cell)> {
    match path(key, value)?[..] {
        [from, to] => Ok((from, to)),
        ref cells => {
            let message = format!("a portal has 2 ends, not {}", cells.len());
            let help = "write each by itself, as in [\"a5-c1\", \"c5-e1\"]";
            Err(vec![Problem::new(value.span(), message).with_help(help)])
        }
    }
}

/// Two opposite corners, or one cell. Gives the top left and the bottom right.
pub(super) fn rectangle(key: &str, value: &Value) -> Converted<(Cell, Cell)> {
    let plain: String = text(key, value, "b3:b5")?.chars().map(ascii_twin).collect();
    let (first, last) = plain.split_once([':', '-']).unwrap_or((&plain, &plain));
    let (a, b) = (named_cell(first, value)?, named_cell(last, value)?);
    let corner = |pick: fn(u8, u8) -> u8| Cell::new(pick(a.column, b.column), pick(a.row, b.row));
    Ok((corner(u8::min), corner(u8::max)))
}

pub(super) fn weights(key: &str, value: &Value) -> Converted<Weights> {
    let weights = by_color(key, value, MAX_WEIGHT)?;
    if weights.iter().all(|&weight| weight == 0) {
        let message = format!("`{key}` deals no color");
        let help = "give each color a weight, as in { red = 3, blue = 1 }";
        return Err(vec![Problem::new(value.span(), message).with_help(help)]);
    }
    Ok(weights)
}

/// A number up to `most` for each color; 0 for one that is left out.
pub(super) fn by_color(key: &str, value: &Value, most: u32) -> Converted<Weights> {
    let example = "give each color a number, as in { red = 3, blue = 1 }";
    let entries = table(key, value)
        .map_err(|_| vec![wrong_type(key, value, "a table").with_help(example)])?;
    let mut weights = [None; Color::ALL.len()];
    all::<(), ()>(entries.iter().map(|(name, weight)| {
        let color = Color::named(name.get_ref()).ok_or_else(|| {
            let message = format!("`{}` in `{key}` is not a color", excerpt(name.get_ref()));
            let help = format!("the colors are {}", listed(Color::ALL.map(Color::name)));
            vec![Problem::new(name.span(), message).with_help(help)]
        })?;
        let key = format!("{key}.{}", color.name());
        if weights[color as usize].replace(number(0..=most)(&key, weight)?).is_some() {
            let message = format!("`{key}` is given twice");
            return Err(vec![Problem::new(name.span(), message).with_help("remove one")]);
        }
        Ok(())
    }))?;
    Ok(weights.map(Option::unwrap_or_default))
}
