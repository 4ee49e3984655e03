//! Formatters and linters, for Rust and GDScript.

use std::path::PathBuf;

use anyhow::Result;

use crate::cache::Cache;
use crate::godot::{self, Godot, log};
use crate::process::{Run, minutes};
use crate::python::Environment;
use crate::{files, licenses, workspace};

pub fn all(cache: &Cache, godot: &Godot) -> Vec<(&'static str, Result<()>)> {
    vec![
        ("rustfmt", rustfmt()),
        ("clippy", clippy()),
        ("gdformat", gdtoolkit(cache, "gdformat", &["--check"])),
        ("gdlint", gdtoolkit(cache, "gdlint", &[])),
        ("GDScript types", script_types(godot)),
        ("credits", licenses::check()),
    ]
}

/// Rewrites every Rust and GDScript file as the checks want it.
pub fn format(cache: &Cache) -> Result<()> {
    workspace::cargo().args(["fmt", "--all"]).run()?;
    gdtoolkit(cache, "gdformat", &[])
}

fn rustfmt() -> Result<()> {
    step!("Running rustfmt");
    workspace::cargo().args(["fmt", "--all", "--check"]).run()
}

fn clippy() -> Result<()> {
    step!("Running clippy");
    let check = |packages: &[&str]| {
        let mut clippy = workspace::cargo();
        clippy.args(["clippy", "--all-targets"]).args(packages).args(["--", "-Dwarnings"]).run()
    };
    // Checked alone, the extension reuses the code that gdext generated for its build.
    let extension = check(&["--package", "matchthree-extension"]);
    let others = "--workspace --exclude=matchthree-extension --features=matchthree-fuzz/targets";
    check(&others.split(' ').collect::<Vec<_>>()).and(extension)
}

/// The GDScript that lies outside the project.
fn tool_scripts() -> Result<Vec<PathBuf>> {
    let mut scripts = files::under(&workspace::script(""))?;
    scripts.extend(files::under(&workspace::root().join("tools"))?);
    scripts.retain(|file| file.extension().is_some_and(|found| found == "gd"));
    Ok(scripts)
}

fn gdtoolkit(cache: &Cache, program: &str, options: &[&str]) -> Result<()> {
    let tools = Environment::with(cache, &["gdtoolkit==4.5.0"])?;
    step!("Running {program}");
    let mut scripts = workspace::project_files("gd")?;
    scripts.extend(tool_scripts()?);
    let root = workspace::root();
    tools
        .program(program)
        .current_dir(&root)
        .args(options)
        .args(scripts.iter().map(|script| files::relative(script, &root)))
        .run()
}

fn script_types(godot: &Godot) -> Result<()> {
    step!("Compiling every script, with untyped declarations as errors");
    let project = workspace::project();
    let from_root = |tool: PathBuf| files::relative(&tool, &workspace::root());
    let tools = tool_scripts()?.into_iter().map(|tool| format!("res://../{}", from_root(tool)));
    let sources = workspace::project_files("gd")?
        .into_iter()
        .filter(|script| !script.starts_with(project.join("tests")))
        .map(|script| format!("res://{}", files::relative(&script, &project)))
        .chain(tools);
    let saves = tempfile::tempdir()?;
    let mut check = godot.in_project();
    godot::isolate_saves(&mut check, saves.path());
    check.args(["--headless", "--no-header", "--script"]).arg(workspace::script("check_types.gd"));
    let run = check.arg("--").args(sources).watch(minutes(5), |line| eprintln!("{line}"))?;
    log::ensure_clean("the compiler", &run)
}
