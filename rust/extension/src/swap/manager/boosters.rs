//! The player's boosters. The board uses them; here they are counted.

use godot::prelude::*;
use matchthree_rules::swap::{Booster, Stock};

use super::{GameManager, ledger};
use crate::glue::convert;

#[godot_api(secondary)]
impl GameManager {
    /// How many the player has of each booster, by GameBoard's names for them. Empty during a game
    /// that takes none. A game that is not saved is lent a new player's stock.
    #[func(gd_self)]
    fn get_boosters(mut this: Gd<Self>) -> VarDictionary {
        let Some(stock) = Self::stock(&mut this) else { return VarDictionary::new() };
        let entry =
            |booster: Booster| (booster.name().to_variant(), stock.count(booster).to_variant());
        Booster::ALL.into_iter().map(entry).collect()
    }

    /// Whether the player has this booster, and the board would take it now.
    #[func(gd_self)]
    fn can_use_booster(mut this: Gd<Self>, booster: String) -> bool {
        let Some(wanted) = convert::booster(&booster) else { return false };
        let board = this.bind().own_board();
        board.is_some_and(|board| board.bind().can_use_booster(booster))
            && Self::stock(&mut this).is_some_and(|stock| stock.count(wanted) > 0)
    }

    /// GameBoard's `use_booster`, if the player has one. It is spent only once it takes effect.
    #[func(gd_self)]
    fn use_booster(this: Gd<Self>, booster: String) -> bool {
        let board = this.bind().own_board();
        Self::can_use_booster(this, booster.clone())
            && (board.zip(convert::booster(&booster)))
                .is_some_and(|(mut board, booster)| board.bind_mut().take_booster(booster, true))
    }

    /// The names of the boosters that winning this game has earned.
    #[func]
    fn get_rewards(&self) -> PackedStringArray {
        let rewards = self.attempt.iter().flat_map(|attempt| &attempt.rewards);
        rewards.map(|booster| GString::from(booster.name())).collect()
    }
}

impl GameManager {
    fn stock(this: &mut Gd<Self>) -> Option<Stock> {
        let is_saved = this.bind().saved_name().is_some();
        match &this.bind().attempt {
            Some(attempt) if !attempt.source.takes_boosters() => return None,
            Some(attempt) if !is_saved => return Some(attempt.lent),
            _ => {}
        }
        Some(ledger::stock(&Self::saves(this).bind_mut().current()))
    }
}
