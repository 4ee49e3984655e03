//! Reading through Godot, which alone can see into `res://` and `user://` on every platform.

use godot::classes::FileAccess;
use godot::classes::file_access::ModeFlags;
use godot::global::{Error, error_string};
use godot::prelude::*;
use matchthree_rules::swap::Level;
use matchthree_rules::{AnyLevel, Problems, printable};

/// More than any format allows, so that a parser sees that a file is too large and says so.
const MAX_BYTES: u64 = 2 << 20;

/// What went wrong: a code to return to a script, and a message that names the place and the cause.
#[derive(Clone, Debug)]
pub struct Failure {
    pub code: Error,
    pub message: String,
}

impl Failure {
    pub fn new(code: Error, message: impl Into<String>) -> Self {
        // It may quote a path or a name, and end up in a label.
        let lines: Vec<String> = message.into().lines().map(printable).collect();
        Self { code, message: lines.join("\n") }
    }

    pub fn of_file(code: Error, path: &str, doing: &str) -> Self {
        Self::new(code, format!("{path}: cannot {doing}: {}", error_string(code.ord().into())))
    }

    pub fn of_text(problems: &Problems, name: &str) -> Self {
        Self::new(Error::ERR_PARSE_ERROR, problems.report(name))
    }

    /// Prints the message as an error and returns the code.
    pub fn report(&self) -> Error {
        godot_error!("{}", self.message);
        self.code
    }
}

pub fn read(path: &str) -> Result<Vec<u8>, Failure> {
    let mut file = FileAccess::open(path, ModeFlags::READ)
        .ok_or_else(|| Failure::of_file(FileAccess::get_open_error(), path, "read it"))?;
    let length = file.get_length().min(MAX_BYTES);
    Ok(file.get_buffer(length.cast_signed()).to_vec())
}

pub fn read_level(path: &str) -> Result<Level, Failure> {
    parse_level(&read(path)?, path)
}

pub fn parse_level(bytes: &[u8], name: &str) -> Result<Level, Failure> {
    AnyLevel::swap(bytes).map_err(|problems| Failure::of_text(&problems, name))
}
