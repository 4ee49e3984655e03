//! Godot exports a text file only if a preset's filter names it. This adds the levels unasked.

use std::collections::BTreeSet;

use godot::classes::{DirAccess, EditorExportPlugin, FileAccess, IEditorExportPlugin};
use godot::classes::{Node, ResourceLoader};
use godot::prelude::*;
use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::Library;
use matchthree_rules::swap::level::design::Design;
use matchthree_rules::{blocks, orbs};

use super::SCRIPTS;
use crate::files;

/// A level from elsewhere must not bring any other file of the project into an export.
const MEDIA: [&str; 5] = ["png", "svg", "wav", "ogg", "mp3"];

/// Internal. Puts levels, stages, `order.txt`, `elements.toml` and the files that elements name in
/// every export, and keeps the level editor out.
#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorExportPlugin)]
pub struct MatchThreeExport {
    added: BTreeSet<String>,
    base: Base<EditorExportPlugin>,
}

#[godot_api]
impl IEditorExportPlugin for MatchThreeExport {
    /// Plugins run in the order of their names, and "GDScript" must not see what this one skips.
    fn get_name(&self) -> GString {
        "Addon MatchThree".into()
    }

    fn export_begin(&mut self, _: PackedStringArray, _: bool, _: GString, _: u32) {
        let Some(preset) = self.base().get_export_preset() else { return };
        // Godot adds what the one filter names, and the developer has ruled out the other's.
        let filters = format!("{},{}", preset.get_include_filter(), preset.get_exclude_filter());
        self.added = game_files(&"res://".into());
        self.added
            .retain(|path| !filters.split(',').any(|it| is_named_by(it.trim(), &path.into())));
        for path in self.added.clone() {
            self.base_mut().add_file(&path, &FileAccess::get_file_as_bytes(&path), false);
        }
    }

    fn export_file(&mut self, path: GString, _: GString, _: PackedStringArray) {
        // Of a resource Godot adds what it has imported, and of any other file a second copy.
        let is_copy =
            self.added.contains(&path.to_string()) && !ResourceLoader::singleton().exists(&path);
        if is_copy || path.begins_with(SCRIPTS) {
            self.base_mut().skip();
        }
    }

    // Godot requires these three, and calls them only for a plugin that asks for it.
    fn customize_resource(&mut self, _: Gd<Resource>, _: GString) -> Option<Gd<Resource>> {
        None
    }

    fn customize_scene(&mut self, _: Gd<Node>, _: GString) -> Option<Gd<Node>> {
        None
    }

    fn get_customization_configuration_hash(&self) -> u64 {
        0
    }
}

fn is_named_by(filter: &str, path: &GString) -> bool {
    path.matchn_glob(filter) || path.trim_prefix("res://").matchn_glob(filter)
}

/// The pictures and sounds of its elements. They go as they are, so that no export mode matters and
/// a vector picture stays one.
fn named_by(library: &Library) -> Vec<String> {
    let names =
        library.elements().pictures().chain(library.elements().iter().map(|(_, it)| &it.sound));
    let paths =
        names.map(|name| GString::from(&files::beside(library.folder(), name)).simplify_path());
    let is_ours = |path: &GString| path.begins_with("res://") && FileAccess::file_exists(path);
    let is_media =
        |path: &GString| MEDIA.contains(&path.get_extension().to_lower().to_string().as_str());
    paths.filter(is_media).filter(is_ours).map(String::from).collect()
}

/// Other TOML files are left out, as they may hold a developer's secrets.
fn game_files(folder: &GString) -> BTreeSet<String> {
    let Some(listing) = DirAccess::open(folder) else { return BTreeSet::new() };
    let read = |path: GString| {
        let bytes = files::read(&path.to_string()).inspect_err(|failure| _ = failure.report());
        Some((path.to_string(), bytes.ok()?))
    };
    let is_stage = |bytes: &[u8]| {
        orbs::Stage::from_bytes(bytes).is_ok() || blocks::Stage::from_bytes(bytes).is_ok()
    };
    let names = listing.get_files();
    let tomls = names.as_slice().iter().filter(|name| name.to_lower().ends_with(".toml"));
    let shared = files::library(&folder.to_string());
    let mut found = BTreeSet::new();
    for (path, bytes) in tomls.filter_map(|name| read(folder.path_join(name))) {
        if Design::is_meant_as_level(&bytes) {
            let design = shared.iter().flat_map(|shared| Design::read(&bytes, shared));
            found.extend(design.flat_map(|design| named_by(&design.library())));
            found.insert(path);
        } else if is_stage(&bytes) {
            found.insert(path);
        }
    }
    let has_levels = !found.is_empty();
    if has_levels && names.contains(Campaign::FILE) {
        found.insert(folder.path_join(Campaign::FILE).to_string());
    }
    // With no levels beside it, it may serve those that a script makes.
    if names.contains(Library::FILE) && (has_levels || shared.is_ok()) {
        found.insert(folder.path_join(Library::FILE).to_string());
        found.extend(shared.inspect_err(|failure| _ = failure.report()).iter().flat_map(named_by));
    }

    for name in listing.get_directories().as_slice() {
        let inner = folder.path_join(name);
        let is_apart = [".gdignore", "project.godot"]
            .iter()
            .any(|&mark| FileAccess::file_exists(&inner.path_join(mark)));
        if !is_apart && !name.begins_with(".") {
            found.extend(game_files(&inner));
        }
    }
    found
}
