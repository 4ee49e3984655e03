mod browser;
pub mod flush;
pub mod format;
mod lock;
mod store;
pub mod values;

use godot::global::Error;
use godot::prelude::*;
use matchthree_save_text as save_text;

use format::{Decoder, Save};
use store::{Loaded, Store};

use crate::files::Failure;

/// Keeps progress, settings and records in a ConfigFile.
///
/// Every change is written at once, and never leaves a half-written file. A damaged save is set
/// aside and its backup loaded. Keys that this class does not know are kept, and a value of the
/// wrong type or out of range costs only that value. No file can make it build an object.
/// Several copies of a program, or several tabs of a browser, can share one save.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct SaveManager {
    /// Where the save is. Its backups lie beside it, with further endings. If it is empty, no file
    /// is touched, and values last as long as this node.
    #[export]
    #[init(val = "user://match3_save.cfg".into())]
    save_path: GString,

    unwritten: Option<Unwritten>,
    decoder: Decoder,
    base: Base<Node>,
}

/// A save that could not be written. Play goes on from it, and the next write tries again.
struct Unwritten {
    path: GString,
    save: Save,
    /// The save that it was made from, which may have been a stand-in for one out of reach.
    basis: Vec<u8>,
}

#[godot_api]
impl SaveManager {
    /// The save could not be written, and the old one stands. Tell the player.
    #[signal]
    fn save_failed(message: GString);

    /// A damaged save was set aside, and its backup loaded if it had one. Tell the player.
    #[signal]
    fn save_recovered(message: GString);

    /// Sets these values and keeps all others. `stars` maps level numbers to 0 to 3 stars, and the
    /// volumes go from 0 to 1.
    #[func]
    #[expect(clippy::too_many_arguments, reason = "scripts call it with these")]
    fn save_game(
        &mut self,
        current_level: i64,
        max_unlocked: i64,
        stars: AnyDictionary,
        sound_on: bool,
        music_on: bool,
        sfx_volume: f64,
        music_volume: f64,
    ) -> Error {
        self.change(|save| {
            // `last_save` changes, if nothing else does.
            save.is_changed = true;
            save.set(format::CURRENT_LEVEL, &current_level.to_variant())?;
            save.set(format::MAX_UNLOCKED, &max_unlocked.to_variant())?;
            save.set(format::STARS, &stars.to_variant())?;
            save.set(format::SOUND_ON, &sound_on.to_variant())?;
            save.set(format::MUSIC_ON, &music_on.to_variant())?;
            save.set(format::SFX_VOLUME, &sfx_volume.to_variant())?;
            save.set(format::MUSIC_VOLUME, &music_volume.to_variant())
        })
    }

    /// What is on disk: the arguments of `save_game` by name, and `last_save`, the local time as
    /// `2026-04-14 09:30:00`. Empty if there is no save.
    #[func]
    fn load_game(&mut self) -> VarDictionary {
        let Some(save) = self.load(self.store().as_ref()).save else { return VarDictionary::new() };
        let entry = |key: format::Key| {
            let name = if key == format::STARS { key.0 } else { key.1 };
            (name.to_variant(), save.get(key).unwrap_or_default())
        };
        format::GAME_KEYS.into_iter().map(entry).collect()
    }

    /// Removes the save and its backups.
    #[func]
    fn clear_save(&mut self) -> Error {
        self.unwritten = None;
        let outcome = self.store().map(|store| store.clear());
        self.conclude(outcome)
    }

    /// A value from any section. `default` is returned if the key is missing or, unless
    /// `default` is null, holds another type; the keys of `save_game` have defaults of their own.
    #[func]
    fn get_value(&mut self, section: String, key: String, default: Variant) -> Variant {
        let value = self.current().get((&section, &key)).unwrap_or_default();
        // A copy, as a script may change an array or a dictionary that it is given.
        let value = varray![&value].duplicate_deep().at(0);
        match (value.get_type(), default.get_type()) {
            (VariantType::INT, VariantType::FLOAT) => {
                values::number(&value).map_or(default, Variant::from)
            }
            (stored, wanted) if stored == wanted || default.is_nil() => value,
            _ => default,
        }
    }

    /// Saves a value in any section; null erases it. Objects cannot be saved.
    #[func]
    fn set_value(&mut self, section: String, key: String, value: Variant) -> Error {
        self.change(|save| save.set((&section, &key), &value))
    }

    /// The whole save as a file's contents, for `import_save` on any platform. Empty if there is
    /// no save.
    #[func]
    fn export_save(&mut self) -> PackedByteArray {
        let save = self.load_for_play(self.store().as_ref()).save;
        save.map(|save| save.encode()).unwrap_or_default().as_bytes().into()
    }

    /// Replaces the whole save with a file's contents. If `check_save` refuses them, nothing
    /// changes.
    #[func]
    fn import_save(&mut self, contents: PackedByteArray) -> Error {
        self.change(|save| {
            let imported = Save::import(contents.as_slice());
            *save = imported.map_err(|cause| format!("cannot import the file: {cause}"))?;
            Ok(())
        })
    }

    /// Why a file's contents are not a whole save that this version can read. Empty if they are.
    #[func]
    fn check_save(contents: PackedByteArray) -> String {
        Save::import(contents.as_slice()).err().unwrap_or_default()
    }
}

impl SaveManager {
    /// The save with any changes that could not be written.
    pub(crate) fn current(&mut self) -> Save {
        self.load_for_play(self.store().as_ref()).save.unwrap_or_default()
    }

    /// Writes the save as `change` leaves it, with no other copy's write in between. If that gives
    /// an error, nothing changes. It must not use a SaveManager.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Save) -> Result<(), String>) -> Error {
        let store = (!self.save_path.is_empty()).then(|| Store::open_to_write(&self.save_path));
        let Loaded { save, bytes, protection, .. } = self.load_for_play(store.as_ref());
        let is_stored = save.is_some() && protection.is_none() && self.unwritten().is_none();
        let mut save = save.unwrap_or_default();
        let basis = self.unwritten().map_or(bytes, |unwritten| unwritten.basis.clone());
        let refusal =
            |cause| Failure::new(Error::ERR_INVALID_PARAMETER, format!("SaveManager: {cause}"));
        if let Err(cause) = change(&mut save) {
            return refusal(cause).report();
        }
        if is_stored && !save.is_changed {
            return Error::OK;
        }
        let mut text = save.encode();
        if text.len() > save_text::MAX_BYTES {
            save.drop_oldest_games(text.len() - save_text::MAX_BYTES);
            text = save.encode();
        }
        let save = match self.decoder.decode(text.as_bytes()) {
            Ok(save) => save,
            Err(cause) => {
                let cause = format!("the save would not load again with this value: {cause}");
                return self.conclude(Some(Err(refusal(cause))));
            }
        };
        let outcome = store.map(|store| protection.map_or_else(|| store.write(&text), Err));
        let unwritten = Unwritten { path: self.save_path.clone(), save, basis };
        self.unwritten = (!matches!(outcome, Some(Ok(())))).then_some(unwritten);
        self.conclude(outcome)
    }

    fn load_for_play(&mut self, store: Option<&Store>) -> Loaded {
        let mut loaded = self.load(store);
        let Some(unwritten) = self.unwritten.as_mut().filter(|it| it.path == self.save_path) else {
            return loaded;
        };
        let is_news = loaded.protection.is_none() && loaded.bytes != unwritten.basis;
        if let Some(stored) = loaded.save.as_ref().filter(|_| is_news) {
            let basis = std::mem::replace(&mut unwritten.basis, loaded.bytes.clone());
            unwritten.save.adopt_changes(&Save::decode(&basis).unwrap_or_default(), stored);
        }
        loaded.save = Some(unwritten.save.clone());
        loaded
    }

    fn unwritten(&self) -> Option<&Unwritten> {
        self.unwritten.as_ref().filter(|unwritten| unwritten.path == self.save_path)
    }

    /// Reads the disk each time, so that any number of managers can share a save.
    fn load(&mut self, store: Option<&Store>) -> Loaded {
        let loaded = store.map(|store| store.load(&mut self.decoder)).unwrap_or_default();
        if let Some(message) = &loaded.recovery {
            godot_warn!("{message}");
            self.emit_later("save_recovered", message);
        }
        loaded
    }

    fn store(&self) -> Option<Store> {
        (!self.save_path.is_empty()).then(|| Store::open(&self.save_path))
    }

    fn conclude(&self, outcome: Option<Result<(), Failure>>) -> Error {
        let Some(Err(failure)) = outcome else { return Error::OK };
        self.emit_later("save_failed", &failure.message);
        failure.report()
    }

    /// Godot drops the call if this node is freed first.
    fn emit_later(&self, signal: &str, message: &str) {
        self.to_gd().call_deferred("emit_signal", vslice![signal, message]);
    }
}
