//! `matchthree play`

use std::path::PathBuf;
use std::process::ExitCode;

use matchthree_rules::swap::{Game, Goal, Status};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::output::{BAD, FAINT, GOOD, STRONG, counted, print, print_json};
use crate::{board_view, level_files, seed};

#[derive(clap::Args)]
pub struct Arguments {
    /// A level file
    level: PathBuf,
    /// Decides the deal and every refill
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = seed::parse, allow_negative_numbers = true)]
    seed: u64,
    /// The moves to play, such as "c2-c3 a1-b1"
    #[arg(long)]
    moves: Option<String>,
    /// Print the state as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let path = || arguments.level.clone();
    let mut game = Game::new(&level_files::read(&arguments.level)?, arguments.seed);
    let moves = arguments.moves.as_deref().unwrap_or_default().replace([',', '，'], " ");
    for (position, text) in (1..).zip(moves.split_whitespace()) {
        let swap =
            text.parse().map_err(|cause| Failure::NotAMove { path: path(), position, cause })?;
        game.play(swap, &mut ()).map_err(|cause| Failure::IllegalMove {
            path: path(),
            position,
            swap,
            cause,
        })?;
    }
    if arguments.json {
        print_json(&as_json(&game))?;
    } else {
        print(for_people(&game))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn as_json(game: &Game) -> Value {
    let goal = |&goal: &Goal| json!({ "target": goal.target.label(), "amount": goal.amount, "progress": game.progress(goal) });
    json!({
        "board": game.board().to_string().lines().collect::<Vec<_>>(),
        "score": game.score(),
        "bonus": game.bonus(),
        "stars": game.stars(),
        "moves_left": game.moves_left(),
        "seconds_left": seconds_left(game),
        "status": game.status().name(),
        "goals": game.level().goals().iter().map(goal).collect::<Vec<_>>(),
        "legal_moves": legal_moves(game),
    })
}

fn for_people(game: &Game) -> String {
    let mut lines = Vec::new();
    if !game.level().name().is_empty() {
        lines.push(format!("{STRONG}{}{STRONG:#}\n", game.level().name()));
    }
    lines.push(board_view::draw(&game.board()) + "\n");

    let goal =
        |&goal: &Goal| format!("{} {}/{}", goal.target.label(), game.progress(goal), goal.amount);
    let goals: Vec<String> = game.level().goals().iter().map(goal).collect();
    let legal: Vec<String> = legal_moves(game).chunks(8).map(|line| line.join(" ")).collect();
    let facts = [
        ("Status", Some(status(game))),
        ("Score", Some(game.score().to_string())),
        ("Bonus", (game.bonus() > 0).then(|| game.bonus().to_string())),
        ("Goals", (!goals.is_empty()).then(|| goals.join(", "))),
        ("Moves left", game.moves_left().map(|moves| moves.to_string())),
        ("Time left", seconds_left(game).map(|seconds| counted(seconds.into(), "second"))),
        ("Legal moves", (!legal.is_empty()).then(|| legal.join(&format!("\n{:13}", "")))),
    ];
    let line = |(label, fact): (&str, Option<String>)| {
        Some(format!("{FAINT}{label:13}{FAINT:#}{}", fact?))
    };
    lines.extend(facts.into_iter().filter_map(line));
    lines.join("\n")
}

fn status(game: &Game) -> String {
    match game.status() {
        Status::Playing => "playing".into(),
        Status::Won => format!("{GOOD}won{GOOD:#} with {}", counted(game.stars().into(), "star")),
        Status::Lost(why) => format!("{BAD}lost{BAD:#}: {why}"),
    }
}

fn seconds_left(game: &Game) -> Option<u32> {
    game.milliseconds_left().map(|milliseconds| milliseconds / 1000)
}

fn legal_moves(game: &Game) -> Vec<String> {
    game.legal_swaps().map(|swap| swap.to_string()).collect()
}
