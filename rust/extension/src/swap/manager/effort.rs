//! What an attempt has cost the player, and telling of its end.

use std::collections::BTreeMap;

use godot::classes::Time;
use godot::prelude::*;
use matchthree_rules::swap::{Playthrough, Status};

use super::source::Source;
use super::{GameManager, ledger};
use crate::glue::convert::{dictionary, int};
use crate::save::values::whole;

#[derive(Clone, Default)]
pub struct Effort {
    /// Up to `since`.
    milliseconds: u64,
    /// When the clock was last started, unless it stands still.
    since: Option<u64>,
    pub boosters: BTreeMap<String, i64>,
    /// The boosters that the first move will spend.
    pub owed: Vec<String>,
}

impl Effort {
    pub fn read(stored: &Variant) -> Self {
        let part = |table: &Variant, key: &str| table.try_to::<AnyDictionary>().ok()?.get(key);
        let seconds = part(stored, "seconds").and_then(|it| it.try_to_relaxed::<f64>().ok());
        let boosters = part(stored, "boosters").and_then(|it| it.try_to::<AnyDictionary>().ok());
        let boosters = boosters.iter().flat_map(AnyDictionary::iter_shared);
        let owed = part(stored, "owed").and_then(|it| it.try_to::<AnyArray>().ok());
        let owed = owed.iter().flat_map(AnyArray::iter_shared).map(|name| name.to_string());
        Self {
            owed: owed.collect(),
            milliseconds: (seconds.unwrap_or(0.0) * 1000.0) as u64,
            since: None,
            boosters: boosters
                .filter_map(|(name, it)| Some((name.to_string(), whole(&it)?)))
                .collect(),
        }
    }

    pub fn stored(&self) -> VarDictionary {
        let mut stored = self.described();
        if !self.owed.is_empty() {
            stored.set("owed", &self.owed.iter().map(ToGodot::to_variant).collect::<VarArray>());
        }
        stored
    }

    fn described(&self) -> VarDictionary {
        vdict! {
            "seconds" => self.milliseconds() as f64 / 1000.0,
            "boosters" => &dictionary(self.boosters.clone()),
        }
    }

    pub fn run_clock(&mut self, runs: bool) {
        self.milliseconds = self.milliseconds();
        self.since = runs.then(|| Time::singleton().get_ticks_msec());
    }

    pub fn spend(&mut self, booster: &str) {
        let count = self.boosters.entry(booster.into()).or_default();
        *count = count.saturating_add(1);
    }

    fn milliseconds(&self) -> u64 {
        let running = self.since.map_or(0, |since| Time::singleton().get_ticks_msec() - since);
        self.milliseconds.saturating_add(running)
    }
}

impl GameManager {
    /// Tells of the game on the board if it is won, or if it `is_left` and cannot be resumed.
    pub(super) fn conclude(this: &mut Gd<Self>, is_left: bool) {
        let (board, is_saved) = (this.bind().own_board(), this.bind().saved_name().is_some());
        let Some(board) = board else { return };
        let summary =
            this.bind_mut().attempt.as_mut().filter(|it| !it.is_told).and_then(|attempt| {
                let board = board.bind();
                let game = &board.session.as_ref().filter(|it| it.replay.is_none())?.playthrough;
                attempt.is_told = match game.game().status() {
                    Status::Won => true,
                    Status::Lost(_) => is_left,
                    Status::Playing => is_left && !is_saved && game.steps() > 0,
                };
                attempt.is_told.then(|| summary(&attempt.source, game, &attempt.effort))
            });
        summary.into_iter().for_each(|summary| tell(this, &summary));
    }

    /// Tells of the unfinished game in the save whose place a new one of `source` is about to take.
    pub(super) fn give_up(this: &mut Gd<Self>, source: &Source) {
        let Some(name) = this.bind().name_of(source) else { return };
        let save = Self::current_save(this);
        let game = ledger::snapshot(&save, &name).and_then(|it| Playthrough::resume(&it).ok());
        if let Some(game) = game.filter(|game| game.steps() > 0) {
            tell(this, &summary(source, &game, &ledger::effort(&save, &name)));
        }
    }
}

fn summary(source: &Source, playthrough: &Playthrough, effort: &Effort) -> VarDictionary {
    let (game, (level, challenge)) = (playthrough.game(), source.described());
    let mut summary = vdict! {
        "level" => level,
        "challenge" => &challenge,
        "outcome" => if game.status() == Status::Playing { "given_up" } else { game.status().name() },
        "score" => int(game.final_score()),
        "stars" => game.stars(),
        "moves" => int(game.totals().moves),
    };
    summary.extend_dictionary(&effort.described(), true);
    summary
}

/// Later, as a handler may start a game, and one may be starting just now.
fn tell(this: &mut Gd<GameManager>, summary: &VarDictionary) {
    this.call_deferred("emit_signal", vslice!["attempt_ended", *summary]);
}
