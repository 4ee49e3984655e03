//! The game's fonts: fetched, cut down to what the game needs and placed in `res://fonts`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

use crate::cache::Cache;
use crate::process::Run;
use crate::python::Environment;
use crate::{files, translations, workspace};

/// The folder of a Web export that holds the slices.
pub const SLICES: &str = "fonts";
const SOURCES: &str = include_str!("../scripts/fonts.txt");
const RECIPE: &str = include_str!("../scripts/fonts.py");

/// Fails if a translation has a character that no font can draw, but installs them anyway.
pub fn install(cache: &Cache) -> Result<()> {
    let (folder, common) = (workspace::project().join("fonts"), make(cache, &["common"])?);
    let mut fonts = Vec::from(
        ["latin.ttf", "chinese.otf", "LICENSE.txt"]
            .map(|name| (common.join(name), folder.join(name))),
    );
    let mut complaints = Vec::new();
    for file in translations::files()? {
        let locale = file.file_stem().unwrap_or_default().to_string_lossy();
        let made = make(cache, &["translated", &locale, &beyond_ascii(&file)?])?;
        let name = format!("{locale}.otf");
        if made.join(&name).is_file() {
            fonts.push((made.join(&name), folder.join("translated").join(name)));
        }
        let lacking = files::read_text(&made.join("lacking.txt"))?;
        if !lacking.is_empty() {
            complaints.push(format!("{}: no font has {lacking:?}", file.display()));
        }
    }
    fonts.iter().try_for_each(|(made, installed)| files::copy(made, installed))?;
    // The font of a language that has gone would still be exported.
    for file in files::under(&folder)? {
        if !fonts.iter().any(|(_, font)| [file.clone(), file.with_extension("")].contains(font)) {
            files::remove(&file)?;
        }
    }
    ensure!(complaints.is_empty(), "{}", complaints.join("\n"));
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

fn beyond_ascii(file: &Path) -> Result<String> {
    let text = files::read_text(file)?;
    let characters = text.trim_start_matches('\u{feff}').chars().filter(|found| !found.is_ascii());
    Ok(BTreeSet::from_iter(characters).into_iter().collect())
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
