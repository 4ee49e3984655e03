//! Saving the game in progress, and going on from it.

use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::swap::{Challenge, Playthrough, Status};

use super::GameManager;
use super::entry::{Entry, Receipt};
use super::ledger::{self, Record};
use super::source::Source;
use crate::files::Failure;
use crate::glue::convert::int;

#[godot_api(secondary)]
impl GameManager {
    /// Goes on with an unfinished game where its last move settled. `game` is a level's number as
    /// text, or a challenge. Returns ERR_DOES_NOT_EXIST, quietly, if none is saved. One that cannot
    /// be opened is dropped, unless a newer version wrote it: see `get_level_error`.
    #[func(gd_self)]
    fn resume(mut this: Gd<Self>, game: String) -> Error {
        let Some(source) = Source::named(&game).filter(|source| this.bind_mut().offers(source))
        else {
            return Error::ERR_DOES_NOT_EXIST;
        };
        Self::checkpoint(this.clone());
        let mut saves = Self::saves(&mut this);
        let snapshot = ledger::snapshot(&saves.bind_mut().current(), &game);
        let Some(snapshot) = snapshot else { return Error::ERR_DOES_NOT_EXIST };
        let resumed = Playthrough::resume(&snapshot).map_err(|error| {
            saves.bind_mut().change(|save| match error.is_from_newer_version() {
                true => ledger::set_open_game(save, None),
                false => ledger::set_snapshot(save, &game, None),
            });
            Failure::new(Error::ERR_PARSE_ERROR, error.to_string())
        });
        Self::open(this, source, resumed, |board, resumed| board.open(Ok(resumed)))
    }

    /// The game that was on the screen when the program last ended, as `resume` takes it; empty if
    /// there was none.
    #[func(gd_self)]
    fn get_interrupted_game(mut this: Gd<Self>) -> String {
        ledger::open_game(&Self::saves(&mut this).bind_mut().current()).unwrap_or_default()
    }

    /// Saves the game now. This happens by itself at a start, with each move and every 3 seconds
    /// on the clock; call it when the program may be ended, to keep the time since. Call it
    /// too when the player comes back, to hear of `game_overtaken`.
    #[func(gd_self)]
    pub(super) fn checkpoint(mut this: Gd<Self>) {
        Self::save_attempt(&mut this, true);
    }
}

impl GameManager {
    /// Saves the game as it is being left. It can be resumed, unless it is lost or untouched.
    pub(super) fn leave(this: &mut Gd<Self>) {
        Self::save_attempt(this, false);
    }

    /// One write holds the game, the boosters that it has cost and all that it has earned, so no
    /// moment of dying can part them.
    fn save_attempt(this: &mut Gd<Self>, stays: bool) {
        let Some(entry) = this.bind_mut().take_entry(stays) else { return };
        let campaign = this.bind_mut().levels().campaign.clone();
        let mut receipt = Receipt::default();
        Self::saves(this).bind_mut().change(|save| {
            receipt = entry.write(save, &campaign)?;
            Ok(())
        });
        if let Some(attempt) = &mut this.bind_mut().attempt {
            attempt.rewards.extend(receipt.earned);
            attempt.written = Some(entry.snapshot);
        }
        if receipt.is_overtaken {
            this.call_deferred("emit_signal", vslice!["game_overtaken", entry.name]);
        }
    }

    /// What is to be written, if anything. Each spent booster is given out once.
    fn take_entry(&mut self, stays: bool) -> Option<Entry> {
        let mut board = self.own_board()?;
        let mut board = board.bind_mut();
        let name = self.saved_name();
        let attempt = self.attempt.as_mut()?;
        let spent = std::mem::take(&mut board.session.as_mut()?.used);
        let Some(name) = name else {
            spent.into_iter().for_each(|booster| attempt.lent.spend(booster));
            return None;
        };
        let playthrough = &board.session.as_ref()?.playthrough;
        let (game, steps) = (playthrough.game(), ledger::steps(playthrough));
        let snapshot = board.get_snapshot();
        let is_kept = match game.status() {
            Status::Won if attempt.written.as_ref() == Some(&snapshot) => return None,
            Status::Won => false,
            Status::Playing => stays || steps > 0,
            // A booster may still rescue it.
            Status::Lost(_) => stays,
        };
        let is_endless = attempt.source == Source::Challenge(Challenge::Endless);
        let counts = game.status() == Status::Won || is_endless;
        Some(Entry {
            source: attempt.source.clone(),
            name,
            snapshot,
            steps,
            is_kept,
            stays,
            spent,
            reached: counts.then(|| Record { stars: game.stars(), score: int(game.final_score()) }),
            written: attempt.written.clone(),
        })
    }

    /// The name of the game in the save, unless it leaves the save alone.
    pub(super) fn saved_name(&self) -> Option<String> {
        self.attempt.as_ref().filter(|_| self.saves_progress)?.source.name()
    }

    fn offers(&mut self, source: &Source) -> bool {
        self.saves_progress
            && match source {
                Source::Campaign(number) => self.levels().campaign.order().contains(number),
                _ => true,
            }
    }
}
