//! Official releases of Godot, checked against their published checksums.

use std::env::{self, consts};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha512};
use zip::ZipArchive;

use super::Version;
use crate::cache::Cache;
use crate::files;
use crate::process::{Run, require};

const OFFICIAL: &str = "https://github.com/godotengine/godot-builds/releases/download";

pub fn chosen_mirror() -> Option<String> {
    env::var("GODOT_MIRROR").ok().filter(|mirror| !mirror.is_empty())
}

pub struct Release {
    version: Version,
    mirror: String,
}

impl Release {
    pub fn new(version: Version) -> Self {
        Self { version, mirror: chosen_mirror().unwrap_or(OFFICIAL.into()) }
    }

    /// The editor for this machine.
    pub fn editor(&self, cache: &Cache) -> Result<PathBuf> {
        let (archive, program) = self.editor_names(consts::OS, consts::ARCH)?;
        let folder = cache.entry(&format!("godot-{}", self.version), |folder| {
            self.unpack(&archive, folder)?;
            files::make_executable(&folder.join(&program))
        })?;
        Ok(folder.join(program))
    }

    /// Installs the export templates as `folder`, replacing what was there.
    pub fn install_templates(&self, folder: &Path) -> Result<()> {
        let parent = folder.parent().context("the templates need a folder")?;
        files::create_folder(parent)?;
        let draft = tempfile::tempdir_in(parent)?;
        let archive = self.version.asset("export_templates.tpz");
        self.unpack(&archive, draft.path())?;
        let templates = draft.path().join("templates");
        ensure!(templates.join("version.txt").is_file(), "{archive} holds no templates");
        files::remove_folder(folder)?;
        files::rename(&templates, folder)
    }

    /// The archive for a machine, and the program inside it.
    fn editor_names(&self, os: &str, arch: &str) -> Result<(String, String)> {
        let build = match (os, arch) {
            ("linux", "x86_64") => "linux.x86_64",
            ("linux", "aarch64") => "linux.arm64",
            ("windows", "x86_64") => "win64.exe",
            ("windows", "aarch64") => "windows_arm64.exe",
            ("macos", _) => "macos.universal",
            _ => bail!("there is no official Godot for {os} on {arch}"),
        };
        let name = self.version.asset(build);
        let program = match os {
            "macos" => "Godot.app/Contents/MacOS/Godot".into(),
            // Only the console wrapper passes on what Godot prints.
            _ => name.replace(".exe", "_console.exe"),
        };
        Ok((format!("{name}.zip"), program))
    }

    fn unpack(&self, name: &str, into: &Path) -> Result<()> {
        let downloads = tempfile::tempdir_in(into)?;
        let sums = files::read_text(&self.download("SHA512-SUMS.txt", downloads.path())?)?;
        let published = sums
            .lines()
            .filter_map(|line| line.split_once(' '))
            .find(|(_, file)| file.trim().trim_start_matches('*') == name)
            .with_context(|| format!("the release lists no checksum for {name}"))?
            .0;
        let archive = self.download(name, downloads.path())?;
        ensure!(
            sha512(File::open(&archive)?)?.eq_ignore_ascii_case(published),
            "{name} does not match its published checksum, and was thrown away"
        );
        step!("Unpacking {name}");
        ZipArchive::new(File::open(&archive)?)
            .and_then(|mut zip| zip.extract(into))
            .with_context(|| format!("cannot unpack {name}"))
    }

    fn download(&self, name: &str, folder: &Path) -> Result<PathBuf> {
        let address =
            format!("{}/{}/{name}", self.mirror.trim_end_matches('/'), self.version.tag());
        let file = folder.join(name);
        step!("Downloading {address}");
        // curl comes with Windows, macOS and rustup's instructions, and knows the machine's proxy.
        Command::new(require("curl", "install it with your package manager")?)
            .args(["--fail", "--location", "--progress-bar", "--noproxy", "127.0.0.1,localhost"])
            .args(["--connect-timeout", "30", "--speed-limit", "1", "--speed-time", "60"])
            .arg("--output")
            .arg(&file)
            .args(["--url", &address])
            .run()
            .with_context(|| format!("cannot download {address}"))?;
        Ok(file)
    }
}

fn sha512(mut stream: impl Read) -> Result<String> {
    let (mut hash, mut block) = (Sha512::new(), vec![0; 1 << 16]);
    while let count @ 1.. = stream.read(&mut block)? {
        hash.update(&block[..count]);
    }
    Ok(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}

#[cfg(test)]
mod tests;
