//! Showing a good swap to a player who has been idle.

use godot::prelude::*;

use super::{GameBoard, Phase};

impl GameBoard {
    /// Starts the wait anew. The hint is repeated after each further wait.
    pub(super) fn schedule_hint(&mut self) {
        self.hint.stop();
        if self.hint_delay > 0.0 && self.is_open() {
            let this = self.to_gd();
            let mut timer = this.clone().create_tween().set_loops();
            let show = this.clone().linked_callable("hint", move |_| Self::show_hint(&this));
            // Shorter than its own motion, a hint would never finish.
            timer.tween_callback(&show).set_delay(self.hint_delay.max(1.0));
            self.hint.hold(timer);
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
                .and_then(matchthree_bots::greedy)
        };
        if let Some(swap) = swap {
            Self::on_stage(this, |stage| stage.hint(swap));
        }
    }
}
