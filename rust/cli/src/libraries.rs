//! The `elements.toml` beside a level.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use matchthree_rules::swap::{Level, Library};

use crate::failure::Failure;
use crate::level_files::read_as;
use crate::output::shown;

/// Reads each folder's once.
#[derive(Default)]
pub struct Libraries(HashMap<PathBuf, Result<Library, PathBuf>>);

impl Libraries {
    /// What is wrong with one is told for the first level that needs it.
    pub fn beside(&mut self, level: &Path) -> Result<&Library, Failure> {
        let folder = level.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."));
        let mut fault = None;
        let known = self.0.entry(folder.into()).or_insert_with(|| {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let names = entries.map(|entry| level.with_file_name(entry.file_name()));
            let Some(path) = names.filter(|path| is_library(path)).max() else {
                return Ok(Library::default());
            };
            read(&path).map_err(|failure| fault = Some(failure)).map_err(|()| path)
        });
        known.as_ref().map_err(|library| {
            fault.unwrap_or_else(|| Failure::BadLibrary {
                path: level.into(),
                library: library.clone(),
            })
        })
    }
}

/// The pictures and sounds that the level at `path` names and that the game would not find. Only
/// Godot knows where `res://` is, and which sounds a skin has.
pub fn lacking_files(path: &Path, level: &Level) -> Vec<String> {
    let mut faults = Vec::new();
    for element in level.elements_in_play().into_iter().map(|id| &level.elements()[id]) {
        let pictures = element.picture.iter().map(|name| ("picture", name, &[".png", ".svg"][..]));
        let sound = ("sound", &element.sound, &[".wav", ".ogg", ".mp3"][..]);
        for (noun, name, endings) in pictures.chain(Some(sound).filter(|it| it.1.contains('.'))) {
            let fault = if !endings.iter().any(|ending| name.to_lowercase().ends_with(ending)) {
                format!("is no {} file", endings.join(" or "))
            } else if !name.contains("://") && !path.with_file_name(name).is_file() {
                "is missing; its path starts from the level's folder, with / between folders".into()
            } else {
                continue;
            };
            faults.push(format!(
                "{}: the {noun} \"{name}\" of `{}` {fault}",
                shown(path),
                element.name
            ));
        }
    }
    faults
}

pub fn is_library(path: &Path) -> bool {
    Library::is_at(&shown(path))
}

fn read(path: &Path) -> Result<Library, Failure> {
    read_as(path, Library::MAX_BYTES, Library::from_bytes)
}
