//! `export_presets.cfg`: Godot reads the project's, and the top of the checkout has a copy.

use std::fs;

use anyhow::{Context, Result, ensure};

use super::{Platform, Setting, contents, run_export};
use crate::godot::Godot;
use crate::process::Run;
use crate::{files, project, workspace};

const FILE: &str = "export_presets.cfg";
/// Its level, its elements, and what the one and the other name.
const CUSTOMERS_FILES: [&str; 5] = [
    "puzzles/first.toml",
    "puzzles/elements.toml",
    "puzzles/stone.svg",
    "puzzles/stone.wav",
    "art/sand.svg",
];

pub fn copy_to_top() -> Result<()> {
    files::copy(&workspace::project().join(FILE), &workspace::root().join(FILE))
}

/// Has Godot pack the game with each preset, which needs no template, and checks the packs.
pub fn check(godot: &Godot) -> Result<()> {
    let _lock = project::lock()?;
    for platform in Platform::ALL {
        let needed = contents::essentials(platform)?;
        for (preset, _) in platform.presets() {
            step!("Packing with the preset {preset}");
            let folder = tempfile::tempdir()?;
            let mut editor = godot.in_project();
            run_export(editor.args(["--export-pack", preset]).arg(folder.path().join("game.pck")))
                .and_then(|()| contents::ensure_right(&contents::list(folder.path())?, &needed))
                .with_context(|| format!("the pack of the preset {preset}"))?;
        }
    }
    check_customer(godot)
}

/// A project that knows nothing of the addon must get its levels' files in every export mode.
fn check_customer(godot: &Godot) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let (folder, packs) = (scratch.path().join("project"), scratch.path().join("packs"));
    files::copy_folder(&workspace::script("customer"), &folder)?;
    files::copy_folder(&workspace::addon(), &folder.join("addons/matchthree"))?;
    project::announce_extension(&folder)?;
    godot.in_folder(&folder).args(["--headless", "--import"]).run_quietly()?;
    let presets = files::read_text(&folder.join(FILE))?;
    for mode in ["all_resources", "scenes"] {
        step!("Packing another project in the export mode {mode}");
        let chosen = format!("\"{mode}\"\nexport_files=PackedStringArray(\"res://main.tscn\")");
        files::write(&folder.join(FILE), presets.replace("\"all_resources\"", &chosen))?;
        files::empty_folder(&packs)?;
        let mut editor = godot.in_folder(&folder);
        run_export(editor.args(["--export-pack", "Linux"]).arg(packs.join("game.pck")))?;
        let names = contents::list(&packs)?;
        for file in CUSTOMERS_FILES {
            let count = names.iter().filter(|name| *name == file).count();
            ensure!(count == 1, "in the export mode {mode}, the pack has {count} of {file}");
        }
    }
    Ok(())
}

/// Godot has no variable for Apple's team, so it goes where Godot keeps a machine's secrets.
pub fn set_apple_team(setting: &Setting) -> Result<()> {
    let team = setting.variable("APPLE_TEAM_ID").unwrap_or_default().to_string_lossy().into_owned();
    let is_valid = team.len() == 10 && team.bytes().all(|byte| byte.is_ascii_alphanumeric());
    ensure!(is_valid, "APPLE_TEAM_ID must be ten letters and digits, not {team:?}");
    let presets = files::read_text(&setting.project.join(FILE))?;
    let section = section_of(&presets, "iOS").context("there is no preset named iOS")?;
    let path = setting.project.join(".godot/export_credentials.cfg");
    let old = fs::read_to_string(&path).unwrap_or_default();
    let entry = format!("\n[{section}.options]\napplication/app_store_team_id=\"{team}\"\n");
    files::write(&path, old.replace(&entry, "") + &entry)
}

/// `preset.3`, for example.
fn section_of<'a>(presets: &'a str, name: &str) -> Option<&'a str> {
    let before = presets.lines().take_while(|line| *line != format!("name=\"{name}\""));
    let section = before.filter_map(|line| line.strip_prefix('[')?.strip_suffix(']')).last()?;
    (!section.ends_with(".options")).then_some(section)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn godots() -> String {
        files::read_text(&workspace::project().join(FILE)).unwrap()
    }

    #[test]
    fn the_copy_at_the_top_equals_godots() {
        let copy = files::read_text(&workspace::root().join(FILE)).unwrap();
        assert!(copy == godots(), "the two {FILE} differ: run `cargo xtask presets`");
    }

    #[test]
    fn each_preset_is_in_the_file() {
        for (preset, _) in Platform::ALL.into_iter().flat_map(Platform::presets) {
            assert!(section_of(&godots(), preset).is_some(), "{preset}");
        }
        assert_eq!(section_of(&godots(), "Amiga"), None);
    }

    #[test]
    fn no_secret_or_path_of_one_machine_is_in_the_file() {
        for (key, value) in godots().lines().filter_map(|line| line.split_once('=')) {
            let private = ["password", "keystore/", "certificate", "api_key", "custom_template/"];
            assert!(value == "\"\"" || !private.iter().any(|word| key.contains(word)), "{key}");
        }
    }

    #[test]
    fn the_game_has_the_version_of_the_crates() {
        let settings = files::read_text(&workspace::project().join("project.godot")).unwrap();
        assert!(settings.contains(concat!("config/version=\"", env!("CARGO_PKG_VERSION"), "\"")));
    }
}
