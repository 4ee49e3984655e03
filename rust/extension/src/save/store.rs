//! The save on disk. Beside it lie `.bak`, a copy, and `.old`, the save before. Each is written
//! under another name and then renamed, so at any moment at least one of them is whole.

use std::fs::File;

use godot::classes::file_access::ModeFlags;
use godot::classes::{DirAccess, FileAccess};
use godot::global::Error;
use godot::prelude::*;
use matchthree_save_text as save_text;

use super::format::{Decoder, Save};
use super::{browser, flush, lock};
use crate::files::{self, Failure};

const BACKUP: &str = ".bak";
const PREVIOUS: &str = ".old";
const UNFINISHED: &str = ".tmp";
const DAMAGED: &str = ".damaged";
/// In a browser: the count of writes that this tab's files have reached.
const REVISION: &str = ".revision";
const IS_IN_BROWSER: bool = cfg!(target_family = "wasm");

/// While one is open, no other copy of the program reads or writes the save. A second one in
/// this copy would wait for ever.
pub struct Store {
    pub path: String,
    _turn: Option<File>,
}

#[derive(Default)]
pub struct Loaded {
    pub save: Option<Save>,
    /// What `save` was read from.
    pub bytes: Vec<u8>,
    /// What to tell the player, if a damaged file was set aside.
    pub recovery: Option<String>,
    /// Why the file that is there must not be replaced.
    pub protection: Option<Failure>,
}

impl Store {
    /// A link is followed, as renaming would replace it.
    pub fn open(path: &GString) -> Self {
        let (folder, name) = (path.get_base_dir(), path.get_file());
        let link = DirAccess::open(&folder).filter(|folder| folder.clone().is_link(&name));
        let path = match link.map(|mut folder| folder.read_link(&name)) {
            Some(target) if target.is_relative_path() => folder.path_join(&target),
            Some(target) => target,
            None => path.clone(),
        };
        let path = path.to_string();
        if !IS_IN_BROWSER {
            return Self { _turn: lock::take(&path), path };
        }
        let store = Self { path, _turn: None };
        store.catch_up_with_other_tabs();
        store
    }

    /// Like [`Self::open`], but makes the folder first, so that there is one to lock. If that
    /// fails, the write says so.
    pub fn open_to_write(path: &GString) -> Self {
        _ = make_folder_of(&path.to_string());
        Self::open(path)
    }

    /// Reads the save, or else the latest whole backup, which then takes its place. What is sound
    /// in a damaged save, or in a file that only has a developer's keys, goes on top of that.
    pub fn load(&self, decoder: &mut Decoder) -> Loaded {
        let mut loaded = Loaded::default();
        let (mut damage, mut remains) = (Vec::new(), None);
        let mut is_in_place = true;
        for suffix in ["", BACKUP, PREVIOUS] {
            let path = self.with(suffix);
            if !FileAccess::file_exists(&path) {
                continue;
            }
            let outcome = files::read(&path).and_then(|bytes| match decoder.decode(&bytes) {
                Ok(save) if save.is_foreign() => {
                    remains.get_or_insert(save);
                    Ok(None)
                }
                Ok(save) => Ok(Some((save, bytes))),
                // What this version takes for damage may be a later one's format.
                Err(_) if Save::claims_to_be_newer(&bytes) => Err(self.newer()),
                Err(cause) => {
                    damage.push(format!(
                        "{path} is damaged ({cause}) and is kept as {}.",
                        self.set_aside(&path)?
                    ));
                    remains = remains.take().or_else(|| salvage(&bytes));
                    Ok(None)
                }
            });
            match outcome {
                Ok(None) => {}
                Err(failure) => _ = loaded.protection.get_or_insert(failure),
                Ok(Some((save, bytes))) => {
                    (loaded.save, loaded.bytes, is_in_place) =
                        (Some(save), bytes, suffix.is_empty());
                    break;
                }
            }
        }
        let outcome = match (&loaded.save, &remains) {
            (Some(_), Some(_)) => "Its sound lines were loaded, and the rest from the backup.",
            (Some(_), None) => "The backup was loaded.",
            (None, Some(_)) => "Its sound lines were loaded.",
            (None, None) => "There is no backup.",
        };
        if let Some(remains) = remains {
            let save = loaded.save.get_or_insert_default();
            save.overlay(&remains);
            // A sound file is left as it is until there is something to write.
            (loaded.bytes, is_in_place) = (save.encode().into(), damage.is_empty());
        }
        if !is_in_place && loaded.protection.is_none() {
            self.restore(&loaded.bytes);
        }
        if loaded.save.as_ref().is_some_and(Save::is_newer) {
            loaded.protection = Some(self.newer());
        }
        loaded.recovery = (!damage.is_empty()).then(|| format!("{} {outcome}", damage.join(" ")));
        loaded
    }

    pub fn write(&self, text: &str) -> Result<(), Failure> {
        self.write_files(text).and_then(|()| self.share_with_other_tabs(text))
    }

    /// Removes the save and all its copies.
    pub fn clear(&self) -> Result<(), Failure> {
        self.clear_files().and_then(|()| self.share_with_other_tabs(""))
    }

    fn catch_up_with_other_tabs(&self) {
        if let Some((revision, text)) = browser::newer_than(&self.path, self.revision())
            && if text.is_empty() { self.clear_files() } else { self.write_files(&text) }.is_ok()
        {
            self.set_revision(revision);
        }
    }

    fn share_with_other_tabs(&self, text: &str) -> Result<(), Failure> {
        if IS_IN_BROWSER {
            let revision = self.revision().saturating_add(1);
            browser::share(&self.path, revision, text)?;
            self.set_revision(revision);
        }
        Ok(())
    }

    fn revision(&self) -> u32 {
        let text = files::read(&self.with(REVISION)).unwrap_or_default();
        String::from_utf8_lossy(&text).parse().unwrap_or(0)
    }

    fn set_revision(&self, revision: u32) {
        if let Some(mut file) = FileAccess::open(&self.with(REVISION), ModeFlags::WRITE) {
            file.store_string(&revision.to_string());
        }
    }

    fn write_files(&self, text: &str) -> Result<(), Failure> {
        self.stage(text.as_bytes())?;
        // Until the new save is on the disk, only the one before it would outlast a power cut.
        flush::wait();
        if FileAccess::file_exists(&self.path) {
            // The copy is loaded before `.old`, so it must never be the older of the two.
            remove(&self.with(BACKUP))?;
            rename(&self.path, &self.with(PREVIOUS))?;
        }
        rename(&self.with(UNFINISHED), &self.path)?;
        // The save is safe even if its copy cannot be made.
        _ = self
            .stage(text.as_bytes())
            .and_then(|()| rename(&self.with(UNFINISHED), &self.with(BACKUP)));
        flush::begin(&self.path);
        Ok(())
    }

    /// The save goes last, so that no copy comes back for it.
    fn clear_files(&self) -> Result<(), Failure> {
        flush::wait();
        let damaged: Vec<String> =
            self.damaged_names().take_while(|path| FileAccess::file_exists(path)).collect();
        let copies = [UNFINISHED, PREVIOUS, BACKUP, ""].map(|suffix| self.with(suffix));
        damaged.iter().chain(&copies).try_for_each(|path| remove(path))
    }

    /// If this fails, the file that `bytes` come from is still there.
    fn restore(&self, bytes: &[u8]) {
        _ = self.stage(bytes).and_then(|()| rename(&self.with(UNFINISHED), &self.path));
    }

    /// Writes the unfinished file and reads it back, as a full disk may show no sooner.
    fn stage(&self, bytes: &[u8]) -> Result<(), Failure> {
        make_folder_of(&self.path)?;
        let path = self.with(UNFINISHED);
        let mut file = FileAccess::open(&path, ModeFlags::WRITE).ok_or_else(|| {
            Failure::of_file(FileAccess::get_open_error(), &self.path, "write it")
        })?;
        let is_stored = file.store_buffer(&PackedByteArray::from(bytes));
        file.close();
        if is_stored && files::read(&path)? == bytes {
            return Ok(());
        }
        DirAccess::remove_absolute(&path);
        Err(Failure::new(
            Error::ERR_FILE_CANT_WRITE,
            format!("{}: cannot write it; the disk may be full", self.path),
        ))
    }

    fn newer(&self) -> Failure {
        let cause = "it was written by a newer version of the game, and is left as it is";
        Failure::new(Error::ERR_FILE_UNRECOGNIZED, format!("{}: {cause}", self.path))
    }

    fn set_aside(&self, path: &str) -> Result<String, Failure> {
        let free =
            self.damaged_names().find(|name| !FileAccess::file_exists(name)).unwrap_or_default();
        rename(path, &free).map(|()| free)
    }

    fn damaged_names(&self) -> impl Iterator<Item = String> {
        (1..u32::MAX).map(|number| self.with(&format!("{DAMAGED}-{number}")))
    }

    fn with(&self, suffix: &str) -> String {
        format!("{}{suffix}", self.path)
    }
}

fn salvage(bytes: &[u8]) -> Option<Save> {
    // Of a file that is no save at all, any line with a `=` may be left.
    Save::decode(save_text::salvage(bytes)?.as_bytes()).ok().filter(|save| !save.is_foreign())
}

fn make_folder_of(path: &str) -> Result<(), Failure> {
    let folder = GString::from(path).get_base_dir();
    if folder.is_empty() || DirAccess::dir_exists_absolute(&folder) {
        return Ok(());
    }
    check(DirAccess::make_dir_recursive_absolute(&folder), path, "make its folder")
}

fn remove(path: &str) -> Result<(), Failure> {
    if !FileAccess::file_exists(path) {
        return Ok(());
    }
    check(DirAccess::remove_absolute(path), path, "remove it")
}

fn rename(from: &str, to: &str) -> Result<(), Failure> {
    check(DirAccess::rename_absolute(from, to), to, "replace it")
}

fn check(code: Error, path: &str, doing: &str) -> Result<(), Failure> {
    if code == Error::OK { Ok(()) } else { Err(Failure::of_file(code, path, doing)) }
}
