//! The save in a browser. Godot gives each tab a copy of `user://` and stores it some frames later,
//! with no word of whether that worked. So the save also goes to `localStorage`, which all tabs
//! share, and which takes a write at once or refuses it. An item there is a line with the count of
//! writes, and then the save's text; none if it has been cleared.

use godot::classes::{Engine, Json, ProjectSettings};
use godot::global::Error;
use godot::prelude::*;

use crate::files::Failure;

const READ: &str = "(key, known) => {
    try {
        const item = localStorage.getItem(key);
        return parseInt(item) > known ? item : null;
    } catch {
        return null; // The next write tells of it.
    }
}";

const WRITE: &str = "(key, item) => {
    try {
        localStorage.setItem(key, item);
    } catch (error) {
        return String(error);
    }
    // Once, and not before there is something to keep: some browsers ask the player.
    globalThis.matchThreePersistence ??= navigator.storage?.persist?.().catch(() => false);
    return null;
}";

/// The shared save and its count of writes, if that is above `known`.
pub fn newer_than(path: &str, known: u32) -> Option<(u32, String)> {
    let item = call(READ, path, known.to_variant())?;
    let (revision, text) = item.split_once('\n')?;
    Some((revision.parse().ok()?, text.into()))
}

pub fn share(path: &str, revision: u32, text: &str) -> Result<(), Failure> {
    let refusal = call(WRITE, path, format!("{revision}\n{text}").to_variant());
    refusal.map_or(Ok(()), |cause| {
        let message = format!("{path}: the browser's storage is blocked or full: {cause}");
        Err(Failure::new(Error::ERR_FILE_CANT_WRITE, message))
    })
}

fn call(function: &str, path: &str, argument: Variant) -> Option<String> {
    let key = ProjectSettings::singleton().globalize_path(path);
    // Godot's JSON leaves some control characters bare, which JavaScript's strings may hold.
    let arguments = Json::stringify(&varray![&key, &argument].to_variant());
    // By name, as gdext has this class for the Web only, where no linter looks.
    let mut bridge = Engine::singleton().get_singleton("JavaScriptBridge")?;
    bridge.call("eval", vslice![format!("({function})(...{arguments})")]).try_to().ok()
}
