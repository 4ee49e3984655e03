//! The one class of the editor's tools. Its methods stand in the files that do their work.

use godot::prelude::*;
use matchthree_bots::swap::{Bot, Playtest};
use matchthree_rules::swap::Level;

use super::library::{self, Held};
use super::values::File;
use crate::glue::convert;
use crate::swap::board::GameBoard;

/// Internal to the level editor. A level is passed as the bytes of its file, which the scripts keep,
/// so that no work is lost when this library is reloaded. A method that gives a file gives a
/// dictionary with either `file` or `error`.
#[derive(GodotClass)]
#[class(no_init, tool, internal, base = RefCounted)]
pub struct MatchThreeLevelTools;

#[godot_api]
impl MatchThreeLevelTools {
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
}
