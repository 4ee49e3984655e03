//! Taking turns at a save with other copies of the program.

use std::fs::File;

use godot::classes::ProjectSettings;
use godot::prelude::*;

/// Waits for its turn, which lasts until the file is dropped or the process ends. `None` where
/// there is nothing to lock, as in a missing folder or a pack; a write there says why it fails.
pub fn take(save: &str) -> Option<File> {
    let save = ProjectSettings::singleton().globalize_path(save);
    // The save itself will not do, as each write replaces it. Windows cannot lock a folder.
    let file = match cfg!(windows) {
        true => File::create(format!("{save}.lock")),
        false => File::open(save.get_base_dir().path_join(".").to_string()),
    };
    file.ok().filter(|file| file.lock().is_ok())
}
