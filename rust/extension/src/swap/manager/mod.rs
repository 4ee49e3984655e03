mod attempt;
mod boosters;
mod dealing;
mod effort;
mod ledger;
mod restoring;
mod saving;
mod source;
mod starting;
mod wiring;

use godot::classes::{Engine, Texture2D};
use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::swap::{Challenge, Level, Stock};

use attempt::Attempt;
use ledger::Record;
use source::Source;

use crate::art::Art;
use crate::files::levels::Levels;
use crate::files::{Failure, LastFailure};
use crate::glue::convert::NONE;
use crate::glue::nodes::alive;
use crate::save::SaveManager;
use crate::skin::Look;
use crate::swap::board::GameBoard;
use crate::swap::describe;

/// Runs a campaign on a GameBoard: which level is played, pausing, the score and combo on show,
/// the player's boosters, and what is saved: each move, and what a win unlocks and earns.
///
/// A challenge is a game beside the campaign: `endless`, `minute` (60 seconds), or a date such as
/// `2026-04-14` for the level of that day.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct GameManager {
    /// The board to play on, as of the next start. If empty, one is made that fills the window.
    #[export]
    #[var(get = get_board, set = set_board)]
    board: Option<Gd<GameBoard>>,

    /// Where progress is kept. If empty, one with the default path is made when it is needed.
    #[export]
    #[var(get = get_save_manager)]
    save_manager: Option<Gd<SaveManager>>,

    /// The folder of `001.toml`, `002_ice.toml` and so on. An `order.txt` there may list their
    /// numbers in the order of play; the levels that it leaves out follow by number.
    #[export(dir)]
    #[var(set = set_levels_dir)]
    #[init(val = "res://levels".into())]
    levels_dir: GString,

    /// Keeps this campaign's progress apart from that of others in the same save. Give each further
    /// folder of levels a name of letters, digits, `_` and `-`. Boosters and challenges are shared.
    #[export]
    #[var(set = set_progress_name)]
    progress_name: GString,

    /// Specials that take the place of plain pieces, chosen by chance, in each new game that takes
    /// boosters. Write them as a level does: `.-`, `.|`, `.*` or `@`.
    #[export]
    starting_pieces: PackedStringArray,

    /// The picture of each booster of your own, by a name of letters, digits and `_`. The player gets
    /// them from `grant_booster`, and `own_booster_used` tells you to apply one.
    #[export]
    own_boosters: Dictionary<GString, Option<Gd<Texture2D>>>,

    /// The seed of every game, or -1 for the level's own `seed` or else a new one each time.
    #[export]
    #[init(val = NONE)]
    seed: i64,

    /// Whether games, wins and boosters are saved.
    #[export]
    #[init(val = true)]
    saves_progress: bool,

    /// Stops the board's input, animations and clock, but not the scene tree. A start ends it.
    #[var(set = set_paused)]
    paused: bool,

    /// The number of the level being played; 0 unless it is of the campaign.
    #[var(no_set)]
    level: i64,

    /// The challenge being played, or an empty string.
    #[var(no_set)]
    challenge: GString,

    /// The score on show, which trails the board's while a move is playing.
    #[var(no_set)]
    score: i64,

    /// The round of the longest cascade on show, or 0 between moves.
    #[var(no_set)]
    combo: i64,

    attempt: Option<Attempt>,
    /// What each game that is not saved starts with.
    to_lend: Stock,
    levels: Option<Levels>,
    wiring: Option<wiring::Wiring>,
    failure: LastFailure,
    base: Base<Node>,
}

#[godot_api]
impl INode for GameManager {
    fn get_configuration_warnings(&self) -> PackedStringArray {
        Levels::problems(&self.levels_dir).iter().map(GString::from).collect()
    }
}

#[godot_api]
impl GameManager {
    /// A game has been started or resumed; `number` is `level`.
    #[signal]
    pub fn level_started(number: i64);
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
    /// A booster has been spent or granted: see `get_boosters`.
    #[signal]
    pub fn boosters_changed();
    /// `use_booster` has spent one of `own_boosters`. Make its change to the board now.
    #[signal]
    pub fn own_booster_used(booster: GString);
    /// A game has ended for good: it is won, or it is left after a loss, or a new game has taken its
    /// place. It comes once for each game in which the player has done anything, at the end of the
    /// frame. `summary` has its `level` and `challenge`, its `outcome` (`won`, `lost` or `given_up`),
    /// its `score` and `stars`, the `moves` made, the `seconds` played, and the `boosters` spent, as
    /// counts by name. Time and boosters are counted across a `resume`.
    #[signal]
    pub fn attempt_ended(summary: VarDictionary);
    /// A win has played out. It is saved already, and `score` includes the bonus.
    #[signal]
    pub fn level_won(stars: i64, score: i64);
    /// A loss has played out. `reason` is that of GameBoard's `get_loss_reason`. A booster or the
    /// board's `add_moves` may still let the game go on, so it can come more than once.
    #[signal]
    pub fn level_lost(reason: GString);
    /// Another copy of the program has taken the game on the board further, so the save keeps that
    /// one. Pass `game` to `resume` to go on from there.
    #[signal]
    pub fn game_overtaken(game: GString);

    /// Starts a level of the campaign, locked or not. A bad or missing level changes nothing: see
    /// `get_level_error`.
    #[func(gd_self)]
    fn start_level(mut this: Gd<Self>, number: i64) -> Error {
        let source = number.try_into().map_err(|_| this.bind_mut().levels().missing(number));
        Self::start_named(this, source.map(Source::Campaign))
    }

    /// Starts a level from any file. Nothing of it is saved.
    #[func(gd_self)]
    fn start_file(this: Gd<Self>, path: String) -> Error {
        Self::start(this, Source::File(path))
    }

    /// Starts a challenge anew.
    #[func(gd_self)]
    fn start_challenge(this: Gd<Self>, challenge: String) -> Error {
        Self::start_named(this, challenge_named(&challenge))
    }

    /// GameBoard's `watch_replay`, with this manager's signals and pausing. Nothing is saved.
    #[func(gd_self)]
    fn watch_replay(this: Gd<Self>, path: String) -> Error {
        Self::start(this, Source::Replay(path))
    }

    /// Starts the same game again, reading its file anew.
    #[func(gd_self)]
    fn restart(this: Gd<Self>) -> Error {
        let source = this.bind().attempt.as_ref().map(|attempt| attempt.source.clone());
        let Some(source) = source else {
            godot_error!("GameManager.restart: no level has been started");
            return Error::ERR_UNCONFIGURED;
        };
        Self::start(this, source)
    }

    /// Starts the level that follows in the order of play.
    #[func(gd_self)]
    fn next_level(mut this: Gd<Self>) -> Error {
        let Some(number) = this.bind_mut().next() else {
            godot_error!("GameManager.next_level: no level follows this one");
            return Error::ERR_DOES_NOT_EXIST;
        };
        Self::start_level(this, number.into())
    }

    /// Whether `next_level` has a level to start.
    #[func]
    fn has_next_level(&mut self) -> bool {
        self.next().is_some()
    }

    /// Leaves the game and empties the board. If it is unfinished, `resume` can go on with it.
    #[func(gd_self)]
    fn stop(mut this: Gd<Self>) {
        Self::leave(&mut this, false);
        let board = this.bind().own_board();
        if let Some(mut board) = board {
            board.bind_mut().stop();
        }
        this.bind_mut().begin(None);
    }

    /// Looks at `levels_dir` again, for levels that have been added, removed or reordered.
    #[func]
    fn reload_levels(&mut self) {
        self.levels = None;
    }

    /// The numbers of the levels, in the order of play. Drafts are left out.
    #[func]
    fn get_levels(&mut self) -> Array<i64> {
        self.levels().campaign.order().iter().map(|&number| i64::from(number)).collect()
    }

    /// A dictionary for each chapter: its `title`, which may be empty, the index in `get_levels` of
    /// its `first` level, and its `count` of levels. A line such as `[The Woods]` in `order.txt`
    /// starts a chapter; with no such line, every ten levels make one.
    #[func]
    fn get_chapters(&mut self) -> Array<VarDictionary> {
        self.levels().chapters()
    }

    /// The level to continue with, or 0 if there are no levels.
    #[func(gd_self)]
    fn get_current_level(mut this: Gd<Self>) -> i64 {
        let progress = Self::current_save(&mut this).progress();
        this.bind_mut().levels().campaign.current(&progress).unwrap_or(0).into()
    }

    /// Whether a level is open: the first is, and each that is won or follows a won one.
    #[func(gd_self)]
    fn is_unlocked(mut this: Gd<Self>, number: i64) -> bool {
        let progress = Self::current_save(&mut this).progress();
        u32::try_from(number)
            .is_ok_and(|number| this.bind_mut().levels().campaign.is_unlocked(number, &progress))
    }

    /// For each of `get_levels`, its stars, or -1 if it is locked. A map should ask this once,
    /// as each question about a single level reads all the progress.
    #[func(gd_self)]
    fn get_progress(mut this: Gd<Self>) -> PackedInt32Array {
        let progress = Self::current_save(&mut this).progress();
        let mut this = this.bind_mut();
        let stars = this.levels().campaign.stars_in_order(&progress);
        stars.map(|stars| stars.map_or(-1, i32::from)).collect()
    }

    /// The most stars earned on a level; 0 if it has not been won.
    #[func(gd_self)]
    fn get_stars(this: Gd<Self>, number: i64) -> i64 {
        Self::record(this, number.try_into().ok().map(Source::Campaign)).stars.into()
    }

    /// The best score of a win on a level, with its bonus; 0 if there is none.
    #[func(gd_self)]
    fn get_best_score(this: Gd<Self>, number: i64) -> i64 {
        Self::record(this, number.try_into().ok().map(Source::Campaign)).score
    }

    /// A challenge's `best_score` and, for a daily level, its `stars`; 0 where there are none.
    #[func(gd_self)]
    fn get_challenge_record(this: Gd<Self>, challenge: String) -> VarDictionary {
        let source = challenge_named(&challenge).inspect_err(|failure| _ = failure.report());
        let Record { stars, score } = Self::record(this, source.ok());
        vdict! { "best_score" => score, "stars" => stars }
    }

    /// What GameBoard's `get_level_info` would give for a level, without starting it. Empty if the
    /// level is bad or missing: see `get_level_error`.
    #[func]
    fn get_level_info(&mut self, number: i64) -> VarDictionary {
        let look = alive(&self.board).map_or_else(|| Look::of(None), |board| board.bind().look());
        let level = self.levels().read(number);
        let info = |level: Level| describe::level_info(&level, &Art::new(look, level.library()));
        self.failure.note(level).map(info).unwrap_or_default()
    }

    /// The `tags` in a level's file. Empty, with no error, if the level is missing.
    #[func]
    fn get_level_tags(&mut self, number: i64) -> PackedStringArray {
        self.levels().tags(number).iter().map(GString::from).collect()
    }

    /// Why the level that was last asked for could not be read, a line of
    /// `file:line:column: cause` for each problem. Empty if it could.
    #[func]
    fn get_level_error(&self) -> String {
        self.failure.message()
    }

    /// See `paused`.
    #[func]
    fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        self.run_clock();
        self.hold_board(paused);
    }

    /// See `progress_name`.
    #[func]
    fn set_progress_name(&mut self, name: GString) {
        if name.chars().iter().all(|letter| letter.is_alphanumeric() || "_-".contains(*letter)) {
            self.progress_name = name;
        } else {
            godot_error!(
                "GameManager.progress_name: {:?} must be made of letters, digits, _ and -",
                name.to_string()
            );
        }
    }

    /// See `levels_dir`.
    #[func]
    fn set_levels_dir(&mut self, levels_dir: GString) {
        self.levels_dir = levels_dir;
        self.base_mut().update_configuration_warnings();
    }

    /// See `board`.
    #[func]
    fn get_board(&self) -> Option<Gd<GameBoard>> {
        alive(&self.board)
    }

    /// See `board`.
    #[func]
    fn set_board(&mut self, board: Option<Gd<GameBoard>>) {
        // The first board is heard at once, as a script may restore a game on it before any start.
        let is_first = self.wiring.is_none() && !Engine::singleton().is_editor_hint();
        board.iter().filter(|_| is_first).for_each(|board| self.wire(board));
        self.board = board;
    }

    /// See `save_manager`.
    #[func]
    fn get_save_manager(&self) -> Option<Gd<SaveManager>> {
        alive(&self.save_manager)
    }
}

impl GameManager {
    fn start_named(mut this: Gd<Self>, source: Result<Source, Failure>) -> Error {
        let source = this.bind_mut().failure.note(source);
        let Some(source) = source else { return this.bind().failure.code() };
        Self::start(this, source)
    }

    fn record(mut this: Gd<Self>, source: Option<Source>) -> Record {
        let save = Self::current_save(&mut this);
        source.map(|source| ledger::record(&save, &source)).unwrap_or_default()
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

fn challenge_named(name: &str) -> Result<Source, Failure> {
    name.parse::<Challenge>()
        .map(Source::Challenge)
        .map_err(|error| Failure::new(Error::ERR_INVALID_PARAMETER, error.to_string()))
}
