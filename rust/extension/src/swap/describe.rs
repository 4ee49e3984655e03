//! A level and its goals as scripts see them.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{
    self, ElementId, Goal, Kind, Level, Limit, Piece, Special, Step, Tally, Target, Token,
};

use super::wording;
use crate::art::Art;
use crate::glue::convert::{NONE, color, int, strings, table, vectors};

pub fn goals(level: &Level, tally: &Tally, art: &Art) -> Array<VarDictionary> {
    level.goals().iter().map(|&each| goal(each, level, tally, art)).collect()
}

pub fn goal(goal: Goal, level: &Level, tally: &Tally, art: &Art) -> VarDictionary {
    let of_color = if let Target::Collect(color) = goal.target { Some(color) } else { None };
    vdict! {
        "kind" => goal.key(),
        "color" => color(of_color),
        "target" => int(tally.wanted(goal)),
        "progress" => int(tally.progress(goal)),
        "icon" => &art.texture(art.goal_picture_in(level, goal.target)).to_variant(),
    }
}

pub fn element(id: ElementId, art: &Art) -> VarDictionary {
    let element = &art.elements()[id];
    vdict! {
        "name" => element.name.as_str(),
        "kind" => element.kind.name(),
        "goal" => element.goal.as_str(),
        "can_lose" => element.can_lose(),
        "help" => wording::help(element, art.elements()),
        "icon" => &art.icon(id).to_variant(),
        "pictures" => &art.described(&art.sample(id)),
    }
}

fn special(special: &Special, level: &Level, art: &Art) -> VarDictionary {
    let kind = Kind::Own(special.sign);
    let bare = Piece::colorless(kind);
    let piece = if level.power_ups { bare } else { Piece::new(swap::Color::Red, kind) };
    vdict! {
        "name" => special.name.as_str(),
        "sign" => Token::Piece(bare).to_string(),
        "help" => wording::special_help(special),
        "pictures" => &art.described(&art.cell(Cell::default(), Token::Piece(piece), &[])),
    }
}

pub fn level_info(level: &Level, art: &Art) -> VarDictionary {
    let elements: Array<VarDictionary> =
        level.elements_in_play().into_iter().map(|id| element(id, art)).collect();
    let specials: Array<VarDictionary> =
        level.elements().specials().iter().map(|it| special(it, level, art)).collect();
    let (moves, seconds) = match level.limit() {
        Limit::Moves(moves) => (moves.into(), NONE),
        Limit::Seconds(seconds) => (NONE, seconds.into()),
        Limit::None => (NONE, NONE),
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
        "specials" => &specials,
        "power_ups" => level.power_ups,
        "ground" => &ground(level),
        "custom" => &table(level.custom()),
    }
}

pub fn step(step: &Step) -> VarDictionary {
    let swap: Vec<_> = step.swap.iter().flat_map(|swap| [swap.from, swap.to]).collect();
    vdict! {
        "text" => step.text.as_str(),
        "keys_text" => step.keys_text.as_str(),
        "swap" => &vectors(&swap),
        "cells" => &vectors(&step.cells),
    }
}

/// Which kinds of it the level has, exits aside.
pub fn ground(level: &Level) -> PackedStringArray {
    let is_used =
        |kind: &&str| level.pieces().cells().any(|it| ground_at(level, it).contains(*kind));
    strings(["portal", "spawner", "conveyor"].into_iter().filter(is_used))
}

/// Which kinds of it lie at `cell`.
pub fn ground_at(level: &Level, cell: Cell) -> PackedStringArray {
    let swap::Ground { portals, conveyors, spawners, exits, .. } = level.ground();
    let ground = [
        ("portal", portals.iter().any(|&(from, to)| from == cell || to == cell)),
        ("spawner", spawners.iter().any(|it| it.cell == cell)),
        ("conveyor", conveyors.iter().any(|it| it.contains(&cell))),
        ("exit", exits.contains(&cell)),
    ];
    ground.iter().filter(|it| it.1).map(|it| it.0.into()).collect()
}
