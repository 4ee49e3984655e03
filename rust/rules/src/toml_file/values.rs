//! Turns a TOML value into what its key wants, or says why it cannot.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use toml::de::{DeInteger, DeTable, DeValue};

use super::MAX_DEPTH;
use super::source::too_deep;
use super::table::Value;
use crate::text::{ascii_twin, excerpt, printable};
use crate::{Problem, Problems};

pub(crate) type Converted<T> = Result<T, Vec<Problem>>;

pub(crate) fn wrong_type(key: &str, value: &Value, wanted: &str) -> Problem {
    let found = match value.get_ref() {
        DeValue::String(_) => "text".into(),
        DeValue::Integer(number) => excerpt(&number.to_string()).into_owned(),
        DeValue::Float(number) => excerpt(number.as_str()).into_owned(),
        DeValue::Boolean(switch) => switch.to_string(),
        DeValue::Datetime(_) => "a date".into(),
        DeValue::Array(_) => "a list".into(),
        DeValue::Table(_) => "a table".into(),
    };
    Problem::new(value.span(), format!("`{key}` must be {wanted}, not {found}"))
}

/// Text for one line of the screen.
pub(crate) fn line(key: &str, value: &Value) -> Converted<String> {
    text(key, value).map(|text| printable(text.trim()))
}

/// Text that is meant for the program, with full-width characters made plain.
pub(crate) fn word(key: &str, value: &Value) -> Converted<String> {
    text(key, value).map(|text| printable(text.chars().map(ascii_twin).collect::<String>().trim()))
}

/// Text as it was typed.
pub(crate) fn text(key: &str, value: &Value) -> Converted<String> {
    match value.get_ref() {
        DeValue::String(text) => Ok(text.to_string()),
        _ => Err(vec![wrong_type(key, value, "text").with_help("put it in quotes")]),
    }
}

/// A whole file of another kind, held as text.
pub(crate) fn embedded<T>(
    parse: impl Fn(&str) -> Result<T, Problems>,
) -> impl Fn(&str, &Value) -> Converted<T> {
    move |key, value| {
        let at_value =
            |problem: &Problem| Problem::new(value.span(), format!("in the {key}, at {problem}"));
        parse(&text(key, value)?).map_err(|problems| problems.iter().map(at_value).collect())
    }
}

/// Where `part`, a slice of the string `text` that `value` holds, stands in the file. If escapes
/// make that hard to tell, where the whole value does.
pub(crate) fn within(value: &Value, text: &str, part: &str) -> Range<usize> {
    let opening = match value.span().len().checked_sub(text.len()) {
        Some(2) => 1,
        Some(quotes @ (6 | 7)) if text.contains('\n') => quotes - 3,
        _ => return value.span(),
    };
    let start = value.span().start + opening + (part.as_ptr().addr() - text.as_ptr().addr());
    start..start + part.len()
}

/// The one of `options` that the value names, in any case.
pub(crate) fn choice<T: Copy>(
    options: &[T],
    name: impl Fn(T) -> &'static str,
) -> impl Fn(&str, &Value) -> Converted<T> {
    move |key, value| {
        let typed = word(key, value)?;
        let mut all = options.iter().copied();
        all.find(|&option| name(option).eq_ignore_ascii_case(&typed)).ok_or_else(|| {
            let names: Vec<_> =
                options.iter().map(|&option| format!("{:?}", name(option))).collect();
            let message = format!("`{key}` cannot be \"{}\"", excerpt(&typed));
            let help = format!("write {}", names.join(" or "));
            vec![Problem::new(value.span(), message).with_help(help)]
        })
    }
}

pub(crate) fn switch(key: &str, value: &Value) -> Converted<bool> {
    value
        .get_ref()
        .as_bool()
        .ok_or_else(|| vec![unquote::<bool>(wrong_type(key, value, "true or false"), value)])
}

pub(crate) fn number<T>(range: RangeInclusive<T>) -> impl Fn(&str, &Value) -> Converted<T>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    move |key, value| {
        let Some(typed) = value.get_ref().as_integer() else {
            return Err(vec![unquote::<i64>(wrong_type(key, value, "a whole number"), value)]);
        };
        let bound = match integer(typed).and_then(|number| T::try_from(number).ok()) {
            Some(number) if range.contains(&number) => return Ok(number),
            Some(number) if number < *range.start() => format!("at least {}", range.start()),
            None if typed.as_str().starts_with('-') => format!("at least {}", range.start()),
            _ => format!("at most {}", range.end()),
        };
        Err(vec![wrong_type(key, value, &bound)])
    }
}

/// A list whose every item passes `convert`.
pub(crate) fn list<T>(
    convert: impl Fn(&str, &Value) -> Converted<T>,
) -> impl Fn(&str, &Value) -> Converted<Vec<T>> {
    move |key, value| match value.get_ref() {
        DeValue::Array(items) => {
            all(items.iter().map(|item| convert(key, item))).map_err(|found| {
                let of_item =
                    |p: Problem| Problem { message: format!("each of {}", p.message), ..p };
                found.into_iter().map(of_item).collect()
            })
        }
        _ => Err(vec![wrong_type(key, value, "a list").with_help("write it as [100, 200, 300]")]),
    }
}

/// A list of up to `most` items. A lone item is taken for a list of one.
pub(crate) fn one_or_more<T>(
    most: usize,
    convert: impl Fn(&str, &Value) -> Converted<T>,
) -> impl Fn(&str, &Value) -> Converted<Vec<T>> {
    move |key, value| {
        let items = value.get_ref().as_array().map_or(std::slice::from_ref(value), |list| list);
        if items.len() > most {
            return Err(vec![Problem::new(
                value.span(),
                format!("`{key}` has more than {most} items"),
            )]);
        }
        all(items.iter().map(|item| convert(key, item)))
    }
}

pub(crate) fn table<'a>(key: &str, value: &'a Value<'a>) -> Converted<&'a DeTable<'a>> {
    value.get_ref().as_table().ok_or_else(|| {
        let help = format!("write it as {key} = {{ key = value }}");
        vec![wrong_type(key, value, "a table").with_help(help)]
    })
}

/// A list of 1 to `most` tables, each with its place.
pub(crate) fn tables<'a>(
    key: &str,
    value: &'a Value<'a>,
    most: usize,
) -> Converted<Vec<(Range<usize>, &'a DeTable<'a>)>> {
    match value.get_ref() {
        DeValue::Array(items) if (1..=most).contains(&items.len()) => {
            all(items.iter().map(|item| Ok((item.span(), table(key, item)?))))
        }
        DeValue::Array(items) => {
            let message = format!("`{key}` must have 1 to {most} entries, not {}", items.len());
            Err(vec![Problem::new(value.span(), message)])
        }
        _ => Err(vec![wrong_type(key, value, "a list of tables")]),
    }
}

/// A table that may hold anything.
pub(crate) fn free_table(key: &str, value: &Value) -> Converted<toml::Table> {
    free_entries(table(key, value)?, 1)
}

fn free_entries(table: &DeTable, depth: usize) -> Converted<toml::Table> {
    all(table.iter().map(|(key, value)| Ok((key.get_ref().to_string(), free(value, depth)?))))
}

fn free(value: &Value, depth: usize) -> Converted<toml::Value> {
    let too_large = || vec![Problem::new(value.span(), "this number does not fit in 64 bits")];
    Ok(match value.get_ref() {
        DeValue::String(text) => text.as_ref().into(),
        DeValue::Integer(number) => integer(number).ok_or_else(too_large)?.into(),
        DeValue::Float(number) => number.as_str().parse::<f64>().map_err(|_| too_large())?.into(),
        DeValue::Boolean(switch) => (*switch).into(),
        DeValue::Datetime(date) => (*date).into(),
        _ if depth == MAX_DEPTH => return Err(vec![too_deep(value.span())]),
        DeValue::Array(items) => {
            toml::Value::Array(all(items.iter().map(|item| free(item, depth + 1)))?)
        }
        DeValue::Table(table) => free_entries(table, depth + 1)?.into(),
    })
}

fn integer(typed: &DeInteger) -> Option<i64> {
    i64::from_str_radix(typed.as_str(), typed.radix()).ok()
}

/// Adds help to `problem` if `value` is a `T` in quotes.
pub(crate) fn unquote<T: std::str::FromStr>(problem: Problem, value: &Value) -> Problem {
    match value.get_ref().as_str().map(str::parse::<T>) {
        Some(Ok(_)) => problem.with_help("remove the quotes"),
        _ => problem,
    }
}

/// Collects every value, or else every problem.
pub(crate) fn all<T, C: FromIterator<T>>(
    items: impl Iterator<Item = Converted<T>>,
) -> Converted<C> {
    let mut problems = Vec::new();
    let values =
        items.filter_map(|item| item.map_err(|found| problems.extend(found)).ok()).collect();
    if problems.is_empty() { Ok(values) } else { Err(problems) }
}
