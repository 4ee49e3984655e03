//! `cargo xtask gallery`: pictures of every screen and effect, to judge the game by eye.

use anyhow::Result;

use crate::cache::Cache;
use crate::process::Run;
use crate::python::Environment;
use crate::screen::Screen;
use crate::{check, files, project, workspace};

/// The word that also replaces the pictures in docs/images.
const README: &str = "readme";

/// Renders the scenes of tests/gallery whose names hold `word`, or all of them.
pub fn render(cache: &Cache, word: Option<&str>) -> Result<()> {
    let godot = project::build(cache)?;
    let tools = Environment::with(cache, &["pillow==11.3.0"])?;
    let (frames, gallery) = (tempfile::tempdir()?, workspace::dist().join("gallery"));
    step!("Rendering into {}", gallery.display());
    let (screen, mut runner) = (Screen::open()?, godot.in_project());
    screen.show(&mut runner);
    runner.args(["--audio-driver", "Dummy"]).env("MATCH3_FRAMES", frames.path());
    check::run_tests(&mut runner, ["--dir=res://tests/gallery"].into_iter().chain(word))?;
    tools.python().arg(workspace::script("gallery.py")).arg(frames.path()).arg(&gallery).run()?;
    if word == Some(README) {
        for name in ["play.webp", "modes.jpg"] {
            files::copy(&gallery.join(name), &workspace::root().join("docs/images").join(name))?;
        }
    }
    Ok(())
}
