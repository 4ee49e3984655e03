//! The Linux and Windows exports, moved elsewhere and played in a window.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::cache::Cache;
use crate::check::autoplay;
use crate::export::{self, Platform};
use crate::process::{Run, require};
use crate::screen::Screen;
use crate::{files, godot, workspace};

pub fn play(cache: &Cache, platform: Platform) -> Result<()> {
    let needs_wine = platform == Platform::Windows && !cfg!(windows);
    let wine =
        needs_wine.then(|| require("wine", "on Debian, install wine and wine64")).transpose()?;
    let screen = Screen::open()?;
    let export = export::export(cache, platform)?;

    let scratch = tempfile::tempdir()?;
    let installed = scratch.path().join("Match Three 三消");
    for file in files::under(&export.folder)? {
        files::copy(&file, &installed.join(files::name(&file)))?;
    }
    let program = installed.join(platform.presets()[0].1);
    files::make_executable(&program)?;

    let mut game = Command::new(wine.as_ref().unwrap_or(&program));
    if let Some(wine) = &wine {
        in_prefix(&mut game, &wine_prefix(cache, wine, &screen)?).arg(&program);
    }
    screen.show(&mut game);
    godot::isolate_saves(&mut game, scratch.path());
    game.current_dir(&scratch).args(["--audio-driver", "Dummy", "--fixed-fps", "20"]);
    let result = autoplay::play(&mut game, 1)?;
    ensure!(result["status"] == "won", "the bot lost the first level");
    Ok(())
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

fn in_prefix<'a>(wine: &'a mut Command, prefix: &Path) -> &'a mut Command {
    wine.env("WINEPREFIX", prefix).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8");
    // Else Wine offers to download .NET and a browser, and adds to the user's menus.
    wine.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
}
