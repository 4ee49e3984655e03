//! The clock of a timed level. It is a tween, so it stops whenever the board does. It also waits
//! while the board is hidden.

use godot::prelude::*;
use matchthree_rules::swap::{Game, Input, Status};

use super::{GameBoard, Session};
use crate::glue::tweens;

const TICK_MILLISECONDS: u32 = 100;

pub fn seconds_left(game: &Game) -> Option<i64> {
    game.seconds_left().map(i64::from)
}

impl Session {
    fn has_clock(&self) -> bool {
        let is_timed = self.playthrough.game().milliseconds_left().is_some();
        is_timed && self.playthrough.is_real_time() && self.replay.is_none()
    }
}

impl GameBoard {
    pub(super) fn start_clock(&mut self) {
        let is_timed = self.session.as_ref().is_some_and(|session| session.has_clock());
        if is_timed && !self.clock.is_held() {
            let (mut this, seconds) = (self.to_gd(), f64::from(TICK_MILLISECONDS) / 1000.0);
            let mut clock = tweens::after(&self.to_gd(), seconds, move || Self::tick(&mut this));
            self.clock.hold(clock.set_loops());
        }
    }

    fn tick(this: &mut Gd<Self>) {
        if !this.is_visible_in_tree() {
            return;
        }
        let changed = this.bind_mut().pass_time();
        if let Some(seconds) = changed {
            this.signals().time_changed().emit(seconds);
        }
    }

    /// Returns the seconds left if they have changed.
    fn pass_time(&mut self) -> Option<i64> {
        let playthrough = &mut self.session.as_mut()?.playthrough;
        if playthrough.game().status() != Status::Playing {
            self.clock.stop();
            return None;
        }
        let before = seconds_left(playthrough.game());
        playthrough.apply(Input::Wait(TICK_MILLISECONDS), &mut ()).ok()?;
        let game = playthrough.game();
        let after = seconds_left(game);
        if game.status() != Status::Playing && !self.playback.is_busy() {
            self.play(Vec::new());
        }
        after.filter(|_| after != before)
    }
}
