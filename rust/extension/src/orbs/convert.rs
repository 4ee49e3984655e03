//! Orb mode's values as scripts and the view see them.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::orbs::{BattleEvent, BoardError, Combo, Enemy, Foe, Orb, OrbSet};
use matchthree_rules::swap::{self, Piece, Token};

use crate::glue::convert::{cell, listed, vectors};

/// An orb is shown as a plain piece, from a row of the atlas that the look chooses.
pub fn piece(orb: Orb) -> Piece {
    Piece::plain(swap::Color::ALL[orb as usize])
}

pub fn pieces(orbs: &[(Cell, Orb)]) -> Vec<(Cell, Token)> {
    orbs.iter().map(|&(cell, orb)| (cell, Token::Piece(piece(orb)))).collect()
}

pub fn combos(combos: &[Combo]) -> Array<VarDictionary> {
    let entry = |combo: &Combo| {
        vdict! { "orb" => combo.orb as i64, "cells" => &vectors(&combo.cells.to_vec()) }
    };
    combos.iter().map(entry).collect()
}

/// The reverse of one entry of [`combos`].
pub fn read_combo(entry: &Variant) -> Option<Combo> {
    let entry: AnyDictionary = entry.try_to().ok()?;
    let cells: AnyArray = entry.get("cells")?.try_to().ok()?;
    let cells: OrbSet =
        cells.iter_shared().map(|place| cell(place.try_to().ok()?)).collect::<Option<_>>()?;
    let orb = listed(&Orb::ALL, entry.get("orb")?.try_to().ok()?)?;
    cells.any().then_some(Combo { orb, cells })
}

pub fn board_error(error: &BoardError) -> VarDictionary {
    let (cause, numbers): (_, &[(&str, usize)]) = match *error {
        BoardError::Empty => ("empty", &[]),
        BoardError::NotAnOrb { row, column, .. } => {
            ("not_an_orb", &[("row", row), ("column", column)])
        }
        BoardError::Unsupported { row, column, .. } => {
            ("unsupported", &[("row", row), ("column", column)])
        }
        BoardError::BareLink => ("bare_link", &[]),
        BoardError::Ragged { row, found, other, wanted } => {
            ("ragged", &[("row", row), ("found", found), ("other", other), ("wanted", wanted)])
        }
        BoardError::OneLine { found } => ("one_line", &[("found", found)]),
        BoardError::Size { columns, rows } => ("size", &[("columns", columns), ("rows", rows)]),
    };
    let mut facts = vdict! { "cause" => cause, "message" => error.to_string() };
    numbers.iter().for_each(|&(key, number)| facts.set(key, number as i64));
    match error {
        BoardError::NotAnOrb { letter, .. } => facts.set("letter", letter.as_str()),
        BoardError::Unsupported { letter, .. } => facts.set("letter", letter.to_string()),
        _ => {}
    }
    facts
}

pub fn enemy(enemy: &Enemy) -> VarDictionary {
    vdict! {
        "element" => enemy.element as i64,
        "boss" => enemy.is_boss,
        "max_health" => enemy.health,
        "attack" => enemy.attack,
        "turns" => enemy.turns,
    }
}

pub fn foe(foe: &Foe) -> VarDictionary {
    let mut facts = enemy(&foe.enemy);
    facts.set("health", foe.health);
    facts.set("turns_left", foe.turns_left);
    facts
}

pub fn event(event: BattleEvent) -> VarDictionary {
    match event {
        BattleEvent::Healed { amount, health } => {
            vdict! { "kind" => "healed", "amount" => amount, "health" => health }
        }
        BattleEvent::Struck { orb, foe, amount, health, is_strong } => vdict! {
            "kind" => "struck",
            "orb" => orb as i64,
            "enemy" => foe as i64,
            "amount" => amount,
            "health" => health,
            "strong" => is_strong,
        },
        BattleEvent::Counted { foe, turns_left } => {
            vdict! { "kind" => "counted", "enemy" => foe as i64, "turns_left" => turns_left }
        }
        BattleEvent::Attacked { foe, amount, health, turns_left } => vdict! {
            "kind" => "attacked",
            "enemy" => foe as i64,
            "amount" => amount,
            "health" => health,
            "turns_left" => turns_left,
        },
        BattleEvent::WaveEntered => vdict! { "kind" => "wave_entered" },
    }
}
