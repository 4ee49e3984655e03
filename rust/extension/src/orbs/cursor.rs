//! Playing by keyboard and gamepad.

use godot::prelude::*;

use super::board::OrbBoard;
use crate::boards::cursor::{self, Cursor, Steered};
use crate::boards::keys::Key;

const STEP_SECONDS: f64 = 0.07;

impl Steered for OrbBoard {
    fn cursor(&mut self) -> &mut Cursor {
        &mut self.cursor
    }

    fn has_game(&self) -> bool {
        self.session.is_some()
    }

    fn take_key(this: &mut Gd<Self>, key: Key) -> bool {
        let is_taken = this.bind_mut().obey(key);
        this.bind_mut().show_cursor();
        Self::flush(this.clone());
        is_taken
    }
}

impl OrbBoard {
    pub(super) fn show_cursor(&mut self) {
        let cell = cursor::is_shown(&self.base()).then_some(self.cursor.cell);
        let is_holding = self.hold.as_ref().is_some_and(|hold| hold.pointer.is_none());
        self.touch_view(|orbs| orbs.view.show_cursor(cell, is_holding));
        if let Some(game) = self.game().filter(|_| self.base().has_focus()) {
            let orb = game.board().get(self.cursor.cell).map_or("empty", |orb| orb.name());
            let words = vec![self.base().tr(orb).to_string()];
            let text = self.cursor.describe(&self.base(), words, is_holding);
            self.base_mut().set_accessibility_description(&text);
        }
    }

    fn obey(&mut self, key: Key) -> bool {
        match key {
            Key::Cancel => return false,
            _ if self.hold.as_ref().is_some_and(|hold| hold.pointer.is_some()) => {}
            // A held orb keeps the focus on the board.
            Key::Arrow(arrow) => return self.move_cursor(arrow.way) || self.hold.is_some(),
            Key::Accept if self.can_lift() => self.lift(self.cursor.cell, None),
            Key::Accept => self.release(),
        }
        true
    }

    /// Takes the held orb along, if there is one. Returns whether the cursor could go.
    fn move_cursor(&mut self, way: Vector2i) -> bool {
        let next = self.game().and_then(|game| self.cursor.next(game.board().cells().cells(), way));
        let Some(cell) = next.filter(|&cell| self.hold.is_none() || self.step(cell)) else {
            return false;
        };
        self.cursor.cell = cell;
        if self.hold.is_some() {
            self.show(move |orbs| orbs.glide(cell, STEP_SECONDS));
        }
        true
    }
}
