//! Following the steps that a level teaches.

use godot::prelude::*;
use matchthree_rules::swap::{Step, Swap};

use super::GameBoard;
use crate::swap::describe;

#[godot_api(secondary)]
impl GameBoard {
    /// The level's tutorial step for the next move: its `text` and `keys_text` (not translated), the
    /// `cells` to light, and the `swap` that it forces, as `[from, to]` or an empty array. Empty if
    /// there is none, or `follows_tutorial` is off.
    #[func]
    fn get_tutorial_step(&self) -> VarDictionary {
        self.tutorial_step().as_ref().map(describe::step).unwrap_or_default()
    }
}

impl GameBoard {
    pub(super) fn forced_swap(&self) -> Option<Swap> {
        self.tutorial_step()?.swap
    }

    pub(super) fn tutorial_step(&self) -> Option<Step> {
        self.game().filter(|_| self.follows_tutorial)?.tutorial_step()
    }
}
