//! `cargo xtask export`: from the checkout to a folder that can be given to players.

mod contents;
mod engine;
mod inspect;
pub mod library;
mod platform;
pub mod presets;
pub mod templates;
mod toolchain;
mod web;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub use self::platform::Platform;
use self::templates::Templates;
use crate::cache::Cache;
use crate::godot::{Godot, log};
use crate::process::{Run, minutes};
use crate::{files, fonts, project, workspace};

pub struct Export {
    pub folder: PathBuf,
    pub templates: Templates,
}

pub fn export(cache: &Cache, platform: Platform) -> Result<Export> {
    let templates = ensure_possible(platform, &Godot::find(cache)?)?;
    fonts::install(cache).context("an export needs the fonts")?;
    library::build(cache, platform, library::Loader::Game)?;
    let godot = project::build(cache)?;

    let folder = workspace::dist().join(platform.to_string());
    let _exporting = files::lock(&workspace::dist().join(".lock"))?;
    // Only a checked export gets the real name. Until then the last good one stays.
    let draft = workspace::dist().join(".draft");
    files::empty_folder(&draft)?;
    for (preset, file) in platform.presets() {
        let mut editor = godot.in_project();
        templates.provide(cache, platform, &godot.version, &mut editor)?;
        step!("Exporting {file}");
        let _lock = project::lock()?;
        match platform {
            Platform::Android => drop(editor.arg("--install-android-build-template")),
            Platform::Ios => presets::set_apple_team(&env::var("APPLE_TEAM_ID")?)?,
            _ => {}
        }
        run_export(editor.args(["--export-release", preset]).arg(draft.join(file)))?;
    }
    if platform == Platform::Web {
        web::list_downloads(&draft)?;
        fonts::add_slices(cache, &draft)?;
    }
    ensure_whole(platform, &draft).context("the export was not kept")?;
    if let Some(reason) = templates.shortcoming(platform) {
        let notice = format!(
            "This export is for testing: {reason}. \
             For one that players can have, run `cargo xtask templates` and export again."
        );
        warning!("{notice}");
        files::write(&draft.join("FOR-TESTING.txt"), notice + "\n")?;
    }
    files::remove_folder(&folder)?;
    files::rename(&draft, &folder)?;
    step!("Wrote {}", folder.display());
    Ok(Export { folder, templates })
}

/// Names all that is missing before anything slow begins.
fn ensure_possible(platform: Platform, godot: &Godot) -> Result<Templates> {
    let templates = Templates::choose(platform, &godot.version);
    let linker = library::ensure_linker(platform);
    let errors = [templates.as_ref().err(), linker.as_ref().err()];
    let mut missing: Vec<_> = errors.into_iter().flatten().map(ToString::to_string).collect();
    for (name, meaning) in variables(platform) {
        if env::var_os(name).is_none_or(|value| value.is_empty()) {
            missing.push(format!("{name}, set to {meaning}"));
        }
    }
    ensure!(missing.is_empty(), "an export for {platform} needs\n  - {}", missing.join("\n  - "));
    templates
}

fn variables(platform: Platform) -> &'static [(&'static str, &'static str)] {
    match platform {
        Platform::Android => &[
            ("ANDROID_HOME", "the Android SDK, which Android Studio installs"),
            ("JAVA_HOME", "a JDK 17"),
            ("GODOT_ANDROID_KEYSTORE_RELEASE_PATH", "a keystore, made with the JDK's keytool"),
            ("GODOT_ANDROID_KEYSTORE_RELEASE_USER", "the alias of its key"),
            ("GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD", "its password"),
        ],
        Platform::Ios => &[("APPLE_TEAM_ID", "the team of your Apple developer account")],
        _ => &[],
    }
}

pub fn run_export(editor: &mut Command) -> Result<()> {
    let run = editor.arg("--headless").watch(minutes(30), |_| ())?;
    ensure!(run.status.success(), "Godot could not export ({}):\n{}", run.status, run.log);
    // A missing library or icon is only a warning to Godot.
    log::ensure_clean("the export", &run)
}

fn ensure_whole(platform: Platform, folder: &Path) -> Result<()> {
    let mut needed = contents::essentials(platform)?;
    for library in platform.libraries() {
        // On iOS, Godot wraps the library in a framework and drops its ending.
        let is_wrapped = platform == Platform::Ios;
        needed.push(if is_wrapped {
            library.file.replace(".dylib", "")
        } else {
            library.file.into()
        });
    }
    contents::ensure_right(&contents::list(folder)?, &needed)
}
