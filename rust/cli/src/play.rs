//! `matchthree play`

use std::path::PathBuf;
use std::process::ExitCode;

use matchthree_rules::Cell;
use matchthree_rules::swap::{Game, Goal, Playthrough, Position};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::game_view::{self, legal_moves};
use crate::output::{print, print_json};
use crate::{level_files, seed};

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file
    level: PathBuf,
    /// Decides the deal and every refill
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = seed::parse, allow_negative_numbers = true)]
    seed: u64,
    /// The moves to play, such as "c2-c3 a1-b1". Also hammer:c2, free:c2-c3, shuffle, undo, more
    /// and wait:MILLISECONDS
    #[arg(long)]
    moves: Option<String>,
    /// Print the state as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let path = || arguments.level.clone();
    let level = level_files::read(&arguments.level)?;
    let mut playthrough = Playthrough::new(&level, arguments.seed, false);
    let moves = arguments.moves.as_deref().unwrap_or_default().replace([',', '，'], " ");
    for (position, text) in (1..).zip(moves.to_ascii_lowercase().split_whitespace()) {
        let input =
            text.parse().map_err(|cause| Failure::NotAMove { path: path(), position, cause })?;
        playthrough.apply(input, &mut ()).map_err(|cause| Failure::IllegalMove {
            path: path(),
            position,
            input,
            cause,
        })?;
    }
    if arguments.json {
        print_json(&as_json(playthrough.game()))?;
    } else {
        print(game_view::swap(playthrough.game(), []))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn as_json(game: &Game) -> Value {
    let goal = |&goal: &Goal| {
        let (amount, progress) = (game.tally().wanted(goal), game.progress(goal));
        json!({ "target": goal.target.label(), "amount": amount, "progress": progress })
    };
    let by_cell = |counts: &[(Cell, u8)]| -> Value {
        counts.iter().map(|&(cell, count)| (cell.to_string(), count)).collect()
    };
    let Position { board, overlays } = game.position();
    json!({
        "board": board.to_string().lines().collect::<Vec<_>>(),
        "ice": by_cell(&overlays.ice),
        "vines": overlays.vines.iter().map(Cell::to_string).collect::<Vec<_>>(),
        "countdowns": by_cell(&overlays.countdowns),
        "score": game.score(),
        "bonus": game.bonus(),
        "stars": game.stars(),
        "moves_left": game.moves_left(),
        "seconds_left": game.seconds_left(),
        "status": game.status().name(),
        "goals": game.level().goals().iter().map(goal).collect::<Vec<_>>(),
        "legal_moves": legal_moves(game),
    })
}
