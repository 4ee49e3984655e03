//! Playing by mouse, touch, keyboard and gamepad.

use godot::classes::Control;
use godot::prelude::*;
use matchthree_rules::swap::{Area, Booster, Input, Swap};

use super::gestures::{Gestures, cell_at};
use super::{GameBoard, Phase, cues, in_scene, narration};
use crate::boards::input::{introduce, listen_to};
use crate::boards::keys::Key;
use crate::boards::pointer::{Action, Touch};
use crate::boards::queue::SKIP_SPEED;
use crate::boards::rig::{Board, Rig};
use crate::glue::convert;
use crate::view::{Grip, View, cells};

/// How long a swap of moving pieces waits for them. Any later, it would surprise the player.
const KEEP_SECONDS: f64 = 0.8;

pub fn rig(mut control: Gd<Control>) -> Rig<GameBoard> {
    introduce(&mut control);
    listen_to(&control)
}

impl Board for GameBoard {
    fn rig(&self) -> &Rig<Self> {
        &self.rig
    }

    fn rig_mut(&mut self) -> &mut Rig<Self> {
        &mut self.rig
    }

    fn motion(&self) -> (f32, bool) {
        (self.animation_speed, self.reduced_motion)
    }

    fn on_ready(this: Gd<Self>) {
        in_scene::start_by_itself(this);
    }

    fn on_stall(&mut self) {
        if self.rig.queue.is_empty() {
            self.go_on();
        }
        self.play_kept();
    }

    fn take_touch(this: &mut Gd<Self>, touch: Touch) {
        react(this, |board| {
            board.follow(touch);
            if !board.gestures.is_pressing() {
                board.rig.pointer.let_go();
            }
        });
    }

    fn take_key(this: &mut Gd<Self>, key: Key) -> bool {
        react(this, |board| {
            match (key, board.gestures.selected) {
                (Key::Cancel, None) => return false,
                (Key::Accept, Some(_)) if board.tap_selected() => {}
                (Key::Cancel | Key::Accept, Some(_)) => board.gestures.selected = None,
                (Key::Accept, None) => board.accept(),
                (Key::Arrow(arrow), Some(from)) if !arrow.is_echo => board.push(from, arrow.way),
                (Key::Arrow(_), Some(_)) => {}
                (Key::Arrow(arrow), None) => return board.step(arrow.way),
            }
            true
        })
    }

    fn wake(&mut self) {
        if self.rig.queue.skip() {
            self.touch_view(|view| view.hurry(SKIP_SPEED));
            self.play(Vec::new());
        }
        self.schedule_hint();
    }

    fn let_go(&mut self) {
        self.gestures.let_go();
    }

    fn under_cursor(&self) -> (Vec<String>, bool) {
        let cell = self.rig.cursor.cell;
        let game = self.game().filter(|_| self.base().has_focus());
        let words = game.map(|game| narration::words(game, cell)).unwrap_or_default();
        (words, self.gestures.selected.is_some_and(|piece| piece.cell == cell))
    }
}

/// Runs `change`, and then shows and tells what it did to the selection and the cursor.
fn react<T>(this: &mut Gd<GameBoard>, change: impl FnOnce(&mut GameBoard) -> T) -> T {
    let marks = |board: &GameBoard| (board.gestures.selected, board.rig.cursor.cell);
    let before = marks(&this.bind());
    let outcome = change(&mut this.bind_mut());
    let (selected, cursor) = marks(&this.bind());
    if (selected, cursor) != before {
        this.bind_mut().rig.cursor.cell = selected.map_or(cursor, |piece| piece.cell);
        cues::mark_selection(&mut this.bind_mut());
    }
    if let Some(Grip { cell, .. }) = selected.filter(|_| selected != before.0) {
        if !this.bind().rig.queue.holds(Area::at(cell)) {
            GameBoard::on_view(this, |view| view.press(cell));
        }
        cues::sound(this, "select", 0);
        if this.is_instance_valid() {
            this.signals().piece_selected().emit(convert::vector(cell));
        }
    } else if cursor != before.1 {
        this.signals().cursor_moved().emit(convert::vector(cursor));
    }
    outcome
}

impl GameBoard {
    /// Whether the player may begin a move. Even without overlap, one that is made during the last
    /// fall is kept: by then the player can see where the pieces land.
    fn is_in_reach(&self) -> bool {
        let Some(session) = self.session.as_ref().filter(|it| it.is_live()) else { return false };
        let is_bound = |view: &mut View| view.is_bound_for(&session.game().position());
        let is_last_fall =
            || self.shown_phase == Phase::Fall && self.touch_view(is_bound) == Some(true);
        self.input_enabled && (self.overlap_moves || self.is_open() || is_last_fall())
    }

    pub(super) fn aimed(&self) -> Option<Booster> {
        self.session.as_ref()?.aimed
    }

    fn follow(&mut self, touch: Touch) {
        if touch.action == Action::Press {
            self.wake();
        }
        let view = self.rig.view.clone();
        if !self.is_in_reach() {
            self.gestures = Gestures::default();
        } else if self.aimed() == Some(Booster::Hammer) {
            let tapped = self.gestures.tap(touch);
            let cell = self.game().and_then(|it| cells(&it.board()).find(|&it| Some(it) == tapped));
            cell.into_iter().for_each(|cell| self.use_aimed(Booster::Hammer, Input::Hammer(cell)));
        } else if touch.action == Action::Press {
            self.gestures.press(self.touched(touch.position), touch.position);
        } else if let Some(pair) = self.gestures.follow(touch, |cell| view.grip(cell)) {
            self.offer(pair);
        } else if touch.action == Action::Release {
            self.tap_selected();
        }
    }

    /// Fires the selected piece if it is a power-up. Returns whether it is.
    fn tap_selected(&mut self) -> bool {
        let has_power_ups =
            self.game().is_some_and(|it| it.level().power_ups) && self.aimed().is_none();
        let is_power_up = |piece: &Grip| {
            has_power_ups && self.touch_view(|it| it.is_special(piece.cell)) == Some(true)
        };
        let Some(piece) = self.gestures.selected.filter(is_power_up) else { return false };
        self.gestures.selected = None;
        self.offer([piece, piece]);
        true
    }

    /// Where pieces move, the one under the finger may not be the one that is bound for its cell.
    fn touched(&self, position: Vector2) -> Option<Grip> {
        let is_at_rest = |cell| !self.overlap_moves || !self.rig.queue.holds(Area::at(cell));
        let is_nearest =
            |cell| self.touch_view(|it| it.nearest_piece(position)) == Some(Some(cell));
        self.rig.view.grip(cell_at(position).filter(|&it| is_at_rest(it) || is_nearest(it))?)
    }

    fn accept(&mut self) {
        self.wake();
        let cell = self.rig.cursor.cell;
        match self.aimed() {
            _ if !self.is_in_reach() => {}
            Some(Booster::Hammer) => self.use_aimed(Booster::Hammer, Input::Hammer(cell)),
            _ => self.gestures.selected = self.rig.view.grip(cell),
        }
    }

    fn push(&mut self, from: Grip, way: Vector2i) {
        let to = convert::cell(convert::vector(from.cell) + way);
        if !self.is_in_reach() {
            self.gestures.selected = None;
        } else if let Some(to) = to.and_then(|cell| self.rig.view.grip(cell)) {
            (self.gestures.selected, self.rig.cursor.cell) = (None, to.cell);
            self.offer([from, to]);
        }
    }

    /// Returns whether there was a cell to go to.
    fn step(&mut self, way: Vector2i) -> bool {
        let next = self.game().and_then(|game| self.rig.cursor.next(cells(&game.board()), way));
        self.rig.cursor.cell = next.unwrap_or(self.rig.cursor.cell);
        next.is_some()
    }

    /// Plays the player's swap, now or once its pieces are at rest.
    fn offer(&mut self, pair @ [from, to]: [Grip; 2]) {
        if self.aimed() == Some(Booster::FreeSwap) {
            return self
                .use_aimed(Booster::FreeSwap, Input::FreeSwap(Swap::new(from.cell, to.cell)));
        }
        let seconds = if self.overlap_moves { KEEP_SECONDS } else { f64::INFINITY };
        self.gestures.keep(pair, self.rig.now() + seconds);
        self.play_kept();
    }

    fn play_kept(&mut self) {
        let mut gestures = std::mem::take(&mut self.gestures);
        let selected = gestures.selected;
        gestures.forget(self.rig.now(), |cell| self.rig.view.grip(cell));
        // The ending goes first, or `settled` would never come for the move before.
        let is_ending = !self.is_busy && !self.rig.queue.is_empty();
        let swap = gestures.take_kept(|swap| !is_ending && self.takes(swap));
        self.gestures = gestures;
        if selected != self.gestures.selected {
            cues::mark_selection(self);
        }
        let is_live = self.input_enabled && self.is_live();
        let swap =
            swap.filter(|&swap| is_live && self.tutorial_step().is_none_or(|it| it.allows(swap)));
        swap.into_iter().for_each(|swap| _ = self.swap(swap));
    }
}
