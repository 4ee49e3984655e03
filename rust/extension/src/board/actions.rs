//! What players and scripts do to a game. Each action changes the rules' state at once and queues
//! the cues that show it.

use godot::classes::{Control, Engine, InputEvent};
use godot::global::{Error, randi};
use godot::prelude::*;
use matchthree_rules::swap::{Game, IllegalSwap, Level, Status, Swap};

use super::gesture::Gesture;
use super::script::{Cue, Script};
use super::{GameBoard, Phase, Session};
use crate::convert;
use crate::files::{self, Failure};
use crate::pointer::{Action, Pointer};
use crate::skin::Look;
use crate::stage::Layout;

/// What was asked for while a move was playing, and waits for `settled`.
#[derive(Default)]
pub struct Postponed {
    shuffle: bool,
    swap: Option<Swap>,
}

/// Connects to the board's own signals. Virtual methods would not do: a script that extends the
/// board and has a `_ready` or a `_gui_input` of its own would replace them.
pub fn listen_to(control: &Gd<Control>) {
    // The editor plays no game, and a connection would not survive its reloading the library.
    if Engine::singleton().is_editor_hint() {
        return;
    }
    let signals = || control.signals();
    signals().ready().builder().connect_self_gd(|control: Gd<Control>| {
        control.cast::<GameBoard>().bind_mut().start_level_file();
    });
    signals().resized().builder().connect_self_gd(|control: Gd<Control>| {
        let room = control.get_size();
        GameBoard::on_stage(&control.cast(), |stage| stage.fit(room));
    });
    signals().gui_input().builder().connect_self_gd(|control: Gd<Control>, event| {
        GameBoard::take_input(control.cast(), event);
    });
}

impl GameBoard {
    fn start_level_file(&mut self) {
        if self.session.is_none() && !self.level_file.is_empty() {
            self.start(files::read_level(&self.level_file.to_string()), randi());
        }
    }

    /// A level that could not be read changes nothing but the error on record.
    pub(crate) fn start(&mut self, level: Result<Level, Failure>, seed: i64) -> Error {
        let level = match level {
            Ok(level) => level,
            Err(failure) => {
                self.level_error.clone_from(&failure.message);
                return failure.report();
            }
        };
        let mut game = Game::new(&level, seed.cast_unsigned());
        if self.real_time {
            game.use_real_time();
        }
        let look = self.look();
        let cues = Script::new(&game, &look).intro();
        let has_clock = self.real_time && game.milliseconds_left().is_some();
        let layout = Layout::new(level.pieces(), &look);
        self.replace_session(Some(Session { game, look, layout, has_clock }), cues);
        Error::OK
    }

    /// Leaves the game and empties the board.
    pub(crate) fn stop(&mut self) {
        self.replace_session(None, vec![Cue::Rebuild]);
        self.phase = Phase::Over;
    }

    pub(crate) fn look(&self) -> Look {
        Look::of(self.skin.clone())
    }

    fn replace_session(&mut self, session: Option<Session>, cues: Vec<Cue>) {
        self.session = session;
        self.sessions += 1;
        self.level_error.clear();
        self.gesture = Gesture::default();
        self.postponed = Postponed::default();
        self.clock.stop();
        self.play(cues);
    }

    /// Plays a legal swap, or slides an illegal one back. Returns whether it was played.
    pub(super) fn swap(&mut self, swap: Swap) -> bool {
        let is_paused = self.base().is_inside_tree() && !self.base().can_process();
        let is_open = self.playback.takes_swaps() && !is_paused;
        let Some(Session { game, look, .. }) = self.session.as_mut().filter(|_| is_open) else {
            return false;
        };
        let mut events = Vec::new();
        let outcome = game.play(swap, &mut events);
        let cues = match outcome {
            Ok(()) => Script::new(game, look).events(events),
            Err(IllegalSwap::NoRun) => Script::new(game, look).refusal(swap),
            Err(_) => return false,
        };
        self.play_deselected(cues);
        self.playback.is_refusal = outcome.is_err();
        outcome.is_ok()
    }

    pub(super) fn shuffle(&mut self) {
        match self.session.as_mut().filter(|session| session.game.status() == Status::Playing) {
            None => godot_error!("GameBoard.shuffle_board: no game is being played"),
            Some(_) if self.playback.is_busy() => self.postponed.shuffle = true,
            Some(Session { game, look, .. }) => {
                let mut events = Vec::new();
                game.shuffle(&mut events);
                let cues = Script::new(game, look).events(events);
                self.play_deselected(cues);
            }
        }
    }

    pub(super) fn do_postponed(&mut self) {
        let Postponed { shuffle, swap } = std::mem::take(&mut self.postponed);
        if shuffle {
            self.shuffle();
        } else if let Some(swap) = swap {
            self.swap(swap);
        }
    }

    fn play_deselected(&mut self, mut cues: Vec<Cue>) {
        self.gesture = Gesture::default();
        self.postponed.swap = None;
        cues.insert(0, Cue::Show(Box::new(|stage| stage.select(None))));
        self.play(cues);
    }

    fn take_input(mut this: Gd<Self>, event: Gd<InputEvent>) {
        let Some(pointer) = Pointer::read(&event) else { return };
        let before = this.bind().gesture.selected;
        this.bind_mut().follow(pointer);
        let selected = this.bind().gesture.selected;
        if selected != before {
            Self::on_stage(&this, |stage| stage.select(selected));
            if let Some(cell) = selected {
                this.signals().piece_selected().emit(convert::vector(cell));
            }
        }
    }

    fn follow(&mut self, mut pointer: Pointer) {
        if pointer.action == Action::Press {
            self.playback.skip_show();
        }
        // A swap made during the last fall is kept: by then the player can see where pieces land.
        let is_in_time =
            self.playback.takes_swaps() || (self.phase == Phase::Fall && self.playback.is_ending());
        let game = self
            .game()
            .filter(|game| game.status() == Status::Playing && is_in_time && self.input_enabled);
        let (Some(game), Some(layout)) = (game, self.layout()) else {
            self.gesture = Gesture::default();
            return;
        };
        let board = game.board();
        pointer.position = layout.in_cells(pointer.position);
        match self
            .gesture
            .follow(pointer, |cell| board.get(cell).is_some_and(|token| token.piece().is_some()))
        {
            Some(swap) if self.playback.takes_swaps() => _ = self.swap(swap),
            Some(swap) => self.postponed.swap = Some(swap),
            None => {}
        }
    }
}
