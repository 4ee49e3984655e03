//! What a Web export has beyond Godot's files: the page's details, and all that makes it an app.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::Setting;
use crate::cache::Cache;
use crate::godot::Godot;
use crate::{files, fonts, pictures, translations};

const PAGE: &str = "index.html";
const WORKER: &str = "service_worker.js";
const MANIFEST: &str = "manifest.webmanifest";
/// For links to the page. Players never download it.
pub const PREVIEW: &str = "preview.jpg";
const SIZES: &str = "\"fileSizes\":";

pub fn finish(cache: &Cache, godot: &Godot, setting: &Setting, export: &Path) -> Result<()> {
    let sources = setting.project.join("web");
    let project = files::read_text(&setting.project.join("project.godot"))?;
    let name = project.lines().find_map(|line| line.strip_prefix("config/name="));
    let name = name.context("project.godot has no config/name")?;
    let manifest = fill(&files::read_text(&sources.join(MANIFEST))?, "\"$GODOT_PROJECT_NAME\"", name)?;
    files::write(&export.join(MANIFEST), manifest)?;
    let wanted = [
        ("icon", [192, 192], "icon-192.png"),
        ("maskable", [512, 512], "icon-512.png"),
        ("square", [180, 180], "index.apple-touch-icon.png"),
        ("banner", [1200, 630], PREVIEW),
    ];
    pictures::draw(godot, export, &wanted)?;

    let mut page = list_downloads(&files::read_text(&export.join(PAGE))?, export)?;
    let texts = format!("TRANSLATIONS = {}", translations::of_page(cache)?);
    page = fill(&page, "TRANSLATIONS = {}", &texts)?;
    page = fill(&page, "<!-- app -->", &format!("<link rel=\"manifest\" href=\"{MANIFEST}\">"))?;
    if let Some(site) = setting.variable("MATCH3_SITE") {
        let address = preview_address(&site.to_string_lossy())?;
        page = fill(&page, &format!("content=\"{PREVIEW}\""), &format!("content=\"{address}\""))?;
    }

    let mut hashes = Map::new();
    for file in files::under(export)? {
        if ![PAGE, PREVIEW].contains(&files::name(&file).as_str()) {
            hashes.insert(files::relative(&file, export), hash(files::read(&file)?).into());
        }
    }
    let (hashes, worker) = (Value::Object(hashes), files::read_text(&sources.join(WORKER))?);
    let version = hash(format!("{page}{hashes}{worker}"));
    let stamp = |text: &str| fill(text, "UNVERSIONED", &version[..16]);
    files::write(&export.join(PAGE), stamp(&page)?)?;
    let worker = fill(&stamp(&worker)?, "HASHES = {}", &format!("HASHES = {hashes:#}"))?;
    files::write(&export.join(WORKER), worker)?;
    // The worker keeps these only as they are needed.
    fonts::add_slices(cache, export)
}

/// Gives the page the size of each file that its loading bar waits for. Godot leaves out the
/// engine's side module and the library, which are most of the download.
fn list_downloads(page: &str, export: &Path) -> Result<String> {
    let mut sizes = Map::new();
    for file in files::under(export)? {
        if file.extension().is_some_and(|found| found == "wasm" || found == "pck") {
            sizes.insert(files::name(&file), file.metadata()?.len().into());
        }
    }
    let parts = page.split_once(SIZES).and_then(|(head, rest)| Some((head, rest.split_once('}')?)));
    let (head, (_, tail)) = parts.context("index.html lacks Godot's list of file sizes")?;
    Ok(format!("{head}{SIZES}{}{tail}", Value::Object(sizes)))
}

/// Most sites show a link's picture only if its address is whole.
fn preview_address(site: &str) -> Result<String> {
    let is_plain = |letter: char| letter.is_ascii_graphic() && !"\"<>?#&".contains(letter);
    ensure!(
        site.starts_with("https://") && site.chars().all(is_plain),
        "MATCH3_SITE must be the page's folder, such as https://example.org/game/, not {site:?}"
    );
    Ok(format!("{}/{PREVIEW}", site.trim_end_matches(PAGE).trim_end_matches('/')))
}

fn fill(text: &str, place: &str, filling: &str) -> Result<String> {
    ensure!(text.contains(place), "a file of godot-project/web has lost its `{place}`");
    Ok(text.replace(place, filling))
}

fn hash(contents: impl AsRef<[u8]>) -> String {
    Sha256::digest(contents).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_preview_lies_beside_the_page() {
        for site in ["https://a.org/game", "https://a.org/game/", "https://a.org/game/index.html"] {
            assert_eq!(preview_address(site).unwrap(), "https://a.org/game/preview.jpg");
        }
        for site in ["a.org", "http://a.org", "https://a.org/?x", "https://a.org/\"", "https://a b"]
        {
            assert!(preview_address(site).is_err(), "{site}");
        }
    }
}
