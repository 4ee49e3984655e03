//! From the board's own events to actions.

use godot::classes::{Control, Engine, InputEvent};
use godot::prelude::*;
use matchthree_rules::swap::{Booster, Input, Status, Swap, Token};
use matchthree_rules::{Cell, Grid};

use super::GameBoard;
use super::cursor::has_piece;
use super::gesture::Gesture;
use crate::boards::cursor;
use crate::boards::pointer::{Action, Pointer};
use crate::glue::convert;

/// Connects to the board's own signals. Virtual methods would not do: a script that extends the
/// board and has a `_ready` or a `_gui_input` of its own would replace them.
pub fn listen_to(control: &Gd<Control>) {
    // The editor takes no input, and a connection would not survive its reloading the library.
    if !Engine::singleton().is_editor_hint() {
        connect(control);
    }
}

/// Also for a board in the editor, whose owner must then free it before the library is reloaded.
pub fn connect(control: &Gd<Control>) {
    let signals = || control.signals();
    signals().ready().builder().connect_self_gd(|control: Gd<Control>| {
        GameBoard::start_by_itself(control.cast());
    });
    signals().resized().builder().connect_self_gd(|control: Gd<Control>| {
        let room = control.get_size();
        GameBoard::on_view(&control.cast(), |view| view.fit(room));
    });
    // Godot redraws a control whenever it gains, loses, hides or shows its focus.
    signals().draw().builder().connect_self_gd(|control: Gd<Control>| {
        control.cast::<GameBoard>().bind_mut().show_cursor();
    });
    signals().gui_input().builder().connect_self_gd(|control: Gd<Control>, event| {
        GameBoard::take_input(control.cast(), event);
    });
}

impl GameBoard {
    fn take_input(mut this: Gd<Self>, event: Gd<InputEvent>) {
        if let Some(pointer) = Pointer::read(&event) {
            Self::react(&mut this, |board| board.follow(pointer));
        } else {
            cursor::steer(&mut this, &event);
        }
    }

    /// Runs `change`, and then shows and tells what it did to the selection and the cursor.
    pub(super) fn react<T>(this: &mut Gd<Self>, change: impl FnOnce(&mut Self) -> T) -> T {
        let marks = |board: &Self| (board.gesture.selected, board.cursor.cell);
        let before = marks(&this.bind());
        let outcome = change(&mut this.bind_mut());
        let (selected, cursor) = marks(&this.bind());
        if (selected, cursor) != before {
            this.bind_mut().cursor.cell = selected.unwrap_or(cursor);
            this.bind_mut().show_cursor();
        }
        if selected != before.0 {
            Self::on_view(this, |view| view.select(selected));
        }
        if let Some(cell) = selected.filter(|_| selected != before.0) {
            Self::sound(this, "select", 0);
            if this.is_instance_valid() {
                this.signals().piece_selected().emit(convert::vector(cell));
            }
        } else if cursor != before.1 {
            this.signals().cursor_moved().emit(convert::vector(cursor));
        }
        outcome
    }

    pub(super) fn heed_press(&mut self) {
        self.playback.skip_show();
        self.schedule_hint();
    }

    /// The pieces and the blocks that fall, if the player may make a move now. One made during the
    /// last fall is kept: by then the player can see where the pieces land.
    pub(super) fn board_in_reach(&self) -> Option<Grid<Token>> {
        let is_in_time = self.is_open() || (self.playback.is_steady() && self.is_live());
        let game = self.game().filter(|game| game.status() == Status::Playing)?;
        let (board, elements) = (game.board(), game.level().elements());
        let loose = |at| if elements.is_loose(board[at]) { board[at] } else { Token::Empty };
        (is_in_time && self.input_enabled)
            .then(|| Grid::from_fn(board.columns(), board.rows(), loose))
    }

    /// Plays the player's swap, now or once the board has settled.
    pub(super) fn offer(&mut self, swap: Swap) {
        if self.aimed == Some(Booster::FreeSwap) {
            self.strike(Booster::FreeSwap, Input::FreeSwap(swap));
        } else if self.forced_swap().is_some_and(|it| it != swap && it != swap.reversed()) {
            // The tutorial waits for its own.
        } else if self.is_open() {
            self.act(Input::Swap(swap));
        } else {
            self.postponed.swap = Some(swap);
        }
    }

    fn follow(&mut self, mut pointer: Pointer) {
        if pointer.action == Action::Press {
            self.heed_press();
        }
        let (Some(board), Some(layout)) = (self.board_in_reach(), self.layout()) else {
            self.gesture = Gesture::default();
            return;
        };
        pointer.position = layout.in_cells(pointer.position);

        if self.aimed == Some(Booster::Hammer) {
            let is_cell = |&cell: &Cell| board.get(cell).is_some_and(|&it| it != Token::Hole);
            if let Some(cell) = self.gesture.tap(pointer).filter(is_cell) {
                self.strike(Booster::Hammer, Input::Hammer(cell));
            }
        } else if let Some(swap) = self.gesture.follow(pointer, |cell| has_piece(&board, cell)) {
            self.offer(swap);
        }
    }
}
