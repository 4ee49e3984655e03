//! Every chore of the project: `cargo xtask help` lists them.

/// Says what is about to happen.
macro_rules! step {
    ($($message:tt)*) => { eprintln!("==> {}", format_args!($($message)*)) };
}

macro_rules! warning {
    ($($message:tt)*) => { eprintln!("warning: {}", format_args!($($message)*)) };
}

mod addon;
mod bench;
mod cache;
mod check;
mod debian;
mod export;
mod files;
mod fonts;
mod fuzz;
mod gallery;
mod godot;
mod licenses;
#[cfg(test)]
mod manual;
mod pictures;
mod play;
mod process;
mod project;
mod python;
mod screen;
mod smoke;
mod soak;
mod store;
mod translations;
mod workspace;

use std::env;
use std::path::Path;
use std::process::{ExitCode, ExitStatus};

use anyhow::{Result, anyhow};

use crate::cache::Cache;
use crate::export::library::{self, Loader};
use crate::godot::Godot;
use crate::process::Run;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  play [GAME FLAGS]  set up, build and run the game
  editor             open the project in Godot
  build              build and stage the library, and import the project
  godot ARGS...      run the Godot that the other commands use
  test [PART]        run every check, or one of: lint, rust, godot [FILTER], rendered, editor [FILTER],
                     autoplay, presets, exports
  test crash         kill the game 200 times while it saves
  test python        check the synthesizer, the sounds and the Python scripts (needs Python 3.11)
  soak [PART]        watch for leaks (endurance), send random input (monkey), win all levels (campaign)
    --seed=N         other games and inputs than those of seed 1
    --percent=N      this share of the 10,000 moves, the 100,000 inputs and the levels
  bench [TABLE...]   measure the speed tables, each beside its yardstick
  fuzz [PARSER...]   fuzz the parsers, ten minutes each
  format             format all Rust and GDScript
  gallery [WORD]     render every screen and effect into dist/gallery; `readme` renews docs/images
  licenses           list the library's crates anew for the game's credits
  translations       write the template of the game's texts anew, and fit each language to it

  export PLATFORM    write dist/PLATFORM, for linux, web, windows, android, macos or ios
  smoke PLATFORM     export, then play the export, for linux, web or windows
  smoke web WORD     only the scenarios in the browser whose names hold the word
  smoke addon        pack the addon, then play and export it in an empty project
  release-check [PLATFORM [FOLDER]]
                     export for linux or windows, or take the export in FOLDER, and run ten checks
  library PLATFORM   build and stage its release library
    --editor         the one with the level editor, for the addon on linux, macos or windows
    --no-link        only compile it, which needs no SDK
  templates          download Godot's official export templates
  template PLATFORM  make the one that `export` would make, ahead of time
  presets            copy Godot's export_presets.cfg to the top of the checkout
  addon              write dist/matchthree-addon.zip and dist/matchthree-project.zip
  store              write the pictures and texts that the stores ask for into dist/store
";

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run() -> Result<ExitCode> {
    let words = env::args_os()
        .skip(1)
        .map(|word| word.into_string().map_err(|word| anyhow!("{word:?} is not valid Unicode")))
        .collect::<Result<Vec<_>>>()?;
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let cache = &Cache::of_user()?;
    match words[..] {
        ["play", ref flags @ ..] => return play::game(cache, flags).map(exit_code),
        ["editor"] => return play::editor(cache).map(exit_code),
        ["godot", ref arguments @ ..] => {
            return Ok(exit_code(Godot::find(cache)?.command().args(arguments).start()?.wait()?));
        }
        ["build"] => drop(project::build(cache)?),
        ["test"] => check::all(cache)?,
        ["test", "lint"] => check::lint(cache)?,
        ["test", "python"] => check::python(cache)?,
        ["test", "rust"] => check::rust()?,
        ["test", "godot"] => check::godot_tests(&project::build(cache)?, None)?,
        ["test", "godot", filter] => check::godot_tests(&project::build(cache)?, Some(filter))?,
        ["test", "rendered"] => check::rendered_tests(&project::build(cache)?)?,
        ["test", "editor"] => check::editor::in_empty_project(&project::build(cache)?, None)?,
        ["test", "editor", filter] => {
            check::editor::in_empty_project(&project::build(cache)?, Some(filter))?
        }
        ["test", "autoplay"] => check::autoplay::in_project(&project::build(cache)?)?,
        ["test", "crash"] => check::crash::check(&project::build(cache)?, 200)?,
        ["test", "presets"] => export::presets::check(&project::build(cache)?)?,
        ["test", "exports"] => export::stand_ins::check(cache, &project::build(cache)?)?,
        ["store"] => store::write(cache)?,
        ["export", platform] => drop(export::export(cache, platform.parse()?)?),
        ["smoke", "addon"] => smoke::addon::play(cache)?,
        ["smoke", platform] => smoke::play(cache, platform.parse()?)?,
        ["smoke", "web", word] => smoke::web::play(cache, word)?,
        ["release-check"] => smoke::release::check(cache, env::consts::OS.parse()?, None)?,
        ["release-check", platform] => smoke::release::check(cache, platform.parse()?, None)?,
        ["release-check", platform, folder] => {
            smoke::release::check(cache, platform.parse()?, Some(Path::new(folder)))?
        }
        ["soak", ref words @ ..] => soak::run(cache, words)?,
        ["library", platform] => library::build(cache, platform.parse()?, Loader::Game)?,
        ["library", platform @ ("linux" | "macos" | "windows"), "--editor"] => {
            library::build(cache, platform.parse()?, Loader::Editor)?
        }
        ["library", platform, "--no-link"] => library::compile_only(cache, platform.parse()?)?,
        ["templates"] => export::templates::install_official(&Godot::find(cache)?.version)?,
        ["template", platform] => export::templates::prepare(cache, platform.parse()?)?,
        ["presets"] => export::presets::copy_to_top()?,
        ["addon"] => addon::pack(cache)?,
        ["bench", ref tables @ ..] => bench::run(cache, tables)?,
        ["gallery"] => gallery::render(cache, None)?,
        ["gallery", word] => gallery::render(cache, Some(word))?,
        ["translations"] => translations::update(cache)?,
        ["licenses"] => licenses::write()?,
        ["fuzz", ref words @ ..] => fuzz::run(cache, words)?,
        ["format"] => check::format(cache)?,
        [] | ["help" | "--help" | "-h"] => print!("{USAGE}"),
        _ => {
            eprint!("error: `{}` is not a command\n\n{USAGE}", words.join(" ").escape_debug());
            return Ok(ExitCode::from(2));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn exit_code(status: ExitStatus) -> ExitCode {
    status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from)
}
