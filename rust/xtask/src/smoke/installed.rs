//! A Linux or Windows export, copied to a scratch folder as a player would install it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::cache::Cache;
use crate::export::{self, Platform};
use crate::process::{Run, require};
use crate::screen::Screen;
use crate::{files, godot, workspace};

pub struct Installed {
    pub folder: PathBuf,
    program: PathBuf,
    /// The program and its prefix.
    wine: Option<(PathBuf, PathBuf)>,
    screen: Screen,
    scratch: TempDir,
}

impl Installed {
    /// Installs the export in `exported`, or else a new one.
    pub fn new(cache: &Cache, platform: Platform, exported: Option<&Path>) -> Result<Self> {
        let needs_wine = platform == Platform::Windows && !cfg!(windows);
        let wine = needs_wine
            .then(|| require("wine", "on Debian, install wine and wine64"))
            .transpose()?;
        let screen = Screen::open()?;
        let exported = match exported {
            Some(folder) => folder.to_owned(),
            None => export::export(cache, platform)?.folder,
        };
        let name = platform.presets()[0].1;
        ensure!(exported.join(name).is_file(), "there is no {name} in {}", exported.display());

        let scratch = tempfile::tempdir()?;
        let folder = scratch.path().join("Match Three 三消");
        for file in files::under(&exported)? {
            files::copy(&file, &folder.join(files::name(&file)))?;
        }
        let program = folder.join(name);
        files::make_executable(&program)?;
        let wine = wine.map(|wine| wine_prefix(cache, &wine, &screen).map(|prefix| (wine, prefix)));
        let wine = wine.transpose()?;
        wine.iter().try_for_each(|(_, prefix)| forget_saves(prefix))?;
        Ok(Self { folder, program, wine, screen, scratch })
    }

    /// The game, silent, with its saves in the scratch folder.
    pub fn game(&self) -> Command {
        let mut game = Command::new(self.wine.as_ref().map_or(&self.program, |(wine, _)| wine));
        if let Some((_, prefix)) = &self.wine {
            in_prefix(&mut game, prefix).arg(&self.program);
        }
        self.screen.show(&mut game);
        godot::isolate_saves(&mut game, self.scratch.path());
        game.current_dir(&self.scratch).args(["--audio-driver", "Dummy"]);
        game
    }
}

fn wine_prefix(cache: &Cache, wine: &Path, screen: &Screen) -> Result<PathBuf> {
    cache.entry("wine-prefix", |prefix| {
        step!("Setting up Wine");
        let mut boot = Command::new(wine);
        screen.show(&mut boot);
        in_prefix(&mut boot, prefix).args(["wineboot", "--init"]).run_quietly()?;
        let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
        if library.exists() {
            return Ok(());
        }
        Command::new("x86_64-w64-mingw32-gcc")
            .arg("-shared")
            .arg(workspace::script("bcryptprimitives.c"))
            .args(["-lbcrypt", "-o"])
            .arg(library)
            .run()
    })
}

/// Under Wine they are in the prefix, which is kept from run to run.
fn forget_saves(prefix: &Path) -> Result<()> {
    for user in fs::read_dir(prefix.join("drive_c/users"))? {
        files::remove_folder(&user?.path().join("AppData/Roaming/Godot"))?;
    }
    Ok(())
}

fn in_prefix<'a>(wine: &'a mut Command, prefix: &Path) -> &'a mut Command {
    wine.env("WINEPREFIX", prefix).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
    // Else Wine offers to download .NET and a browser, and adds to the user's menus.
    wine.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
}
