use godot::classes::Time;
use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::replay::{Mode, Replay};

use crate::files::{self, Failure, LastFailure};

/// How long a replay's inputs are tried out before it is shown. A real game needs far less,
/// but a file can be made to take far more.
const TRIAL_MILLISECONDS: u64 = 250;

/// Reads and checks a replay of any mode, and says which mode can show it.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct ReplayFile {
    replay: Option<Replay>,
    failure: LastFailure,
}

#[godot_api]
impl ReplayFile {
    /// Reads a file. If it is refused, `get_error` says why.
    #[func]
    fn open(&mut self, path: String) -> Error {
        self.replay = self.failure.note(files::read(&path).and_then(|bytes| parse(&bytes, &path)));
        self.failure.code()
    }

    /// The replay's mode, such as `blocks`; empty unless one is open.
    #[func]
    fn get_mode(&self) -> GString {
        self.replay.as_ref().map_or("", |replay| replay.mode().name()).into()
    }

    /// The name of the level, in a replay of swap mode; else empty.
    #[func]
    fn get_level_name(&self) -> String {
        let Some(Replay::Swap(replay)) = &self.replay else { return String::new() };
        replay.start().game().level().name().into()
    }

    /// The replay as `start_replay` takes it; empty unless one is open.
    #[func]
    fn get_text(&self) -> String {
        self.replay.as_ref().map(Replay::to_string).unwrap_or_default()
    }

    /// A line of `file:line:column: cause` for each problem of the last file.
    #[func]
    fn get_error(&self) -> String {
        self.failure.message()
    }
}

/// The replay of one mode, from a file.
pub fn read_as<T: TryFrom<Replay, Error = Mode>>(path: &str) -> Result<T, Failure> {
    of_mode(&files::read(path)?, path, Error::ERR_PARSE_ERROR)
}

/// The replay of one mode, from its text.
pub fn parse_as<T: TryFrom<Replay, Error = Mode>>(text: &str) -> Result<T, Failure> {
    of_mode(text.as_bytes(), "replay", Error::ERR_INVALID_DATA)
}

fn of_mode<T>(bytes: &[u8], name: &str, code: Error) -> Result<T, Failure>
where
    T: TryFrom<Replay, Error = Mode>,
{
    let refusal = |mode: Mode| format!("{name}: it is a replay of {} mode", mode.name());
    parse(bytes, name)?.try_into().map_err(|mode| Failure::new(code, refusal(mode)))
}

fn parse(bytes: &[u8], name: &str) -> Result<Replay, Failure> {
    let (time, mut deadline) = (Time::singleton(), None);
    let has_time = || {
        let now = time.get_ticks_msec();
        now < *deadline.get_or_insert(now + TRIAL_MILLISECONDS)
    };
    Replay::from_bytes_while(bytes, has_time).map_err(|problems| Failure::of_text(&problems, name))
}
