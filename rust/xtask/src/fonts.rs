//! The game's fonts: fetched, cut down to what the game needs and placed in `res://fonts`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

use crate::cache::Cache;
use crate::process::Run;
use crate::python::Environment;
use crate::{files, workspace};

/// The folder of a Web export that holds the slices.
pub const SLICES: &str = "fonts";
const SOURCES: &str = include_str!("../scripts/fonts.txt");
const RECIPE: &str = include_str!("../scripts/fonts.py");

/// Fails if a translation has a character that no font can draw, but installs them anyway.
pub fn install(cache: &Cache) -> Result<()> {
    let common = make(cache, &["common"])?;
    let translated = make(cache, &["translated", &String::from_iter(translated_characters()?)])?;
    let made = ["latin.ttf", "chinese.otf", "LICENSE.txt"].map(|name| common.join(name));
    for file in made.into_iter().chain([translated.join("translated.otf")]) {
        files::copy(&file, &workspace::project().join("fonts").join(files::name(&file)))?;
    }
    let lacking = files::read_text(&translated.join("lacking.txt"))?;
    ensure!(lacking.is_empty(), "no font has these characters of the .po files: {lacking:?}");
    Ok(())
}

/// A page cannot use the system's fonts, so it fetches a slice of these when a text needs one.
pub fn add_slices(cache: &Cache, export: &Path) -> Result<()> {
    let mut slices = files::under(&make(cache, &["slices"])?)?;
    slices.retain(|file| file.extension().is_some_and(|found| found == "otf"));
    slices.push(make(cache, &["common"])?.join("LICENSE.txt"));
    slices
        .iter()
        .try_for_each(|file| files::copy(file, &export.join(SLICES).join(files::name(file))))
}

fn translated_characters() -> Result<BTreeSet<char>> {
    let mut characters = BTreeSet::new();
    for file in workspace::project_files("po")? {
        characters.extend(files::read_text(&file)?.chars().filter(|found| !found.is_ascii()));
    }
    Ok(characters)
}

/// Runs a job of `fonts.py`, unless the cache has its folder.
fn make(cache: &Cache, job: &[&str]) -> Result<PathBuf> {
    cache.entry(&format!("fonts-{}", fingerprint(&[SOURCES, RECIPE, &job.concat()])), |fonts| {
        let tools = Environment::with(cache, &["fonttools==4.60.1"])?;
        let fetch = |sources: &Path| {
            step!("Fetching the fonts");
            tools
                .module("pip")
                .args(["download", "--no-deps", "--only-binary=:all:", "--require-hashes", "-r"])
                .arg(workspace::script("fonts.txt"))
                .arg("--dest")
                .arg(sources)
                .run()
        };
        let sources = cache.entry(&format!("font-sources-{}", fingerprint(&[SOURCES])), fetch)?;
        step!("Cutting the fonts down: {}", job[0]);
        tools.python().arg(workspace::script("fonts.py")).arg(sources).arg(fonts).args(job).run()
    })
}

fn fingerprint(texts: &[&str]) -> String {
    Sha256::digest(texts.concat())[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}
