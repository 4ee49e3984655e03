//! What an export must and must not hold.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use super::Platform;
use crate::{files, translations, workspace};

/// Folders that players have no use for.
const UNWANTED: [&str; 2] = ["tests/", "addons/matchthree/editor/"];

/// The files under `folder`, and those inside its packs and Android archives.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for file in files::under(folder)? {
        match file.extension().and_then(|extension| extension.to_str()) {
            Some("pck") => names.extend(
                pack_names(&files::read(&file)?)
                    .with_context(|| format!("{} is not a whole Godot pack", file.display()))?,
            ),
            Some("apk" | "aab") => {
                let mut archive = ZipArchive::new(File::open(&file)?)?;
                for index in 0..archive.len() {
                    let path = archive.by_index_raw(index)?.enclosed_name().unwrap_or_default();
                    names.push(files::relative(&path, Path::new("")));
                }
            }
            _ => names.push(files::relative(&file, folder)),
        }
    }
    Ok(names)
}

/// The files of the project that every export needs, and that Godot would not miss.
pub fn essentials(platform: Platform) -> Result<Vec<String>> {
    let project = workspace::project();
    let mut needed = Vec::new();
    for folder in ["levels", "orbs/stages", "blocks/stages"] {
        needed.extend(files::under(&project.join(folder))?);
    }
    needed.retain(|file| file.extension().is_some_and(|found| found == "toml" || found == "txt"));
    ensure!(!needed.is_empty(), "the project has no levels");
    needed.extend(translations::files()?);
    let translated = files::under(&project.join("fonts/translated"))?;
    needed.extend(translated.into_iter().filter(|file| files::name(file).ends_with(".import")));
    let fonts = ["fonts/latin.ttf.import", "fonts/LICENSE.txt"];
    let unfetched = (platform != Platform::Web).then_some("fonts/chinese.otf.import");
    Ok(needed
        .iter()
        .map(|file| files::relative(file, &project))
        .chain(fonts.into_iter().chain(unfetched).map(Into::into))
        .collect())
}

pub fn ensure_right(names: &[String], needed: &[String]) -> Result<()> {
    let holds = |file: &String| names.iter().any(|name| Path::new(name).ends_with(file));
    let missing: Vec<_> = needed.iter().filter(|file| !holds(file)).cloned().collect();
    ensure!(missing.is_empty(), "it lacks {}", missing.join(", "));
    let is_unwanted = |name: &&String| {
        let in_project = name.rsplit("assets/").next().unwrap_or(name);
        UNWANTED.iter().any(|folder| in_project.starts_with(folder))
    };
    let unwanted: Vec<_> = names.iter().filter(is_unwanted).cloned().collect();
    ensure!(unwanted.is_empty(), "it should not hold {}", unwanted.join(", "));
    Ok(())
}

/// Reads the directory of a pack, in the format of Godot 4.5 and later.
fn pack_names(pack: &[u8]) -> Option<Vec<String>> {
    const DIRECTORY_POSITION: usize = 32;
    const AFTER_NAME: usize = 8 + 8 + 16 + 4; // Offset, size, checksum and flags.
    let number = |at: usize| Some(u32::from_le_bytes(*pack.get(at..)?.first_chunk()?) as usize);
    pack.strip_prefix(b"GDPC")?;
    let directory = number(DIRECTORY_POSITION)?;
    let mut at = directory + 4;
    (0..number(directory)?)
        .map(|_| {
            let name = pack.get(at + 4..)?.get(..number(at)?)?;
            at += 4 + name.len() + AFTER_NAME;
            Some(str::from_utf8(name).ok()?.trim_end_matches('\0').to_owned())
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_has_what_is_needed_and_no_tests() {
        let complaint = |names: &[&str]| {
            let names: Vec<String> = names.iter().map(|&name| name.into()).collect();
            let needed = ["levels/001.toml".into(), "game.so".into()];
            ensure_right(&names, &needed).err().map(|error| error.to_string()).unwrap_or_default()
        };
        assert_eq!(complaint(&["assets/levels/001.toml", "lib/arm64/game.so"]), "");
        assert_eq!(complaint(&["levels/001.toml", "endgame.so"]), "it lacks game.so");
        assert_eq!(complaint(&["levels/002.toml", "game.so"]), "it lacks levels/001.toml");
        assert_eq!(
            complaint(&["levels/001.toml", "game.so", "assets/tests/runner.gdc"]),
            "it should not hold assets/tests/runner.gdc"
        );
    }

    #[test]
    fn a_cut_off_pack_is_refused() {
        let mut pack = b"GDPC".to_vec();
        pack.resize(32, 0);
        pack.extend([40, 0, 1, 8].into_iter().flat_map(u32::to_le_bytes));
        pack.extend(b"a.toml\0\0");
        assert_eq!(pack_names(&pack).unwrap(), ["a.toml"]);
        assert!((0..pack.len()).all(|length| pack_names(&pack[..length]).is_none()));
    }
}
