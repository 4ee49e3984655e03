//! Where things are in the checkout, and how to call Cargo on it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::files;
use crate::process::Run;

/// The top of the checkout.
pub fn root() -> PathBuf {
    // Asked at run time: checkouts that share a target folder also share this program.
    let manifest = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let mut root = PathBuf::from(manifest);
    root.pop();
    root.pop();
    root
}

pub fn project() -> PathBuf {
    root().join("godot-project")
}

pub fn addon() -> PathBuf {
    project().join("addons").join("matchthree")
}

pub fn dist() -> PathBuf {
    root().join("dist")
}

/// A file of `rust/xtask/scripts`.
pub fn script(name: &str) -> PathBuf {
    root().join("rust").join("xtask").join("scripts").join(name)
}

/// The Cargo that started this program, at the top of the checkout.
pub fn cargo() -> Command {
    cargo_at(Path::new(&env::var_os("CARGO").unwrap_or("cargo".into())))
}

pub fn cargo_at(program: &Path) -> Command {
    let mut cargo = Command::new(program);
    cargo.current_dir(root());
    // A relative folder is relative to the caller, not to the checkout.
    if let Some(Ok(folder)) = env::var_os("CARGO_TARGET_DIR").map(std::path::absolute) {
        cargo.env("CARGO_TARGET_DIR", folder);
    }
    // `cargo run` describes this package in variables that some build scripts watch.
    for (name, _) in env::vars_os() {
        let describes_xtask =
            |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
        if name.to_str().is_some_and(describes_xtask) {
            cargo.env_remove(name);
        }
    }
    cargo
}

/// Runs a Cargo build and returns the file that it made for the crate target `name`.
pub fn build_artifact(cargo: &mut Command, name: &str) -> Result<PathBuf> {
    let messages = cargo.arg("--message-format=json-render-diagnostics").read()?;
    messages
        .lines()
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
        .filter(|message| message["target"]["name"] == name)
        .find_map(|message| {
            message["executable"].as_str().or(message["filenames"][0].as_str()).map(PathBuf::from)
        })
        .with_context(|| format!("Cargo built nothing named {name}"))
}

/// Builds the `matchthree` program.
pub fn command_line() -> Result<PathBuf> {
    build_artifact(cargo().args(["build", "--package", "matchthree-cli"]), "matchthree")
}

/// The files of the Godot project, without Godot's caches and its Android build folder.
pub fn project_contents() -> Result<Vec<PathBuf>> {
    let mut files = files::under(&project())?;
    files.retain(|file| !file.starts_with(project().join("android")));
    Ok(files)
}

/// The files of the Godot project that end in `.extension`.
pub fn project_files(extension: &str) -> Result<Vec<PathBuf>> {
    let mut files = project_contents()?;
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tests_can_pass_on_windows() {
        // For an integration test Cargo would replace this program, which is running.
        assert!(
            !root().join("rust/xtask/tests").exists(),
            "xtask's tests belong in its src folder"
        );
        // Kept saves, digests and scripts are compared byte for byte.
        let attributes = files::read_text(&root().join(".gitattributes")).unwrap();
        assert!(attributes.lines().any(|line| line == "* text=auto eol=lf"));
    }
}
