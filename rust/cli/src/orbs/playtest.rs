//! `matchthree orbs playtest`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use matchthree_bots::orbs::play_stage;
use matchthree_rules::orbs::{Stage, Status};
use serde_json::json;

use crate::failure::Failure;
use crate::output::{FAINT, has_reader, print, print_json, shown};
use crate::{level_files, seed};

#[derive(clap::Args)]
pub struct Arguments {
    /// Stage files, or folders of them
    #[arg(required = true, value_name = "STAGE")]
    stages: Vec<PathBuf>,
    /// How many battles to play on each
    #[arg(long, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The seed of the first battle; each further one takes the next
    #[arg(long, value_name = "N", default_value_t = 0)]
    #[arg(value_parser = seed::parse, allow_negative_numbers = true)]
    seed: u64,
    /// Print a line of JSON for each stage
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let mut code = ExitCode::SUCCESS;
    for (path, stage) in
        level_files::read_each(&arguments.stages, |bytes, _| Stage::from_bytes(bytes))
    {
        match stage {
            Ok(stage) if has_reader() => report(&path, &stage, arguments)?,
            Ok(_) => {}
            Err(failure) => {
                failure.tell();
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

fn report(path: &Path, stage: &Stage, arguments: &Arguments) -> Result<(), Failure> {
    let &Arguments { games, seed, .. } = arguments;
    let (wins, turns) = (0..games)
        .map(|game| play_stage(stage, seed.wrapping_add(game.into())))
        .filter(|battle| battle.status() == Status::Won)
        .fold((0_u32, 0_u64), |(wins, turns), won| (wins + 1, turns + u64::from(won.turns())));
    let mean = (wins > 0).then(|| turns as f64 / f64::from(wins));
    if arguments.json {
        let stage = path.to_string_lossy();
        return print_json(&json!({ "stage": stage, "games": games, "wins": wins, "turns": mean }));
    }
    let rate = 100.0 * f64::from(wins) / f64::from(games);
    let turns = mean.map(|mean| format!("in {mean:4.1} turns")).unwrap_or_default();
    print(format!("{rate:3.0}% won {turns:13}  {}  {FAINT}{}{FAINT:#}", shown(path), stage.name()))
}
