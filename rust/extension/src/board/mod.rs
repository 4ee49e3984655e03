//! GameBoard as scripts see it: its properties, methods and signals.

mod actions;
mod clock;
mod gesture;
mod playback;
mod script;

use std::cell::RefCell;
use std::rc::Rc;

use godot::classes::{Control, IControl};
use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{Game, Status, Swap};

use crate::convert::{self, NONE, alive, int};
use crate::files;
use crate::piece::Piece;
use crate::pool::PiecePool;
use crate::skin::{BoardSkin, Look};
use crate::stage::{Layout, Stage};
use crate::tweens::TweenSlot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Play,
    Match,
    Clear,
    Create,
    Fall,
    Shuffle,
    Animate,
    Over,
}

/// A game, with the settings that it was started under.
struct Session {
    game: Game,
    look: Look,
    layout: Layout,
    has_clock: bool,
}

/// Shows one game of swap mode, fitted and centered in its rectangle, and takes its swaps.
///
/// A move resolves at once and is then played back. So the getters give the settled state even
/// while pieces are moving, and the signals tell what is on screen. No signal is emitted from
/// inside a call, so `board.try_swap(a, b)` can be followed by `await board.settled`.
///
/// A cell is a Vector2i of column and row, from 0. A color is 0 to 5 for red, orange, yellow,
/// green, blue and purple, or -1 for none. A kind is one of Piece's `KIND_` constants.
#[derive(GodotClass)]
#[class(base = Control)]
pub struct GameBoard {
    /// A level that starts, with a random seed, when the board is ready.
    #[export(file = "*.toml")]
    level_file: GString,

    /// Where pieces come from, as of the next start. If empty, the board makes a pool of its own.
    #[export]
    #[var(get = get_pool)]
    pool: Option<Gd<PiecePool>>,

    /// How the board looks, as of the next start. If empty, it has the default look.
    #[export]
    skin: Option<Gd<BoardSkin>>,

    /// How fast animations play: 2 is twice as fast. It must be above 0.
    #[export(range = (0.25, 4.0, 0.05, or_greater))]
    #[var(set = set_animation_speed)]
    animation_speed: f32,

    /// Whether the mouse and touches make swaps. `try_swap` works either way.
    #[export]
    input_enabled: bool,

    /// Whether a timed level runs on the clock, as of the next start. If not, each move takes
    /// 2 seconds, as on the command line.
    #[export]
    real_time: bool,

    /// What is being shown: one of the `PHASE_` constants.
    #[var(rename = phase, no_set, get = get_phase, hint = ENUM, hint_string = "Play,Match,Clear,Create,Fall,Shuffle,Animate,Over")]
    phase_property: PhantomVar<i64>,

    phase: Phase,
    session: Option<Session>,
    /// Counts starts and stops, so that a GameManager can tell its own game from a later one.
    pub(crate) sessions: u64,
    level_error: String,
    playback: playback::Playback,
    postponed: actions::Postponed,
    gesture: gesture::Gesture,
    clock: TweenSlot,
    stage: Rc<RefCell<Option<Stage>>>,
    own_pool: Option<Gd<PiecePool>>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for GameBoard {
    fn init(base: Base<Control>) -> Self {
        actions::listen_to(&base.to_init_gd());
        Self {
            level_file: GString::new(),
            pool: None,
            skin: None,
            animation_speed: 1.0,
            input_enabled: true,
            real_time: true,
            phase_property: PhantomVar::default(),
            phase: Phase::Over,
            session: None,
            sessions: 0,
            level_error: String::new(),
            playback: Default::default(),
            postponed: Default::default(),
            gesture: Default::default(),
            clock: TweenSlot::default(),
            stage: Rc::default(),
            own_pool: None,
            base,
        }
    }

    fn get_minimum_size(&self) -> Vector2 {
        self.session.as_ref().map_or(Vector2::ZERO, |session| session.layout.minimum_room())
    }
}

#[godot_api]
impl GameBoard {
    /// Waiting for a swap.
    #[constant]
    const PHASE_PLAY: i32 = Phase::Play as i32;
    /// Showing the runs of a round.
    #[constant]
    const PHASE_MATCH: i32 = Phase::Match as i32;
    /// Specials fire and pieces leave.
    #[constant]
    const PHASE_CLEAR: i32 = Phase::Clear as i32;
    /// New specials appear, if the round has made any.
    #[constant]
    const PHASE_CREATE: i32 = Phase::Create as i32;
    /// Pieces fall and new ones enter.
    #[constant]
    const PHASE_FALL: i32 = Phase::Fall as i32;
    /// The pieces are being shuffled.
    #[constant]
    const PHASE_SHUFFLE: i32 = Phase::Shuffle as i32;
    /// A swap, an intro or a finale is in motion.
    #[constant]
    const PHASE_ANIMATE: i32 = Phase::Animate as i32;
    /// The game has ended, or there is none.
    #[constant]
    const PHASE_OVER: i32 = Phase::Over as i32;

    /// A game is about to appear.
    #[signal]
    pub fn started();
    /// A start, a swap (a refused one too) or a shuffle has played out, or the time has run out.
    #[signal]
    pub fn settled();
    /// `phase` has changed.
    #[signal]
    pub fn phase_changed(phase: i64);
    /// The player has pressed a piece.
    #[signal]
    pub fn piece_selected(cell: Vector2i);
    /// A legal swap has begun.
    #[signal]
    pub fn swapped(from: Vector2i, to: Vector2i);
    /// A swap that makes nothing is sliding back.
    #[signal]
    pub fn swap_rejected(from: Vector2i, to: Vector2i);
    /// A run was found. An L or a T is two runs.
    #[signal]
    pub fn run_matched(cells: Array<Vector2i>, color: i64);
    /// The special at `cell` has gone off and hit `cells`.
    #[signal]
    pub fn special_fired(cell: Vector2i, kind: i64, cells: Array<Vector2i>);
    /// Two swapped specials, or a rainbow and a plain piece, have gone off at `cell` and hit `cells`.
    #[signal]
    pub fn pair_fired(cell: Vector2i, cells: Array<Vector2i>);
    /// A piece is leaving the board.
    #[signal]
    pub fn piece_cleared(cell: Vector2i, color: i64, kind: i64);
    /// A round of a cascade, counted from 1, has earned `points`.
    #[signal]
    pub fn round_scored(round: i64, points: i64);
    /// A run has left a special.
    #[signal]
    pub fn special_created(cell: Vector2i, color: i64, kind: i64);
    /// The last piece of a fall has landed.
    #[signal]
    pub fn pieces_landed();
    /// A shuffle is being announced.
    #[signal]
    pub fn shuffle_started();
    /// The score to show. During the finale it includes the bonus so far.
    #[signal]
    pub fn score_changed(score: i64);
    /// The moves to show, in a level that counts moves.
    #[signal]
    pub fn moves_changed(moves_left: i64);
    /// The seconds to show, in a timed level.
    #[signal]
    pub fn time_changed(seconds_left: i64);
    /// The goals to show, in the form of `get_goals`.
    #[signal]
    pub fn goals_changed(goals: Array<VarDictionary>);
    /// The level is won with moves to spare, which now fire for the bonus. A tap skips this.
    #[signal]
    pub fn finale_started();
    /// The game's last move has played out. `settled` follows.
    #[signal]
    pub fn game_ended(won: bool);

    /// Starts a game in place of any other. The same level, seed and swaps give the same game
    /// everywhere. A bad level changes nothing: see `get_level_error`.
    #[func]
    fn start_from_text(&mut self, level_toml: String, seed: i64) -> Error {
        self.start(files::parse_level(level_toml.as_bytes(), "level"), seed)
    }

    /// Like `start_from_text`, with the level in a file.
    #[func]
    fn start_from_file(&mut self, path: String, seed: i64) -> Error {
        self.start(files::read_level(&path), seed)
    }

    /// Why the last start failed, a line of `file:line:column: cause` for each problem. Empty if
    /// it did not.
    #[func]
    fn get_level_error(&self) -> String {
        self.level_error.clone()
    }

    /// Swaps two neighbors and returns true if that is legal; else they slide back. While the
    /// board is paused or another move is playing, it does nothing and returns false.
    #[func]
    fn try_swap(&mut self, from: Vector2i, to: Vector2i) -> bool {
        let Some(first) = self.cell("try_swap", from) else { return false };
        let Some(second) = self.cell("try_swap", to) else { return false };
        if first.distance(second) != 1 {
            godot_error!("GameBoard.try_swap: {from} and {to} are not neighbors");
            return false;
        }
        self.swap(Swap::new(first, second))
    }

    /// Shuffles at no cost. If a move is playing, the shuffle waits until after its `settled`.
    #[func]
    fn shuffle_board(&mut self) {
        self.shuffle();
    }

    /// Whether the pieces allow no swap. A dead board shuffles by itself, so this is true only
    /// where that cannot help, or when the game is over.
    #[func]
    fn is_deadlocked(&self) -> bool {
        self.game().is_some_and(Game::is_deadlocked)
    }

    /// A good swap as `[from, to]`, or an empty array if no game is being played.
    #[func]
    fn suggest_swap(&self) -> Array<Vector2i> {
        let swap = self.game().and_then(matchthree_bots::greedy);
        swap.map(|swap| convert::vectors(&[swap.from, swap.to])).unwrap_or_default()
    }

    /// The pieces as a level file writes them, the rows joined by newlines.
    #[func]
    fn board_text(&self) -> String {
        self.game().map(|game| game.board().to_string()).unwrap_or_default()
    }

    /// The score, without the bonus.
    #[func]
    fn get_score(&self) -> i64 {
        int(self.game().map_or(0, Game::score))
    }

    /// What the spare moves of a won game have earned.
    #[func]
    fn get_bonus(&self) -> i64 {
        int(self.game().map_or(0, Game::bonus))
    }

    /// 1 to 3 for a won game, else 0.
    #[func]
    fn get_stars(&self) -> i64 {
        self.game().map_or(0, Game::stars).into()
    }

    /// `playing`, `won` or `lost`; empty if there is no game.
    #[func]
    fn get_status(&self) -> GString {
        self.game().map_or("", |game| game.status().name()).into()
    }

    /// `out_of_moves`, `out_of_time` or `no_swaps`; empty unless the game is lost.
    #[func]
    pub fn get_loss_reason(&self) -> GString {
        match self.game().map(Game::status) {
            Some(Status::Lost(loss)) => loss.name().into(),
            _ => GString::new(),
        }
    }

    /// -1 unless the level counts moves.
    #[func]
    fn get_moves_left(&self) -> i64 {
        self.game().and_then(Game::moves_left).map_or(NONE, i64::from)
    }

    /// Rounded up; -1 unless the level is timed.
    #[func]
    fn get_seconds_left(&self) -> i64 {
        self.game().and_then(clock::seconds_left).unwrap_or(NONE)
    }

    /// A dictionary for each goal: `kind` (`score` or `collect`), `color`, `target`, `progress`
    /// (at most `target`) and `icon` (a Texture2D).
    #[func]
    fn get_goals(&self) -> Array<VarDictionary> {
        let goals =
            |Session { game, look, .. }: &Session| convert::goals(game.level(), game.tally(), look);
        self.session.as_ref().map(goals).unwrap_or_default()
    }

    /// The level's `name`, `tip`, `moves` and `seconds` (one of them -1), `stars` (three scores, or
    /// none), `columns`, `rows`, `goals` (as at the start) and `custom`. Empty if there is no game.
    #[func]
    fn get_level_info(&self) -> VarDictionary {
        let info = |session: &Session| convert::level_info(session.game.level(), &session.look);
        self.session.as_ref().map(info).unwrap_or_default()
    }

    /// The center of a cell, in the board's own coordinates.
    #[func]
    fn get_cell_center(&self, cell: Vector2i) -> Vector2 {
        let placed = self.cell("get_cell_center", cell).zip(self.layout());
        placed.map_or(Vector2::ZERO, |(cell, layout)| layout.cell_center(cell))
    }

    /// The node that is shown in a cell or on its way there, or null. It goes back to the pool
    /// when it is cleared, so do not keep it.
    #[func]
    fn get_piece_at(&self, cell: Vector2i) -> Option<Gd<Piece>> {
        let cell = self.cell("get_piece_at", cell)?;
        self.stage.try_borrow().ok()?.as_ref()?.piece_at(cell)
    }

    /// See `phase`.
    #[func]
    fn get_phase(&self) -> i64 {
        self.phase as i64
    }

    /// See `pool`.
    #[func]
    fn get_pool(&self) -> Option<Gd<PiecePool>> {
        alive(&self.pool)
    }

    /// See `animation_speed`.
    #[func]
    fn set_animation_speed(&mut self, speed: f32) {
        if speed > 0.0 && speed.is_finite() {
            self.animation_speed = speed;
        } else {
            godot_error!("GameBoard.animation_speed must be above 0, not {speed}");
        }
    }
}

impl GameBoard {
    pub(crate) fn game(&self) -> Option<&Game> {
        self.session.as_ref().map(|session| &session.game)
    }

    fn layout(&self) -> Option<Layout> {
        let mut layout = self.session.as_ref()?.layout;
        layout.room = self.base().get_size();
        Some(layout)
    }

    /// The cell that a script means, or an error naming its `method`.
    fn cell(&self, method: &str, place: Vector2i) -> Option<Cell> {
        let Some(shape) = self.game().map(|game| game.level().pieces()) else {
            godot_error!("GameBoard.{method}: no game has been started");
            return None;
        };
        let cell = convert::cell(place).filter(|&cell| shape.contains(cell));
        if cell.is_none() {
            let (columns, rows) = (shape.columns(), shape.rows());
            godot_error!(
                "GameBoard.{method}: {place} is outside the board of {columns} columns and {rows} rows"
            );
        }
        cell
    }
}
