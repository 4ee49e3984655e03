//! Programs and sources from the machine's own Debian mirror, without root.

mod apt;

use std::env::{self, consts::ARCH};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use self::apt::Apt;
use crate::cache::Cache;
use crate::files;
use crate::process::{Run, which};

/// The first suite that has Godot 4.6.
pub const SUITE: &str = "forky";

/// Whether this is a Debian on which [`unpack`] works.
pub fn is_host() -> bool {
    os_release("ID").as_deref() == Some("debian") && matches!(ARCH, "x86_64" | "aarch64")
}

/// Unpacks `packages` of [`SUITE`], with all that they need, under `prefix`. They want a newer C
/// library than the machine's, so the programs whose names begin with `programs` are pointed at
/// their own. Unlike LD_LIBRARY_PATH, that does not leak to the programs that they start.
pub fn unpack(cache: &Cache, prefix: &Path, packages: &[&str], programs: &str) -> Result<()> {
    let patchelf = patchelf(cache)?;
    let downloads = tempfile::tempdir_in(prefix)?;
    files::create_folder(&downloads.path().join("partial"))?;
    Apt::open(cache, SUITE)?
        .command()
        .arg(format!("-oDir::Cache::archives={}", downloads.path().display()))
        .args(["install", "--yes", "--download-only", "--no-install-recommends"])
        .args(packages)
        .run()?;
    step!("Unpacking into {}", prefix.display());
    extract_packages(downloads.path(), prefix)?;

    let libraries = prefix.join(format!("usr/lib/{ARCH}-linux-gnu"));
    let loader = if ARCH == "x86_64" { "ld-linux-x86-64.so.2" } else { "ld-linux-aarch64.so.1" };
    let search_path = env::join_paths([libraries.clone(), libraries.join("pulseaudio")])?;
    for program in binaries(&prefix.join("usr/bin"), &[programs])? {
        files::make_executable(&program)?;
        let patch = || Command::new(&patchelf);
        patch().arg("--set-interpreter").arg(libraries.join(loader)).arg(&program).run()?;
        patch().args(["--force-rpath", "--set-rpath"]).arg(&search_path).arg(&program).run()?;
    }
    // A library's own search path would hide the program's.
    for library in binaries(&libraries, &["libpulse", "libLLVM"])? {
        Command::new(&patchelf).arg("--remove-rpath").arg(library).run()?;
    }
    Ok(())
}

/// The suites consulted so far for source packages.
pub struct Sources<'a> {
    cache: &'a Cache,
    suites: Vec<Apt>,
}

impl<'a> Sources<'a> {
    pub fn new(cache: &'a Cache) -> Self {
        Self { cache, suites: Vec::new() }
    }

    /// Unpacks the upstream release behind a Debian source package as the folder `into`.
    pub fn unpack(&mut self, package: &str, into: &Path) -> Result<()> {
        step!("Fetching the source of {package}");
        let mut complaints = String::new();
        for (index, suite) in [SUITE, "sid", "trixie"].into_iter().enumerate() {
            if self.suites.len() == index {
                self.suites.push(Apt::open(self.cache, suite)?);
            }
            let downloads = tempfile::tempdir()?;
            let mut apt = self.suites[index].command();
            apt.current_dir(&downloads).args(["source", "--download-only", package]);
            // Only the release matters: a mirror that lacks Debian's patches to it is good enough.
            if let Err(error) = apt.run_quietly() {
                complaints = format!("{error:#}");
            }
            let is_release = |file: &PathBuf| {
                let name = files::name(file);
                ["gz", "xz", "bz2"].iter().any(|end| name.ends_with(&format!(".orig.tar.{end}")))
            };
            if let Some(release) = files::under(downloads.path())?.into_iter().find(is_release) {
                files::create_folder(into)?;
                let mut tar = Command::new("tar");
                return tar
                    .arg("-xf")
                    .arg(release)
                    .arg("--strip-components=1")
                    .current_dir(into)
                    .run();
            }
        }
        bail!("the Debian mirror has no source of {package}: {complaints}")
    }
}

fn patchelf(cache: &Cache) -> Result<PathBuf> {
    if let Some(installed) = which("patchelf") {
        return Ok(installed);
    }
    let prefix = cache.entry("patchelf", |prefix| {
        let suite = os_release("VERSION_CODENAME").unwrap_or(SUITE.into());
        let downloads = tempfile::tempdir_in(prefix)?;
        let apt = Apt::open(cache, &suite)?;
        apt.command().current_dir(&downloads).args(["download", "patchelf"]).run()?;
        extract_packages(downloads.path(), prefix)
    })?;
    Ok(prefix.join("usr/bin/patchelf"))
}

fn extract_packages(downloads: &Path, prefix: &Path) -> Result<()> {
    files::under(downloads)?
        .iter()
        .filter(|file| files::name(file).ends_with(".deb"))
        .try_for_each(|deb| Command::new("dpkg-deb").arg("-x").arg(deb).arg(prefix).run())
}

/// The ELF files under `folder`, links aside, whose names begin with one of `prefixes`.
fn binaries(folder: &Path, prefixes: &[&str]) -> Result<Vec<PathBuf>> {
    let mut found = files::under(folder)?;
    found.retain(|file| {
        prefixes.iter().any(|prefix| files::name(file).starts_with(prefix))
            && !file.is_symlink()
            && fs::read(file).is_ok_and(|bytes| bytes.starts_with(b"\x7fELF"))
    });
    Ok(found)
}

fn os_release(key: &str) -> Option<String> {
    let text = fs::read_to_string("/etc/os-release").ok()?;
    let value = text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix('='))?;
    Some(value.trim_matches('"').to_owned())
}
