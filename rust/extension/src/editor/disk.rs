//! The files of a folder of levels.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use godot::classes::ProjectSettings;
use godot::prelude::*;
use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::Library;
use matchthree_rules::swap::level::design::Design;

use crate::files;
use crate::files::levels::{Levels, files_in};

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

/// The name by which the elements of `folder` reach a file, and whether that is a copy of it.
pub fn adopt(path: &GString, folder: &GString) -> Result<(GString, bool), String> {
    let settings = ProjectSettings::singleton();
    let local = settings.localize_path(path);
    let inside = format!("{}/", folder.trim_suffix("/"));
    if local.begins_with("res://") {
        return Ok((local.trim_prefix(&inside), false));
    }
    let read = |path: &GString| fs::read(settings.globalize_path(path).to_string());
    let bytes = read(path).map_err(|error| format!("{path}: cannot read it: {error}"))?;
    let (mut name, stem) = (path.get_file(), path.get_file().get_basename());
    // Another file of that name is left alone.
    for number in 2.. {
        if !read(&folder.path_join(&name)).is_ok_and(|there| there != bytes) {
            break;
        }
        name = format!("{stem}_{number}.{}", path.get_extension()).as_str().into();
    }
    write(&folder.path_join(&name).to_string(), &bytes).map(|()| (name, true))
}

/// The numbered levels in the order of play and then the others, the faults of `order.txt`, and
/// the path for a new level.
pub fn list(folder: &GString) -> VarDictionary {
    let found = Levels::of(folder);
    let others = (files_in(folder).into_iter())
        .filter(|path| !found.paths.values().any(|numbered| numbered == path) && is_level(path));
    let numbered =
        found.campaign.order().iter().map(|&number| (number, found.paths[&number].clone()));
    let entry = |(number, path): (u32, String)| vdict! { "number" => number, "path" => path };
    let levels: Array<VarDictionary> =
        numbered.chain(others.map(|path| (0, path))).map(entry).collect();

    let next = Campaign::next_number(&found.list, &found.numbers());
    let next_path = folder.path_join(&format!("{next:03}.toml"));
    let left_out = found.left_out.iter().filter(|(path, _)| is_level(path));
    let mut faults = found.faults.clone();
    faults.extend(left_out.map(|(path, cause)| format!("{path}: {cause}")));
    vdict! { "levels" => &levels, "chapters" => &found.chapters(), "faults" => faults.join("\n"), "next_path" => &next_path }
}

pub fn is_level(path: &str) -> bool {
    path.to_lowercase().ends_with(".toml")
        && !Library::is_at(path)
        && files::read(path).is_ok_and(|bytes| Design::is_meant_as_level(&bytes))
}

pub fn reorder(folder: &GString, level: u32, place: usize) -> Result<(), String> {
    let levels = Levels::of(folder);
    edit_order(&levels, |list| Campaign::reorder(list, &levels.numbers(), level, place))
}

pub fn head(folder: &GString, level: u32, title: Option<&str>) -> Result<(), String> {
    let levels = Levels::of(folder);
    edit_order(&levels, |list| Campaign::head(list, &levels.numbers(), level, title))
}

/// Takes a file that has been deleted out of its folder's order, if it was a numbered level.
pub fn note_deletion(path: &GString) -> Result<(), String> {
    let Some(level) = Campaign::number_of(&path.to_string()) else { return Ok(()) };
    // The file is gone, so only its neighbors can tell a level from a stage or some other file.
    let others = Levels::of(&path.get_base_dir());
    let was_the_last = others.paths.is_empty() && !others.list.is_empty();
    let was_a_level = was_the_last || others.paths.values().any(|other| is_level(other));
    if !was_a_level || others.paths.contains_key(&level) {
        return Ok(());
    }
    edit_order(&others, |list| Campaign::delete(list, level))
}

fn edit_order(levels: &Levels, change: impl FnOnce(&str) -> String) -> Result<(), String> {
    let (path, file) = (levels.order_path(), levels.order_file().map_err(|it| it.message)?);
    write(&path, &Campaign::edit(&file, change).map_err(|problems| problems.report(&path))?)
}
