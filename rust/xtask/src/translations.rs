//! The game's languages: a `.po` file for each in `res://locale`, beside their template.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::cache::Cache;
use crate::process::Run;
use crate::python::Environment;
use crate::{files, project, workspace};

pub fn files() -> Result<Vec<PathBuf>> {
    let mut all = files::under(&folder())?;
    all.retain(|file| file.extension().is_some_and(|found| found == "po"));
    Ok(all)
}

/// Writes the template from the game's texts, and gives each language its new ones to translate.
pub fn update(cache: &Cache) -> Result<()> {
    let godot = project::build(cache)?;
    step!("Collecting the texts");
    godot.run_script("write_template.gd", [""; 0])?;
    script(cache, "merge")?.run()
}

/// The texts of the Web's page as JSON: by locale, and then by their English.
pub fn of_page(cache: &Cache) -> Result<String> {
    Ok(script(cache, "page")?.read()?.trim().into())
}

pub fn python(cache: &Cache) -> Result<Environment> {
    Environment::with(cache, &["polib==1.2.0"])
}

fn script(cache: &Cache, job: &str) -> Result<Command> {
    let mut python = python(cache)?.python();
    python.arg(workspace::script("translations.py")).arg(folder()).arg(job);
    Ok(python)
}

fn folder() -> PathBuf {
    workspace::project().join("locale")
}
