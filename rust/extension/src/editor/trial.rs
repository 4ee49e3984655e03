//! Games that the editor shows on a real board.

use godot::prelude::*;
use matchthree_rules::swap::Level;

use crate::swap::board::GameBoard;

/// Returns why there is no level, or nothing.
pub fn start(mut board: Gd<GameBoard>, level: Result<Level, String>, seed: i64) -> String {
    level.map(|level| board.bind_mut().start(Ok(level), seed)).err().unwrap_or_default()
}
