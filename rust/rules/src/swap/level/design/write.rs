//! Writes a design's values as people type them.

use std::fmt::{Debug, Display};

use super::{Amount, Design};
use crate::swap::{Color, Target};
use crate::toml_file::edit::{self, Layout};
use crate::{Cell, Grid, Problems, printable};

#[rustfmt::skip]
const LAYOUT: Layout = Layout {
    order: &[
        "name", "tip", "moves", "seconds", "colors", "stars", "pieces", "score", "collect", "ice",
        "vines", "countdowns", "portals", "conveyors", "spawners", "crates", "moss", "acorns",
        "exits", "entries", "after_moves", "goal", "rules", "refill", "specials", "propellers",
        "run_scores", "custom", "red", "orange", "yellow", "green", "blue", "purple",
    ],
    sections: &["spawners", "acorns", "goal", "rules"],
};

/// A dotted key, and its value as TOML.
type Entry = (String, String);

/// `file`, which holds `old`, with the keys written that differ in `new`.
pub(super) fn changes(file: &[u8], old: &Design, new: &Design) -> Result<Vec<u8>, Problems> {
    let is_resized = super::size_of(&old.squares) != super::size_of(&new.squares);
    let (mut old, new) = (entries(old), entries(new));
    // A grid with nothing in it is no entry, but must not stay behind in the old size.
    if is_resized {
        old.extend(["ice", "vines"].map(|key| (key.to_owned(), String::new())));
    }
    let changed = new.iter().filter(|entry| !old.contains(entry));
    let removed = old.iter().filter(|(key, _)| new.iter().all(|(kept, _)| kept != key));
    // Removals come last, so that a table whose only key is replaced keeps its place.
    let mut edits = (changed.map(|(key, value)| (key, Some(value.as_str()))))
        .chain(removed.map(|(key, _)| (key, None)));
    let file = edits.try_fold(file.to_vec(), |file, (key, value)| {
        edit::set(&file, &key.split('.').collect::<Vec<_>>(), value, &LAYOUT)
    })?;
    Design::read(&file).map(|_| file)
}

/// All that is not a default.
fn entries(design: &Design) -> Vec<Entry> {
    let has_ice = design.squares.iter().any(|(_, square)| square.ice > 0);
    let has_vines = design.squares.iter().any(|(_, square)| square.vine);
    let ice =
        design.grid(|square| if square.ice > 0 { square.ice.to_string() } else { ".".into() });
    let vines = design.grid(|square| if square.vine { 'x' } else { '.' });
    let portals: Vec<_> = design.portals.iter().map(|&(from, to)| path(&[from, to])).collect();
    let conveyors: Vec<_> = design.conveyors.iter().map(|corners| path(corners)).collect();
    let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>();
    let fixed = [
        ("name", line(&design.name)),
        ("tip", line(&design.tip)),
        ("moves", design.moves.map(|moves| moves.to_string())),
        ("seconds", design.seconds.map(|seconds| seconds.to_string())),
        ("colors", Some(design.colors.to_string())),
        ("stars", design.stars.as_ref().map(|stars| format!("{stars:?}"))),
        ("pieces", Some(grid(&design.pieces()))),
        ("ice", has_ice.then(|| grid(&ice))),
        ("vines", has_vines.then(|| grid(&vines))),
        ("portals", list(&portals)),
        ("conveyors", list(&conveyors)),
        ("acorns.exits", design.exits.as_ref().map(|exits| format!("{:?}", names(exits)))),
        ("acorns.entries", list(&names(&design.entries))),
        ("acorns.after_moves", list(&design.acorns_due)),
        ("rules.refill", (!design.refill).then(|| "false".into())),
        ("rules.specials", (!design.specials).then(|| "false".into())),
        ("rules.propellers", design.propellers.then(|| "true".into())),
        ("rules.run_scores", design.run_scores.as_ref().map(|scores| format!("{scores:?}"))),
    ];
    let fixed = fixed.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
    let countdowns = (design.countdowns.iter())
        .map(|(cell, moves)| (format!("countdowns.{cell}"), moves.to_string()));
    let spawners = (design.spawners.iter())
        .map(|(cell, weights)| (format!("spawners.{cell}"), weights_table(weights)));
    let goals = design.goals.iter().filter_map(|&(target, amount)| Some(goal(target, amount?)));
    fixed.chain(countdowns).chain(spawners).chain(goals).collect()
}

fn goal(target: Target, amount: Amount) -> Entry {
    let key = match target {
        Target::Collect(color) => format!("goal.collect.{}", color.name()),
        _ => format!("goal.{}", target.name()),
    };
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
    let text = printable(text).trim().replace('\\', "\\\\").replace('"', "\\\"");
    (!text.is_empty()).then(|| format!("\"{text}\""))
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
