//! A sprint played by the bot with key events must be won, and its replay must give its score.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::autoplay::SEED;
use crate::godot::{self, Godot, log};
use crate::process::{Run, minutes};
use crate::{files, workspace};

pub fn in_project(godot: &Godot) -> Result<()> {
    step!("Playing a sprint of blocks mode with --autoplay");
    let (mut game, saves) = (godot.in_project(), tempfile::tempdir()?);
    godot::isolate_saves(&mut game, saves.path());
    game.args(["--headless", "--fixed-fps", "60"]);
    game.args(["--", "--mode", "blocks", "--seed", SEED, "--autoplay"]);
    let run = game.watch(minutes(10), |_| ())?;
    log::ensure_clean("the game", &run)?;
    confirm(run.log.lines().find(|line| line.starts_with('{')))
}

/// Checks the line of JSON that the game printed.
pub fn confirm(result: Option<&str>) -> Result<()> {
    let result = result.context("the game printed no result of blocks mode")?;
    let game: Value = serde_json::from_str(result).context("the game's result is not JSON")?;
    let is_won = game["status"] == "won" && game["rows"].as_u64() >= Some(40);
    ensure!(is_won, "the bot did not clear 40 rows: {game}");

    let folder = tempfile::tempdir()?;
    let file = folder.path().join("sprint.toml");
    files::write(&file, game["replay"].as_str().context("the game's result has no `replay`")?)?;
    let mut verify = Command::new(workspace::command_line()?);
    let replay: Value =
        serde_json::from_str(&verify.arg("replay").arg(file).arg("--json").read()?)?;
    let (score, replayed) = (&game["score"], &replay["score"]);
    ensure!(score == replayed, "the game's score is {score}, and its replay's is {replayed}");
    eprintln!("sprint: {} rows with {score} points, as in its replay", game["rows"]);
    Ok(())
}
