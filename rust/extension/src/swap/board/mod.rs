//! GameBoard as scripts see it: its properties and signals here, its methods in `commands`,
//! `edits` and `queries`. `control` and `input` join the parts that hold its state.

mod built_in;
mod commands;
mod control;
mod cues;
mod edits;
mod gestures;
mod hint;
mod in_scene;
mod input;
mod narration;
mod preview;
mod queries;
mod scoreboard;
mod session;
mod speaker;
#[cfg(test)]
mod tests;
mod tutorial;

use godot::classes::{Control, Engine, IControl};
use godot::prelude::*;

pub use speaker::wait_for_mixer;

use crate::art::Art;
use crate::boards::rig::{Board, Rig};
use crate::files::LastFailure;
use crate::glue::convert;
use crate::glue::nodes::alive;
use crate::glue::tweens::{self, TweenSlot};
use crate::piece::pool::PiecePool;
use crate::skin::BoardSkin;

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

/// Shows one game of swap mode, fitted and centered in its rectangle, and takes its swaps.
///
/// A move resolves at once and is then played back. So the getters give the settled state even
/// while pieces are moving, and the signals tell what is on screen. No signal is emitted from
/// inside a call, so `board.try_swap(a, b)` can be followed by `await board.settled`.
///
/// A cell is a Vector2i of column and row, from 0. A color is 0 to 7 for red, orange, yellow,
/// green, blue, purple, teal and white, or -1 for none. A kind is one of Piece's `KIND_` constants.
///
/// While it has the focus, the `ui_` arrows move a cursor, `ui_accept` picks a piece up, and an
/// arrow then swaps it. An arrow at the edge moves the focus on. The board keeps its own
/// `accessibility_description` on the cursor's cell.
#[derive(GodotClass)]
#[class(init, tool, base = Control)]
pub struct GameBoard {
    /// The level that `autostart` starts, and that the editor shows.
    #[export(file = "*.toml")]
    level_file: GString,

    /// Whether `level_file` starts, with a random seed, when the board is ready. If that is empty,
    /// a board that is part of a scene starts a built-in level, and one from `new()` starts none.
    #[export]
    #[init(val = true)]
    autostart: bool,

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
    #[init(val = 1.0)]
    animation_speed: f32,

    /// Whether to do without moving specials, sparks, shards, squashing and bouncing.
    #[export]
    #[var(set = set_reduced_motion)]
    reduced_motion: bool,

    /// Whether the board plays the sounds of its skin. `sound_cued` is emitted either way.
    #[export]
    #[init(val = true)]
    sound_enabled: bool,

    /// The audio bus that it plays them on.
    #[export]
    #[init(val = "Master".into())]
    sound_bus: StringName,

    /// Whether the player can make moves. `try_swap` works either way.
    #[export]
    #[init(val = true)]
    input_enabled: bool,

    /// Whether the player can make only the swap that a step of the level's tutorial forces. Hints
    /// and `suggest_swap` then give that one. See `get_tutorial_step`.
    #[var]
    follows_tutorial: bool,

    /// Whether, while a move is shown, the player and `try_swap` may swap two pieces that it no
    /// longer touches. The game is the same as if they had waited. The signals of such moves
    /// mingle, `phase` is the last that any has entered, and `settled` comes when all have ended.
    #[export]
    overlap_moves: bool,

    /// After how many idle seconds two pieces show a good swap; 0 for never.
    #[export(range = (0.0, 30.0, 0.5, or_greater, suffix = "s"))]
    #[var(set = set_hint_delay)]
    #[init(val = 5.0)]
    hint_delay: f64,

    /// Whether a timed level runs on the clock, as of the next start. If not, each move takes
    /// 2 seconds, as on the command line. The clock stands still while the board is hidden.
    #[export]
    #[init(val = true)]
    real_time: bool,

    /// What is being shown: one of the `PHASE_` constants.
    #[var(no_set, get = get_phase, hint = ENUM, hint_string = "Play,Match,Clear,Create,Fall,Shuffle,Animate,Over")]
    phase: PhantomVar<i64>,

    /// The cell of the keyboard's and gamepad's cursor, which shows while the focus is visible.
    #[var(get = get_cursor_cell, set = set_cursor_cell)]
    cursor_cell: PhantomVar<Vector2i>,

    pub(super) session: Option<session::Session>,
    /// Counts starts and stops, so that a GameManager can tell its own game from a later one.
    pub(super) sessions: u64,
    /// The look that the game was started with.
    art: Option<Art>,
    failure: LastFailure,
    #[init(val = Phase::Over)]
    shown_phase: Phase,
    announced_phase: Option<Phase>,
    /// Whether `settled` is still to come.
    is_busy: bool,
    pub(super) scoreboard: scoreboard::Scoreboard,
    gestures: gestures::Gestures,
    hint: hint::Hint,
    speaker: speaker::Speaker,
    preview: preview::Preview,
    clock: TweenSlot,
    #[init(val = input::rig(base.to_init_gd()))]
    rig: Rig<Self>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for GameBoard {
    fn get_minimum_size(&self) -> Vector2 {
        self.rig
            .layout
            .or_else(|| self.preview.layout())
            .map_or(Vector2::ZERO, |it| it.minimum_room())
    }

    #[func(gd_self)]
    fn draw(this: Gd<Self>) {
        if cfg!(not(target_family = "wasm")) && Engine::singleton().is_editor_hint() {
            in_scene::draw_preview(this);
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        in_scene::problems(self).iter().map(GString::from).collect()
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
    /// A start, a swap (a refused one too), a booster or an edit has played out, or the time has
    /// run out.
    #[signal]
    pub fn settled();
    /// `phase` has changed.
    #[signal]
    pub fn phase_changed(phase: i64);
    /// The player has pressed a piece.
    #[signal]
    pub fn piece_selected(cell: Vector2i);
    /// The player has moved the cursor.
    #[signal]
    pub fn cursor_moved(cell: Vector2i);
    /// It is time for one of the sounds that BoardSkin names, `step` notes up the scale. Connect it
    /// to play sounds in your own way. An element's own audio file is named by its path.
    #[signal]
    pub fn sound_cued(sound: StringName, step: i64);
    /// A swap or a booster has changed the game, and is about to be shown: the moment to save.
    /// `input` is as a replay writes it, such as `c2-c3` or `hammer:c2`.
    #[signal]
    pub fn input_played(input: GString);
    /// What `use_booster` began has taken effect.
    #[signal]
    pub fn booster_used(booster: GString);
    /// The player's tap or swap would have changed nothing, so the booster stays aimed.
    #[signal]
    pub fn booster_missed(booster: GString);
    /// A legal swap has begun. For a tap on a power-up, both cells are the same.
    #[signal]
    pub fn swapped(from: Vector2i, to: Vector2i);
    /// A swap that makes nothing is sliding back.
    #[signal]
    pub fn swap_rejected(from: Vector2i, to: Vector2i);
    /// A run was found. An L or a T is two runs, and a propeller's square counts as one.
    #[signal]
    pub fn run_matched(cells: Array<Vector2i>, color: i64);
    /// The special at `cell` has gone off and hit `cells`. `get_piece_at` still gives it, with its
    /// color, unless a propeller has carried it there, or it fires for a second time.
    #[signal]
    pub fn special_fired(cell: Vector2i, kind: i64, cells: Array<Vector2i>);
    /// Two swapped specials, or a rainbow and a plain piece, have gone off at `cell` and hit `cells`.
    #[signal]
    pub fn pair_fired(cell: Vector2i, cells: Array<Vector2i>);
    /// A piece is leaving the board.
    #[signal]
    pub fn piece_cleared(cell: Vector2i, color: i64, kind: i64);
    /// A propeller is flying to the cell that it will hit.
    #[signal]
    pub fn propeller_flew(from: Vector2i, to: Vector2i);
    /// An element has been hit. `cell` is its top left, and `layers_left` is 0 if it is gone.
    #[signal]
    pub fn element_hit(element: GString, cell: Vector2i, layers_left: i64);
    /// The last `element_hit` has removed it: it is broken, collected or dug up.
    #[signal]
    pub fn element_broken(element: GString, cell: Vector2i);
    /// The element at `cell` has counted toward, or given `amount` to, the one of `get_goals` at
    /// the index `goal`. `goals_changed` follows.
    #[signal]
    pub fn element_counted(goal: i64, cell: Vector2i, amount: i64);
    /// The `ice`, `crate`, `moss` or `vine` in each of `cells` has lost a layer.
    #[signal]
    pub fn blockers_hit(blocker: GString, cells: Array<Vector2i>);
    /// Acorns are leaving by the exits in `cells`.
    #[signal]
    pub fn acorns_collected(cells: Array<Vector2i>);
    /// Pieces are about to fall through a portal.
    #[signal]
    pub fn portal_crossed();
    /// The conveyors are shifting.
    #[signal]
    pub fn conveyors_moved();
    /// Moss is growing over the piece in `cell`.
    #[signal]
    pub fn moss_spread(cell: Vector2i);
    /// The countdowns have dropped by one.
    #[signal]
    pub fn countdown_ticked(lowest: i64);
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
    /// A goal has been reached, after the `goals_changed` that shows it. It is one of `get_goals`.
    #[signal]
    pub fn goal_met(goal: VarDictionary);
    /// The level is won with moves to spare, which now fire for the bonus. A tap skips this.
    #[signal]
    pub fn finale_started();
    /// The game's last move has played out. `settled` follows.
    #[signal]
    pub fn game_ended(won: bool);

    /// See `phase`.
    #[func]
    fn get_phase(&self) -> i64 {
        self.shown_phase as i64
    }

    /// See `cursor_cell`.
    #[func]
    fn get_cursor_cell(&self) -> Vector2i {
        convert::vector(self.rig.cursor.cell)
    }

    /// See `cursor_cell`.
    #[func]
    fn set_cursor_cell(&mut self, cell: Vector2i) {
        if cell != self.get_cursor_cell()
            && let Some(cell) = self.cell("cursor_cell", cell)
        {
            self.rig.cursor.cell = cell;
            self.show_cursor();
        }
    }

    /// See `reduced_motion`.
    #[func]
    fn set_reduced_motion(&mut self, reduced_motion: bool) {
        self.reduced_motion = reduced_motion;
        self.touch_view(|view| view.animate_specials(self.is_busy));
    }

    /// See `hint_delay`.
    #[func]
    fn set_hint_delay(&mut self, hint_delay: f64) {
        if std::mem::replace(&mut self.hint_delay, hint_delay) != hint_delay {
            self.schedule_hint();
        }
    }

    /// See `pool`.
    #[func]
    fn get_pool(&self) -> Option<Gd<PiecePool>> {
        alive(&self.pool)
    }

    /// See `animation_speed`.
    #[func]
    fn set_animation_speed(&mut self, speed: f32) {
        self.animation_speed =
            tweens::checked_speed("GameBoard", speed).unwrap_or(self.animation_speed);
    }
}
