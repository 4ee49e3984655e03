//! Export templates: the official ones where they are installed, else what Debian can give.

use std::env::{self, consts::OS};
use std::path::{self, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{Platform, Setting, engine};
use crate::cache::Cache;
use crate::godot::release::Release;
use crate::godot::{self, Godot, Version};
use crate::process::require;
use crate::{debian, files};

#[derive(Clone, Copy, PartialEq)]
pub enum Templates {
    Official,
    FromDebian,
}

impl Templates {
    /// Decides at once, without building anything.
    pub fn choose(platform: Platform, version: &Version, setting: &Setting) -> Result<Self> {
        if official_folder(version, setting)?.join(platform.template()).is_file() {
            return Ok(Self::Official);
        }
        let can_be_made = matches!(platform, Platform::Linux | Platform::Web | Platform::Windows);
        ensure!(
            can_be_made && debian::is_host(),
            "the export templates of Godot {version}, which `cargo xtask templates` downloads"
        );
        Ok(Self::FromDebian)
    }

    /// Makes the template if need be, and has `editor` use it.
    pub fn provide(
        self,
        cache: &Cache,
        platform: Platform,
        version: &Version,
        editor: &mut Command,
    ) -> Result<()> {
        if self == Self::Official {
            return Ok(());
        }
        // Kept apart from the user's templates, so that they are never taken for official ones.
        let data = cache.path("templates");
        editor.env("XDG_DATA_HOME", &data);
        let template =
            data.join(format!("godot/export_templates/{version}/{}", platform.template()));
        if template.is_file() {
            return Ok(());
        }
        match platform {
            Platform::Web => engine::build_web(cache, version, &template),
            Platform::Windows => {
                require("x86_64-w64-mingw32-g++", "install g++-mingw-w64-x86-64-posix")?;
                engine::build_windows(cache, version, &template)
            }
            _ => files::copy(&godot::from_debian(cache)?.join("godot-template-release"), &template),
        }
    }

    /// Why an export made with these is not for players.
    pub fn shortcoming(self, platform: Platform) -> Option<&'static str> {
        match (self, platform) {
            (Self::FromDebian, Platform::Linux) => Some("it runs only on the machine that made it"),
            (Self::FromDebian, Platform::Windows) => Some("it lacks gamepads and screen readers"),
            _ => None,
        }
    }
}

/// Makes the template that an export would make, so that it can compile beside other work.
pub fn prepare(cache: &Cache, platform: Platform) -> Result<()> {
    let godot = Godot::find(cache)?;
    let templates = Templates::choose(platform, &godot.version, &Setting::of_checkout())
        .context("this needs")?;
    templates.provide(cache, platform, &godot.version, &mut godot.command())
}

pub fn install_official(version: &Version) -> Result<()> {
    let folder = official_folder(version, &Setting::of_checkout())?;
    let _lock = files::lock(&folder.with_file_name(".xtask.lock"))?;
    if !Platform::ALL.iter().all(|platform| folder.join(platform.template()).is_file()) {
        Release::new(version.clone()).install_templates(&folder)?;
    }
    step!("The export templates are in {}", folder.display());
    Ok(())
}

/// Where Godot's own template manager puts them.
pub fn official_folder(version: &Version, setting: &Setting) -> Result<PathBuf> {
    let env_path = |name| path::absolute(setting.variable(name)?).ok();
    let home = |folder| env::home_dir().map(|home| home.join(folder));
    let data = match OS {
        "windows" => env_path("APPDATA").map(|data| data.join("Godot")),
        "macos" => home("Library/Application Support/Godot"),
        _ => env_path("XDG_DATA_HOME").or(home(".local/share")).map(|data| data.join("godot")),
    };
    Ok(data.context("there is no home folder")?.join("export_templates").join(version.to_string()))
}
