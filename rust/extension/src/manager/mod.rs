mod levels;
mod wiring;

use godot::global::{Error, randi};
use godot::prelude::*;
use matchthree_rules::campaign::Progress;
use matchthree_rules::swap::{Level, Status};

use levels::Levels;

use crate::board::GameBoard;
use crate::convert::{self, NONE, alive, int};
use crate::files::{self, Failure};
use crate::save::{SaveManager, format};
use crate::skin::Look;

/// Runs a campaign on a GameBoard: which level is played, pausing, the score and combo on show,
/// and what a win unlocks and saves.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct GameManager {
    /// The board to play on, as of the next start. If empty, one is made that fills the window.
    #[export]
    #[var(get = get_board)]
    board: Option<Gd<GameBoard>>,

    /// Where progress is kept. If empty, one with the default path is made when it is needed.
    #[export]
    #[var(get = get_save_manager)]
    save_manager: Option<Gd<SaveManager>>,

    /// The folder of `001.toml`, `002.toml` and so on. An `order.txt` there may list their numbers
    /// in the order of play; the levels that it leaves out follow by number.
    #[export(dir)]
    #[init(val = "res://levels".into())]
    levels_dir: GString,

    /// The seed of every game, or -1 for a new one each time.
    #[export]
    #[init(val = NONE)]
    seed: i64,

    /// Whether wins are saved.
    #[export]
    #[init(val = true)]
    saves_progress: bool,

    /// Stops the board's input, animations and clock, but not the scene tree. A start ends it.
    #[var(set = set_paused)]
    paused: bool,

    /// The number of the level being played; 0 for a loose file or if there is none.
    #[var(no_set)]
    level: i64,

    /// The score on show, which trails the board's while a move is playing.
    #[var(no_set)]
    score: i64,

    /// The round of the cascade on show, or 0 between moves.
    #[var(no_set)]
    combo: i64,

    attempt: Option<Attempt>,
    levels: Option<Levels>,
    wiring: Option<wiring::Wiring>,
    level_error: String,
    base: Base<Node>,
}

/// A game that this manager has started.
struct Attempt {
    /// A loose file, which is read again on a restart. `None` for a level of the campaign.
    path: Option<String>,
    board: Gd<GameBoard>,
    /// The board's count of sessions at the start.
    session: u64,
    is_recorded: bool,
}

#[godot_api]
impl GameManager {
    /// A game has been started; `number` is 0 for a loose file.
    #[signal]
    fn level_started(number: i64);
    /// `score` has changed.
    #[signal]
    pub fn score_changed(score: i64);
    /// `combo` has changed.
    #[signal]
    pub fn combo_changed(combo: i64);
    /// The moves to show, in a level that counts moves.
    #[signal]
    pub fn moves_changed(moves_left: i64);
    /// The seconds to show, in a timed level.
    #[signal]
    pub fn time_changed(seconds_left: i64);
    /// The goals to show, in the form of GameBoard's `get_goals`.
    #[signal]
    pub fn goals_changed(goals: Array<VarDictionary>);
    /// A win has played out. It is saved already, and `score` includes the bonus.
    #[signal]
    pub fn level_won(stars: i64, score: i64);
    /// A loss has played out. `reason` is that of GameBoard's `get_loss_reason`.
    #[signal]
    pub fn level_lost(reason: GString);

    /// Starts a level of the campaign, locked or not. A bad or missing level changes nothing: see
    /// `get_level_error`.
    #[func(gd_self)]
    fn start_level(mut this: Gd<Self>, number: i64) -> Error {
        let level = this.bind_mut().levels().read(number);
        Self::start(this, level, number, None)
    }

    /// Starts a level from any file. Winning it saves nothing.
    #[func(gd_self)]
    fn start_file(this: Gd<Self>, path: String) -> Error {
        Self::start(this, files::read_level(&path), 0, Some(path))
    }

    /// Starts the same level again, reading its file anew.
    #[func(gd_self)]
    fn restart(this: Gd<Self>) -> Error {
        let (number, path) =
            (this.bind().level, this.bind().attempt.as_ref().map(|attempt| attempt.path.clone()));
        match path {
            Some(Some(path)) => Self::start_file(this, path),
            Some(None) => Self::start_level(this, number),
            None => Failure::new(
                Error::ERR_UNCONFIGURED,
                "GameManager.restart: no level has been started",
            )
            .report(),
        }
    }

    /// Starts the level that follows in the order of play.
    #[func(gd_self)]
    fn next_level(mut this: Gd<Self>) -> Error {
        let next = this.bind_mut().next();
        match next {
            Some(number) => Self::start_level(this, number.into()),
            None => Failure::new(
                Error::ERR_DOES_NOT_EXIST,
                "GameManager.next_level: no level follows this one",
            )
            .report(),
        }
    }

    /// Whether `next_level` has a level to start.
    #[func]
    fn has_next_level(&mut self) -> bool {
        self.next().is_some()
    }

    /// Leaves the game and empties the board.
    #[func(gd_self)]
    fn stop(mut this: Gd<Self>) {
        Self::record_win(&mut this);
        let board = this.bind().own_board();
        if let Some(mut board) = board {
            board.bind_mut().stop();
        }
        this.bind_mut().begin(None, 0);
    }

    /// The numbers of the levels, in the order of play.
    #[func]
    fn get_levels(&mut self) -> Array<i64> {
        self.levels().campaign.order().iter().map(|&number| i64::from(number)).collect()
    }

    /// The level to continue with, or 0 if there are no levels.
    #[func(gd_self)]
    fn get_current_level(mut this: Gd<Self>) -> i64 {
        let progress = Self::progress(&mut this);
        this.bind_mut().levels().campaign.current(&progress).unwrap_or(0).into()
    }

    /// Whether the player has reached a level.
    #[func(gd_self)]
    fn is_unlocked(mut this: Gd<Self>, number: i64) -> bool {
        let progress = Self::progress(&mut this);
        u32::try_from(number)
            .is_ok_and(|number| this.bind_mut().levels().campaign.is_unlocked(number, &progress))
    }

    /// The most stars earned on a level; 0 if it has not been won.
    #[func(gd_self)]
    fn get_stars(this: Gd<Self>, number: i64) -> i64 {
        Self::record(this, format::STARS, number)
    }

    /// The best score of a win on a level, with its bonus; 0 if there is none.
    #[func(gd_self)]
    fn get_best_score(this: Gd<Self>, number: i64) -> i64 {
        Self::record(this, format::BEST_SCORES, number)
    }

    /// What GameBoard's `get_level_info` would give for a level, without starting it. Empty if the
    /// level is bad or missing: see `get_level_error`.
    #[func]
    fn get_level_info(&mut self, number: i64) -> VarDictionary {
        let look = alive(&self.board).map_or_else(|| Look::of(None), |board| board.bind().look());
        let level = self.levels().read(number);
        self.note(level).map(|level| convert::level_info(&level, &look)).unwrap_or_default()
    }

    /// Why the level that was last asked for could not be read, a line of
    /// `file:line:column: cause` for each problem. Empty if it could.
    #[func]
    fn get_level_error(&self) -> String {
        self.level_error.clone()
    }

    /// See `paused`.
    #[func]
    fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        self.hold_board(paused);
    }

    /// See `board`.
    #[func]
    fn get_board(&self) -> Option<Gd<GameBoard>> {
        alive(&self.board)
    }

    /// See `save_manager`.
    #[func]
    fn get_save_manager(&self) -> Option<Gd<SaveManager>> {
        alive(&self.save_manager)
    }
}

impl GameManager {
    fn start(
        mut this: Gd<Self>,
        level: Result<Level, Failure>,
        number: i64,
        path: Option<String>,
    ) -> Error {
        let level = this.bind_mut().note(level);
        let level = match level {
            Ok(level) => level,
            Err(code) => return code,
        };
        Self::record_win(&mut this);
        let mut board = Self::wired_board(&mut this);
        let seed = Some(this.bind().seed).filter(|&seed| seed != NONE).unwrap_or_else(randi);
        board.bind_mut().start(Ok(level), seed);
        let session = board.bind().sessions;
        this.bind_mut().begin(Some(Attempt { path, board, session, is_recorded: false }), number);
        this.signals().level_started().emit(number);
        Error::OK
    }

    fn begin(&mut self, attempt: Option<Attempt>, level: i64) {
        (self.attempt, self.level, self.score) = (attempt, level, 0);
        self.set_paused(false);
    }

    /// Keeps and reports the error of a level that could not be read.
    fn note(&mut self, level: Result<Level, Failure>) -> Result<Level, Error> {
        self.level_error =
            level.as_ref().err().map(|failure| failure.message.clone()).unwrap_or_default();
        level.map_err(|failure| failure.report())
    }

    /// The board, if it still holds the game that this manager started.
    fn own_board(&self) -> Option<Gd<GameBoard>> {
        let Attempt { board, session, .. } = self.attempt.as_ref()?;
        (board.is_instance_valid() && board.bind().sessions == *session).then(|| board.clone())
    }

    /// Saves the game if it is a win in the campaign that has not been saved yet.
    fn record_win(this: &mut Gd<Self>) {
        let Some((level, stars, score)) = this.bind_mut().take_win() else { return };
        let campaign = this.bind_mut().levels().campaign.clone();
        Self::saves(this).bind_mut().change(|save| {
            let mut progress = save.progress();
            campaign.record_win(level, stars, &mut progress);
            save.set(format::CURRENT_LEVEL, &progress.current_level.to_variant())?;
            save.set(format::MAX_UNLOCKED, &progress.max_unlocked.to_variant())?;
            save.raise(format::STARS, level, stars.into())?;
            save.raise(format::BEST_SCORES, level, int(score))
        });
    }

    fn take_win(&mut self) -> Option<(u32, u8, u64)> {
        let level =
            u32::try_from(self.level).ok().filter(|&level| level > 0 && self.saves_progress)?;
        let board = self.own_board()?;
        let board = board.bind();
        let game = board.game().filter(|game| game.status() == Status::Won)?;
        let is_new = !std::mem::replace(&mut self.attempt.as_mut()?.is_recorded, true);
        is_new.then(|| (level, game.stars(), game.final_score()))
    }

    fn record(mut this: Gd<Self>, key: format::Key, number: i64) -> i64 {
        let counts = Self::saves(&mut this).bind_mut().current().counts(key);
        u32::try_from(number).ok().and_then(|number| counts.get(&number).copied()).unwrap_or(0)
    }

    fn progress(this: &mut Gd<Self>) -> Progress {
        Self::saves(this).bind_mut().current().progress()
    }

    fn next(&mut self) -> Option<u32> {
        let level = self.level.try_into().ok()?;
        self.levels().campaign.after(level)
    }

    fn levels(&mut self) -> &Levels {
        self.levels.take_if(|levels| levels.folder != self.levels_dir);
        self.levels.get_or_insert_with(|| Levels::scan(&self.levels_dir))
    }
}
