//! `cargo xtask store`: the texts and pictures that the stores ask for, from `store/` and the game.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::cache::Cache;
use crate::godot::Godot;
use crate::screen::Screen;
use crate::{check, files, pictures, project, workspace};

/// The layout that fastlane uploads to Google Play, and that F-Droid reads.
const FASTLANE: &str = "fastlane/metadata/android";
const MAIN_LOCALE: &str = "en-US";

/// A text file of a title, a summary and a description, with a blank line after the first two.
#[derive(Debug)]
struct Listing {
    title: String,
    summary: String,
    description: String,
}

impl Listing {
    fn read(file: &Path) -> Result<Self> {
        Self::parse(&files::read_text(file)?).with_context(|| file.display().to_string())
    }

    /// The limits are Google Play's, which are the tightest.
    fn parse(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut parts = text.splitn(3, "\n\n").map(str::trim);
        let mut part = |name: &str, most: usize| {
            let found = parts.next().filter(|part| !part.is_empty());
            let found = found.with_context(|| format!("its {name} is missing"))?;
            let length = found.chars().count();
            ensure!(length <= most, "its {name} has {length} characters, and may have {most}");
            Ok(format!("{found}\n"))
        };
        Ok(Self {
            title: part("title", 30)?,
            summary: part("summary", 80)?,
            description: part("description", 4000)?,
        })
    }

    fn write(&self, folder: &Path) -> Result<()> {
        files::write(&folder.join("title.txt"), &self.title)?;
        files::write(&folder.join("short_description.txt"), &self.summary)?;
        files::write(&folder.join("full_description.txt"), &self.description)
    }
}

pub fn write(cache: &Cache) -> Result<()> {
    let (listings, kit) = (listings()?, Listing::read(&sources().join("asset-library.txt"))?);
    let godot = project::build(cache)?;
    let folder = workspace::dist().join("store");
    files::empty_folder(&folder)?;

    step!("Drawing the icons and banners");
    let icon = format!("{FASTLANE}/{MAIN_LOCALE}/images/icon.png");
    let banner = format!("{FASTLANE}/{MAIN_LOCALE}/images/featureGraphic.png");
    let wanted = [
        ("square", [512, 512], icon.as_str()),
        ("banner", [1024, 500], &banner),
        ("banner", [630, 500], "itch/cover.png"),
        ("icon", [256, 256], "asset-library/icon.png"),
    ];
    pictures::draw(&godot, &folder, &wanted)?;

    let shots = take_screenshots(&godot, &listings)?;
    for (locale, listing) in &listings {
        let own = folder.join(FASTLANE).join(locale);
        listing.write(&own)?;
        files::copy_folder(&shots.path().join(locale), &own.join("images/phoneScreenshots"))?;
        if locale == MAIN_LOCALE {
            listing.write(&folder.join("itch"))?;
        }
    }
    kit.write(&folder.join("asset-library"))?;
    for store in ["itch", "asset-library"] {
        files::copy_folder(&shots.path().join("wide"), &folder.join(store).join("screenshots"))?;
    }
    let editor = workspace::root().join("docs/images/editor.jpg");
    files::copy(&editor, &folder.join("asset-library/screenshots/editor.jpg"))?;
    files::copy(&sources().join("privacy.md"), &folder.join("privacy.md"))?;
    step!("Wrote {}", folder.display());
    Ok(())
}

/// A folder of them for each locale, and one named `wide`.
fn take_screenshots(godot: &Godot, listings: &[(String, Listing)]) -> Result<tempfile::TempDir> {
    step!("Playing for the screenshots");
    let (shots, screen, mut runner) = (tempfile::tempdir()?, Screen::open()?, godot.in_project());
    let locales: Vec<_> = listings.iter().map(|(locale, _)| locale.as_str()).collect();
    screen.show(&mut runner);
    runner.args(["--audio-driver", "Dummy"]);
    runner.env("MATCH3_FRAMES", shots.path()).env("MATCH3_LOCALES", locales.join(" "));
    check::run_tests(&mut runner, ["--dir=res://tests/store"])?;
    Ok(shots)
}

/// By the stores' names for their locales.
fn listings() -> Result<Vec<(String, Listing)>> {
    let read = |file: &PathBuf| Ok((files::name(&file.with_extension("")), Listing::read(file)?));
    files::under(&sources().join("listings"))?.iter().map(read).collect()
}

fn sources() -> PathBuf {
    workspace::root().join("store")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_listing_is_within_the_stores_limits() {
        assert!(listings().unwrap().iter().any(|(locale, _)| locale == MAIN_LOCALE));
        Listing::read(&sources().join("asset-library.txt")).unwrap();
    }

    #[test]
    fn a_listing_that_a_store_would_refuse_is_named() {
        let complaint = |text: &str| Listing::parse(text).unwrap_err().to_string();
        assert_eq!(complaint("Title\n\nSummary\n"), "its description is missing");
        assert_eq!(
            complaint(&format!("Title\n\n{}\n\nText", "果".repeat(81))),
            "its summary has 81 characters, and may have 80"
        );
        let typed = Listing::parse("\u{feff}Title\r\n\r\nSummary\r\n\r\nOne\r\n\r\nTwo").unwrap();
        assert_eq!([typed.title, typed.description], ["Title\n", "One\n\nTwo\n"]);
    }
}
