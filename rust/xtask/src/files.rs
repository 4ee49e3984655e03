//! File operations whose errors name the file, and whose results are never seen half made.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))
}

/// Makes `path` an empty folder, whatever it held.
pub fn empty_folder(path: &Path) -> Result<()> {
    remove_folder(path)?;
    create_folder(path)
}

pub fn remove_folder(path: &Path) -> Result<()> {
    match fs::remove_dir_all(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot remove {}", path.display())),
    }
}

pub fn remove(path: &Path) -> Result<()> {
    fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))
}

pub fn rename(from: &Path, to: &Path) -> Result<()> {
    fs::rename(from, to)
        .with_context(|| format!("cannot move {} to {}", from.display(), to.display()))
}

/// Writes by rename, so that a program with the old file loaded keeps it. A file that already
/// has these contents is left alone, which spares Godot a reload.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let contents = contents.as_ref();
    if fs::read(path).is_ok_and(|old| old == contents) {
        return Ok(());
    }
    let folder = path.parent().context("a file needs a folder")?;
    create_folder(folder)?;
    let failed = || format!("cannot write {}", path.display());
    let draft = tempfile::Builder::new()
        .make_in(folder, |draft| fs::write(draft, contents))
        .with_context(failed)?;
    draft.persist(path).map_err(|error| error.error).with_context(failed)
}

/// Copies contents as [`write`] does.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    write(to, read(from)?)
}

pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    under(from)?.iter().try_for_each(|file| copy(file, &to.join(relative(file, from))))
}

#[cfg(unix)]
pub fn make_executable(path: &Path) -> Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))
        .with_context(|| format!("cannot make {} executable", path.display()))
}

#[cfg(not(unix))]
pub fn make_executable(_: &Path) -> Result<()> {
    Ok(())
}

/// The files under `folder`, in order, leaving out hidden folders.
pub fn under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let entries = fs::read_dir(folder);
    for entry in entries.with_context(|| format!("cannot list {}", folder.display()))? {
        let entry = entry?;
        if !entry.file_type()?.is_dir() {
            files.push(entry.path());
        } else if !name(&entry.path()).starts_with('.') {
            files.extend(under(&entry.path())?);
        }
    }
    files.sort();
    Ok(files)
}

/// The last part of a path.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// `path` from `base`, with forward slashes as in Godot and in zip files.
pub fn relative(path: &Path, base: &Path) -> String {
    path.strip_prefix(base).unwrap_or(path).to_string_lossy().replace('\\', "/")
}

/// Keeps other runs out until the result is dropped. The system frees the lock of a killed run.
pub fn lock(path: &Path) -> Result<File> {
    create_folder(path.parent().context("a lock needs a folder")?)?;
    let failed = || format!("cannot lock {}", path.display());
    let file = File::options().create(true).append(true).read(true).open(path);
    let file = file.with_context(failed)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            step!("Waiting for another xtask, which holds {}", path.display());
            file.lock().with_context(failed)?;
        }
        result => result.with_context(failed)?,
    }
    Ok(file)
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_reader_of_the_old_file_keeps_it_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("bin/library");
        write(&path, "old").unwrap();
        let mut reader = File::open(&path).unwrap();
        write(&path, "new").unwrap();
        let mut seen = String::new();
        reader.read_to_string(&mut seen).unwrap();
        assert_eq!((seen.as_str(), read_text(&path).unwrap().as_str()), ("old", "new"));
        assert_eq!(under(folder.path()).unwrap(), [path]);
    }
}
