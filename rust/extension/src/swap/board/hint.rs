//! Showing a good swap to a player who has been idle.

use godot::prelude::*;
use matchthree_rules::swap::Swap;

use super::session::Session;
use crate::glue::tweens::{self, TweenSlot};

/// Shorter than its own motion, a hint would never finish.
const SHORTEST_DELAY: f64 = 1.0;

#[derive(Default)]
pub struct Hint(TweenSlot);

impl Hint {
    /// Starts the wait anew, unless `delay` is 0. `show` is called again after each further wait.
    pub fn schedule(&mut self, board: &Gd<Node>, delay: f64, show: impl FnMut() + 'static) {
        self.cancel();
        if delay > 0.0 {
            self.0.hold(tweens::after(board, delay.max(SHORTEST_DELAY), show).set_loops());
        }
    }

    pub fn cancel(&mut self) {
        self.0.stop();
    }

    pub fn swap(session: &Session) -> Option<Swap> {
        matchthree_bots::greedy(session.game()).filter(|_| session.aimed.is_none())
    }
}
