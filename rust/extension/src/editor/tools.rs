//! The editor's work on files. A level is passed as the bytes of its file, which the scripts keep,
//! so that no work is lost when this library is reloaded.

use godot::prelude::*;
use matchthree_rules::swap::Level;
use matchthree_rules::swap::level::design::Design;

use super::library::{self, Held};
use super::values::{first, outcome};
use super::{disk, settings, trial, view};
use crate::files;
use crate::swap::board::GameBoard;

/// Internal to the level editor: reads and writes level files. A method that gives a
/// file gives a dictionary with either `file` or `error`.
#[derive(GodotClass)]
#[class(no_init, tool, internal, base = RefCounted)]
struct MatchThreeLevelTools;

#[godot_api]
impl MatchThreeLevelTools {
    /// The bots, colors, kinds of element and ranges that the editor offers.
    #[func]
    fn catalog() -> VarDictionary {
        view::catalog()
    }

    /// The plain values that any level has.
    #[func]
    fn settings() -> Array<VarDictionary> {
        settings::described()
    }

    /// What a level file holds, and its problems.
    #[func]
    fn describe(file: PackedByteArray, library: Held) -> VarDictionary {
        view::describe(file.as_slice(), &library)
    }

    /// The `brushes` and `goals` that a level can use, and the `files` that its elements name.
    #[func]
    fn supplies(file: PackedByteArray, library: Held) -> VarDictionary {
        view::supplies(file.as_slice(), &library)
    }

    /// The level's `name` and its first `problem`. Either may be empty.
    #[func]
    fn glance(file: PackedByteArray, library: Held) -> VarDictionary {
        let (file, library) = (file.as_slice(), library::of(&library));
        let (name, problem) = match Level::from_bytes(file, &library) {
            Ok(level) => (level.name().to_owned(), String::new()),
            Err(problems) => (
                Design::read(file, &library).map(|it| it.settings.name).unwrap_or_default(),
                first(problems),
            ),
        };
        vdict! { "name" => name, "problem" => problem }
    }

    /// Starts the level on `board`. Returns why that failed, or nothing.
    #[func]
    fn start(board: Gd<GameBoard>, file: PackedByteArray, library: Held) -> String {
        let level = Level::from_bytes(file.as_slice(), &library::of(&library));
        trial::start(board, level.map_err(|problems| problems.to_string()))
    }

    /// The file at `path`.
    #[func]
    fn read(path: String) -> VarDictionary {
        outcome(files::read(&path).map_err(|failure| failure.message))
    }

    /// Writes a file in one step. Returns why that failed, or nothing.
    #[func]
    fn write(path: String, file: PackedByteArray) -> String {
        disk::write(&path, file.as_slice()).err().unwrap_or_default()
    }

    /// The `name` by which the elements of `folder` reach the file at `path`, or an `error`. One
    /// from outside the project is first copied into the folder: the name then `is_copy`.
    #[func]
    fn adopt(path: GString, folder: GString) -> VarDictionary {
        match disk::adopt(&path, &folder) {
            Ok((name, is_copy)) => vdict! { "name" => &name, "is_copy" => is_copy },
            Err(error) => vdict! { "error" => error },
        }
    }

    /// Whether the file at `path` is meant as a level, however faulty.
    #[func]
    fn is_level(path: String) -> bool {
        disk::is_level(&path)
    }

    /// A folder's `levels` (`number` and `path`), the `faults` of its order, and the `next_path`.
    #[func]
    fn list_levels(folder: GString) -> VarDictionary {
        disk::list(&folder)
    }

    /// Moves a level to a place, from 0, in `order.txt`. Returns why that failed, or nothing.
    #[func]
    fn reorder(folder: GString, level: u32, place: u32) -> String {
        disk::reorder(&folder, level, place as usize).err().unwrap_or_default()
    }

    /// Notes in `order.txt` that a file is deleted. Returns why that failed, or nothing.
    #[func]
    fn note_deletion(path: GString) -> String {
        disk::note_deletion(&path).err().unwrap_or_default()
    }
}
