//! A level played by the bot through the real scenes must end as it does on the command line.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use crate::godot::{self, Godot, log};
use crate::process::{Run, minutes};
use crate::{files, workspace};

pub const SEED: &str = "1";

/// Plays the first level, and the first timed one if there is any, and then a sprint of blocks mode.
pub fn in_project(godot: &Godot) -> Result<()> {
    for level in [Some(1), first_timed_level()?].into_iter().flatten() {
        let mut game = godot.in_project();
        game.args(["--headless", "--fixed-fps", "60"]);
        let saves = tempfile::tempdir()?;
        godot::isolate_saves(&mut game, saves.path());
        play(&mut game, level)?;
    }
    super::blocks::in_project(godot)
}

/// Has `game` play a level, checks its log and its result, and returns the result.
pub fn play(game: &mut Command, level: u32) -> Result<Value> {
    step!("Playing level {level} with --autoplay");
    game.args(["--", "--level", &level.to_string(), "--seed", SEED, "--autoplay"]);
    let run = game.watch(minutes(10), |_| ())?;
    log::ensure_clean("the game", &run)?;
    confirm(&run.log, &level_file(level))
}

/// Replays the one result in `log` on the command line, and returns it if the two agree.
pub fn confirm(log: &str, level: &Path) -> Result<Value> {
    let results: Vec<_> = log.lines().filter(|line| line.starts_with('{')).collect();
    let [result] = results[..] else { bail!("expected one line of JSON from the game:\n{log}") };
    let game: Value = serde_json::from_str(result).context("the game's result is not JSON")?;
    let moves = game["played"].as_str().context("the game's result has no `played`")?;
    let replay = Command::new(workspace::command_line()?)
        .arg("play")
        .arg(level)
        .args(["--seed", SEED, "--moves", moves, "--json"])
        .read()?;
    compare(&game, &serde_json::from_str(&replay)?)?;
    let count = moves.split_whitespace().count();
    let (status, score) = (game["status"].as_str().unwrap_or_default(), &game["score"]);
    eprintln!(
        "{}: {status} in {count} moves with {score} points, as on the command line",
        files::name(level)
    );
    Ok(game)
}

pub fn compare(game: &Value, replay: &Value) -> Result<()> {
    for key in ["board", "score", "status"] {
        let (shown, replayed) = (&game[key], &replay[key]);
        ensure!(
            !shown.is_null() && shown == replayed,
            "the game's {key} is {shown}, and the command line's is {replayed}"
        );
    }
    ensure!(game["status"] != "playing", "the bot left the level unfinished");
    Ok(())
}

pub fn level_file(level: u32) -> PathBuf {
    workspace::project().join(format!("levels/{level:03}.toml"))
}

fn first_timed_level() -> Result<Option<u32>> {
    for file in files::under(&workspace::project().join("levels"))? {
        let number = files::name(&file).strip_suffix(".toml").and_then(|stem| stem.parse().ok());
        if number.is_some()
            && files::read_text(&file)?.lines().any(|key| key.starts_with("seconds"))
        {
            return Ok(number);
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn results_must_be_whole_finished_and_equal() {
        let won = json!({ "board": ["R G B"], "score": 90, "status": "won" });
        assert!(compare(&won, &won).is_ok());
        for (key, value) in [("board", json!(["R G G"])), ("score", json!(91))] {
            let mut other = won.clone();
            other[key] = value;
            assert!(compare(&won, &other).unwrap_err().to_string().contains(key));
        }
        let unfinished = json!({ "board": ["R G B"], "score": 0, "status": "playing" });
        assert!(compare(&unfinished, &unfinished).is_err());
        assert!(compare(&json!({}), &json!({})).is_err());
    }
}
