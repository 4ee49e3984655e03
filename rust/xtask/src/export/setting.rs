//! Where an export takes place: in the checkout, or in a scratch copy among stand-ins.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use crate::godot::Godot;
use crate::workspace;

pub struct Setting {
    pub project: PathBuf,
    pub dist: PathBuf,
    /// They outrank this program's own environment.
    pub variables: BTreeMap<&'static str, OsString>,
}

impl Setting {
    pub fn of_checkout() -> Self {
        Self { project: workspace::project(), dist: workspace::dist(), variables: BTreeMap::new() }
    }

    /// Unless it is unset or empty.
    pub fn variable(&self, name: &str) -> Option<OsString> {
        let value = self.variables.get(name).cloned().or_else(|| env::var_os(name));
        value.filter(|value| !value.is_empty())
    }

    pub fn editor(&self, godot: &Godot) -> Command {
        let mut editor = godot.in_folder(&self.project);
        editor.envs(&self.variables);
        editor
    }
}
