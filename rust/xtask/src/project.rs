//! Making the Godot project ready to open: library, fonts and imports.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cache::Cache;
use crate::godot::Godot;
use crate::process::Run;
use crate::{files, fonts, workspace};

pub const EXTENSION: &str = "addons/matchthree/matchthree.gdextension";

pub fn build(cache: &Cache) -> Result<Godot> {
    let godot = Godot::find(cache)?;
    let library = dev_library()?;

    let _lock = lock()?;
    files::copy(&library, &workspace::addon().join(dev_library_name()))?;
    if let Err(error) = fonts::install(cache) {
        warning!("the fonts are not complete, so Godot's and the system's stand in: {error:#}");
    }
    step!("Importing the project with Godot {}", godot.version);
    announce_extension(&workspace::project())?;
    let import = godot.in_project().args(["--headless", "--import"]).run_quietly();
    import.context("cannot import the project")?;
    Ok(godot)
}

/// Builds the development library.
pub fn dev_library() -> Result<PathBuf> {
    step!("Building the library");
    let mut cargo = workspace::cargo();
    workspace::build_artifact(cargo.args(["build", "--package=matchthree-extension"]), "matchthree")
}

/// Where in the addon Godot looks for it.
pub fn dev_library_name() -> String {
    format!("bin/dev/{DLL_PREFIX}matchthree{DLL_SUFFIX}")
}

/// Held while the project's generated files change.
pub fn lock() -> Result<File> {
    files::lock(&workspace::project().join(".godot/xtask.lock"))
}

/// A headless import crashes if it is the one to discover the extension.
pub fn announce_extension(project: &Path) -> Result<()> {
    let list = project.join(".godot/extension_list.cfg");
    let known = fs::read_to_string(&list).unwrap_or_default();
    if known.contains(EXTENSION) {
        return Ok(());
    }
    files::write(&list, format!("res://{EXTENSION}\n{known}"))
}
