//! Finding a Godot to run, or getting one.

pub mod log;
pub mod release;
mod version;

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use self::release::Release;
pub use self::version::Version;
use crate::cache::Cache;
use crate::process::{Run, minutes, which};
use crate::{debian, workspace};

pub struct Godot {
    pub program: PathBuf,
    pub version: Version,
}

impl Godot {
    /// `GODOT`, then PATH, then Debian's build on Debian and the official release elsewhere.
    pub fn find(cache: &Cache) -> Result<Self> {
        if let Some(chosen) = env::var_os("GODOT").filter(|chosen| !chosen.is_empty()) {
            let on_path =
                chosen.to_str().filter(|name| !name.contains(['/', '\\'])).and_then(which);
            let program = on_path.map_or_else(|| std::path::absolute(&chosen), Ok)?;
            return Self::at(&program).context("GODOT does not name a usable Godot");
        }
        for program in ["godot", "godot4"].into_iter().filter_map(which) {
            match Self::at(&program) {
                Ok(godot) => return Ok(godot),
                Err(error) => warning!("passing over a Godot on PATH: {error:#}"),
            }
        }
        let program = if debian::is_host() && release::chosen_mirror().is_none() {
            from_debian(cache).map(|programs| programs.join("godot"))
        } else {
            Release::new(Version::pinned()).editor(cache)
        };
        Self::at(&program.context("cannot get Godot; if you have one, set GODOT to its path")?)
    }

    fn at(program: &Path) -> Result<Self> {
        let in_bundle = program.join("Contents/MacOS/Godot");
        let program = if in_bundle.is_file() { in_bundle } else { program.to_owned() };
        let answer = Command::new(&program).arg("--version").watch(minutes(1), |_| ())?.log;
        let version = answer.lines().find_map(Version::parse).with_context(|| {
            format!("{} answered --version with {:?}", program.display(), answer.trim())
        })?;
        ensure!(
            version.is_usable(),
            "{} is Godot {version}, and the project needs 4.{} or a later Godot 4",
            program.display(),
            version::OLDEST_MINOR
        );
        Ok(Self { program, version })
    }

    pub fn command(&self) -> Command {
        let mut godot = Command::new(&self.program);
        // Containers often have only root, and the warning would fail every check of the log.
        godot.env("GODOT_SILENCE_ROOT_WARNING", "1");
        // Where RUST_BACKTRACE is set, a development library would take a backtrace at each call.
        if env::var_os("RUST_LIB_BACKTRACE").is_none() {
            godot.env("RUST_LIB_BACKTRACE", "0");
        }
        godot
    }

    pub fn in_project(&self) -> Command {
        self.in_folder(&workspace::project())
    }

    /// Runs one of xtask's scripts in the project, headless and away from the player's save.
    pub fn run_script(
        &self,
        name: &str,
        arguments: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<()> {
        let (saves, mut godot) = (tempfile::tempdir()?, self.in_project());
        isolate_saves(&mut godot, saves.path());
        godot.args(["--headless", "--script"]).arg(workspace::script(name)).arg("--");
        log::ensure_clean(name, &godot.args(arguments).watch(minutes(5), |_| ())?)
    }

    pub fn in_folder(&self, project: &Path) -> Command {
        let mut godot = self.command();
        godot.arg("--path").arg(project);
        godot
    }
}

/// The folder that holds Debian's editor and its Linux export templates.
pub fn from_debian(cache: &Cache) -> Result<PathBuf> {
    let prefix = cache.entry("godot", |prefix| {
        step!("Fetching Debian's build of Godot");
        let engine = ["godot", "godot-template-release"];
        let opengl = ["libgl1", "libglx-mesa0", "libgl1-mesa-dri"];
        debian::unpack(cache, prefix, &[&engine[..], &opengl].concat(), "godot")
    })?;
    Ok(prefix.join("usr/bin"))
}

/// Whether a window can be opened.
pub fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Keeps a game's saves in `folder`, away from the player's own.
pub fn isolate_saves(game: &mut Command, folder: &Path) {
    let variable = match env::consts::OS {
        "windows" => "APPDATA",
        "macos" => "HOME",
        _ => "XDG_DATA_HOME",
    };
    game.env(variable, folder).env("GODOT_SILENCE_ROOT_WARNING", "1");
}
