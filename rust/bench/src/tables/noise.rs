//! The yardstick against itself: how far to trust the other tables on this machine.

use crate::table::{Table, rounded};
use crate::{timing, yardstick};

const MOVES: usize = 500_000;

pub fn table() -> Table {
    let (_, timing) = timing::measure(|| yardstick::play(MOVES));
    let mut table = Table::new(&["Yardstick moves a second", "Measured against itself"]);
    let ratio = MOVES as f64 / timing.yardstick_moves();
    table.add([rounded(timing.yardstick_rate), format!("{ratio:.2}×")]);
    table
}
