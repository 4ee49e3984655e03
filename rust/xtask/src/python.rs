//! Pinned Python tools, each in a virtual environment of its own in the cache.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::cache::Cache;
use crate::process::{Run, which};
use crate::{debian, files};

pub struct Environment {
    folder: PathBuf,
}

impl Environment {
    /// An environment with `packages`, each written `name==version`. The first gives it its name.
    pub fn with(cache: &Cache, packages: &[&str]) -> Result<Self> {
        let name = packages[0].replace("==", "-");
        let fill = |folder: &Path| {
            step!("Installing {}", packages.join(", "));
            create(cache, folder)?;
            let environment = Self { folder: folder.to_owned() };
            environment.module("pip").args(["install", "--quiet"]).args(packages).run()
        };
        let environment = Self { folder: cache.entry(&name, fill)? };
        if environment.python().arg("--version").run_quietly().is_err() {
            // The Python that it was made from has been upgraded or removed.
            files::remove_folder(&environment.folder)?;
            cache.entry(&name, fill)?;
        }
        Ok(environment)
    }

    /// The folder of its programs.
    pub fn programs(&self) -> PathBuf {
        self.folder.join(if cfg!(windows) { "Scripts" } else { "bin" })
    }

    pub fn program(&self, name: &str) -> Command {
        let mut program = Command::new(self.programs().join(name));
        program.env("PYTHONUTF8", "1").env("PIP_DISABLE_PIP_VERSION_CHECK", "1");
        program
    }

    pub fn python(&self) -> Command {
        self.program("python")
    }

    pub fn module(&self, name: &str) -> Command {
        let mut python = self.python();
        python.args(["-m", name]);
        python
    }
}

fn create(cache: &Cache, folder: &Path) -> Result<()> {
    let is_complete = |python: &PathBuf| {
        let probe = "import ensurepip, sys, venv; sys.exit(sys.version_info < (3, 9))";
        Command::new(python).args(["-c", probe]).run_quietly().is_ok()
    };
    if let Some(python) =
        ["python3", "python", "py"].into_iter().filter_map(which).find(is_complete)
    {
        return Command::new(python).args(["-m", "venv"]).arg(folder).run_quietly();
    }
    ensure!(debian::is_host(), "this needs Python 3.9 or later, with its venv module, on PATH");
    let prefix = cache.entry("python", |prefix| {
        step!("Fetching Debian's Python");
        debian::unpack(cache, prefix, &["python3", "python3-pip"], "python3")
    })?;
    // Debian's venv looks for pip at a fixed path, so the environment borrows the unpacked one.
    Command::new(prefix.join("usr/bin/python3"))
        .args(["-m", "venv", "--without-pip", "--system-site-packages"])
        .arg(folder)
        .run_quietly()
}
