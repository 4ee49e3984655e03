//! A level and its goals as scripts see them.

use godot::prelude::*;
use matchthree_rules::swap::{self, Goal, Level, Limit, Step, Tally, Target};

use super::wording;
use crate::art::{Art, is_urgent};
use crate::glue::convert::{NONE, color, int, table, vectors};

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

pub fn level_info(level: &Level, art: &Art) -> VarDictionary {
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

/// Which kinds of it the level has.
pub fn ground(level: &Level) -> PackedStringArray {
    let swap::Ground { portals, conveyors, spawners, .. } = level.ground();
    let ground =
        [("portal", portals.len()), ("spawner", spawners.len()), ("conveyor", conveyors.len())];
    ground.iter().filter(|it| it.1 > 0).map(|it| it.0.into()).collect()
}
