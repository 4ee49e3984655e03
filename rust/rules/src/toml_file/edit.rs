//! Sets and removes the keys of a file that a person typed, and keeps all its comments.

use toml::de::DeTable;
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike};
use toml_parser::lexer::TokenKind;

use super::retype::retype;
use super::source::Source;
use super::table::Value;
use super::{numbers, syntax};
use crate::text::ascii_twin;
use crate::{Cell, Problem, Problems, encoding};

/// Where a format puts the keys that a file does not have yet.
pub(crate) struct Layout<'a> {
    /// All keys, of any table. Others come first, by name, and cells last in reading order.
    pub(crate) order: &'a [&'a str],
    /// The tables that are written under a `[header]`.
    pub(crate) sections: &'a [&'a str],
}

/// `file` with the key at `path` set to `value`, which is TOML, or removed along with the tables
/// that this leaves empty.
pub(crate) fn set(
    file: &[u8],
    path: &[&str],
    value: Option<&str>,
    layout: &Layout,
) -> Result<Vec<u8>, Problems> {
    let typed = super::decode(file, usize::MAX)?;
    let old = Source::new(&typed)?.toml;
    let (top, _) = syntax::parse(&old);
    let both = find(&top, path).zip(value);
    if let Some(file) = both.and_then(|(was, value)| numbers::replace(file, &old, was, value)) {
        return Ok(file);
    }
    let refusal = |error: toml_edit::TomlError| {
        Problems::new(&typed, vec![Problem::new(0..0, error.message())])
    };
    let mut document: DocumentMut = old.parse().map_err(refusal)?;
    let value = value.map(str::parse).transpose().map_err(refusal)?;
    put(document.as_item_mut(), path, value, layout);
    let mut new = with_lost_comments(&old, &document.to_string());
    if !old.is_empty() && !old.ends_with('\n') && new.ends_with('\n') {
        new.pop();
    }

    // Lines get back their full-width characters, unless these now mean something else, as a
    // curly quote does that is to close a straight one.
    let retyped = retype(file, &old, &new);
    let reads_the_same = encoding::decode(&retyped)
        .is_ok_and(|text| Source::new(&text).is_ok_and(|source| source.toml == new));
    Ok(if reads_the_same { retyped } else { retype(file, &typed, &new) })
}

fn find<'a>(table: &'a DeTable<'a>, path: &[&str]) -> Option<&'a Value<'a>> {
    let (key, rest) = path.split_first()?;
    let (_, value) = table.iter().find(|(typed, _)| plain(typed.get_ref()) == *key)?;
    if rest.is_empty() { Some(value) } else { find(value.get_ref().as_table()?, rest) }
}

fn put(parent: &mut Item, path: &[&str], value: Option<toml_edit::Value>, layout: &Layout) {
    let (Some(table), Some((&key, rest))) = (parent.as_table_like_mut(), path.split_first()) else {
        return;
    };
    let length = table.len();
    let mut spellings: Vec<String> = table
        .iter()
        .map(|(typed, _)| typed.to_owned())
        .filter(|typed| plain(typed) == key)
        .collect();
    if spellings.is_empty() && value.is_some() {
        insert(table, key, empty_item(key, rest, layout), layout);
        spellings.push(key.to_owned());
    }
    let Some((name, repeats)) = spellings.split_first() else { return };
    repeats.iter().for_each(|repeat| _ = table.remove(repeat));
    // A header's key has no space after it.
    if rest.is_empty() && table.get(name).is_some_and(|item| !item.is_value()) {
        table.key_mut(name).into_iter().for_each(|mut key| key.leaf_decor_mut().clear());
    }
    let Some(item) = table.get_mut(name) else { return };

    let is_gone = match value {
        _ if !rest.is_empty() => {
            put(item, rest, value, layout);
            item.as_table_like().is_some_and(TableLike::is_empty)
        }
        Some(mut value) => {
            *value.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
            *item = Item::Value(value);
            false
        }
        None => true,
    };
    if is_gone {
        table.remove(name);
    }
    if table.len() != length {
        parent.as_inline_table_mut().into_iter().for_each(InlineTable::fmt);
    }
}

/// A key as the readers take it.
pub(crate) fn plain(typed: &str) -> String {
    let key = typed.chars().map(ascii_twin).collect::<String>().trim().to_ascii_lowercase();
    key.parse::<Cell>().map_or(key, |cell| cell.to_string())
}

fn empty_item(key: &str, rest: &[&str], layout: &Layout) -> Item {
    match rest {
        [] => toml_edit::value(0),
        _ if layout.sections.contains(&key) => Item::Table(Table::new()),
        _ => toml_edit::value(InlineTable::new()),
    }
}

/// Adds `key` after the one that comes before it in the layout. No other key moves.
fn insert(table: &mut dyn TableLike, key: &str, item: Item, layout: &Layout) {
    let rank = |key: &str| {
        let key = plain(key);
        (key.parse::<Cell>().ok(), layout.order.iter().position(|known| *known == key), key)
    };
    let names: Vec<String> = table.iter().map(|(name, _)| name.to_owned()).collect();
    let earlier = names.iter().enumerate().filter(|(_, name)| rank(name) < rank(key));
    let after = earlier.max_by_key(|(_, name)| rank(name)).map(|(index, _)| index + 1);
    // A comment above the first key is likely about the whole file, so it stays on top.
    let above_first =
        names.first().and_then(|name| table.key(name)?.leaf_decor().prefix()?.as_str());
    let place = after.unwrap_or(above_first.is_some_and(|text| text.contains('#')).into());

    let take = |name: &String| Some((table.key(name)?.clone(), table.remove(name)?));
    let later: Vec<_> = names[place..].iter().filter_map(take).collect();
    table.insert(key, item);
    later.into_iter().for_each(|(key, item)| _ = table.entry_format(&key).or_insert(item));
}

/// A comment goes with the key or the list that it stands in. This leaves it in their place.
fn with_lost_comments(old: &str, new: &str) -> String {
    let mut lost = comments(old);
    for kept in comments(new) {
        if let Some(index) = lost.iter().position(|comment| *comment == kept) {
            lost.remove(index);
        }
    }
    let pairs = old.split_inclusive('\n').zip(new.split_inclusive('\n'));
    let shared = pairs.take_while(|(old, new)| old == new).map(|(line, _)| line.len()).sum();
    let (before, after) = new.split_at(shared);
    let lines = lost.iter().flat_map(|comment| [comment, "\n"]);
    [before].into_iter().chain(lines).chain([after]).collect()
}

fn comments(toml: &str) -> Vec<&str> {
    let tokens = toml_parser::Source::new(toml).lex();
    let spans = tokens.filter(|token| token.kind() == TokenKind::Comment).map(|token| token.span());
    spans.map(|span| &toml[span.start()..span.end()]).collect()
}
