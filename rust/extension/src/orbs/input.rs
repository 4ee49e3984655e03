//! The mouse, fingers and keys.

use godot::classes::control::FocusMode;
use godot::classes::{Control, Engine, InputEvent};
use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::orbs::Board;

use super::board::OrbBoard;
use super::track;
use crate::convert;
use crate::keys::Key;
use crate::pointer::{Action, Pointer, Source};

const KEY_STEP_SECONDS: f64 = 0.07;

/// The keyboard's place on the board.
#[derive(Default)]
pub struct Cursor {
    cell: Cell,
    is_shown: bool,
}

impl Cursor {
    pub fn keep_within(&mut self, board: &Board) {
        if !board.contains(self.cell) {
            self.cell = Cell::default();
        }
    }
}

/// Connects to the board's own signals, as a script that extends it would replace virtual methods.
pub fn listen_to(control: Gd<Control>) {
    if Engine::singleton().is_editor_hint() {
        return;
    }
    let signals = || control.signals();
    let let_go = |control: Gd<Control>| control.cast::<OrbBoard>().bind_mut().drop_orb();
    signals().ready().builder().connect_self_gd(move |mut control: Gd<Control>| {
        // Not sooner: the editor runs no `init`, so it would save "none" over it in every scene.
        control.set_focus_mode(FocusMode::ALL);
        if let Some(window) = control.get_window() {
            window.signals().focus_exited().builder().connect_other_gd(&control, let_go);
        }
    });
    signals().hidden().builder().connect_self_gd(let_go);
    signals().focus_exited().builder().connect_self_gd(move |control: Gd<Control>| {
        let_go(control.clone());
        control.cast::<OrbBoard>().bind_mut().set_cursor_shown(false);
    });
    signals().focus_entered().builder().connect_self_gd(|control: Gd<Control>| {
        let is_by_key = control.has_focus_ex().ignore_hidden_focus(true).done();
        control.cast::<OrbBoard>().bind_mut().set_cursor_shown(is_by_key);
    });
    signals().resized().builder().connect_self_gd(|control: Gd<Control>| {
        let room = control.get_size();
        OrbBoard::on_stage(&control.cast(), |orbs| orbs.stage.fit(room));
    });
    signals().gui_input().builder().connect_self_gd(|control: Gd<Control>, event| {
        let mut this = control.cast::<OrbBoard>();
        if let Some(pointer) = Pointer::read(&event) {
            this.bind_mut().follow(pointer);
        } else if this.bind_mut().take_key(&event) {
            this.accept_event();
        }
        OrbBoard::flush(this);
    });
}

impl OrbBoard {
    pub(super) fn show_cursor(&mut self) {
        let cursor = self.cursor.is_shown.then_some(self.cursor.cell);
        self.show(move |orbs| orbs.stage.show_cursor(cursor, false));
    }

    fn set_cursor_shown(&mut self, is_shown: bool) {
        if std::mem::replace(&mut self.cursor.is_shown, is_shown) != is_shown {
            self.show_cursor();
        }
    }

    fn follow(&mut self, Pointer { source, action, position }: Pointer) {
        let Some(point) = self.layout().map(|layout| layout.in_cells(position)) else { return };
        let holder = self.hold.as_ref().map(|hold| hold.pointer.map(|(source, _)| source));
        match (action, holder) {
            // Another finger is ignored. Any other press drops the orb, in case a release was lost.
            (Action::Press, Some(Some(Source::Finger(held)))) if matches!(source, Source::Finger(new) if new != held) =>
                {}
            (Action::Press, _) => {
                self.release();
                self.set_cursor_shown(false);
                if let Some(cell) = convert::cell(point.floor().to_vector2i())
                    && self.is_waiting()
                    && self.input_enabled
                {
                    self.lift(cell, Some((source, point)));
                    self.carry(point);
                }
            }
            _ if holder != Some(Some(source)) => {}
            (Action::Drag, _) => self.carry(point),
            (Action::Release, _) => {
                self.carry(point);
                self.release();
            }
            (Action::Cancel, _) => self.release(),
        }
    }

    fn carry(&mut self, point: Vector2) {
        let Some(board) = self.game().map(|game| *game.board()) else { return };
        let size = Vector2::new(board.columns().into(), board.rows().into());
        let Some(hold) = &mut self.hold else { return };
        let Some((_, last)) = &mut hold.pointer else { return };
        for cell in track::cells_passed(hold.cell, std::mem::replace(last, point), point, size) {
            if !self.step(cell) {
                break;
            }
        }
        if let Some(cell) = self.hold.as_ref().map(|hold| hold.cell) {
            self.show(move |orbs| orbs.carry(cell, track::within(point, size, 0.1)));
        }
    }

    /// Returns whether the key was for the board. An arrow that would leave it moves the focus.
    fn take_key(&mut self, event: &Gd<InputEvent>) -> bool {
        let arrow = match Key::read(event) {
            Some(Key::Arrow(arrow)) => Some(arrow.way),
            Some(Key::Accept) => None,
            Some(Key::Cancel) | None => return false,
        };
        let is_pointing = self.hold.as_ref().is_some_and(|hold| hold.pointer.is_some());
        match arrow {
            _ if is_pointing => {}
            _ if !self.cursor.is_shown => self.set_cursor_shown(true),
            Some(way) => return self.move_cursor(way) || self.hold.is_some(),
            None if self.is_waiting() && self.input_enabled => self.lift(self.cursor.cell, None),
            None => self.release(),
        }
        true
    }

    fn move_cursor(&mut self, way: Vector2i) -> bool {
        let is_on_board = |&cell: &Cell| self.game().is_some_and(|it| it.board().contains(cell));
        let next = convert::cell(convert::vector(self.cursor.cell) + way).filter(is_on_board);
        let Some(cell) = next.filter(|&cell| self.hold.is_none() || self.step(cell)) else {
            return false;
        };
        self.cursor.cell = cell;
        if self.hold.is_some() {
            self.show(move |orbs| orbs.glide(cell, KEY_STEP_SECONDS));
        }
        self.show_cursor();
        true
    }
}
