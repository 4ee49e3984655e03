//! Reads and replaces level files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use matchthree_rules::swap::{Level, Library};
use matchthree_rules::{AnyLevel, Problems};
use tempfile::NamedTempFile;

use crate::failure::Failure;
use crate::folder;
use crate::libraries::{Libraries, is_library};
use crate::output::shown;

type Parse<T> = fn(&[u8], &Library) -> Result<T, Problems>;

pub struct LevelFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub level: Level,
}

impl LevelFile {
    /// Its path and its name, safe to print.
    pub fn title(&self) -> String {
        format!("{}  {}", shown(&self.path), self.level.name()).trim_end().into()
    }
}

pub fn read(path: &Path) -> Result<Level, Failure> {
    read_with(path, &mut Libraries::default(), AnyLevel::swap)
}

/// Reads a level with the definitions that its folder shares.
fn read_with<T>(path: &Path, libraries: &mut Libraries, parse: Parse<T>) -> Result<T, Failure> {
    let library = libraries.beside(path)?;
    if is_library(path) && path.is_file() {
        return Err(Failure::NoLevel { path: path.into() });
    }
    read_as(path, Level::MAX_BYTES, |bytes| parse(bytes, library))
}

pub fn read_as<T>(
    path: &Path,
    max_bytes: usize,
    parse: impl FnOnce(&[u8]) -> Result<T, Problems>,
) -> Result<T, Failure> {
    // One byte over the limit is enough to have a huge or endless file refused.
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(max_bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::Unreadable { path: path.into(), error })?;
    parse(&bytes).map_err(|problems| Failure::BadLevel { path: path.into(), problems })
}

/// Reads the levels that `arguments` stand for, one at a time. No failure hides another level.
pub fn read_each<T>(
    arguments: &[PathBuf],
    parse: Parse<T>,
) -> impl Iterator<Item = (PathBuf, Result<T, Failure>)> {
    let found = arguments.iter().flat_map(|argument| {
        let mut faults = Vec::new();
        let paths = match argument.is_dir() {
            true => folder::levels(argument, &mut faults).map_err(|it| faults.push(it)),
            false => Ok(vec![argument.clone()]),
        };
        let faults = faults.into_iter().map(|fault| (argument.clone(), Err(fault)));
        paths.into_iter().flatten().map(|path| (path, Ok(()))).chain(faults)
    });
    let mut libraries = Libraries::default();
    found.map(move |(path, found)| {
        let level = found.and_then(|()| read_with(&path, &mut libraries, parse));
        (path, level)
    })
}

/// Reads all the levels that `arguments` stand for, and tells what is wrong with any. Returns
/// the good ones, and the failures.
pub fn read_all(arguments: &[PathBuf]) -> (Vec<LevelFile>, Vec<Failure>) {
    let (mut files, mut failures) = (Vec::new(), Vec::new());
    let parse =
        |bytes: &[u8], library: &Library| Ok((AnyLevel::swap(bytes, library)?, bytes.to_vec()));
    for (path, read) in read_each(arguments, parse) {
        match read {
            Ok((level, bytes)) => files.push(LevelFile { path, bytes, level }),
            Err(failure) => failures.push(failure),
        }
    }
    failures.iter().for_each(Failure::tell);
    (files, failures)
}

/// Writes beside the file and renames, so that a failure leaves it whole.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize()?;
    let permissions = fs::metadata(&path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    draft.write_all(bytes)?;
    draft.as_file().set_permissions(permissions)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
