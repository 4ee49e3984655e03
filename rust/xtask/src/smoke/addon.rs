//! The two zips, used outside the checkout as a developer and a designer would.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use crate::cache::Cache;
use crate::check::autoplay;
use crate::export::Setting;
use crate::export::templates::Templates;
use crate::export::{self, Platform};
use crate::godot::{self, Godot, log};
use crate::process::{Run, minutes};
use crate::screen::Screen;
use crate::{addon, files, project, workspace};

const LEVEL: &str = "puzzles/first.toml";

pub fn play(cache: &Cache) -> Result<()> {
    export::library::ensure_linker(Platform::Linux)?;
    addon::pack(cache)?;
    let (godot, scratch) = (Godot::find(cache)?, tempfile::tempdir()?);
    in_an_empty_project(cache, &godot, scratch.path())?;
    the_roguelike(&godot, scratch.path())?;
    the_whole_project(&godot, scratch.path())?;
    step!("The addon was played in another project and in its export, and the project's zip too");
    Ok(())
}

fn in_an_empty_project(cache: &Cache, godot: &Godot, scratch: &Path) -> Result<()> {
    step!("Unpacking the addon in an empty project");
    let (customer, folder) = (workspace::script("customer"), scratch.join("My Game 游戏"));
    files::copy_folder(&customer, &folder)?;
    unpack(addon::ADDON_ZIP, &folder)?;
    project::announce_extension(&folder)?;
    import(godot, &folder)?;
    let screen = Screen::open()?;
    let play = |game: &mut Command| {
        screen.show(game);
        godot::isolate_saves(game, scratch);
        game.current_dir(scratch).args(["--audio-driver", "Dummy", "--fixed-fps", "20"]);
        let run = game.watch(minutes(10), |_| ())?;
        log::ensure_clean("the game", &run)?;
        let result = autoplay::confirm(&run.log, &customer.join(LEVEL))?;
        ensure!(result["status"] == "won", "the bot lost {LEVEL}");
        Ok(())
    };
    play(&mut godot.in_folder(&folder))?;

    step!("Exporting that project");
    let program = scratch.join("export/customer.x86_64");
    files::create_folder(&scratch.join("export"))?;
    let mut editor = godot.in_folder(&folder);
    let templates = Templates::choose(Platform::Linux, &godot.version, &Setting::of_checkout())?;
    templates.provide(cache, Platform::Linux, &godot.version, &mut editor)?;
    export::run_export(editor.args(["--export-release", "Linux"]).arg(&program))?;
    // So that the export cannot lean on it.
    files::remove_folder(&folder)?;
    play(&mut Command::new(program))
}

/// The example, in a project that has nothing else but the addon's zip.
fn the_roguelike(godot: &Godot, scratch: &Path) -> Result<()> {
    step!("Playing the roguelike with the addon alone");
    let (folder, examples) = (scratch.join("rogue"), workspace::project().join("examples"));
    files::copy_folder(&examples.join("rogue"), &folder.join("examples/rogue"))?;
    files::copy(&examples.join("theme.tres"), &folder.join("examples/theme.tres"))?;
    files::copy(&workspace::script("play_rogue.gd"), &folder.join("play.gd"))?;
    files::write(&folder.join("project.godot"), "config_version=5\n")?;
    unpack(addon::ADDON_ZIP, &folder)?;
    project::announce_extension(&folder)?;
    import(godot, &folder)?;
    let mut game = godot.in_folder(&folder);
    godot::isolate_saves(&mut game, scratch);
    let run = game
        .args(["--headless", "--fixed-fps", "60", "--script", "play.gd"])
        .watch(minutes(10), |_| ())?;
    log::ensure_clean("the roguelike", &run)?;
    let result = run
        .log
        .lines()
        .find(|line| line.starts_with('{'))
        .context("the roguelike gave no result")?;
    let mut replay = Command::new(workspace::command_line()?);
    let replay = replay.arg("replay").arg(folder.join("run.toml")).arg("--json").read()?;
    autoplay::compare(&serde_json::from_str(result)?, &serde_json::from_str(&replay)?)
}

fn the_whole_project(godot: &Godot, scratch: &Path) -> Result<()> {
    step!("Unpacking the project's zip");
    let folder = scratch.join("MatchThree");
    unpack(addon::PROJECT_ZIP, &folder)?;
    import(godot, &folder)?;
    let play = || {
        let mut game = godot.in_folder(&folder);
        godot::isolate_saves(&mut game, scratch);
        autoplay::play(game.args(["--headless", "--fixed-fps", "60"]), 1).map(drop)
    };
    play()?;

    step!("Deleting the folders of the two other modes");
    ["orbs", "blocks"].iter().try_for_each(|mode| files::remove_folder(&folder.join(mode)))?;
    import(godot, &folder)?;
    play()
}

fn unpack(zip: &str, folder: &Path) -> Result<()> {
    Ok(ZipArchive::new(File::open(workspace::dist().join(zip))?)?.extract(folder)?)
}

fn import(godot: &Godot, folder: &Path) -> Result<()> {
    let run =
        godot.in_folder(folder).args(["--headless", "--import"]).watch(minutes(10), |_| ())?;
    log::ensure_clean("the first import", &run)
}
