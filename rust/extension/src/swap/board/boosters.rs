//! Boosters as scripts use them. The board does not count them: a GameManager does.

use godot::prelude::*;
use matchthree_rules::swap::{Booster, Game, Input};

use super::GameBoard;
use crate::glue::convert;

#[godot_api(secondary)]
impl GameBoard {
    /// Whether `use_booster` would take this booster now. `undo` and `more_moves` can also rescue
    /// a game that is lost.
    #[func]
    pub fn can_use_booster(&self, booster: String) -> bool {
        convert::booster(&booster).is_some_and(|booster| self.allows(booster))
    }

    /// Uses `shuffle`, `undo` or `more_moves` at once, or aims `hammer` or `free_swap`, which the
    /// player's next tap or swap then uses. Returns false if that cannot be done now. It is free:
    /// GameManager's `use_booster` is the one that spends the player's.
    #[func]
    fn use_booster(&mut self, booster: String) -> bool {
        self.take_booster(booster, false)
    }

    /// The booster that is waiting for the player's tap or swap, or an empty string.
    #[func]
    fn get_aimed_booster(&self) -> GString {
        self.aimed.map_or("", Booster::name).into()
    }

    /// Puts an aimed booster away unused.
    #[func]
    fn cancel_booster(&mut self) {
        self.aimed = None;
    }
}

impl GameBoard {
    pub(crate) fn use_from_stock(&mut self, booster: String) -> bool {
        self.take_booster(booster, true)
    }

    fn take_booster(&mut self, booster: String, is_from_stock: bool) -> bool {
        let Some(booster) = convert::booster(&booster).filter(|&booster| self.allows(booster))
        else {
            return false;
        };
        self.is_booster_from_stock = is_from_stock;
        let input = match booster {
            Booster::Shuffle => Input::Shuffle,
            Booster::Undo => Input::Undo,
            Booster::MoreMoves => Input::MoreMoves,
            Booster::Hammer | Booster::FreeSwap => {
                self.aimed = Some(booster);
                return true;
            }
        };
        self.boost(booster, input)
    }

    pub(crate) fn take_used_boosters(&mut self) -> Vec<Booster> {
        self.session.as_mut().map(|session| std::mem::take(&mut session.used)).unwrap_or_default()
    }

    /// Spends the aimed booster on the player's `input`, unless that would change nothing. The
    /// rules take a free swap of equal pieces, as replays hold such swaps.
    pub(super) fn strike(&mut self, booster: Booster, input: Input) {
        let Some(mut trial) = self.playthrough().filter(|_| self.is_open()).cloned() else {
            return;
        };
        let seen = |game: &Game| (game.position(), game.score());
        let before = seen(trial.game());
        if trial.apply(input, &mut ()).is_ok() && seen(trial.game()) != before {
            self.boost(booster, input);
            return;
        }
        self.run_deferred_gd(move |mut this| {
            Self::sound(&mut this, "rejected", 0);
            if this.is_instance_valid() {
                this.signals().booster_missed().emit(booster.name());
            }
        });
    }

    fn allows(&self, booster: Booster) -> bool {
        self.is_open()
            && self.session.as_ref().is_some_and(|session| session.playthrough.allows(booster))
    }
}
