//! Getting a written file from the system's cache onto the disk. Godot has no call for this, and a
//! disk can take longer than a frame, so a thread does it.

use std::fs::File;
use std::sync::Mutex;
use std::thread::{self, JoinHandle};

use godot::classes::ProjectSettings;
use godot::prelude::*;

static UNDER_WAY: Mutex<Option<JoinHandle<()>>> = Mutex::new(None);

pub fn begin(path: &str) {
    if cfg!(target_family = "wasm") {
        return;
    }
    wait();
    let path = ProjectSettings::singleton().globalize_path(path).to_string();
    // Some file systems refuse, which is no reason to give up the save.
    let flush =
        move || _ = File::options().write(true).open(&path).and_then(|file| file.sync_data());
    match (thread::Builder::new().spawn(flush.clone()), UNDER_WAY.lock()) {
        (Ok(thread), Ok(mut under_way)) => *under_way = Some(thread),
        _ => flush(),
    }
}

/// Returns once the last file is on the disk.
pub fn wait() {
    if let Some(thread) = UNDER_WAY.lock().ok().and_then(|mut under_way| under_way.take()) {
        _ = thread.join();
    }
}
