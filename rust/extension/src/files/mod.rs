//! Reading through Godot, which alone can see into `res://` and `user://` on every platform.

pub mod levels;
pub mod replay;

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use godot::classes::file_access::ModeFlags;
use godot::classes::{FileAccess, ResourceLoader};
use godot::global::{Error, error_string};
use godot::prelude::*;
use matchthree_rules::swap::{Level, Library};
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

/// Why the last start or read of a class failed, for a script to ask.
#[derive(Default)]
pub struct LastFailure(Option<Failure>);

impl LastFailure {
    /// Keeps and reports the failure of `read`, or forgets the last one.
    pub fn note<T>(&mut self, read: Result<T, Failure>) -> Option<T> {
        self.0 = read.as_ref().err().inspect(|failure| _ = failure.report()).cloned();
        read.ok()
    }

    pub fn code(&self) -> Error {
        self.0.as_ref().map_or(Error::OK, |failure| failure.code)
    }

    pub fn message(&self) -> String {
        self.0.iter().map(|failure| failure.message.as_str()).collect()
    }
}

pub fn parsed<T>(path: &str, parse: fn(&[u8]) -> Result<T, Problems>) -> Result<T, Failure> {
    parse(&read(path)?).map_err(|problems| Failure::of_text(&problems, path))
}

pub fn read(path: &str) -> Result<Vec<u8>, Failure> {
    let mut file = FileAccess::open(path, ModeFlags::READ)
        .ok_or_else(|| Failure::of_file(FileAccess::get_open_error(), path, "read it"))?;
    let length = file.get_length().min(MAX_BYTES);
    Ok(file.get_buffer(length.cast_signed()).to_vec())
}

/// The level in a file, with the elements of its folder.
pub fn read_level(path: &str) -> Result<Level, Failure> {
    if Library::is_at(path) {
        let message = format!("{path}: this file holds the elements of a folder, and is no level");
        return Err(Failure::new(Error::ERR_INVALID_PARAMETER, message));
    }
    parse_level(&read(path)?, path, &folder_of(path))
}

pub fn parse_level(bytes: &[u8], name: &str, folder: &str) -> Result<Level, Failure> {
    let level = AnyLevel::swap(bytes, &library(folder)?);
    level.map_err(|problems| Failure::of_text(&problems, name))
}

/// The built-in elements, and those of the folder's `elements.toml` if it has one.
pub fn library(folder: &str) -> Result<Library, Failure> {
    type Parsed = (Vec<u8>, Result<Library, Problems>);
    /// The last file that was parsed, as a campaign's levels all ask for the same.
    static LAST: Mutex<Option<Parsed>> = Mutex::new(None);

    let path = beside(folder, Library::FILE);
    if !FileAccess::file_exists(&path) {
        return Ok(Library::default().in_folder(folder));
    }
    let (bytes, mut last) = (read(&path)?, LAST.lock().unwrap_or_else(PoisonError::into_inner));
    last.take_if(|(known, _)| *known != bytes);
    match &last.get_or_insert_with(|| (bytes.clone(), Library::from_bytes(&bytes))).1 {
        Ok(library) => Ok(library.clone().in_folder(folder)),
        Err(problems) => Err(Failure::of_text(problems, &path)),
    }
}

pub fn folder_of(path: &str) -> String {
    GString::from(path).get_base_dir().to_string()
}

/// The path of a file that a level in `folder` names.
pub fn beside(folder: &str, name: &str) -> String {
    let is_whole = GString::from(name).is_absolute_path();
    if is_whole { name.into() } else { GString::from(folder).path_join(name).to_string() }
}

/// What Godot has made of a file of the project.
pub fn imported<T: Inherits<Resource>>(path: &str) -> Option<Gd<T>> {
    ResourceLoader::singleton().exists(path).then(|| try_load(path).ok())?
}

/// For what is wrong with a file that is asked for again and again.
pub fn warn_once(message: &str) {
    static GIVEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if GIVEN.lock().unwrap_or_else(PoisonError::into_inner).insert(message.into()) {
        godot_warn!("{message}");
    }
}
