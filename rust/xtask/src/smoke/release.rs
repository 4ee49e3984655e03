//! `cargo xtask release-check`: ten checks on an exported game.
//!
//! Nine are files of `tests/release`. An export holds no tests and takes no `--script`, but it
//! reads an `override.cfg` beside it, which can name another main scene.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::installed::Installed;
use crate::cache::Cache;
use crate::export::Platform;
use crate::godot::log;
use crate::process::{Run, minutes};
use crate::{check, files, workspace};

type Check = fn(&Installed) -> Result<()>;

const CHECKS: [(&str, Check); 10] = [
    ("it starts cleanly", starts),
    ("swap, match, clear, fall and cascade", |game| passes(game, "moves")),
    ("a dead board shuffles", |game| passes(game, "shuffle")),
    ("score and multiplier", |game| passes(game, "score")),
    ("progress survives a restart", keeps_progress),
    ("HUD, popups and level select", |game| passes(game, "screens")),
    ("each sound fires", |game| passes(game, "sounds")),
    ("each special works", |game| passes(game, "specials")),
    ("no leak", |game| passes(game, "leaks")),
    ("tap and drag", |game| passes(game, "input")),
];
/// Without it, no script could name a test's class.
const CLASS_LIST: &str = ".godot/global_script_class_cache.cfg";
const MOUNT_SCRIPT: &str = "mount_tests.gd";
const MOUNT_SCENE: &str = r#"[gd_scene format=3]
[ext_resource type="Script" path="res://mount_tests.gd" id="1"]
[node name="MountTests" type="Node"]
script = ExtResource("1")
"#;
const OVERRIDE: &str = "[application]\nrun/main_scene=\"res://mount_tests.tscn\"\n";

/// Checks the export in `exported`, or else a new one.
pub fn check(cache: &Cache, platform: Platform, exported: Option<&Path>) -> Result<()> {
    let is_desktop = matches!(platform, Platform::Linux | Platform::Windows);
    ensure!(is_desktop, "only the linux and windows exports can be checked by this command");
    let game = Installed::new(cache, platform, exported)?;
    lay_out_tests(&game.folder)?;
    let mut failures = 0;
    for (title, check) in CHECKS {
        match check(&game) {
            Ok(()) => println!("ok      {title}"),
            Err(error) => {
                println!("FAILED  {title}");
                eprintln!("{error:#}");
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} of {} checks failed", CHECKS.len());
    Ok(())
}

fn lay_out_tests(folder: &Path) -> Result<()> {
    let (project, mounted) = (workspace::project(), folder.join("mounted"));
    for file in files::under(&project.join("tests"))? {
        files::copy(&file, &mounted.join(files::relative(&file, &project)))?;
    }
    files::copy(&project.join(CLASS_LIST), &mounted.join(CLASS_LIST))
        .context("the project has not been imported: run `cargo xtask build`")?;
    files::copy(&workspace::script(MOUNT_SCRIPT), &folder.join(MOUNT_SCRIPT))?;
    files::write(&folder.join("mount_tests.tscn"), MOUNT_SCENE)
}

fn starts(game: &Installed) -> Result<()> {
    let seen = first_screen(game)?;
    let has_title = seen["screen"] == "title" && seen["popup"] == "";
    ensure!(has_title && !seen["buttons"]["Play"].is_null(), "it does not show its title: {seen}");
    Ok(())
}

fn keeps_progress(game: &Installed) -> Result<()> {
    passes(game, "restart")?;
    let stars = &first_screen(game)?["stars"]["1"];
    ensure!(stars.as_u64() > Some(0), "a new process finds {stars} stars for the first level");
    Ok(())
}

/// Starts the game as a player does, in a window, and returns what `--probe` first says.
fn first_screen(game: &Installed) -> Result<Value> {
    let arguments = ["--fixed-fps", "10", "--quit-after", "30", "--", "--probe"];
    let run = game.game().args(arguments).watch(minutes(5), |_| ())?;
    log::ensure_clean("the game", &run)?;
    let seen = run.log.lines().find_map(|line| line.strip_prefix("probe "));
    Ok(serde_json::from_str(seen.context("the game never came to rest")?)?)
}

fn passes(game: &Installed, tests: &str) -> Result<()> {
    let settings = game.folder.join("override.cfg");
    files::write(&settings, OVERRIDE)?;
    let mut runner = game.game();
    runner.args(["--headless", "--fixed-fps", "60", "--", "--dir=res://tests/release"]);
    let run = runner.arg(format!("{tests}_test.gd")).watch(minutes(10), |_| ());
    fs::remove_file(&settings)?;
    let run = run?;
    let is_verdict = |line: &&str| line.starts_with("FAIL") || line.starts_with("     ");
    check::ensure_passed(&run)
        .with_context(|| Vec::from_iter(run.log.lines().filter(is_verdict)).join("\n"))
}
