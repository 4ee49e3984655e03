//! What Godot needs before it runs Gradle.

use std::env::consts::OS;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use super::{Platform, Setting, templates};
use crate::files;
use crate::godot::Version;

/// Unpacks Godot's Gradle project as the editor would. Its own flag for that starts a scan, which
/// the export then cuts off with a warning.
pub fn install_template(setting: &Setting, version: &Version) -> Result<()> {
    let folder = setting.project.join("android");
    let mark = folder.join(".build_version");
    if let Ok(installed) = fs::read_to_string(&mark) {
        // Its owner may have changed it.
        ensure!(
            installed.trim() == version.to_string(),
            "{} is of Godot {}, not {version}: move it away, and export again",
            folder.display(),
            installed.trim()
        );
        if folder.join("build/build.gradle").is_file() {
            return Ok(());
        }
    }
    let source = templates::official_folder(version, setting)?.join(Platform::Android.template());
    files::write(&folder.join("build/.gdignore"), "")?;
    let unpack = || {
        Ok::<_, anyhow::Error>(
            ZipArchive::new(File::open(&source)?)?.extract(folder.join("build"))?,
        )
    };
    unpack().with_context(|| format!("cannot unpack {}", source.display()))?;
    files::write(&mark, format!("{version}\n"))
}

/// Godot reads `JAVA_HOME` and `ANDROID_HOME` only while it has no editor settings, and the first
/// import stores some. So `editor` gets an empty `folder` for them.
pub fn forget_settings(editor: &mut Command, folder: &Path) {
    let variable = match OS {
        "windows" => "APPDATA",
        "macos" => "HOME",
        _ => "XDG_CONFIG_HOME",
    };
    editor.env(variable, folder);
}
