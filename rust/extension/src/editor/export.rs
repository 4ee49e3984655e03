//! Godot exports a text file only if a preset's filter names it. This adds the levels unasked.

use godot::classes::{DirAccess, EditorExportPlugin, FileAccess, IEditorExportPlugin, Node};
use godot::prelude::*;
use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::level::design::Design;
use matchthree_rules::{blocks, orbs};

use super::SCRIPTS;
use crate::files;

/// Internal. Puts levels, stages and `order.txt` in every export, and keeps the level editor out.
#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorExportPlugin)]
pub struct MatchThreeExport {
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
        for (path, bytes) in game_files(&"res://".into()) {
            if !filters.split(',').any(|filter| is_named_by(filter.trim(), &path)) {
                self.base_mut().add_file(&path, &PackedByteArray::from(bytes), false);
            }
        }
    }

    fn export_file(&mut self, path: GString, _: GString, _: PackedStringArray) {
        if path.begins_with(SCRIPTS) {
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

/// Other TOML files are left out, as they may hold a developer's secrets.
fn game_files(folder: &GString) -> Vec<(GString, Vec<u8>)> {
    let Some(listing) = DirAccess::open(folder) else { return Vec::new() };
    let read = |path: GString| {
        let bytes = files::read(&path.to_string()).inspect_err(|failure| _ = failure.report());
        Some((path, bytes.ok()?))
    };
    let is_stage = |bytes: &[u8]| {
        orbs::Stage::from_bytes(bytes).is_ok() || blocks::Stage::from_bytes(bytes).is_ok()
    };
    let names = listing.get_files();
    let tomls = names.as_slice().iter().filter(|name| name.to_lower().ends_with(".toml"));
    let mut found: Vec<_> = tomls.filter_map(|name| read(folder.path_join(name))).collect();
    found.retain(|(_, bytes)| Design::is_meant_as_level(bytes) || is_stage(bytes));
    if !found.is_empty() && names.contains(Campaign::FILE) {
        found.extend(read(folder.path_join(Campaign::FILE)));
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
