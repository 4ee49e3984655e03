//! Compilers for other platforms: the machine's own where it has them, else conda-forge's.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::cache::{Cache, env_path};
use crate::process::{Run, prepend_path, which};
use crate::{debian, files, workspace};

const RUST: &str = "1.95.0";
const EMSCRIPTEN: &str = "4.0.9";

/// A Cargo that can build for one target.
pub struct Rust {
    /// Its programs, unless it is the machine's own.
    programs: Option<PathBuf>,
    /// The crates of the standard library to compile, unless it is installed.
    std: Option<&'static str>,
}

impl Rust {
    pub fn for_target(cache: &Cache, target: &str) -> Result<Self> {
        let sysroot = Command::new("rustc").args(["--print", "sysroot"]).read()?;
        let parts = Path::new(sysroot.trim()).join("lib/rustlib");
        // The Web's ready-made standard library unwinds in a way that Godot's templates lack.
        let is_web = target.starts_with("wasm");
        if !is_web && parts.join(target).join("lib").is_dir() {
            return Ok(Self { programs: None, std: None });
        }
        let std = Some(if is_web { "std,panic_abort" } else { "std" });
        if parts.join("src/rust/library").is_dir() {
            return Ok(Self { programs: None, std });
        }
        let command =
            if is_web { "component add rust-src" } else { &format!("target add {target}") };
        let packages = [format!("rust={RUST}"), format!("rust-src={RUST}")];
        let prefix = conda(cache, "rust", &packages)
            .with_context(|| format!("Rust cannot build for {target}: run `rustup {command}`"))?;
        Ok(Self { programs: Some(prefix.join("bin")), std })
    }

    pub fn cargo(&self, subcommand: &str) -> Result<Command> {
        let mut cargo = workspace::cargo();
        if let Some(programs) = &self.programs {
            cargo = workspace::cargo_at(&programs.join("cargo"));
            cargo.env("CARGO", programs.join("cargo")).env_remove("LD_LIBRARY_PATH");
            prepend_path(&mut cargo, programs)?;
        }
        cargo.arg(subcommand);
        if let Some(std) = self.std {
            cargo.env("RUSTC_BOOTSTRAP", "1").arg(format!("-Zbuild-std={std}"));
            // Build scripts watch RUSTC_BOOTSTRAP: in one folder, each kind would redo the other.
            let target = env_path("CARGO_TARGET_DIR").unwrap_or(workspace::root().join("target"));
            cargo.env("CARGO_TARGET_DIR", target.join("build-std"));
        }
        Ok(cargo)
    }
}

/// Lets `command` find `emcc`.
pub fn add_emscripten(cache: &Cache, command: &mut Command) -> Result<()> {
    let lack = match which("emcc") {
        Some(emcc) => match unfit_emscripten(&Command::new(emcc).arg("--version").read()?) {
            Some(lack) => lack,
            None => return Ok(()),
        },
        None => "`emcc` is not on PATH".into(),
    };
    let missing = || format!("{lack}: install Emscripten {EMSCRIPTEN} with emsdk");
    ensure!(debian::is_host(), missing());
    let emscripten =
        conda(cache, "emscripten", &[format!("emscripten={EMSCRIPTEN}")]).with_context(missing)?;
    // The Binaryen that comes with it is older than it accepts.
    let binaryen = cache.entry("binaryen", |prefix| {
        step!("Fetching Debian's Binaryen");
        debian::unpack(cache, prefix, &["binaryen"], "wasm")
    })?;
    command.env("EM_BINARYEN_ROOT", binaryen.join("usr"));
    prepend_path(command, &emscripten.join("bin"))
}

/// The library takes its C library from the template, and Godot 4.6's are built with 4.0.20. With
/// another series it links, and then fails in the browser.
fn unfit_emscripten(answer: &str) -> Option<String> {
    let is_version = |word: &&str| word.starts_with(|first: char| first.is_ascii_digit());
    let found = answer.lines().next().unwrap_or_default().split(' ').find(is_version);
    let found = found.unwrap_or("of no known version");
    (!found.starts_with("4.0.")).then(|| format!("the `emcc` on PATH is {found}, and not 4.0"))
}

fn conda(cache: &Cache, name: &str, packages: &[String]) -> Result<PathBuf> {
    cache.entry(name, |prefix| {
        let micromamba =
            which("micromamba").context("no micromamba is on PATH to fetch it with")?;
        step!("Fetching {} from conda-forge", packages.join(", "));
        files::remove_folder(prefix)?;
        Command::new(micromamba)
            .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"])
            .arg("--prefix")
            .arg(prefix)
            .args(packages)
            .run()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_templates_series_of_emscripten_is_taken() {
        let lack = |version: &str| {
            unfit_emscripten(&format!(
                "emcc (Emscripten gcc/clang-like replacement) {version} (1a)\nCopyright 2025"
            ))
        };
        assert_eq!([lack(EMSCRIPTEN), lack("4.0.11-git")], [None, None]);
        for version in ["3.1.64", "5.0.0", "14.0.1"] {
            assert_eq!(
                lack(version).unwrap(),
                format!("the `emcc` on PATH is {version}, and not 4.0")
            );
        }
        assert!(unfit_emscripten("").is_some());
    }
}
