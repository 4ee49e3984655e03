//! The one folder that holds every fetched or built tool, shared by all checkouts.

use std::env;
use std::fs::File;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

use crate::files;

pub struct Cache {
    folder: PathBuf,
}

impl Cache {
    pub fn at(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    /// `MATCH3_TOOLS`, or `match3-tools` among the user's caches.
    pub fn of_user() -> Result<Self> {
        let caches = || {
            env_path(if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" })
                .or_else(|| Some(env::home_dir()?.join(".cache")))
        };
        let folder = env_path("MATCH3_TOOLS").or_else(|| Some(caches()?.join("match3-tools")));
        Ok(Self::at(&folder.context("there is no home folder: set MATCH3_TOOLS")?))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn lock(&self, name: &str) -> Result<File> {
        files::lock(&self.path("locks").join(name))
    }

    /// The folder `name`, which `fill` fills the first time. Tools remember where they were
    /// installed, so it is filled in place and marked last; an unmarked folder is started again.
    pub fn entry(&self, name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let folder = self.path(name);
        let mark = folder.join(".ready");
        if !mark.exists() {
            let _lock = self.lock(name)?;
            if !mark.exists() {
                files::empty_folder(&folder)?;
                fill(&folder)?;
                files::write(&mark, "")?;
            }
        }
        Ok(folder)
    }
}

/// The absolute path in an environment variable, unless it is unset or empty.
pub fn env_path(name: &str) -> Option<PathBuf> {
    path::absolute(env::var_os(name)?).ok()
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::thread;

    use anyhow::bail;

    use super::*;

    #[test]
    fn an_interrupted_entry_is_started_again_from_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::at(folder.path());
        let interrupted = cache.entry("tool", |tool| {
            files::write(&tool.join("half"), "")?;
            bail!("interrupted")
        });
        assert!(interrupted.is_err());
        let tool = cache.entry("tool", |tool| files::write(&tool.join("whole"), "")).unwrap();
        assert!(tool.join("whole").exists() && !tool.join("half").exists());
    }

    #[test]
    fn runs_side_by_side_fill_an_entry_once() {
        let folder = tempfile::tempdir().unwrap();
        let (cache, fills) = (Cache::at(folder.path()), AtomicUsize::new(0));
        thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    let tool = cache.entry("tool", |tool| {
                        fills.fetch_add(1, Ordering::Relaxed);
                        thread::yield_now();
                        files::write(&tool.join("whole"), "")
                    });
                    assert!(tool.unwrap().join("whole").exists());
                });
            }
        });
        assert_eq!(fills.into_inner(), 1);
    }
}
