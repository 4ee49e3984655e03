//! `cargo xtask bench`: the tables of `rust/bench`, and those that need Godot.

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

/// After a table's name, asks for the development library, which is quicker to build.
const UNOPTIMIZED: &str = "/dev";
const HEADLESS: &[&str] = &["--headless"];
const IN_A_WINDOW: &[&str] = &["--audio-driver", "Dummy"];

/// A table that a script prints in a copy of the game.
struct GameTable {
    name: &'static str,
    script: &'static str,
    displays: &'static [&'static [&'static str]],
    last_row: &'static str,
}

const GAME_TABLES: [GameTable; 2] = [
    GameTable {
        name: "board",
        script: "smoothness.gd",
        displays: &[HEADLESS, IN_A_WINDOW],
        last_row: "11×11 |",
    },
    GameTable {
        name: "map",
        script: "map_speed.gd",
        displays: &[HEADLESS],
        last_row: "3000 levels |",
    },
];

/// Prints the tables that are named, or all of them.
pub fn run(cache: &Cache, names: &[&str]) -> Result<()> {
    let table = |name: &str| {
        GAME_TABLES.iter().find(|table| table.name == name.trim_end_matches(UNOPTIMIZED))
    };
    let (mut in_game, others): (Vec<&str>, Vec<&str>) =
        names.iter().partition(|name| table(name).is_some());
    if names.is_empty() || !others.is_empty() {
        let mut cargo = workspace::cargo();
        cargo.args(["run", "--release", "--package", "matchthree-bench", "--"]).args(others);
        cargo.run()?;
    }
    if names.is_empty() {
        in_game.extend(GAME_TABLES.map(|table| table.name));
    }
    let mut tables = in_game.into_iter().filter_map(|name| Some((name, table(name)?)));
    tables.try_for_each(|(name, table)| measure(cache, name, table))
}

fn measure(cache: &Cache, name: &str, table: &GameTable) -> Result<()> {
    let godot = Godot::find(cache)?;
    let library =
        if name == table.name { release_library(cache)? } else { project::dev_library()? };
    let (project, screen) = (tempfile::tempdir()?, Screen::open()?);
    fonts::install(cache)?;
    set_up(project.path(), &library, table.script)?;
    let in_project = || godot.in_folder(project.path());
    in_project().args(["--headless", "--import"]).run_quietly().context("cannot import")?;

    println!("## {name}");
    for &display in table.displays {
        println!();
        let mut command = in_project();
        screen.show(command.args(display).args(["--fixed-fps", "60", "--script", table.script]));
        let run = command.watch(minutes(20), |line| {
            if line.starts_with('|') {
                println!("{line}");
            }
        })?;
        log::ensure_clean("the benchmark", &run)?;
        ensure!(run.log.contains(table.last_row), "the benchmark printed no table:\n{}", run.log);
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
fn set_up(project: &Path, library: &Path, script: &str) -> Result<()> {
    for file in workspace::project_contents()? {
        let name = files::relative(&file, &workspace::project());
        if !name.starts_with("tests/") && !name.contains("/bin/") {
            files::copy(&file, &project.join(name))?;
        }
    }
    files::copy(library, &project.join("addons/matchthree").join(project::dev_library_name()))?;
    files::copy(&workspace::script(script), &project.join(script))?;
    project::announce_extension(project)
}
