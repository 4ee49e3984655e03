//! BlockWell as scripts see it: its properties, its signals, and the methods that change it.

use godot::classes::{Control, Texture2D};
use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::blocks::{
    Button, Game, Handling, Input, Playthrough, Replay, RuleSet, Stage, Way,
};
use matchthree_rules::printable;

use super::atlas::Atlas;
use super::canvas::Paints;
use super::session::Session;
use crate::files::replay;
use crate::files::{self, Failure, LastFailure};
use crate::glue::convert;
use crate::skin::{BoardSkin, Look};

/// Shows one game of blocks mode, fitted and centered in its rectangle, and keeps its time.
///
/// It reads no input itself: call `press` and `release` from your own actions. They take effect at
/// once, and signals follow later in the frame, never from inside a call. Pausing the well or the
/// tree releases every button.
///
/// A cell is a Vector2i of column and row: row 0 is the well's top one and 19 its lowest. Pieces
/// enter above it, in rows -3 to -1. A shape is one of the letters I O T S Z J L.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct BlockWell {
    /// The colors of the frame and the ground, as of the next start. If empty, the default ones.
    #[export]
    skin: Option<Gd<BoardSkin>>,

    /// The blocks, as of the next start: square tiles, 7 to a row, laid out like
    /// `addons/matchthree/skin/blocks.svg`. That one is used if this is empty.
    #[export]
    atlas: Option<Gd<Texture2D>>,

    /// How long the game shows but waits, at its start and after a pause.
    #[export(range = (0.0, 3.0, or_greater, suffix = "s"))]
    countdown_seconds: f64,

    /// Whether to do without trails, flashes and flying chips.
    #[export]
    pub(super) reduced_motion: bool,

    /// Stops the game, hides its blocks and releases every button. A start sets it to false.
    #[var(set = set_paused)]
    pub(super) paused: bool,

    handling: Handling,
    pub(super) session: Option<Session>,
    pub(super) paints: Option<Paints>,
    /// Counts starts and stops.
    pub(super) starts: u64,
    failure: LastFailure,
    /// The piece has a layer of its own, so that no label that a scene adds can cover it.
    #[init(val = super::frames::listen_to(&base.to_init_gd()))]
    pub(super) front: Option<Gd<Control>>,
    base: Base<Control>,
}

#[godot_api]
impl BlockWell {
    /// Moves a column left, and repeats while it is down.
    #[constant]
    const BUTTON_LEFT: i32 = Button::Left as i32;
    /// Moves a column right, and repeats while it is down.
    #[constant]
    const BUTTON_RIGHT: i32 = Button::Right as i32;
    /// Moves a row down, and speeds the fall while it is down.
    #[constant]
    const BUTTON_SOFT_DROP: i32 = Button::SoftDrop as i32;
    /// Drops the piece and locks it.
    #[constant]
    const BUTTON_HARD_DROP: i32 = Button::HardDrop as i32;
    /// Turns the piece to the right.
    #[constant]
    const BUTTON_CLOCKWISE: i32 = Button::Clockwise as i32;
    /// Turns the piece to the left.
    #[constant]
    const BUTTON_COUNTERCLOCKWISE: i32 = Button::Counterclockwise as i32;
    /// Trades the piece for the held one.
    #[constant]
    const BUTTON_HOLD: i32 = Button::Hold as i32;

    /// A game has appeared.
    #[signal]
    pub fn started();
    /// The wait of `countdown_seconds` has begun.
    #[signal]
    pub fn countdown_started();
    /// That wait is over.
    #[signal]
    pub fn countdown_ended();
    /// The piece has moved sideways.
    #[signal]
    pub fn piece_shifted();
    /// The piece has turned.
    #[signal]
    pub fn piece_turned();
    /// The piece has gone to the hold.
    #[signal]
    pub fn piece_held();
    /// A hard drop has taken the piece down by `rows`. `piece_locked` follows.
    #[signal]
    pub fn piece_dropped(rows: i64);
    /// The piece has become part of the well.
    #[signal]
    pub fn piece_locked();
    /// A piece has cleared rows or made a T-spin. The keys are `rows`, `spin` (empty, `mini` or
    /// `full`), `back_to_back`, `combo` (0 for the first clear of a streak), `all_clear`, `points`.
    #[signal]
    pub fn scored(clear: VarDictionary);
    /// A marathon has sped up.
    #[signal]
    pub fn level_reached(level: i64);
    /// The game is over, or its replay is.
    #[signal]
    pub fn game_ended(won: bool);

    /// Starts 15 levels of rising speed, in place of any other game. `rule_set` is `classic` or
    /// `modern`. A start that fails changes nothing: see `get_error`.
    #[func]
    fn start_marathon(&mut self, rule_set: String, seed: i64) -> Error {
        self.play(rules_named(&rule_set).map(Way::Marathon), seed)
    }

    /// Starts 40 rows against the clock.
    #[func]
    fn start_sprint(&mut self, rule_set: String, seed: i64) -> Error {
        self.play(rules_named(&rule_set).map(Way::Sprint), seed)
    }

    /// Starts the stage in a file.
    #[func]
    fn start_stage(&mut self, path: String, seed: i64) -> Error {
        let stage = files::parsed(&path, Stage::from_bytes);
        self.play(stage.map(|stage| Way::Stage(stage.into())), seed)
    }

    /// Shows the game of a replay's text. Buttons do nothing meanwhile.
    #[func]
    fn start_replay(&mut self, replay_toml: String) -> Error {
        self.start(replay::parse_as(&replay_toml).map(|replay: Replay| replay.watch()))
    }

    /// Lets the player go on from the end of a replay's text, such as `get_replay` gives in the
    /// middle of a game.
    #[func]
    fn resume(&mut self, replay_toml: String) -> Error {
        self.start(replay::parse_as(&replay_toml).map(|replay: Replay| replay.resume()))
    }

    /// Leaves the game, and draws nothing.
    #[func]
    fn stop(&mut self) {
        self.replace_session(None);
    }

    /// Why the last start failed, a line of `file:line:column: cause` for each problem. Empty if
    /// it did not.
    #[func]
    fn get_error(&self) -> String {
        self.failure.message()
    }

    /// Presses one of the `BUTTON_` constants. In a countdown only those that repeat count, once
    /// it ends.
    #[func]
    fn press(&mut self, button: i64) {
        self.take("press", button, Input::Press);
    }

    /// Lets go of a button.
    #[func]
    fn release(&mut self, button: i64) {
        self.take("release", button, Input::Release);
    }

    /// Sets the time before left and right repeat (167 at first), the time between repeats (33; 0
    /// goes to the wall), and how many times faster a soft drop is than the fall (20). The times
    /// are rounded to sixtieths of a second.
    #[func]
    fn set_handling(&mut self, delay_milliseconds: i64, rate_milliseconds: i64, soft_drop: i64) {
        let [Ok(delay), Ok(rate), Ok(soft_drop @ 1..)] =
            [delay_milliseconds, rate_milliseconds, soft_drop].map(u32::try_from)
        else {
            godot_error!("BlockWell.set_handling: the times must be 0 or more, and `soft_drop` 1");
            return;
        };
        let handling = Handling::from_milliseconds(delay, rate, soft_drop);
        if std::mem::replace(&mut self.handling, handling) != handling {
            self.session.iter_mut().for_each(|session| session.input(Input::Adjust(handling)));
        }
    }

    /// See `paused`.
    #[func]
    fn set_paused(&mut self, paused: bool) {
        let was_paused = std::mem::replace(&mut self.paused, paused);
        match &mut self.session {
            Some(session) if paused => session.release_all(),
            Some(session) if was_paused => session.count_down(self.countdown_seconds),
            _ => {}
        }
        self.base_mut().queue_redraw();
    }
}

impl BlockWell {
    pub(super) fn game(&self) -> Option<&Game> {
        self.session.as_ref().map(Session::game)
    }

    /// The session, unless it or the tree is paused.
    pub(super) fn running(&mut self) -> Option<&mut Session> {
        let is_halted = self.paused || (self.base().is_inside_tree() && !self.base().can_process());
        self.session.as_mut().filter(|_| !is_halted)
    }

    fn take(&mut self, method: &str, button: i64, input: fn(Button) -> Input) {
        let Some(input) = convert::listed(&Button::ALL, button).map(input) else {
            godot_error!("BlockWell.{method}: {button} is not one of the BUTTON_ constants");
            return;
        };
        let session = match input {
            Input::Press(_) => self.running(),
            _ => self.session.as_mut(),
        };
        if let Some(session) = session {
            session.input(input);
            self.base_mut().queue_redraw();
        }
    }

    fn play(&mut self, way: Result<Way, Failure>, seed: i64) -> Error {
        self.start(way.map(|way| Playthrough::new(way, seed.cast_unsigned())))
    }

    fn start(&mut self, game: Result<Playthrough, Failure>) -> Error {
        let Some(game) = self.failure.note(game) else { return self.failure.code() };
        let mut session = Session::new(game);
        session.release_all();
        session.input(Input::Adjust(self.handling));
        session.count_down(self.countdown_seconds);
        let look = Look::of(self.skin.clone());
        self.paints = Atlas::of(&self.atlas).map(|atlas| Paints::new(atlas, &look));
        self.replace_session(Some(session));
        Error::OK
    }

    fn replace_session(&mut self, session: Option<Session>) {
        (self.session, self.paused) = (session, false);
        self.starts += 1;
        self.failure = LastFailure::default();
        self.base_mut().queue_redraw();
    }
}

fn rules_named(name: &str) -> Result<RuleSet, Failure> {
    RuleSet::ALL.into_iter().find(|rules| rules.name() == name).ok_or_else(|| {
        let message =
            format!("BlockWell: the rule set is classic or modern, not {}", printable(name));
        Failure::new(Error::ERR_INVALID_PARAMETER, message)
    })
}
