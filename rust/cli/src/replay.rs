//! `matchthree replay`

use std::path::PathBuf;
use std::process::ExitCode;

use matchthree_rules::replay::Replay;
use matchthree_rules::{blocks, swap};
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::game_view::{self, Fact};
use crate::level_files;
use crate::output::{GOOD, print, print_json};

#[derive(clap::Args)]
pub struct Arguments {
    /// A replay file
    file: PathBuf,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
}

/// What playing a replay has shown.
struct Verdict {
    /// An object with every key of `claim`.
    facts: Value,
    claim: Value,
    for_people: String,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let path = arguments.file.clone();
    let replay = level_files::read_as(&path, Replay::MAX_BYTES, Replay::from_bytes)?;
    let Verdict { mut facts, claim, for_people } = match &replay {
        Replay::Swap(replay) => play_swap(replay),
        Replay::Blocks(replay) => play_blocks(replay),
    };
    let differences: Vec<String> = (claim.as_object().into_iter().flatten())
        .filter(|&(key, claimed)| facts[key] != *claimed)
        .map(|(key, claimed)| format!("`{key}` is {}, not {claimed}", facts[key]))
        .collect();
    facts["mode"] = replay.mode().name().into();
    if arguments.json {
        facts["ok"] = differences.is_empty().into();
        print_json(&facts)?;
    } else {
        print(for_people)?;
    }
    if !differences.is_empty() {
        return Err(Failure::FalseClaim { path, differences });
    }
    if !arguments.json {
        print(format!("\n{GOOD}The replay gives the result that it claims.{GOOD:#}"))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn play_swap(replay: &swap::Replay) -> Verdict {
    let result = |outcome: swap::Outcome| json!({ "status": outcome.status, "score": outcome.score, "bonus": outcome.bonus });
    let playthrough = replay.play();
    let game = playthrough.game();
    let boosters = replay.inputs().iter().filter_map(|input| input.booster()).count();
    let mut facts = result(swap::Outcome::of(game));
    facts["name"] = game.level().name().into();
    facts["seed"] = playthrough.seed().cast_signed().into();
    facts["stars"] = game.stars().into();
    facts["boosters"] = boosters.into();
    facts["board"] = game.board().to_string().lines().collect();
    let more =
        [("Boosters", (boosters > 0).then(|| boosters.to_string())), seed(playthrough.seed())];
    Verdict { facts, claim: result(replay.claim()), for_people: game_view::swap(game, more) }
}

fn play_blocks(replay: &blocks::Replay) -> Verdict {
    let result = |blocks::Outcome { status, score, rows, ticks }| json!({ "status": status.name(), "score": score, "rows": rows, "ticks": ticks });
    let game = replay.play();
    let mut facts = result(game.outcome());
    facts["way"] = game.way().name().into();
    facts["rule_set"] = game.way().rules().name().into();
    facts["seed"] = replay.seed().cast_signed().into();
    facts["milliseconds"] = game.outcome().milliseconds().into();
    facts["well"] = game.well().to_string().lines().collect();
    let for_people = game_view::blocks(&game, [seed(replay.seed())]);
    Verdict { facts, claim: result(replay.claim()), for_people }
}

fn seed(seed: u64) -> Fact {
    ("Seed", Some(seed.cast_signed().to_string()))
}
