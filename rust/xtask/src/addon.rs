//! The two zips for people who use Godot without Rust.

use std::env::consts::OS;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::cache::Cache;
use crate::export::library::{self, Loader};
use crate::project::{self, EXTENSION};
use crate::{files, fonts, workspace};

pub const ADDON_ZIP: &str = "matchthree-addon.zip";
pub const PROJECT_ZIP: &str = "matchthree-project.zip";
const ADDON: &str = "addons/matchthree/";
const DEVELOPMENT_BUILDS: &str = "bin/dev/";

type Entry = (String, Vec<u8>);

pub fn pack(cache: &Cache) -> Result<()> {
    fonts::install(cache).context("the project's zip needs the fonts")?;
    library::build(cache, OS.parse()?, Loader::Game)?;
    library::build(cache, OS.parse()?, Loader::Editor)?;
    project::build(cache)?;

    let mut entries = project_entries()?;
    let libraries =
        entries.iter().filter_map(|(name, _)| name.strip_prefix(ADDON)?.strip_prefix("bin/"));
    step!("Packing with {}", libraries.collect::<Vec<_>>().join(", "));
    write_zip(ADDON_ZIP, entries.iter().filter(|(name, _)| name.starts_with(ADDON)))?;
    // With this the classes are there from the first opening, even a headless one.
    entries.push((".godot/extension_list.cfg".into(), format!("res://{EXTENSION}\n").into()));
    write_zip(PROJECT_ZIP, entries.iter())
}

fn project_entries() -> Result<Vec<Entry>> {
    let _lock = project::lock()?;
    let mut entries =
        vec![(format!("{ADDON}LICENSE"), files::read(&workspace::root().join("LICENSE"))?)];
    for file in workspace::project_contents()? {
        let name = files::relative(&file, &workspace::project());
        if name == EXTENSION {
            let is_built = |path: &str| workspace::addon().join(path).is_file();
            entries.push((name, for_release(&files::read_text(&file)?, is_built).into()));
        } else if !name.starts_with(&format!("{ADDON}{DEVELOPMENT_BUILDS}")) {
            entries.push((name, files::read(&file)?));
        }
    }
    Ok(entries)
}

/// The editor gets the library with the level editor where that is built, and else the game's.
fn for_release(declaration: &str, is_built: impl Fn(&str) -> bool) -> String {
    let mut released = String::new();
    for line in declaration.lines() {
        if line.contains(DEVELOPMENT_BUILDS) || line.starts_with("reloadable") {
            continue;
        }
        released += &format!("{line}\n");
        if let Some((features, file)) = line.split_once(" = \"bin/") {
            let path = format!("bin/editor/{}", file.trim_end_matches('"'));
            if is_built(&path) {
                released += &format!("{features}.editor = \"{path}\"\n");
            }
        }
    }
    released
}

fn write_zip<'a>(name: impl AsRef<Path>, entries: impl Iterator<Item = &'a Entry>) -> Result<()> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(contents)?;
    }
    let path = workspace::dist().join(name);
    files::write(&path, zip.finish()?.into_inner())?;
    step!("Wrote {}", path.display());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_released_declaration_names_only_editor_libraries_that_are_there() {
        let declaration = files::read_text(&workspace::project().join(EXTENSION)).unwrap();
        let released = for_release(&declaration, |path| path.contains("macos"));
        let for_editor: Vec<_> = released.lines().filter(|line| line.contains("editor")).collect();
        assert_eq!(for_editor, ["macos.editor = \"bin/editor/libmatchthree.macos.dylib\""]);
        assert!(released.contains("\nlinux.x86_64 = ") && released.contains("entry_symbol"));
    }
}
