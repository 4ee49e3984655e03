//! Godot adds a library's editor plugins by itself, so this one needs no enabling.

use godot::classes::{
    EditorInterface, EditorPlugin, GDScript, IEditorPlugin, ResourceLoader, Texture2D,
};
use godot::prelude::*;

use super::SCRIPTS;
use super::export::MatchThreeExport;
use crate::glue::nodes::alive;

/// Internal. Adds the Levels screen to the editor, and a project's levels to its exports.
#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
struct MatchThreePlugin {
    /// `host.gd`, which answers for the screen.
    host: Option<Gd<Node>>,
    export: Option<Gd<MatchThreeExport>>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for MatchThreePlugin {
    fn enter_tree(&mut self) {
        crate::skin::project::offer_setting();
        let export = MatchThreeExport::new_gd();
        self.base_mut().add_export_plugin(&export);
        self.export = Some(export);

        let script = self.has_main_screen().then(|| try_load::<GDScript>(&host_script()).ok());
        let host = script.flatten().and_then(|mut script| script.try_instantiate(&[]).ok());
        self.host = host.and_then(|host| host.try_to().ok());
        if let Some(host) = self.host.clone() {
            self.base_mut().add_child(&host);
        }
    }

    fn exit_tree(&mut self) {
        if let Some(export) = self.export.take() {
            self.base_mut().remove_export_plugin(&export);
        }
    }

    fn has_main_screen(&self) -> bool {
        ResourceLoader::singleton().exists(&host_script())
    }

    fn get_plugin_name(&self) -> GString {
        "Levels".into()
    }

    fn get_plugin_icon(&self) -> Option<Gd<Texture2D>> {
        EditorInterface::singleton().get_editor_theme()?.get_icon("TileMap", "EditorIcons")
    }

    fn handles(&self, object: Gd<Object>) -> bool {
        self.ask("handles", &[object.to_variant()]).booleanize()
    }

    fn edit(&mut self, object: Option<Gd<Object>>) {
        self.tell("edit", &[object.to_variant()]);
    }

    fn make_visible(&mut self, visible: bool) {
        self.tell("make_visible", &[visible.to_variant()]);
    }

    fn get_unsaved_status(&self, for_scene: GString) -> GString {
        self.ask("unsaved_status", &[for_scene.to_variant()]).try_to().unwrap_or_default()
    }

    fn save_external_data(&mut self) {
        self.tell("save_all", &[]);
    }
}

impl MatchThreePlugin {
    fn ask(&self, method: &str, arguments: &[Variant]) -> Variant {
        alive(&self.host).map(|mut host| host.call(method, arguments)).unwrap_or_default()
    }

    /// For a method that may lead Godot to call this plugin again.
    fn tell(&mut self, method: &str, arguments: &[Variant]) {
        if let Some(mut host) = alive(&self.host) {
            let _reentrant = self.base_mut();
            host.call(method, arguments);
        }
    }
}

fn host_script() -> String {
    format!("{SCRIPTS}host.gd")
}
