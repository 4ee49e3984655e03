//! A game that the manager has started, and writing it into a save that other copies of the program
//! may write too.

use godot::prelude::*;
use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::{Level, Playthrough, Status, Stock};

use super::GameManager;
use super::effort::Effort;
use super::ledger::{self, Record};
use super::source::Source;
use crate::glue::convert::int;
use crate::save::format::Save;
use crate::swap::board::GameBoard;

pub struct Attempt {
    pub source: Source,
    /// The manager's, as they were at the start.
    pub progress_name: String,
    pub levels_dir: GString,
    board: Gd<GameBoard>,
    /// The board's count of sessions as the game came onto it.
    session: u64,
    level: Option<Level>,
    /// The game's snapshot at this copy's last write of it.
    pub written: Option<String>,
    pub rewards: Vec<String>,
    /// What a first win pays beside the usual.
    pub promised: Vec<String>,
    /// The boosters of a game that is not saved.
    pub lent: Stock,
    pub effort: Effort,
    /// Whether `attempt_ended` has been emitted for it.
    pub is_told: bool,
}

/// What one write says about a game, beside its attempt.
pub struct Entry {
    pub name: String,
    pub game: Playthrough,
    pub snapshot: String,
    /// Whether the game stays on the screen.
    pub stays: bool,
    pub spent: Vec<String>,
    /// The price of the specials that it started with, if that is due now.
    pub price: Vec<String>,
}

impl Attempt {
    /// Of the game that `board` holds.
    pub fn new(
        manager: &GameManager,
        source: Source,
        board: &Gd<GameBoard>,
        effort: Effort,
    ) -> Self {
        Self {
            source,
            progress_name: manager.progress_name.to_string(),
            levels_dir: manager.levels_dir.clone(),
            board: board.clone(),
            session: board.bind().sessions,
            level: board.bind().game().map(|game| game.level().clone()),
            written: None,
            rewards: Vec::new(),
            promised: Vec::new(),
            lent: manager.to_lend.clone(),
            effort,
            is_told: false,
        }
    }

    /// Takes the game that `board` now holds for this one, if `level` is the same.
    pub fn go_on_with(&mut self, board: &Gd<GameBoard>, level: &Level) -> bool {
        let is_same = !matches!(self.source, Source::Replay(_))
            && self.level.as_ref().is_some_and(|own| own.text() == level.text());
        if is_same {
            (self.board, self.session) = (board.clone(), board.bind().sessions);
        }
        is_same
    }

    /// Unless it has gone on to another game.
    pub fn board(&self) -> Option<Gd<GameBoard>> {
        let Self { board, session, .. } = self;
        (board.is_instance_valid() && board.bind().sessions == *session).then(|| board.clone())
    }

    /// Returns whether another copy has taken the game on the screen further. A game that has not
    /// changed says nothing new, so a copy that idles undoes no other's work.
    pub fn write(
        &mut self,
        entry: &Entry,
        save: &mut Save,
        order: &Campaign,
    ) -> Result<bool, String> {
        let Entry { name, snapshot, stays, .. } = entry;
        let (game, steps) = (entry.game.game(), entry.game.steps());
        let stored = ledger::snapshot(save, name);
        let is_news = self.written.as_ref() != Some(snapshot);
        let others = stored.as_ref().filter(|_| self.written.is_some() && stored != self.written);
        let is_overtaken = others
            .and_then(|snapshot| Playthrough::resume(snapshot).ok())
            .is_some_and(|game| game.steps() > steps);

        let mut earned = Vec::new();
        let counts = matches!(self.source, Source::Challenge(it) if it.counts_unfinished());
        if is_news && (game.status() == Status::Won || counts) {
            let is_first = ledger::is_yet_to_win(save, &self.source);
            let reached = Record { stars: game.stars(), score: int(game.final_score()) };
            let usual = ledger::improve(save, order, &self.source, reached)?;
            earned.extend(usual.iter().map(|booster| booster.name().to_owned()));
            earned.extend(self.promised.iter().filter(|_| is_first).cloned());
        }
        // Another copy may have paid for this game. Only a booster that is held can be due.
        let paid = others.map(|_| ledger::effort(save, name).boosters).unwrap_or_default();
        let stock = ledger::stock(save);
        let due = entry.price.iter().filter(|it| !paid.contains_key(*it) && stock.count(it) > 0);
        let spent = entry.spent.iter().chain(due).map(|booster| (booster.as_str(), -1));
        ledger::trade(save, spent.chain(earned.iter().map(|booster| (booster.as_str(), 1))))?;

        let is_kept = match game.status() {
            Status::Won => false,
            Status::Playing => *stays || steps > 0,
            // A booster may still rescue it.
            Status::Lost(_) => *stays,
        };
        if is_kept && is_news && !is_overtaken {
            ledger::set_snapshot(save, name, Some(snapshot))?;
            ledger::set_effort(save, name, &self.effort)?;
        } else if !is_kept && others.is_none() {
            ledger::set_snapshot(save, name, None)?;
        }
        let is_open = is_kept && *stays;
        if is_open && is_news {
            ledger::set_open_game(save, Some(name))?;
        } else if !is_open && ledger::open_game(save).as_ref() == Some(name) {
            ledger::set_open_game(save, None)?;
        }
        self.rewards.extend(earned);
        Ok(is_overtaken && is_open)
    }
}
