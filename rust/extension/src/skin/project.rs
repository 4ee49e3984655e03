//! The project's default skin, which fills in what any other leaves out.

use godot::classes::ProjectSettings;
use godot::prelude::*;

use super::BoardSkin;
use crate::files;
use crate::glue::nodes::tree;

const SETTING: &str = "matchthree/default_skin";
/// On the scene tree, so that it is not loaded for each board anew.
const KEPT: &str = "_matchthree_skin";

pub fn skin() -> Option<Gd<BoardSkin>> {
    let path = ProjectSettings::singleton().get_setting(SETTING).try_to::<String>().ok();
    let path = path.filter(|path| !path.is_empty())?;
    let skin = files::imported::<BoardSkin>(&path);
    match &skin {
        Some(skin) => tree()?.set_meta(KEPT, &skin.to_variant()),
        None => {
            files::warn_once(&format!("{path}: the project setting {SETTING} names no BoardSkin"))
        }
    }
    skin
}

/// Lists the setting in the editor's Project Settings.
#[cfg(feature = "editor")]
pub fn offer_setting() {
    use godot::register::info::PropertyHint;

    let (mut settings, none) = (ProjectSettings::singleton(), "".to_variant());
    if !settings.has_setting(SETTING) {
        settings.set_setting(SETTING, &none);
    }
    settings.set_initial_value(SETTING, &none);
    settings.set_as_basic(SETTING, true);
    settings.add_property_info(
        &vdict! {
            "name" => SETTING,
            "type" => VariantType::STRING.ord(),
            "hint" => PropertyHint::FILE.ord(),
            "hint_string" => "*.tres,*.res",
        }
        .upcast_any_dictionary(),
    );
}
