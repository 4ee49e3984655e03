//! `cargo xtask bench`: the tables of `rust/bench`, and the board's, which need Godot.

use std::env::consts::OS;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::cache::Cache;
use crate::export::Platform;
use crate::export::library::{self, Loader};
use crate::godot::{Godot, log};
use crate::process::{Run, minutes};
use crate::screen::Screen;
use crate::{files, fonts, project, workspace};

const BOARD: &str = "board";
/// The same tables from the development library, which is quicker to build.
const BOARD_UNOPTIMIZED: &str = "board/dev";
const SCRIPT: &str = "smoothness.gd";

/// Prints the tables that are named, or all of them.
pub fn run(cache: &Cache, names: &[&str]) -> Result<()> {
    let (board, others): (Vec<&str>, Vec<&str>) =
        names.iter().partition(|name| [BOARD, BOARD_UNOPTIMIZED].contains(name));
    if names.is_empty() || !others.is_empty() {
        let mut cargo = workspace::cargo();
        cargo.args(["run", "--release", "--package", "matchthree-bench", "--"]).args(others);
        cargo.run()?;
    }
    let board = if names.is_empty() { vec![BOARD] } else { board };
    board.into_iter().try_for_each(|name| measure_board(cache, name))
}

fn measure_board(cache: &Cache, name: &str) -> Result<()> {
    let godot = Godot::find(cache)?;
    let library = if name == BOARD { release_library(cache)? } else { project::dev_library()? };
    let (project, screen) = (tempfile::tempdir()?, Screen::open()?);
    fonts::install(cache)?;
    set_up(project.path(), &library)?;
    let in_project = || godot.in_folder(project.path());
    in_project().args(["--headless", "--import"]).run_quietly().context("cannot import")?;

    println!("## {name}");
    for display in [&["--headless"][..], &["--audio-driver", "Dummy"]] {
        println!();
        let mut command = in_project();
        screen.show(command.args(display).args(["--fixed-fps", "60", "--script", SCRIPT]));
        let run = command.watch(minutes(20), |line| {
            if line.starts_with('|') {
                println!("{line}");
            }
        })?;
        log::ensure_clean("the benchmark", &run)?;
        ensure!(run.log.contains("11×11 |"), "the benchmark printed no table:\n{}", run.log);
    }
    Ok(())
}

/// The one that the addon ships for this desktop's editor.
fn release_library(cache: &Cache) -> Result<PathBuf> {
    let platform: Platform = OS.parse()?;
    library::build(cache, platform, Loader::Editor)?;
    Ok(workspace::addon().join("bin/editor").join(platform.libraries()[0].file))
}

/// A copy of the game, with `library` where Godot's editor build looks for one.
fn set_up(project: &Path, library: &Path) -> Result<()> {
    for file in workspace::project_contents()? {
        let name = files::relative(&file, &workspace::project());
        if !name.starts_with("tests/") && !name.contains("/bin/") {
            files::copy(&file, &project.join(name))?;
        }
    }
    files::copy(library, &project.join("addons/matchthree").join(project::dev_library_name()))?;
    files::copy(&workspace::script(SCRIPT), &project.join(SCRIPT))?;
    project::announce_extension(project)
}
