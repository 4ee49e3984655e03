//! A level file as the editor's scripts draw it.

use godot::prelude::*;
use matchthree_bots::swap::Bot;
use matchthree_rules::swap::level::design::{Amount, Design};
use matchthree_rules::swap::{self, ElementKind, Level, Name};
use matchthree_rules::{Problem, Problems};

use super::palette;
use crate::art::Art;
use crate::convert::{int, vector, vectors};
use crate::skin::{Look, Tile};

/// A goal's amount that stands for "all".
pub const ALL: i64 = -1;

/// What does not depend on the level.
pub fn catalog() -> VarDictionary {
    let look = Look::of(None);
    let starter = Design::read(Design::STARTER.as_bytes(), &Default::default());
    let art = Art::new(look.clone(), Default::default());
    let goal = |(label, _): &(Name, _)| {
        let target = swap::Target::labeled(label, art.elements());
        vdict! {
            "id" => label.as_str(),
            "picture" => &target.and_then(|target| art.goal_icon(target)).to_variant(),
            "allows_all" => art.elements().counter(label).is_some(),
        }
    };
    let goals: Array<VarDictionary> = starter.iter().flat_map(|it| &it.goals).map(goal).collect();
    let range = |low: u32, high: u32| Vector2i::new(low.cast_signed(), high.cast_signed());
    let tints = swap::Color::ALL.map(|color| look.tint(Some(color)));
    vdict! {
        "brushes" => &palette::all(&look),
        "goals" => &goals,
        "bots" => &Bot::ALL.iter().map(|bot| GString::from(bot.name())).collect::<PackedStringArray>(),
        "starter" => &PackedByteArray::from(Design::STARTER.as_bytes()),
        "portal_exit" => &vdict! {
            "picture" => &look.texture(Tile::PORTAL_EXIT).to_variant(),
            "offset" => Tile::PORTAL_EXIT.offset(),
        },
        "tile_colors" => &PackedColorArray::from(look.tile_colors),
        "piece_colors" => &PackedColorArray::from(tints),
        "default_run_scores" => &numbers(&Design::DEFAULT_RUN_SCORES),
        "ranges" => &vdict! {
            "side" => range(Design::SIDES.0.into(), Design::SIDES.1.into()),
            "colors" => range(Design::COLORS.0.into(), Design::COLORS.1.into()),
            "moves" => range(1, Level::MAX_MOVES),
            "seconds" => range(1, Design::MAX_SECONDS),
            "countdown" => range(1, ElementKind::Mark.max_layers().into()),
            "weight" => range(0, Design::MAX_WEIGHT),
        },
    }
}

/// Its `problems`, its `text` if it has any, and `values` and `board` if it can be painted on.
pub fn describe(file: &[u8]) -> VarDictionary {
    let mut view = vdict! { "problems" => &problems(Level::from_bytes(file, &Default::default()).err().as_ref()) };
    if let Ok(text) = Design::text_of(file) {
        view.set("text", text);
    }
    if let Ok(design) = Design::read(file, &Default::default()) {
        view.set("values", &values(&design));
        view.set("board", &board(&design));
    }
    view
}

pub fn problems(problems: Option<&Problems>) -> Array<VarDictionary> {
    let entry = |problem: &Problem| {
        vdict! {
            "line" => int(problem.line as u64),
            "column" => int(problem.column as u64),
            "message" => problem.message.as_str(),
            "help" => problem.help.as_deref().unwrap_or_default(),
            "cells" => &vectors(&problem.cells),
        }
    };
    problems.into_iter().flatten().map(entry).collect()
}

pub fn numbers<T: Copy + Into<u64>>(numbers: &[T]) -> VarArray {
    numbers.iter().map(|&number| int(number.into()).to_variant()).collect()
}

/// Under the keys that `MatchThreeLevelTools.change` takes.
fn values(design: &Design) -> VarDictionary {
    let goal = |&(label, amount): &(Name, Option<Amount>)| {
        let amount = match amount? {
            Amount::Count(count) => int(count),
            Amount::All => ALL,
        };
        Some((label.as_str().to_variant(), amount.to_variant()))
    };
    vdict! {
        "name" => design.name.as_str(),
        "tip" => design.tip.as_str(),
        "moves" => design.moves.unwrap_or(0),
        "seconds" => design.seconds.unwrap_or(0),
        "colors" => design.colors,
        "stars" => &numbers(design.stars.as_deref().unwrap_or_default()),
        "columns" => design.squares.columns(),
        "rows" => design.squares.rows(),
        "goals" => &design.goals.iter().filter_map(goal).collect::<VarDictionary>(),
        "acorns_due" => &numbers(&design.acorns_due),
        "refill" => design.refill,
        "specials" => design.specials,
        "propellers" => design.propellers,
        "run_scores" => &numbers(design.run_scores.as_deref().unwrap_or_default()),
    }
}

fn board(design: &Design) -> VarDictionary {
    let contents = |cell| {
        let brushes = design.brushes_at(cell).into_iter().map(palette::described);
        let brushes: Array<VarDictionary> = brushes.collect();
        let entry = vdict! { "name" => cell.to_string(), "brushes" => &brushes };
        (vector(cell).to_variant(), entry.to_variant())
    };
    let portals = design.portals.iter().map(|&(from, to)| vectors(&[from, to]).to_variant());
    let belts =
        design.conveyors.iter().map(|belt| vectors(&Design::cells_along(belt)).to_variant());
    let default_exits = if design.exits.is_none() { design.default_exits() } else { Vec::new() };
    vdict! {
        "size" => Vector2i::new(design.squares.columns().into(), design.squares.rows().into()),
        "cells" => &design.squares.cells().map(contents).collect::<VarDictionary>(),
        "portals" => &portals.collect::<VarArray>(),
        "conveyors" => &belts.collect::<VarArray>(),
        "default_exits" => &vectors(&default_exits),
    }
}
