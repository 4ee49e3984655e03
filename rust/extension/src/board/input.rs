//! From the board's own events to actions.

use godot::classes::{Control, Engine, InputEvent};
use godot::global::randi;
use godot::prelude::*;
use matchthree_rules::swap::{Booster, Input, Status};

use super::gesture::Gesture;
use super::{GameBoard, Phase};
use crate::pointer::{Action, Pointer};
use crate::{convert, files};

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
            self.schedule_hint();
        }
        // A swap made during the last fall is kept: by then the player can see where pieces land.
        let is_open = self.is_open();
        let is_in_time = is_open || (self.phase == Phase::Fall && self.playback.is_ending());
        let game = self
            .game()
            .filter(|game| game.status() == Status::Playing && is_in_time && self.input_enabled);
        let (Some(game), Some(layout)) = (game, self.layout()) else {
            self.gesture = Gesture::default();
            return;
        };
        let board = game.board();
        pointer.position = layout.in_cells(pointer.position);

        if self.aimed == Some(Booster::Hammer) {
            let cell = convert::cell(pointer.position.floor().to_vector2i());
            if let Some(cell) = cell.filter(|_| pointer.action == Action::Press) {
                self.boost(Booster::Hammer, Input::Hammer(cell));
            }
            return;
        }
        match self
            .gesture
            .follow(pointer, |cell| board.get(cell).is_some_and(|token| token.piece().is_some()))
        {
            Some(swap) if self.aimed.is_some() => {
                _ = self.boost(Booster::FreeSwap, Input::FreeSwap(swap))
            }
            Some(swap) if is_open => _ = self.act(Input::Swap(swap)),
            swap => self.postponed.swap = swap.or(self.postponed.swap),
        }
    }
}
