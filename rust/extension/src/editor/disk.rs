//! The files of a folder of levels.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use godot::classes::{DirAccess, ProjectSettings};
use godot::prelude::*;
use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::level::design::Design;

use crate::files;
use crate::manager::levels::{self, number_of, numbered_files};

/// Replaces or creates a file in one step. Godot's own rename deletes the target first on Windows.
pub fn write(path: &str, bytes: &[u8]) -> Result<(), String> {
    let real = PathBuf::from(ProjectSettings::singleton().globalize_path(path).to_string());
    // A link is followed, and not replaced.
    replace(&real.canonicalize().unwrap_or(real), bytes)
        .map_err(|error| format!("{path}: cannot write it: {error}"))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (folder, name) =
        path.parent().zip(path.file_name()).ok_or(io::ErrorKind::InvalidFilename)?;
    let permissions = fs::metadata(path).ok().map(|metadata| metadata.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    fs::create_dir_all(folder)?;
    let unfinished = folder.join(format!(".{}.tmp", name.display()));
    let stage = |mut file: File| {
        file.write_all(bytes)?;
        permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        file.sync_all()
    };
    let outcome = File::create(&unfinished).and_then(stage);
    outcome.and_then(|()| fs::rename(&unfinished, path)).inspect_err(|_| {
        _ = fs::remove_file(&unfinished);
    })
}

/// The numbered levels in the order of play and then the others, the faults of `order.txt`, and
/// the path for a new level.
pub fn list(folder: &GString) -> VarDictionary {
    let paths = numbered_files(folder);
    let numbers: Vec<u32> = paths.keys().copied().collect();
    let (order_path, order) = read_order(folder);
    let list = order.as_deref().unwrap_or_default();
    let (campaign, errors) = Campaign::new(list, &numbers);
    let faults = errors.iter().map(|error| format!("{order_path}:{error}"));
    let faults: Vec<String> = order.clone().err().into_iter().chain(faults).collect();

    let names = DirAccess::open(folder).map(|folder| folder.get_files()).unwrap_or_default();
    let others = (names.as_slice().iter().map(|name| folder.path_join(name).to_string()))
        .filter(|path| !paths.values().any(|numbered| numbered == path) && is_level(path));
    let numbered = campaign.order().iter().map(|number| (*number, paths[number].clone()));
    let entry = |(number, path): (u32, String)| vdict! { "number" => number, "path" => path };
    let levels: Array<VarDictionary> =
        numbered.chain(others.map(|path| (0, path))).map(entry).collect();

    let next = folder.path_join(&format!("{:03}.toml", Campaign::next_number(list, &numbers)));
    vdict! { "levels" => &levels, "faults" => faults.join("\n"), "next_path" => &next }
}

pub fn is_level(path: &str) -> bool {
    path.to_lowercase().ends_with(".toml")
        && files::read(path).is_ok_and(|bytes| Design::is_meant_as_level(&bytes))
}

pub fn reorder(folder: &GString, level: u32, place: usize) -> Result<(), String> {
    let numbers: Vec<u32> = numbered_files(folder).into_keys().collect();
    let (path, list) = read_order(folder);
    write(&path, Campaign::reorder(&list?, &numbers, level, place).as_bytes())
}

/// Takes a file that has been deleted out of its folder's order, if it was a numbered level.
pub fn note_deletion(path: &GString) -> Result<(), String> {
    let Some(level) = number_of(&path.get_file()) else { return Ok(()) };
    let folder = path.get_base_dir();
    let (order_path, list) = read_order(&folder);
    // The file is gone, so only its neighbors can tell a level from a stage or some other file.
    let others = numbered_files(&folder);
    let was_the_last = others.is_empty() && list.as_deref() != Ok("");
    if !was_the_last && !others.values().any(|other| is_level(other)) {
        return Ok(());
    }
    write(&order_path, Campaign::delete(&list?, level).as_bytes())
}

fn read_order(folder: &GString) -> (String, Result<String, String>) {
    let (path, bytes) = levels::read_order(folder);
    let text = bytes.map_err(|failure| failure.message).and_then(|bytes| {
        String::from_utf8(bytes).map_err(|_| format!("{path}: the text is not valid UTF-8"))
    });
    (path, text)
}
