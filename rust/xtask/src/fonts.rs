//! The game's fonts: fetched, cut down to what the game needs and placed in `res://fonts`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

use crate::cache::Cache;
use crate::process::Run;
use crate::python::Environment;
use crate::{files, workspace};

const FILES: [&str; 3] = ["latin.ttf", "chinese.otf", "LICENSE.txt"];
const SOURCES: &str = include_str!("../scripts/fonts.txt");
const RECIPE: &str = include_str!("../scripts/fonts.py");

/// Fails if a translation has a character that neither font can draw, but installs them anyway.
pub fn install(cache: &Cache) -> Result<()> {
    let wanted = translated_characters()?;
    let mut fonts = make(cache, "")?;
    // Few translations go beyond the common characters, so editing one rarely costs a new cut.
    let rare = lacking(&fonts, &wanted)?;
    if !rare.is_empty() {
        fonts = make(cache, &rare)?;
    }
    for name in FILES {
        files::copy(&fonts.join(name), &workspace::project().join("fonts").join(name))?;
    }
    let undrawable = lacking(&fonts, &wanted)?;
    ensure!(undrawable.is_empty(), "no font has these characters of the .po files: {undrawable:?}");
    Ok(())
}

fn lacking(fonts: &Path, wanted: &BTreeSet<char>) -> Result<String> {
    let present = files::read_text(&fonts.join("characters.txt"))?.chars().collect();
    Ok(wanted.difference(&present).collect())
}

fn translated_characters() -> Result<BTreeSet<char>> {
    let mut characters = BTreeSet::new();
    for file in workspace::project_files("po")? {
        characters.extend(files::read_text(&file)?.chars().filter(|found| !found.is_ascii()));
    }
    Ok(characters)
}

fn make(cache: &Cache, rare: &str) -> Result<PathBuf> {
    cache.entry(&format!("fonts-{}", fingerprint(&[SOURCES, RECIPE, rare])), |fonts| {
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
        step!("Cutting the fonts down");
        tools.python().arg(workspace::script("fonts.py")).arg(sources).arg(fonts).arg(rare).run()
    })
}

fn fingerprint(texts: &[&str]) -> String {
    Sha256::digest(texts.concat())[..4].iter().map(|byte| format!("{byte:02x}")).collect()
}
