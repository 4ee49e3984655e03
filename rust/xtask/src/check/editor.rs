//! The level editor's tests, inside Godot's editor, in a project that has only the addon.

use std::path::Path;

use anyhow::Result;

use crate::godot::Godot;
use crate::project::announce_extension;
use crate::{files, workspace};

const TESTS: &str = "tests/editor/in_editor";
/// The addon, and what the tests' runner needs.
const COPIED: [&str; 7] = [
    "addons/",
    TESTS,
    "examples/elements/elements.toml",
    "tests/runner.gd",
    "tests/support/",
    "automation/synthetic_input.gd",
    "ui/motion.gd",
];

pub fn in_empty_project(godot: &Godot, filter: Option<&str>) -> Result<()> {
    step!("Running the level editor's tests in Godot's editor");
    let scratch = tempfile::tempdir()?;
    let project = scratch.path().join("project");
    set_up(&project)?;
    let mut editor = godot.in_folder(&project);
    // The developer's own editor settings must neither count nor change.
    for variable in ["XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "APPDATA", "HOME"] {
        editor.env(variable, scratch.path());
    }
    editor.args(["--headless", "--editor", "--"]);
    super::run_to_tally(editor.arg(format!("--dir=res://{TESTS}")).args(filter))
}

fn set_up(project: &Path) -> Result<()> {
    for file in workspace::project_contents()? {
        let name = files::relative(&file, &workspace::project());
        if COPIED.iter().any(|start| name.starts_with(start)) {
            files::copy(&file, &project.join(name))?;
        }
    }
    let settings = format!(
        "config_version=5\n[application]\nconfig/name=\"Scratch\"\n\
         [autoload]\nStart=\"res://{TESTS}/start.gd\"\n"
    );
    files::write(&project.join("project.godot"), settings)?;
    announce_extension(project)
}
