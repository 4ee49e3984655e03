//! Release builds of the extension, for any platform.

use std::env::consts::{ARCH, OS};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::toolchain::{self, Rust};
use super::{Platform, inspect};
use crate::cache::{Cache, env_path};
use crate::process::{prepend_path, require};
use crate::python::Environment;
use crate::{files, workspace};

const ANDROID_API: u32 = 24;

/// Who loads a release library. Only the editor's carries the level editor and the help pages.
#[derive(Clone, Copy, PartialEq)]
pub enum Loader {
    Game,
    Editor,
}

/// Fails at once if this machine cannot link for `platform`.
pub fn ensure_linker(platform: Platform) -> Result<()> {
    match platform {
        Platform::Linux => ensure!((OS, ARCH) == ("linux", "x86_64"), "an x86-64 Linux machine"),
        Platform::Windows if OS != "windows" => {
            require("x86_64-w64-mingw32-gcc", "on Debian, install g++-mingw-w64-x86-64-posix")?;
        }
        Platform::Android => drop(ndk_programs()?),
        Platform::Ios => ensure!(OS == "macos", "a Mac with Xcode, from the App Store"),
        _ => {}
    }
    Ok(())
}

/// Builds, checks and stages the libraries of `platform`.
pub fn build(cache: &Cache, platform: Platform, loader: Loader) -> Result<()> {
    ensure_linker(platform).with_context(|| format!("linking for {platform} needs"))?;
    for library in platform.libraries() {
        let mut parts = Vec::new();
        for &(target, architecture) in library.targets {
            let mut cargo = linking(cache, platform, target)?;
            cargo.args((loader == Loader::Game).then_some("--no-default-features"));
            let file = workspace::build_artifact(&mut cargo, "matchthree")?;
            let bytes = files::read(&file)?;
            inspect::shared_library(&bytes, target, architecture)
                .with_context(|| format!("{} would not load", file.display()))?;
            parts.push(bytes);
        }
        let whole = if parts.len() == 1 { parts.remove(0) } else { universal(&parts)? };
        let folder = if loader == Loader::Editor { "bin/editor" } else { "bin" };
        let staged = workspace::addon().join(folder).join(library.file);
        files::write(&staged, whole)?;
        step!("Staged {}", staged.display());
    }
    Ok(())
}

/// Compiles for `platform` without linking, which needs none of its maker's tools.
pub fn compile_only(cache: &Cache, platform: Platform) -> Result<()> {
    for &(target, architecture) in platform.libraries().iter().flat_map(|library| library.targets) {
        let mut cargo = cargo(cache, platform, target, "rustc")?;
        cargo.args(["--no-default-features", "--crate-type=staticlib"]);
        let file = workspace::build_artifact(&mut cargo, "matchthree")?;
        inspect::static_library(&files::read(&file)?, architecture)
            .with_context(|| format!("{} would not link", file.display()))?;
        step!("{} is for {architecture:?} and has the entry symbol", file.display());
    }
    Ok(())
}

fn cargo(cache: &Cache, platform: Platform, target: &str, subcommand: &str) -> Result<Command> {
    let mut cargo = Rust::for_target(cache, target)?.cargo(subcommand)?;
    step!("Building the library for {target}");
    cargo.args(["--release", "--package", "matchthree-extension", "--target", target]);
    cargo.env("RUSTFLAGS", platform.rust_flags()).env_remove("CARGO_ENCODED_RUSTFLAGS");
    // rustc's stripping can misalign the string table, and macOS 27 then refuses the library:
    // https://github.com/rust-lang/rust/issues/157750
    if target.contains("apple") || OS == "macos" {
        cargo.env("CARGO_PROFILE_RELEASE_STRIP", "none");
    }
    Ok(cargo)
}

fn linking(cache: &Cache, platform: Platform, target: &str) -> Result<Command> {
    let with_zig = platform == Platform::MacOs && OS != "macos";
    let mut cargo = cargo(cache, platform, target, if with_zig { "zigbuild" } else { "build" })?;
    match platform {
        Platform::Web => toolchain::add_emscripten(cache, &mut cargo)?,
        Platform::MacOs if with_zig => {
            let zig = Environment::with(cache, &["cargo-zigbuild==0.24.1", "ziglang==0.15.2"])?;
            prepend_path(&mut cargo, &zig.programs())?;
        }
        Platform::Android => {
            let clang_target = target.replace("armv7", "armv7a");
            let ending = if OS == "windows" { ".cmd" } else { "" };
            cargo.env(
                format!("CARGO_TARGET_{}_LINKER", target.to_uppercase().replace('-', "_")),
                ndk_programs()?.join(format!("{clang_target}{ANDROID_API}-clang{ending}")),
            );
        }
        Platform::Ios => drop(cargo.env("IPHONEOS_DEPLOYMENT_TARGET", "14.0")),
        _ => {}
    }
    Ok(cargo)
}

fn ndk_programs() -> Result<PathBuf> {
    let in_sdk = || {
        let versions = env_path("ANDROID_HOME")?.join("ndk").read_dir().ok()?;
        versions.flatten().map(|version| version.path()).max()
    };
    let host = if OS == "macos" { "darwin" } else { OS };
    env_path("ANDROID_NDK_HOME")
        .or_else(in_sdk)
        .map(|ndk| ndk.join(format!("toolchains/llvm/prebuilt/{host}-x86_64/bin")))
        .filter(|programs| programs.is_dir())
        .context("the Android NDK, from Android Studio's SDK Manager, named in ANDROID_NDK_HOME")
}

/// Joins Mach-O libraries as `lipo` does, which only a Mac has.
fn universal(parts: &[Vec<u8>]) -> Result<Vec<u8>> {
    const MAGIC: u32 = 0xcafe_babe;
    const PAGE_BITS: u32 = 14;
    let mut header = vec![MAGIC, u32::try_from(parts.len())?];
    let mut file = vec![0];
    for part in parts {
        file.resize(file.len().next_multiple_of(1 << PAGE_BITS), 0);
        let (words, _) = part.as_chunks();
        let [_, processor, variant, ..] = *words else { bail!("a library is cut off") };
        header.extend([processor, variant].map(u32::from_le_bytes));
        header.extend([u32::try_from(file.len())?, u32::try_from(part.len())?, PAGE_BITS]);
        file.extend(part);
    }
    let header: Vec<u8> = header.into_iter().flat_map(u32::to_be_bytes).collect();
    file[..header.len()].copy_from_slice(&header);
    Ok(file)
}

#[cfg(test)]
mod tests {
    use object::Architecture;
    use object::read::macho::{FatArch, MachOFatFile32};

    use super::*;

    #[test]
    fn a_universal_library_gives_back_its_parts() {
        let intel = [0xcf, 0xfa, 0xed, 0xfe, 7, 0, 0, 1, 3, 0, 0, 0, 11].to_vec();
        let arm = [0xcf, 0xfa, 0xed, 0xfe, 12, 0, 0, 1, 0, 0, 0, 0, 22, 33].to_vec();
        let file = universal(&[intel.clone(), arm.clone()]).unwrap();
        let parts = MachOFatFile32::parse(&*file).unwrap().arches();
        let found: Vec<_> =
            parts.iter().map(|part| (part.architecture(), part.data(&*file).unwrap())).collect();
        assert_eq!(found, [(Architecture::X86_64, &*intel), (Architecture::Aarch64, &*arm)]);
        assert!(parts.iter().all(|part| part.offset() % 16384 == 0));
    }
}
