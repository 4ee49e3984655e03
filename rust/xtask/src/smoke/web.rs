//! The Web export, played in Chromium by `scripts/smoke_web.py`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;

use crate::cache::{Cache, env_path};
use crate::check::{autoplay, blocks};
use crate::export::templates::Templates;
use crate::export::{self, PREVIEW, Platform};
use crate::process::{Run, minutes, which};
use crate::python::Environment;
use crate::{files, fonts, workspace};

/// For all but the fonts that are fetched later, gzipped, with the trimmed template.
const BUDGET: usize = 11_000_000;

/// Runs the scenarios whose names hold `word`.
pub fn play(cache: &Cache, word: &str) -> Result<()> {
    let browser = env_path("CHROMIUM")
        .or_else(|| ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(which))
        .context("this needs Chromium or Chrome: put it on PATH, or set CHROMIUM to its path")?;
    let playwright = Environment::with(cache, &["playwright==1.64.1"])?;
    let export = export::export(cache, Platform::Web)?;

    let size = gzipped_size(&export.folder)?;
    step!("The first download is {:.2} MB gzipped", size as f64 / 1e6);
    let is_trimmed = export.templates == Templates::FromDebian;
    ensure!(size <= BUDGET || !is_trimmed, "{size} bytes is over the budget of {BUDGET}");

    let pictures = workspace::dist().join("web-screenshots");
    files::empty_folder(&pictures)?;
    step!("Playing in Chromium, with screenshots in {}", pictures.display());
    let run = playwright
        .python()
        .args(["-u", "-B"])
        .args([workspace::script("smoke_web.py"), browser, export.folder, pictures])
        .args([autoplay::SEED, word])
        .watch(minutes(30), |line| eprintln!("{line}"))?;
    ensure!(run.status.success(), "the game failed in the browser");
    if !word.is_empty() {
        return Ok(());
    }
    let battle = run.log.lines().find_map(|line| line.strip_prefix("orbs "));
    let battle: Value = serde_json::from_str(battle.context("orb mode printed no result")?)?;
    ensure!(battle["status"] == "won", "the bot did not win the first stage of orb mode: {battle}");
    blocks::confirm(run.log.lines().find_map(|line| line.strip_prefix("blocks ")))?;
    autoplay::confirm(&run.log, &autoplay::level_file(1)).map(drop)
}

fn gzipped_size(folder: &Path) -> Result<usize> {
    let size = |file: &Path| {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&files::read(file)?)?;
        Ok(gzip.finish()?.len())
    };
    let is_first = |file: &&PathBuf| {
        [fonts::SLICES, PREVIEW].iter().all(|later| !file.starts_with(folder.join(later)))
    };
    files::under(folder)?.iter().filter(is_first).map(|file| size(file)).sum()
}
