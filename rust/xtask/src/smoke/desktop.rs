//! The Linux and Windows exports, moved elsewhere and played in a window.

use anyhow::{Result, ensure};

use super::installed::Installed;
use crate::cache::Cache;
use crate::check::autoplay;
use crate::export::Platform;

pub fn play(cache: &Cache, platform: Platform) -> Result<()> {
    let installed = Installed::new(cache, platform, None)?;
    let result = autoplay::play(installed.game().args(["--fixed-fps", "20"]), 1)?;
    ensure!(result["status"] == "won", "the bot lost the first level");
    Ok(())
}
