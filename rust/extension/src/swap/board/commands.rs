//! What scripts can have a GameBoard do.

use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::swap::{Booster, Playthrough};

use super::GameBoard;
use crate::boards::rig::Board;
use crate::files::{self, Failure, replay};
use crate::glue::convert;

#[godot_api(secondary)]
impl GameBoard {
    /// Starts a game in place of any other. The same level, seed and swaps give the same game
    /// everywhere. A bad level changes nothing: see `get_level_error`. Its `elements.toml` and its
    /// pictures are looked for in `res://`.
    #[func]
    fn start_from_text(&mut self, level_toml: String, seed: i64) -> Error {
        self.start(files::parse_level(level_toml.as_bytes(), "level", "res://"), seed)
    }

    /// Like `start_from_text`, with the level in a file, and the elements of that file's folder.
    #[func]
    fn start_from_file(&mut self, path: String, seed: i64) -> Error {
        self.start(files::read_level(&path), seed)
    }

    /// Why the last start failed, a line of `file:line:column: cause` for each problem. Empty if
    /// it did not.
    #[func]
    fn get_level_error(&self) -> String {
        self.failure.message()
    }

    /// Swaps two neighbors and returns true if that is legal; else they slide back. It does
    /// nothing and returns false while the board is paused or another move is playing: with
    /// `overlap_moves`, only one that has yet to touch either piece. In a level with power-ups, the
    /// same cell twice taps the one that is there.
    #[func]
    fn try_swap(&mut self, from: Vector2i, to: Vector2i) -> bool {
        self.named_swap("try_swap", from, to).is_some_and(|swap| self.swap(swap))
    }

    /// Skips the intro or the finale if one is playing, as a tap on the board does.
    #[func]
    fn skip(&mut self) {
        self.wake();
    }

    /// Whether `use_booster` would take this booster now. `undo` and `more_moves` can also rescue
    /// a game that is lost.
    #[func]
    fn can_use_booster(&self, booster: String) -> bool {
        convert::booster(&booster).is_some_and(|booster| self.allows(booster))
    }

    /// Uses `shuffle`, `undo` or `more_moves` at once, or aims `hammer` or `free_swap`, which the
    /// player's next tap or swap then uses. Returns false if that cannot be done now. It is free:
    /// GameManager's `use_booster` is the one that spends the player's.
    #[func]
    fn use_booster(&mut self, booster: String) -> bool {
        convert::booster(&booster).is_some_and(|booster| self.take_booster(booster, false))
    }

    /// The booster that is waiting for the player's tap or swap, or an empty string.
    #[func]
    fn get_aimed_booster(&self) -> GString {
        self.aimed().map_or("", Booster::name).into()
    }

    /// Puts an aimed booster away unused.
    #[func]
    fn cancel_booster(&mut self) {
        self.session.iter_mut().for_each(|session| session.aimed = None);
    }

    /// The game as text, with its level, for `restore_snapshot`. It is the settled state, so it
    /// can be taken in the middle of a cascade. Empty if there is no game.
    #[func]
    pub fn get_snapshot(&self) -> String {
        let snapshot = self.playthrough().map(Playthrough::snapshot);
        snapshot.and_then(|it| it.map_err(|why| godot_error!("{why}")).ok()).unwrap_or_default()
    }

    /// Goes on from a snapshot exactly as the game would have. A bad one changes nothing: see
    /// `get_level_error`. A GameManager of this board takes the game on, if it is of the level
    /// being played or of one in its campaign.
    #[func]
    pub fn restore_snapshot(&mut self, snapshot: String) -> Error {
        let resumed = Playthrough::resume(&snapshot);
        let resumed = resumed.map_err(|it| Failure::new(Error::ERR_PARSE_ERROR, it.to_string()));
        let used = self.session.as_mut().map(|it| std::mem::take(&mut it.used));
        let code = self.open(resumed);
        if let Some(session) = &mut self.session {
            session.used = used.unwrap_or_default();
            session.is_restored |= code == Error::OK;
        }
        code
    }

    /// The game so far as the text of a replay file. Empty if there is no game.
    #[func]
    fn get_replay(&self) -> String {
        self.playthrough().map(|it| it.replay().to_string()).unwrap_or_default()
    }

    /// Plays a replay file by itself, taking no input. `settled` comes once, at its end. A bad
    /// one changes nothing: see `get_level_error`.
    #[func]
    fn watch_replay(&mut self, path: String) -> Error {
        self.watch(replay::read_as(&path))
    }
}
