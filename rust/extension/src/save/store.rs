//! The save on disk. Beside it lie `.bak`, a copy, and `.old`, the save before. Each is written
//! under another name and then renamed, so at any moment at least one of them is whole.

use godot::classes::file_access::ModeFlags;
use godot::classes::{DirAccess, FileAccess};
use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::save_text;

use super::flush;
use super::format::Save;
use crate::files::{self, Failure};

const BACKUP: &str = ".bak";
const PREVIOUS: &str = ".old";
const UNFINISHED: &str = ".tmp";
const DAMAGED: &str = ".damaged";

pub struct Store {
    pub path: String,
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
    pub fn at(path: &GString) -> Self {
        let (folder, name) = (path.get_base_dir(), path.get_file());
        let link = DirAccess::open(&folder).filter(|folder| folder.clone().is_link(&name));
        let path = match link.map(|mut folder| folder.read_link(&name)) {
            Some(target) if target.is_relative_path() => folder.path_join(&target),
            Some(target) => target,
            None => path.clone(),
        };
        Self { path: path.to_string() }
    }

    /// Reads the save, or else the latest whole backup, which then takes its place.
    pub fn load(&self) -> Loaded {
        let mut loaded = Loaded::default();
        let (mut damage, mut remains) = (Vec::new(), Vec::new());
        for suffix in ["", BACKUP, PREVIOUS] {
            let path = self.with(suffix);
            if !FileAccess::file_exists(&path) {
                continue;
            }
            let outcome = files::read(&path).and_then(|bytes| match Save::decode(&bytes) {
                Ok(save) => Ok(Some((save, bytes))),
                // What this version takes for damage may be a later one's format.
                Err(_) if Save::claims_to_be_newer(&bytes) => Err(self.newer()),
                Err(cause) => {
                    damage.push(format!(
                        "{path} is damaged ({cause}) and is kept as {}.",
                        self.set_aside(&path)?
                    ));
                    remains.push(bytes);
                    Ok(None)
                }
            });
            match outcome {
                Ok(None) => {}
                Err(failure) => _ = loaded.protection.get_or_insert(failure),
                Ok(Some((save, bytes))) => {
                    if !suffix.is_empty() && loaded.protection.is_none() {
                        self.restore(&bytes);
                    }
                    (loaded.save, loaded.bytes) = (Some(save), bytes);
                    break;
                }
            }
        }
        let mut outcome =
            if loaded.save.is_some() { "The backup was loaded." } else { "There is no backup." };
        if loaded.save.is_none()
            && loaded.protection.is_none()
            && let Some((save, text)) = remains.iter().find_map(|bytes| salvage(bytes))
        {
            self.restore(text.as_bytes());
            (loaded.save, loaded.bytes) = (Some(save), text.into());
            outcome = "Its sound lines were loaded.";
        }
        if loaded.save.as_ref().is_some_and(Save::is_newer) {
            loaded.protection = Some(self.newer());
        }
        loaded.recovery = (!damage.is_empty()).then(|| format!("{} {outcome}", damage.join(" ")));
        loaded
    }

    pub fn write(&self, text: &str) -> Result<(), Failure> {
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

    /// Removes the save and all its copies. The save goes last, so that none comes back for it.
    pub fn clear(&self) -> Result<(), Failure> {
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
        let (path, folder) = (self.with(UNFINISHED), GString::from(&self.path).get_base_dir());
        if !folder.is_empty() && !DirAccess::dir_exists_absolute(&folder) {
            check(DirAccess::make_dir_recursive_absolute(&folder), &self.path, "make its folder")?;
        }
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

fn salvage(bytes: &[u8]) -> Option<(Save, String)> {
    let text = save_text::salvage(bytes)?;
    Some((Save::decode(text.as_bytes()).ok()?, text))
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
