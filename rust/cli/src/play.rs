//! `matchthree play`

use std::path::PathBuf;
use std::process::ExitCode;

use matchthree_rules::swap::{ElementKind, Game, Goal, Playthrough, Swap};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::game_view;
use crate::output::{print, print_json};
use crate::{level_files, seed};

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file
    level: PathBuf,
    /// Decides the deal and every refill [default: the level's own, or 0]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = seed::parse, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The moves to play, such as "c2-c3 a1-b1". Also tap:c2, hammer:c2, free_swap:c2-c3, shuffle,
    /// undo, more_moves, wait:MILLISECONDS, and a script's changes
    #[arg(long)]
    moves: Option<String>,
    /// Print the state as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let path = || arguments.level.clone();
    let level = level_files::read(&arguments.level)?;
    let seed = arguments.seed.or(level.seed.map(i64::cast_unsigned)).unwrap_or(0);
    let mut playthrough = Playthrough::new(&level, seed, false);
    let moves = arguments.moves.as_deref().unwrap_or_default().replace([',', '，'], " ");
    for (position, text) in (1..).zip(moves.to_ascii_lowercase().split_whitespace()) {
        let input =
            text.parse().map_err(|cause| Failure::NotAMove { path: path(), position, cause })?;
        playthrough.apply(input, &mut ()).map_err(|cause| Failure::IllegalMove {
            path: path(),
            position,
            input: input.into(),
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
        json!({ "target": goal.label.as_str(), "amount": amount, "progress": progress })
    };
    let (position, elements) = (game.position(), game.level().elements());
    let layers = |name| elements.find(name).map_or_else(Vec::new, |id| position.layers_of(id));
    let by_cell = |name| -> Value {
        layers(name).into_iter().map(|(cell, layers)| (cell.to_string(), layers)).collect()
    };
    let laid = game.level().elements_in_play().into_iter().map(|id| &elements[id]);
    let laid = laid.filter(|element| element.kind != ElementKind::Block);
    let (taps, swaps): (Vec<_>, Vec<_>) = game.legal_swaps().partition(|swap| swap.is_tap());
    json!({
        "board": position.board.to_string().lines().collect::<Vec<_>>(),
        "layout": laid.map(|it| (it.name.as_str(), by_cell(&it.name))).collect::<Value>(),
        "ice": by_cell("ice"),
        "vines": layers("vine").iter().map(|(cell, _)| cell.to_string()).collect::<Vec<_>>(),
        "countdowns": by_cell("countdown"),
        "score": game.score(),
        "bonus": game.bonus(),
        "stars": game.stars(),
        "moves_left": game.moves_left(),
        "seconds_left": game.seconds_left(),
        "status": game.status().name(),
        "goals": game.level().goals().iter().map(goal).collect::<Vec<_>>(),
        "legal_moves": swaps.iter().map(Swap::to_string).collect::<Vec<_>>(),
        "legal_taps": taps.iter().map(Swap::to_string).collect::<Vec<_>>(),
    })
}
