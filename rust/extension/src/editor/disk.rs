//! The files of a folder of levels.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use godot::classes::ProjectSettings;
use godot::prelude::*;
use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::Library;
use matchthree_rules::swap::level::design::Design;

use super::tools::MatchThreeLevelTools;
use super::values::outcome;
use crate::files;
use crate::files::levels::{Levels, files_in};

#[godot_api(secondary)]
impl MatchThreeLevelTools {
    /// The file at `path`.
    #[func]
    fn read(path: String) -> VarDictionary {
        outcome(files::read(&path).map_err(|failure| failure.message))
    }

    /// Replaces or creates a file in one step. Returns why that failed, or nothing.
    #[func]
    fn write(path: String, file: PackedByteArray) -> String {
        let real = PathBuf::from(ProjectSettings::singleton().globalize_path(&path).to_string());
        // A link is followed, and not replaced.
        let failure = replace(&real.canonicalize().unwrap_or(real), file.as_slice()).err();
        failure.map(|error| format!("{path}: cannot write it: {error}")).unwrap_or_default()
    }

    /// The `name` by which the elements of `folder` reach the file at `path`, or an `error`. One
    /// from outside the project is first copied into the folder: the name then `is_copy`.
    #[func]
    fn adopt(path: GString, folder: GString) -> VarDictionary {
        let settings = ProjectSettings::singleton();
        let (local, inside) =
            (settings.localize_path(&path), format!("{}/", folder.trim_suffix("/")));
        if local.begins_with("res://") {
            return vdict! { "name" => &local.trim_prefix(&inside), "is_copy" => false };
        }
        let read = |path: &GString| fs::read(settings.globalize_path(path).to_string());
        let bytes = match read(&path) {
            Ok(bytes) => bytes,
            Err(error) => return vdict! { "error" => format!("{path}: cannot read it: {error}") },
        };
        let (mut name, stem) = (path.get_file(), path.get_file().get_basename());
        // Another file of that name is left alone.
        for number in 2.. {
            if !read(&folder.path_join(&name)).is_ok_and(|there| there != bytes) {
                break;
            }
            name = format!("{stem}_{number}.{}", path.get_extension()).as_str().into();
        }
        match Self::write(folder.path_join(&name).into(), bytes.into()) {
            error if error.is_empty() => vdict! { "name" => &name, "is_copy" => true },
            error => vdict! { "error" => error },
        }
    }

    /// A folder's `levels` (`number` and `path`), first the numbered ones in the order of play; its
    /// `chapters`; the `faults` of its order; and the `next_path`, for a new level.
    #[func]
    fn list_levels(folder: GString) -> VarDictionary {
        let found = Levels::of(&folder);
        let mut others = files_in(&folder);
        others.retain(|path| !found.paths.values().any(|it| it == path) && is_level(path));
        let numbered = found.campaign.order().iter().map(|&it| (it, found.paths[&it].clone()));
        let entry = |(number, path): (u32, String)| vdict! { "number" => number, "path" => path };
        let levels = numbered.chain(others.into_iter().map(|path| (0, path))).map(entry);
        let next = Campaign::next_number(&found.list, &found.numbers());
        let left_out = found.left_out.iter().filter(|(path, _)| is_level(path));
        let mut faults = found.faults.clone();
        faults.extend(left_out.map(|(path, cause)| format!("{path}: {cause}")));
        vdict! {
            "levels" => &Array::from_iter(levels),
            "chapters" => &found.chapters(),
            "faults" => faults.join("\n"),
            "next_path" => &folder.path_join(&format!("{next:03}.toml")),
        }
    }

    /// Whether the file at `path` is meant as a level, however faulty.
    #[func]
    fn is_level(path: String) -> bool {
        is_level(&path)
    }

    /// Moves a level to a place, from 0, in `order.txt`. Returns why that failed, or nothing.
    #[func]
    fn reorder(folder: GString, level: u32, place: u32) -> String {
        let all = Levels::of(&folder);
        edit_order(&all, |list| Campaign::reorder(list, &all.numbers(), level, place as usize))
    }

    /// Likewise has a chapter start at a level, or if `is_start` is off, none.
    #[func]
    fn head(folder: GString, level: u32, is_start: bool, title: String) -> String {
        let (all, title) = (Levels::of(&folder), is_start.then_some(title.as_str()));
        edit_order(&all, |list| Campaign::head(list, &all.numbers(), level, title))
    }

    /// Likewise takes a file that has been deleted out of the order, if it was a numbered level.
    #[func]
    fn note_deletion(path: GString) -> String {
        let Some(level) = Campaign::number_of(&path.to_string()) else { return String::new() };
        // The file is gone, so only its neighbors can tell a level from a stage or some other file.
        let others = Levels::of(&path.get_base_dir());
        let was_the_last = others.paths.is_empty() && !others.list.is_empty();
        let was_a_level = was_the_last || others.paths.values().any(|other| is_level(other));
        if !was_a_level || others.paths.contains_key(&level) {
            return String::new();
        }
        edit_order(&others, |list| Campaign::delete(list, level))
    }
}

/// Godot's own rename deletes the target first on Windows.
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

fn is_level(path: &str) -> bool {
    path.to_lowercase().ends_with(".toml")
        && !Library::is_at(path)
        && files::read(path).is_ok_and(|bytes| Design::is_meant_as_level(&bytes))
}

fn edit_order(levels: &Levels, change: impl FnOnce(&str) -> String) -> String {
    let (path, file) = (levels.order_path(), levels.order_file().map_err(|it| it.message));
    let edited = file.and_then(|it| Campaign::edit(&it, change).map_err(|why| why.report(&path)));
    edited.map_or_else(|error| error, |file| MatchThreeLevelTools::write(path, file.into()))
}
