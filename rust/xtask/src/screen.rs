//! A display to show a game on.

use std::process::{Command, Stdio};

use anyhow::{Context, Result};

use crate::godot;
use crate::process::{self, KillOnDrop, Run, require};

/// The user's display, or a virtual one that lasts as long as this does.
pub struct Screen(Option<(KillOnDrop, String)>);

impl Screen {
    pub fn open() -> Result<Self> {
        if godot::has_display() {
            return Ok(Self(None));
        }
        let mut xvfb = Command::new(require("Xvfb", "there is no display, so install xvfb")?);
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            "1024x768x24",
        ]);
        let mut server = KillOnDrop(xvfb.stdout(Stdio::piped()).start()?);
        let number = server.0.stdout.as_mut().and_then(|output| process::lines(output).next());
        Ok(Self(Some((server, format!(":{}", number.context("Xvfb did not start")?)))))
    }

    pub fn show(&self, program: &mut Command) {
        if let Some((_, display)) = &self.0 {
            program.env("DISPLAY", display);
        }
    }
}
