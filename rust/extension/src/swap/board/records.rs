//! Snapshots and replays as scripts use them.

use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::swap::{Level, Playthrough};

use super::GameBoard;
use crate::files::Failure;
use crate::files::replay;

#[godot_api(secondary)]
impl GameBoard {
    /// The game as text, with its level, for `restore_snapshot`. It is the settled state, so it
    /// can be taken in the middle of a cascade. Empty if there is no game.
    #[func]
    pub fn get_snapshot(&self) -> String {
        let snapshot = self.session.as_ref().map(|session| session.playthrough.snapshot());
        snapshot
            .and_then(|text| text.inspect_err(|error| godot_error!("{error}")).ok())
            .unwrap_or_default()
    }

    /// Goes on from a snapshot exactly as the game would have. A bad one changes nothing: see
    /// `get_level_error`. A GameManager of this board takes the game on, if it is of the level
    /// being played or of one in its campaign.
    #[func]
    pub fn restore_snapshot(&mut self, snapshot: String) -> Error {
        let resumed = Playthrough::resume(&snapshot);
        let resumed = resumed.map_err(|it| Failure::new(Error::ERR_PARSE_ERROR, it.to_string()));
        let used = self.take_used_boosters();
        let code = self.open(resumed);
        if let Some(session) = &mut self.session {
            session.used = used;
            session.is_restored |= code == Error::OK;
        }
        code
    }

    /// The game so far as the text of a replay file. Empty if there is no game.
    #[func]
    fn get_replay(&self) -> String {
        self.session
            .as_ref()
            .map(|session| session.playthrough.replay().to_string())
            .unwrap_or_default()
    }

    /// Plays a replay file by itself, taking no input. `settled` comes once, at its end. A bad
    /// one changes nothing: see `get_level_error`.
    #[func]
    fn watch_replay(&mut self, path: String) -> Error {
        self.watch(replay::read_as(&path))
    }
}

impl GameBoard {
    /// The game's level, if a script has restored it.
    pub(crate) fn restored_level(&self) -> Option<Level> {
        let session = self.session.as_ref().filter(|session| session.is_restored)?;
        Some(session.playthrough.game().level().clone())
    }
}
