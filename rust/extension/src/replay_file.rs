use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::replay::{Mode, Replay};

use crate::files::{self, Failure};

/// Reads and checks a replay of any mode, and says which mode can show it.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct ReplayFile {
    replay: Option<Replay>,
    error: String,
}

#[godot_api]
impl ReplayFile {
    /// Reads a file. If it is refused, `get_error` says why.
    #[func]
    fn open(&mut self, path: String) -> Error {
        let replay = files::read(&path).and_then(|bytes| parse(&bytes, &path));
        self.error =
            replay.as_ref().err().map(|failure| failure.message.clone()).unwrap_or_default();
        let code = replay.as_ref().map_or_else(Failure::report, |_| Error::OK);
        self.replay = replay.ok();
        code
    }

    /// The replay's mode, such as `blocks`; empty unless one is open.
    #[func]
    fn get_mode(&self) -> GString {
        self.replay.as_ref().map_or("", |replay| replay.mode().name()).into()
    }

    /// The replay as `start_replay` takes it; empty unless one is open.
    #[func]
    fn get_text(&self) -> String {
        self.replay.as_ref().map(Replay::to_string).unwrap_or_default()
    }

    /// A line of `file:line:column: cause` for each problem of the last file.
    #[func]
    fn get_error(&self) -> String {
        self.error.clone()
    }
}

/// The replay of one mode.
pub fn parse_as<T: TryFrom<Replay, Error = Mode>>(text: &str) -> Result<T, Failure> {
    parse(text.as_bytes(), "replay")?.try_into().map_err(|mode: Mode| {
        Failure::new(Error::ERR_INVALID_DATA, format!("replay: it is of {} mode", mode.name()))
    })
}

fn parse(bytes: &[u8], name: &str) -> Result<Replay, Failure> {
    Replay::from_bytes(bytes).map_err(|problems| Failure::of_text(&problems, name))
}
