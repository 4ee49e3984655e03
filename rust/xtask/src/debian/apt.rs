//! Apt with a state of its own in the cache, so that the machine's packages are neither consulted
//! nor changed.

use std::env;
use std::fs::File;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::os_release;
use crate::cache::Cache;
use crate::files;
use crate::process::Run;

/// Apt, aimed at one suite whose index is fresh.
pub struct Apt {
    settings: PathBuf,
    _lock: File,
}

impl Apt {
    pub fn open(cache: &Cache, suite: &str) -> Result<Self> {
        let lock = cache.lock(&format!("apt-{suite}"))?;
        let state = cache.path("apt").join(suite);
        for folder in ["lists/partial", "cache/archives/partial", "none"] {
            files::create_folder(&state.join(folder))?;
        }
        let origin = format!(
            "[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] {} {suite} main",
            mirror()?
        );
        files::write(&state.join("sources.list"), format!("deb {origin}\ndeb-src {origin}\n"))?;
        files::write(&state.join("status"), "")?;
        let settings = state.join("apt.conf");
        let private = include_str!("../../scripts/apt.conf");
        files::write(&settings, private.replace("@STATE@", &state.to_string_lossy()))?;

        let apt = Self { settings, _lock: lock };
        step!("Reading the index of Debian {suite}");
        apt.command().args(["update", "--error-on=any"]).run_quietly()?;
        Ok(apt)
    }

    pub fn command(&self) -> Command {
        let mut apt = Command::new("apt-get");
        apt.arg("--config-file").arg(&self.settings);
        apt
    }
}

fn mirror() -> Result<String> {
    if let Ok(chosen) = env::var("DEBIAN_MIRROR") {
        return Ok(chosen);
    }
    let format = "$(RELEASE) $(COMPONENT) $(REPO_URI)";
    let sources = Command::new("apt-get")
        .args(["indextargets", "--no-release-info", "--format", format])
        .read()?;
    pick_mirror(&sources, &os_release("VERSION_CODENAME").unwrap_or_default())
        .context("none of apt's sources is a Debian mirror: name one in DEBIAN_MIRROR")
}

fn pick_mirror(sources: &str, codename: &str) -> Option<String> {
    let suites = [codename, "oldstable", "stable", "testing", "unstable", "sid"];
    sources.lines().find_map(|line| match line.split(' ').collect::<Vec<_>>()[..] {
        [suite, "main", address] if suites.contains(&suite) && address.contains("debian") => {
            Some(address.trim_end_matches('/').to_owned())
        }
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mirror_is_told_from_vendors_and_security_updates() {
        let others = "bookworm stable https://vendor.example/linux/debian/\n\
            stable main https://browser.example/deb/\n\
            bookworm-security main http://mirror.example/debian-security/\n";
        assert_eq!(pick_mirror(others, "bookworm"), None);
        let all = format!("{others}bookworm main http://mirror.example/debian/\n");
        assert_eq!(pick_mirror(&all, "bookworm").unwrap(), "http://mirror.example/debian");
    }
}
