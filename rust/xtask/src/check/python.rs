//! The Python code: the synthesizer with the sounds that it made, and xtask's own scripts.

use anyhow::Result;

use crate::cache::Cache;
use crate::process::Run;
use crate::python::Environment;
use crate::{files, workspace};

pub fn all(cache: &Cache) -> Result<Vec<(&'static str, Result<()>)>> {
    let synth = workspace::root().join("tools").join("synth");
    let pins = files::read_text(&synth.join("requirements.txt"))?
        + &files::read_text(&synth.join("requirements-dev.txt"))?;
    let packages: Vec<_> = pins.lines().filter(|line| line.contains("==")).collect();
    let tools = Environment::with(cache, &packages)?;
    let scripts = workspace::script("");
    let run = |module: &str, arguments: &[&str]| {
        step!("Running {module} {}", arguments.join(" "));
        tools.module(module).current_dir(&synth).args(arguments).run()
    };
    let scripts = scripts.to_string_lossy();
    let ruff =
        |task: &[&str]| run("ruff", &[task, &["--config=pyproject.toml", ".", &scripts]].concat());
    Ok(vec![
        ("ruff", ruff(&["check"]).and(ruff(&["format", "--check"]))),
        ("Python types", run("mypy", &["synth", &scripts])),
        ("the synthesizer's tests", run("unittest", &[])),
        ("the sounds' measures", run("synth", &["check"])),
    ])
}
