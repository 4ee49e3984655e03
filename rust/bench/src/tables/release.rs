//! The first release's levels, played by this code and by that release in turns.

use crate::program::Program;
use crate::table::{Table, rounded};
use crate::timing::ROUNDS;

const RELEASE: &str = "423b5f4";
const LEVELS: &str = "../../bots/tests/released/levels";
/// Each bot, and its games of each level.
const ROWS: [(&str, u64); 3] = [("random", 500), ("greedy", 100), ("expert", 2)];
const GOAL: f64 = 0.9;

pub fn table() -> Table {
    let programs = [Program::build_release(RELEASE), Program::build()];
    let mut table =
        Table::new(&["Bot", "Moves a second in the release", "Now", "Ratio", "0.9 or more"]);
    for (bot, games) in ROWS {
        let mut best = [0.0_f64; 2];
        for _ in 0..ROUNDS {
            for (best, program) in best.iter_mut().zip(&programs) {
                let run = program.playtest(LEVELS, bot, games, 1);
                *best = best.max(run.moves() / run.processor_seconds);
            }
        }
        let ratio = best[1] / best[0];
        let verdict = if ratio >= GOAL { "yes" } else { "NO" };
        table.add([
            bot.into(),
            rounded(best[0]),
            rounded(best[1]),
            format!("{ratio:.2}"),
            verdict.into(),
        ]);
    }
    table
}
