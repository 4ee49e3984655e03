//! `cargo xtask test`: formatters, linters and every test.

pub mod autoplay;
pub mod blocks;
pub mod crash;
pub mod editor;
mod lint;
mod python;

use std::process::Command;

use anyhow::{Result, ensure};

pub use self::lint::format;
use crate::cache::Cache;
use crate::godot::{self, Godot, log};
use crate::process::{Finished, Run, minutes};
use crate::screen::Screen;
use crate::{export, project, workspace};

/// Runs every part even when one fails, so that one run shows all that there is to mend.
pub fn all(cache: &Cache) -> Result<()> {
    let godot = project::build(cache)?;
    let mut outcomes = lint::all(cache, &godot);
    outcomes.push(("Rust tests", rust()));
    outcomes.push(("Godot tests", godot_tests(&godot, None)));
    outcomes.push(("tests on rendered frames", rendered_tests(&godot)));
    outcomes.push(("tests in the editor", editor::in_empty_project(&godot, None)));
    outcomes.push(("autoplay", autoplay::in_project(&godot)));
    outcomes.push(("saving under kills and full disks", crash::check(&godot, crash::FEW_KILLS)));
    outcomes.push(("export presets", export::presets::check(&godot)));
    // The stand-ins are shell scripts.
    if cfg!(target_os = "linux") {
        outcomes.push(("exports with stand-ins", export::stand_ins::check(cache, &godot)));
    }
    summarize(outcomes)
}

pub fn lint(cache: &Cache) -> Result<()> {
    summarize(lint::all(cache, &project::build(cache)?))
}

pub fn python(cache: &Cache) -> Result<()> {
    summarize(python::all(cache)?)
}

pub fn rust() -> Result<()> {
    step!("Running the Rust tests");
    // By itself: with the features that the other crates ask of shared dependencies, gdext would
    // be compiled a second time.
    workspace::cargo().args(["test", "--package", "matchthree-extension"]).run()?;
    workspace::cargo()
        .args(["test", "--no-fail-fast", "--workspace", "--exclude", "matchthree-extension"])
        .run()
}

pub fn godot_tests(godot: &Godot, filter: Option<&str>) -> Result<()> {
    step!("Running the tests in Godot");
    let mut runner = godot.in_project();
    run_tests(runner.arg("--headless").env("MATCHTHREE_CLI", workspace::command_line()?), filter)
}

/// The tests that read pixels, which a headless Godot does not draw.
pub fn rendered_tests(godot: &Godot) -> Result<()> {
    step!("Running the tests on rendered frames");
    let (screen, mut runner) = (Screen::open()?, godot.in_project());
    screen.show(&mut runner);
    run_tests(runner.args(["--audio-driver", "Dummy"]), Some("--dir=res://tests/rendered"))
}

pub fn run_tests<'a>(
    runner: &mut Command,
    arguments: impl IntoIterator<Item = &'a str>,
) -> Result<()> {
    let saves = tempfile::tempdir()?;
    godot::isolate_saves(runner, saves.path());
    runner.args(["--fixed-fps", "60", "res://tests/runner.tscn", "--"]).args(arguments);
    run_to_tally(runner)
}

fn run_to_tally(runner: &mut Command) -> Result<()> {
    ensure_passed(&runner.watch(minutes(30), |line| println!("{line}"))?)
}

pub fn ensure_passed(run: &Finished) -> Result<()> {
    log::ensure_clean("the run", run)?;
    ensure!(run.log.lines().any(is_passing_tally), "the runner did not report that tests passed");
    Ok(())
}

fn is_passing_tally(line: &str) -> bool {
    line.strip_suffix(" passed, 0 failed").is_some_and(|count| matches!(count.parse(), Ok(1u32..)))
}

fn summarize(outcomes: Vec<(&str, Result<()>)>) -> Result<()> {
    step!("Summary");
    for (part, outcome) in &outcomes {
        match outcome {
            Ok(()) => eprintln!("ok      {part}"),
            Err(error) => eprintln!("FAILED  {part}: {error:#}"),
        }
    }
    let failures = outcomes.iter().filter(|(_, outcome)| outcome.is_err()).count();
    ensure!(failures == 0, "{failures} of {} checks failed", outcomes.len());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tally_passes_only_with_tests_and_no_failure() {
        assert!(is_passing_tally("12 passed, 0 failed"));
        for line in ["0 passed, 0 failed", "12 passed, 10 failed", "all passed, 0 failed"] {
            assert!(!is_passing_tally(line), "{line}");
        }
    }
}
