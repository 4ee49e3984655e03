//! Playing by mouse, touch, keyboard and gamepad.

use godot::prelude::*;

use super::board::OrbBoard;
use super::track;
use crate::boards::input::introduce;
use crate::boards::keys::Key;
use crate::boards::pointer::{Action, Touch};
use crate::boards::rig::{Board, Rig};
use crate::glue::convert;

const STEP_SECONDS: f64 = 0.07;

impl Board for OrbBoard {
    fn rig(&self) -> &Rig<Self> {
        &self.rig
    }

    fn rig_mut(&mut self) -> &mut Rig<Self> {
        &mut self.rig
    }

    fn motion(&self) -> (f32, bool) {
        (self.animation_speed, self.reduced_motion)
    }

    /// Not sooner: the editor runs no `init`, so it would save "none" over it in every scene.
    fn on_ready(this: Gd<Self>) {
        introduce(&mut this.upcast());
    }

    fn take_touch(this: &mut Gd<Self>, touch: Touch) {
        this.bind_mut().follow(touch);
        Self::resume(this.clone());
    }

    fn take_key(this: &mut Gd<Self>, key: Key) -> bool {
        let is_taken = this.bind_mut().obey(key);
        this.bind_mut().show_cursor();
        Self::resume(this.clone());
        is_taken
    }

    fn let_go(&mut self) {
        self.release();
    }

    fn under_cursor(&self) -> (Vec<String>, bool) {
        let orb = self.game.as_ref().and_then(|game| game.board().get(self.rig.cursor.cell));
        let name = self.base().tr(orb.map_or("empty", |orb| orb.name())).to_string();
        (vec![name], self.hold.is_some() && !self.is_dragging())
    }
}

impl OrbBoard {
    fn is_dragging(&self) -> bool {
        self.hold.as_ref().is_some_and(|hold| hold.point.is_some())
    }

    fn can_lift(&self) -> bool {
        self.is_waiting() && self.input_enabled
    }

    fn follow(&mut self, Touch { action, position, .. }: Touch) {
        if action == Action::Press {
            self.release();
            let cell = convert::cell(position.floor().to_vector2i()).filter(|_| self.can_lift());
            cell.into_iter().for_each(|cell| self.lift(cell, Some(position)));
        }
        if action != Action::Cancel {
            self.carry(position);
        }
        if !self.is_dragging() {
            self.rig.pointer.let_go();
        } else if matches!(action, Action::Release | Action::Cancel) {
            self.release();
        }
    }

    fn carry(&mut self, point: Vector2) {
        let Some((hold, layout)) = self.hold.as_mut().zip(self.rig.layout) else { return };
        let (Some(last), size) = (&mut hold.point, layout.size().to_vector2()) else { return };
        let last = std::mem::replace(last, point);
        track::cells_passed(hold.drag.cell(), last, point, size)
            .into_iter()
            .all(|cell| self.step(cell));
        if let Some(cell) = self.hold.as_ref().map(|hold| hold.drag.cell()) {
            self.show(move |view| view.carry(cell, track::within(point, size, 0.1)));
        }
    }

    fn obey(&mut self, key: Key) -> bool {
        match key {
            Key::Cancel => return false,
            _ if self.is_dragging() => {}
            // A held orb keeps the focus on the board.
            Key::Arrow(arrow) => return self.move_cursor(arrow.way) || self.hold.is_some(),
            Key::Accept if self.can_lift() => self.lift(self.rig.cursor.cell, None),
            Key::Accept => self.release(),
        }
        true
    }

    /// Takes the held orb along, if there is one. Returns whether the cursor could go.
    fn move_cursor(&mut self, way: Vector2i) -> bool {
        let cells = self.game.iter().flat_map(|game| game.board().cells().cells());
        let next = self.rig.cursor.next(cells, way);
        let Some(cell) = next.filter(|&cell| self.hold.is_none() || self.step(cell)) else {
            return false;
        };
        self.rig.cursor.cell = cell;
        if self.hold.is_some() {
            self.show(move |view| view.glide(cell, STEP_SECONDS));
        }
        true
    }
}
