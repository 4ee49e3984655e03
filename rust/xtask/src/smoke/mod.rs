//! `cargo xtask smoke`: exports the game, then plays the export as a player would get it.

pub mod addon;
mod desktop;
mod installed;
pub mod release;
pub mod web;

use anyhow::{Result, bail};

use crate::cache::Cache;
use crate::export::Platform;

pub fn play(cache: &Cache, platform: Platform) -> Result<()> {
    match platform {
        Platform::Web => web::play(cache, "")?,
        Platform::Linux | Platform::Windows => desktop::play(cache, platform)?,
        _ => bail!("only the linux, web and windows exports can be played by this command"),
    }
    step!("The {platform} export was played to a win");
    Ok(())
}
