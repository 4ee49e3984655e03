//! Showing a good swap to a player who has been idle.

use godot::prelude::*;

use super::{GameBoard, Phase};
use crate::glue::tweens;

impl GameBoard {
    /// Starts the wait anew. The hint is repeated after each further wait.
    pub(super) fn schedule_hint(&mut self) {
        self.hint.stop();
        // On a paused board, the wait begins when play goes on.
        if self.hint_delay > 0.0 && self.playback.takes_swaps() && self.is_live() {
            // Shorter than its own motion, a hint would never finish.
            let (this, seconds) = (self.to_gd(), self.hint_delay.max(1.0));
            let mut timer = tweens::after(&self.to_gd(), seconds, move || Self::show_hint(&this));
            self.hint.hold(timer.set_loops());
        }
    }

    fn show_hint(this: &Gd<Self>) {
        let swap = {
            let board = this.bind();
            let is_wanted =
                board.shown_phase == Phase::Play && board.input_enabled && board.aimed.is_none();
            board
                .game()
                .filter(|_| is_wanted && board.hint_delay > 0.0)
                .and_then(|game| board.forced_swap().or_else(|| matchthree_bots::greedy(game)))
        };
        if let Some(swap) = swap {
            Self::on_view(this, |view| view.hint(swap));
        }
    }
}
