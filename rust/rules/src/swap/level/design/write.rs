//! Writes a design's values as people type them.

use std::fmt::{Debug, Display};

use super::{Amount, Design, Square};
use crate::swap::level::placement::SHORTHANDS;
use crate::swap::level::settings::{self, Form, Group, Setting, Settings};
use crate::swap::{Color, Drops, Element, ElementKind, Library, Pace, Step};
use crate::toml_file::edit::{self, Layout};
use crate::{Cell, Grid, Problems, printable};

#[rustfmt::skip]
const ORDER: &[&str] = &[
    "pieces", "score", "collect", "ice", "vines", "countdowns", "portals", "conveyors", "spawners",
    "drops", "tutorial", "elements", "layout", "crates", "moss", "acorns", "exits", "entries", "after_moves",
    "goal", "rules",
];
const SECTIONS: &[&str] = &["spawners", "layout", "acorns", "goal", "rules"];

/// A dotted key, and its value as TOML.
type Entry = (String, String);

/// `file`, which holds `old`, with the keys written that differ in `new`.
pub(super) fn changes(
    file: &[u8],
    library: &Library,
    old: &Design,
    new: &Design,
) -> Result<Vec<u8>, Problems> {
    let is_resized = super::size_of(&old.squares) != super::size_of(&new.squares);
    let (mut before, after) = (entries(old), entries(new));
    // What the file may have under another key or in another form goes before it is written anew.
    let mut respelled = Vec::new();
    for (_, element) in new.elements.iter() {
        let (name, key) = (element.name, layout_key(element));
        let is_mark = element.kind == ElementKind::Mark;
        if placement(old, element) != placement(new, element)
            || (is_resized && element.kind != ElementKind::Block)
        {
            let long = format!("layout.{name}");
            respelled.extend((is_mark || key != long).then_some(long));
            // A grid with nothing in it is no entry, but must not stay behind in the old size.
            before.extend((!is_mark).then(|| (key.clone(), String::new())));
            let own =
                before.iter_mut().filter(|it| it.0 == key || it.0.starts_with(&format!("{key}.")));
            own.for_each(|(_, value)| value.clear());
        }
        let amount = |design: &Design| design.goals.iter().find(|it| it.0 == element.goal).copied();
        if amount(old) != amount(new) && new.elements.counter(&name).is_none() {
            respelled.push(format!("goal.{name}"));
        }
    }
    let changed = after.iter().filter(|entry| !before.contains(entry));
    let removed = before.iter().filter(|(key, _)| after.iter().all(|(kept, _)| kept != key));
    // Removals come last, so that a table whose only key is replaced keeps its place.
    let mut edits = (respelled.iter().map(|key| (key, None)))
        .chain(changed.map(|(key, value)| (key, Some(value.as_str()))))
        .chain(removed.map(|(key, _)| (key, None)));
    let layout = Layout { order: &order(), sections: SECTIONS };
    let file = edits.try_fold(file.to_vec(), |file, (key, value)| {
        edit::set(&file, &key.split('.').collect::<Vec<_>>(), value, &layout)
    })?;
    Design::read(&file, library).map(|_| file)
}

fn order() -> Vec<&'static str> {
    let keys = |are_rules: bool| {
        let settings =
            Setting::ALL.iter().filter(move |it| (it.group == Group::Rules) == are_rules);
        settings.map(|setting| setting.key)
    };
    let last = ["custom"].into_iter().chain(Color::ALL.map(Color::name));
    keys(false).chain(ORDER.iter().copied()).chain(keys(true)).chain(last).collect()
}

/// All that is not a default.
fn entries(design: &Design) -> Vec<Entry> {
    let portals: Vec<_> = design.portals.iter().map(|&(from, to)| path(&[from, to])).collect();
    let conveyors: Vec<_> = design.conveyors.iter().map(|corners| path(corners)).collect();
    let fixed = [
        ("pieces", Some(grid(&design.pieces()))),
        ("drops", lines(design.drops.iter().map(drops))),
        ("tutorial", lines(design.tutorial.iter().map(step))),
        ("portals", list(&portals)),
        ("conveyors", list(&conveyors)),
        ("acorns.exits", design.exits.as_ref().map(|exits| format!("{:?}", names(exits)))),
        ("acorns.entries", list(&names(&design.entries))),
        ("acorns.after_moves", list(&design.acorns_due)),
    ];
    let fixed = fixed.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
    let laid = design.elements.iter().flat_map(|(_, element)| placement(design, element));
    let spawners = (design.spawners.iter())
        .map(|(cell, weights)| (format!("spawners.{cell}"), weights_table(weights)));
    let goals = design.goals.iter().filter_map(|(label, amount)| Some(goal(label, (*amount)?)));
    let settings = Setting::ALL.iter().filter_map(|it| setting(it, design));
    settings.chain(fixed).chain(laid).chain(spawners).chain(goals).collect()
}

/// A number is written also where it is the default, as a designer wants to see it.
fn setting(setting: &Setting, settings: &Settings) -> Option<Entry> {
    let value = setting.get(settings)?;
    if !value.is_integer() && Some(&value) == setting.get(&Settings::default()).as_ref() {
        return None;
    }
    let section = if setting.group == Group::Rules { "rules." } else { "" };
    let text = match &value {
        toml::Value::String(text) if setting.form == Form::Text => paragraphs(text)?,
        toml::Value::String(text) => line(text)?,
        toml::Value::Array(words) if setting.form == Form::Words => {
            let words: Vec<_> = words.iter().filter_map(|word| line(word.as_str()?)).collect();
            format!("[{}]", words.join(", "))
        }
        _ => value.to_string(),
    };
    Some((format!("{section}{}", setting.key), text))
}

fn layout_key(element: &Element) -> String {
    let shorthand = SHORTHANDS.iter().find(|(_, name)| *name == element.name.as_str());
    shorthand.map_or_else(|| format!("layout.{}", element.name), |(key, _)| key.to_string())
}

/// Nothing, if the design has none of `element` or it is a block.
fn placement(design: &Design, element: &Element) -> Vec<Entry> {
    let layers = |square: &Square| {
        square.laid(element.kind).filter(|it| it.0 == element.name).map(|it| it.1)
    };
    let cells = design.squares.iter().filter_map(|(cell, square)| Some((cell, layers(square)?)));
    let word = |square: &Square| match layers(square) {
        None => ".".into(),
        Some(_) if element.layers == 1 && element.kind != ElementKind::Floor => "x".into(),
        Some(layers) => layers.to_string(),
    };
    let value = match element.kind {
        ElementKind::Mark => {
            let entry = |(cell, number): (Cell, u8)| {
                (format!("{}.{cell}", layout_key(element)), number.to_string())
            };
            return cells.map(entry).collect();
        }
        ElementKind::Buried => {
            let own = design.buried.iter().filter(|it| it.0 == element.name);
            list(&own.map(|(_, first, last)| format!("{first}:{last}")).collect::<Vec<_>>())
        }
        _ => (cells.count() > 0).then(|| grid(&design.grid(word))),
    };
    value.map(|value| (layout_key(element), value)).into_iter().collect()
}

fn drops(Drops { at, tokens, pace }: &Drops) -> String {
    let at = list(&names(at)).map(|at| format!("at = {at}, ")).unwrap_or_default();
    let pace = match pace {
        Pace::Every(period) => format!("every = {period}"),
        Pace::AfterMoves(due) => format!("after_moves = {due:?}"),
    };
    format!("{{ {at}tokens = {:?}, {pace} }}", names(tokens))
}

fn step(Step { text, keys_text, swap, cells }: &Step) -> String {
    let entries = [
        ("text", line(text).or(Some("\"\"".into()))),
        ("keys_text", line(keys_text)),
        ("swap", swap.map(|swap| format!("\"{swap}\""))),
        ("cells", list(&names(cells))),
    ];
    let entries =
        entries.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}", value?)));
    format!("{{ {} }}", entries.collect::<Vec<_>>().join(", "))
}

fn names(items: &[impl Display]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}

/// A list with a line for each item.
fn lines(items: impl Iterator<Item = String>) -> Option<String> {
    let lines: String = items.map(|item| format!("  {item},\n")).collect();
    (!lines.is_empty()).then(|| format!("[\n{lines}]"))
}

fn goal(label: &str, amount: Amount) -> Entry {
    let is_color = Color::ALL.iter().any(|color| color.name() == label);
    let key = format!("goal.{}{label}", if is_color { "collect." } else { "" });
    match amount {
        Amount::Count(count) => (key, count.to_string()),
        Amount::All => (key, "\"all\"".into()),
    }
}

fn weights_table(weights: &[u32]) -> String {
    let dealt = Color::ALL.iter().zip(weights).filter(|&(_, &weight)| weight > 0);
    let pairs: Vec<_> =
        dealt.map(|(color, weight)| format!("{} = {weight}", color.name())).collect();
    format!("{{ {} }}", pairs.join(", "))
}

fn line(text: &str) -> Option<String> {
    let text = escaped(printable(text).trim());
    (!text.is_empty()).then(|| format!("\"{text}\""))
}

fn paragraphs(text: &str) -> Option<String> {
    let text = settings::lines(text);
    if text.contains('\n') {
        Some(format!("\"\"\"\n{}\n\"\"\"", escaped(&text)))
    } else {
        line(&text)
    }
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}

fn list<T: Debug>(items: &[T]) -> Option<String> {
    (!items.is_empty()).then(|| format!("{items:?}"))
}

fn path(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join("-")
}

/// With its columns lined up.
fn grid<T: Display>(grid: &Grid<T>) -> String {
    let words: Vec<String> = grid.iter().map(|(_, value)| value.to_string()).collect();
    let width = words.iter().map(String::len).max().unwrap_or(0) + 1;
    let rows = words.chunks(grid.columns().max(1).into()).map(|row| {
        let padded: String = row.iter().map(|word| format!("{word:width$}")).collect();
        format!("{}\n", padded.trim_end())
    });
    format!("'''\n{}'''", rows.collect::<String>())
}
