//! `matchthree orbs combos`

use std::process::ExitCode;

use matchthree_rules::orbs::Combo;
use serde_json::json;

use super::Puzzle;
use crate::board_view;
use crate::failure::Failure;
use crate::output::{counted, print, print_json};

pub fn run(puzzle: &Puzzle) -> Result<ExitCode, Failure> {
    let (board, matching) = puzzle.read()?;
    let (combos, total) = (matching.combos(&board), matching.total(board));
    if puzzle.json {
        let entry = |it: &Combo| json!({ "color": it.orb.letter(), "count": it.cells.len() });
        let combos: Vec<_> = combos.iter().map(entry).collect();
        print_json(&json!({ "combos": combos, "total": total }))?;
    } else {
        print(board_view::draw_orbs(&board, matching.marked(&board)) + "\n")?;
        for (number, combo) in (1..).zip(&combos) {
            print(format!("{number:>2}  {} {}", combo.cells.len(), combo.orb.name()))?;
        }
        let chained = total as usize - combos.len();
        print(format!(
            "{} in all, {chained} of them after a fall",
            counted(total.into(), "combo")
        ))?;
    }
    Ok(ExitCode::SUCCESS)
}
