//! Saving the game in progress, and going on from it.

use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::swap::{Playthrough, Status};

use super::GameManager;
use super::attempt::Entry;
use super::ledger;
use super::source::Source;
use crate::files::Failure;
use crate::files::levels::Levels;
use crate::save::format::Save;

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
        let (save, name) =
            (Self::current_save(&mut this), this.bind().name_of(&source).unwrap_or_default());
        let Some(snapshot) = ledger::snapshot(&save, &name) else {
            return Error::ERR_DOES_NOT_EXIST;
        };
        let resumed = Playthrough::resume(&snapshot).map_err(|error| {
            let campaign = this.bind().progress_name.to_string();
            Self::change_save(&mut this, &campaign, |save| match error.is_from_newer_version() {
                true => ledger::set_open_game(save, None),
                false => ledger::set_snapshot(save, &name, None),
            });
            Failure::new(Error::ERR_PARSE_ERROR, error.to_string())
        });
        let effort = Some(ledger::effort(&save, &name));
        Self::open(this, source, resumed, effort, |board, resumed| board.open(Ok(resumed)))
    }

    /// The game that was on the screen when the program last ended, as `resume` takes it; empty if
    /// there was none.
    #[func(gd_self)]
    fn get_interrupted_game(mut this: Gd<Self>) -> String {
        let name = ledger::open_game(&Self::current_save(&mut this)).unwrap_or_default();
        name.rsplit('/').next().unwrap_or_default().into()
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
    pub(super) fn leave(this: &mut Gd<Self>, is_resumed: bool) {
        Self::save_attempt(this, false);
        Self::conclude(this, !is_resumed);
    }

    pub(super) fn current_save(this: &mut Gd<Self>) -> Save {
        let name = this.bind().progress_name.to_string();
        Self::saves(this).bind_mut().current().of_campaign(&name)
    }

    pub(super) fn change_save(
        this: &mut Gd<Self>,
        progress_name: &str,
        change: impl FnOnce(&mut Save) -> Result<(), String>,
    ) -> Error {
        Self::saves(this).bind_mut().change(|save| {
            *save = save.of_campaign(progress_name);
            change(save)
        })
    }

    /// One write holds the game, the boosters that it has cost and all that it has earned, so no
    /// moment of dying can part them.
    fn save_attempt(this: &mut Gd<Self>, stays: bool) {
        let Some(entry) = this.bind_mut().take_entry(stays) else { return };
        // Making one runs scripts, which must not find the attempt missing.
        Self::saves(this);
        let Some(mut attempt) = this.bind_mut().attempt.take() else { return };
        // A script may have turned to another folder since.
        let other =
            (attempt.levels_dir != this.bind().levels_dir).then(|| Levels::of(&attempt.levels_dir));
        let order =
            other.map_or_else(|| this.bind_mut().levels().campaign.clone(), |it| it.campaign);
        let (progress_name, mut is_overtaken) = (attempt.progress_name.clone(), false);
        Self::change_save(this, &progress_name, |save| {
            attempt.write(&entry, save, &order).map(|it| is_overtaken = it)
        });
        if let Some(game) = attempt.source.name().filter(|_| is_overtaken) {
            this.call_deferred("emit_signal", vslice!["game_overtaken", game]);
        }
        attempt.written = Some(entry.snapshot);
        this.bind_mut().attempt = Some(attempt);
    }

    /// What is to be written, if anything. Each spent booster is given out once.
    fn take_entry(&mut self, stays: bool) -> Option<Entry> {
        let (mut board, name) = (self.own_board()?, self.saved_name());
        let (mut board, attempt) = (board.bind_mut(), self.attempt.as_mut()?);
        let session = board.session.as_mut()?;
        let spent = Vec::from_iter(session.used.drain(..).map(|booster| booster.name().to_owned()));
        let game = session.playthrough.clone();
        let is_due = game.steps() > 0;
        let price = if is_due { std::mem::take(&mut attempt.effort.owed) } else { Vec::new() };
        for booster in spent.iter().chain(&price) {
            attempt.effort.spend(booster);
            attempt.lent.add(booster, if name.is_some() { 0 } else { -1 });
        }
        let entry =
            Entry { name: name?, snapshot: board.get_snapshot(), game, stays, spent, price };
        let is_written = attempt.written.as_ref() == Some(&entry.snapshot);
        (!is_written || entry.game.game().status() != Status::Won).then_some(entry)
    }

    /// The name of the game in the save, unless it leaves the save alone.
    pub(super) fn saved_name(&self) -> Option<String> {
        let attempt = self.attempt.as_ref().filter(|_| self.saves_progress)?;
        attempt.source.name_in(&attempt.progress_name)
    }

    /// The same for a game that is yet to start.
    pub(super) fn name_of(&self, source: &Source) -> Option<String> {
        source.name_in(&self.progress_name.to_string()).filter(|_| self.saves_progress)
    }

    fn offers(&mut self, source: &Source) -> bool {
        self.saves_progress
            && match source {
                Source::Campaign(number) => self.levels().campaign.order().contains(number),
                _ => true,
            }
    }
}
