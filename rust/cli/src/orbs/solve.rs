//! `matchthree orbs solve`

use std::process::ExitCode;

use matchthree_bots::orbs::{Effort, Solution, solve};
use matchthree_rules::orbs::OrbSet;
use serde_json::json;

use super::Puzzle;
use crate::board_view;
use crate::failure::Failure;
use crate::output::{STRONG, counted, print, print_json};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: Puzzle,
    /// How many routes the search keeps: more take longer, and find shorter ones
    #[arg(long, value_name = "N", default_value_t = Effort::default().width)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Effort::MAX_WIDTH)))]
    width: u32,
    /// The longest route to consider
    #[arg(long, value_name = "N", default_value_t = Effort::default().max_steps)]
    max_steps: u32,
}

pub fn run(&Arguments { ref puzzle, width, max_steps }: &Arguments) -> Result<ExitCode, Failure> {
    let (mut board, matching) = puzzle.read()?;
    let bound = matching.bound(&board);
    let Solution { route, combos } = solve(&board, matching, Effort { width, max_steps });
    let (start, path) = (route.start.to_string(), route.letters());
    if puzzle.json {
        print_json(&json!({ "start": start, "path": path, "total": combos, "bound": bound }))?;
        return Ok(ExitCode::SUCCESS);
    }
    print(board_view::draw_orbs(&board, OrbSet::at(route.start)) + "\n")?;
    if path.is_empty() {
        print("No drag was found that adds a combo.\n")?;
    } else {
        let steps = counted(path.len() as u64, "step");
        print(format!(
            "Drag {STRONG}{start}{STRONG:#} along {STRONG}{path}{STRONG:#} ({steps}):\n"
        ))?;
        for step in route.cells().windows(2) {
            board.trade(OrbSet::at(step[0]), OrbSet::at(step[1]));
        }
        print(board_view::draw_orbs(&board, matching.marked(&board)) + "\n")?;
    }
    print(format!("{}; these orbs allow at most {bound}", counted(combos.into(), "combo")))?;
    Ok(ExitCode::SUCCESS)
}
