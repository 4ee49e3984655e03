//! The editor's work on files. A level is passed as the bytes of its file, which the scripts keep,
//! so that no work is lost when this library is reloaded.

use godot::prelude::*;
use matchthree_bots::swap::{Bot, Playtest};
use matchthree_rules::swap::Level;

use super::library::{self, Held};
use super::values::{File, outcome};
use super::{disk, settings, view};
use crate::files;
use crate::glue::convert;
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
    fn describe(file: File, library: Held) -> VarDictionary {
        view::describe(file.as_slice(), &library)
    }

    /// The `brushes` and `goals` that a level can use, and the `files` that its elements name.
    #[func]
    fn supplies(file: File, library: Held) -> VarDictionary {
        view::supplies(file.as_slice(), &library)
    }

    /// What the lists of levels show of one, as an `M3Glance` of records.gd.
    #[func]
    fn glance(file: File, library: Held) -> VarDictionary {
        view::glance(file.as_slice(), &library::of(&library))
    }

    /// Starts the level on `board`. Returns why that failed, or nothing.
    #[func]
    fn start(mut board: Gd<GameBoard>, file: File, library: Held, seed: i64) -> String {
        let level = Level::from_bytes(file.as_slice(), &library::of(&library));
        let started = level.map(|level| board.bind_mut().start(Ok(level), seed));
        started.err().iter().map(ToString::to_string).collect()
    }

    /// The cells of the swaps that `bot` makes in a rating's game of this seed, two for each.
    #[func]
    fn bot_moves(file: File, library: Held, bot: String, seed: i64) -> Array<Vector2i> {
        let level = Level::from_bytes(file.as_slice(), &library::of(&library)).ok();
        let playtest =
            level.zip(Bot::named(&bot)).map(|(level, bot)| Playtest { level, bot, seed: 0 });
        let swaps = playtest.iter().flat_map(|playtest| playtest.moves(seed.cast_unsigned()));
        swaps.flat_map(|swap| [swap.from, swap.to]).map(convert::vector).collect()
    }

    /// The file at `path`.
    #[func]
    fn read(path: String) -> VarDictionary {
        outcome(files::read(&path).map_err(|failure| failure.message))
    }

    /// Writes a file in one step. Returns why that failed, or nothing.
    #[func]
    fn write(path: String, file: File) -> String {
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

    /// A folder's `levels` (`number` and `path`), its `chapters`, the `faults` of its order, and the `next_path`.
    #[func]
    fn list_levels(folder: GString) -> VarDictionary {
        disk::list(&folder)
    }

    /// Moves a level to a place, from 0, in `order.txt`. Returns why that failed, or nothing.
    #[func]
    fn reorder(folder: GString, level: u32, place: u32) -> String {
        disk::reorder(&folder, level, place as usize).err().unwrap_or_default()
    }

    /// Has a chapter start at a level in `order.txt`, or if `is_start` is off, none. Returns why
    /// that failed, or nothing.
    #[func]
    fn head(folder: GString, level: u32, is_start: bool, title: String) -> String {
        disk::head(&folder, level, is_start.then_some(&title)).err().unwrap_or_default()
    }

    /// Notes in `order.txt` that a file is deleted. Returns why that failed, or nothing.
    #[func]
    fn note_deletion(path: GString) -> String {
        disk::note_deletion(&path).err().unwrap_or_default()
    }
}
