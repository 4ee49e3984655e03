//! Running the game and the editor.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};

use anyhow::{Context, Result, ensure};

use crate::cache::Cache;
use crate::godot::has_display;
use crate::process::{self, Run};
use crate::{debian, project};

const NO_DISPLAY: &str = "there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set). \
    `cargo xtask play --autoplay` has a bot play a level without one";

pub fn game(cache: &Cache, flags: &[&str]) -> Result<ExitStatus> {
    let flags = flags.strip_prefix(&["--"]).unwrap_or(flags);
    let autoplay = flags.contains(&"--autoplay");
    ensure!(autoplay || has_display(), NO_DISPLAY);
    let mut game = project::build(cache)?.in_project();
    if !has_display() {
        // With nobody watching, frames need not wait for the clock.
        game.args(["--headless", "--fixed-fps", "60"]);
    }
    game.arg("--").args(with_absolute_files(flags, &std::env::current_dir()?));
    step!("Starting MatchThree");
    if !autoplay {
        return Ok(game.start()?.wait()?);
    }
    let mut game = game.stdout(Stdio::piped()).start()?;
    // Godot prints its banners where the game prints its result.
    for line in process::lines(game.stdout.take().context("the game has no output")?) {
        if line.starts_with('{') {
            writeln!(io::stdout(), "{line}")?;
        } else {
            eprintln!("{line}");
        }
    }
    Ok(game.wait()?)
}

pub fn editor(cache: &Cache) -> Result<ExitStatus> {
    ensure!(has_display(), NO_DISPLAY);
    let mut editor = project::build(cache)?.in_project();
    if debian::is_host() {
        // The editor loads the system's Mesa beside the fetched one. Sharing a cache crashes them.
        editor.env("MESA_SHADER_CACHE_DISABLE", "true");
    }
    Ok(editor.arg("--editor").start()?.wait()?)
}

/// Godot moves to the project's folder, so files are named from the caller's before it starts.
fn with_absolute_files(flags: &[&str], caller: &Path) -> Vec<OsString> {
    let resolve = |flag: &str, value: &str| -> OsString {
        let is_file = match flag {
            "--level" => value.parse::<i64>().is_err(),
            _ => flag == "--replay",
        };
        let is_path = !(value.is_empty() || value.starts_with("--") || value.contains("://"));
        if is_file && is_path { caller.join(value).into() } else { value.into() }
    };
    let before = std::iter::once(&"").chain(flags);
    let resolve_word = |(before, word): (&&str, &&str)| match word.split_once('=') {
        Some((flag, value)) if flag.starts_with("--") => {
            let mut joined = OsString::from(format!("{flag}="));
            joined.push(resolve(flag, value));
            joined
        }
        _ => resolve(before, word),
    };
    before.zip(flags).map(resolve_word).collect()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_files_are_made_absolute() {
        for (typed, passed) in [
            ("--level a.toml --seed 1", "--level /here/a.toml --seed 1"),
            ("--level=../a.toml --replay 7", "--level=/here/../a.toml --replay /here/7"),
            ("--level 7 --lang zh", "--level 7 --lang zh"),
            ("--level /there/a=b.toml", "--level /there/a=b.toml"),
            ("--level res://levels/001.toml", "--level res://levels/001.toml"),
            ("--level --autoplay", "--level --autoplay"),
        ] {
            let flags: Vec<_> = typed.split(' ').collect();
            let expected: Vec<_> = passed.split(' ').collect();
            assert_eq!(with_absolute_files(&flags, Path::new("/here")), expected);
        }
    }
}
