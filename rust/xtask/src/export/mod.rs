//! `cargo xtask export`: from the checkout to a folder that can be given to players.

mod android;
mod contents;
mod engine;
mod inspect;
pub mod library;
mod platform;
pub mod presets;
mod setting;
pub mod stand_ins;
pub mod templates;
mod toolchain;
mod web;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub use self::platform::Platform;
pub use self::setting::Setting;
use self::templates::Templates;
pub use self::web::PREVIEW;
use crate::cache::Cache;
use crate::godot::{Godot, log};
use crate::process::{Run, minutes};
use crate::{files, fonts, project};

pub struct Export {
    pub folder: PathBuf,
    pub templates: Templates,
}

pub fn export(cache: &Cache, platform: Platform) -> Result<Export> {
    let setting = Setting::of_checkout();
    let templates = ensure_possible(platform, &Godot::find(cache)?, &setting)?;
    fonts::install(cache).context("an export needs the fonts")?;
    library::build(cache, platform, library::Loader::Game)?;
    let godot = project::build(cache)?;
    let folder = assemble(cache, &godot, platform, templates, &setting)?;
    Ok(Export { folder, templates })
}

/// All of an export that follows the building of its library.
fn assemble(
    cache: &Cache,
    godot: &Godot,
    platform: Platform,
    templates: Templates,
    setting: &Setting,
) -> Result<PathBuf> {
    let folder = setting.dist.join(platform.to_string());
    let _exporting = files::lock(&setting.dist.join(".lock"))?;
    // Only a checked export gets the real name. Until then the last good one stays.
    let draft = setting.dist.join(".draft");
    files::empty_folder(&draft)?;
    for (preset, file) in platform.presets() {
        let (mut editor, scratch) = (setting.editor(godot), tempfile::tempdir()?);
        templates.provide(cache, platform, &godot.version, &mut editor)?;
        step!("Exporting {file}");
        let _lock = project::lock()?;
        match platform {
            Platform::Android => {
                android::install_template(setting, &godot.version)?;
                android::forget_settings(&mut editor, scratch.path());
            }
            Platform::Ios => presets::set_apple_team(setting)?,
            _ => {}
        }
        run_export(editor.args(["--export-release", preset]).arg(draft.join(file)))?;
    }
    if platform == Platform::Web {
        web::finish(cache, godot, setting, &draft)?;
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
    Ok(folder)
}

/// Names all that is missing before anything slow begins.
fn ensure_possible(platform: Platform, godot: &Godot, setting: &Setting) -> Result<Templates> {
    let templates = Templates::choose(platform, &godot.version, setting);
    let linker = library::ensure_linker(platform);
    let errors = [templates.as_ref().err(), linker.as_ref().err()];
    let mut missing: Vec<_> = errors.into_iter().flatten().map(ToString::to_string).collect();
    for (name, meaning) in variables(platform) {
        if setting.variable(name).is_none() {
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
