//! Export templates compiled from Debian's source of Godot, with only what a 2D game needs.

use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Result, ensure};

use super::toolchain;
use crate::cache::Cache;
use crate::debian::Sources;
use crate::files;
use crate::godot::Version;
use crate::process::Run;
use crate::python::Environment;

const MODULES: [&str; 7] =
    ["gdscript", "freetype", "text_server_fb", "svg", "webp", "ogg", "vorbis"];

const TRIMMED: &str = "target=template_release lto=none scu_build=yes debug_symbols=no \
    vulkan=no builtin_certs=no modules_enabled_by_default=no build_profile=trimmed.gdbuild \
    disable_3d=yes disable_physics_2d=yes disable_navigation_2d=yes";

/// Large classes that serve tools, not games. Those that inherit from them go too.
const BUILD_PROFILE: &str = r#"{
    "type": "build_profile",
    "disabled_classes": [
        "CodeEdit", "GraphEdit", "GraphElement", "VisualShader", "VisualShaderNode"
    ]
}"#;

/// Debian takes these libraries out of Godot's `thirdparty` folder. Each row is a source package,
/// a folder of its release and where Godot wants that folder.
const LIBRARIES: [(&str, &[(&str, &str)]); 9] = [
    ("brotli", &[("c", "brotli")]),
    ("freetype", &[("", "freetype")]),
    ("libogg", &[("src", "libogg"), ("include/ogg", "libogg/ogg")]),
    ("libpng1.6", &[("", "libpng")]),
    ("libvorbis", &[("lib", "libvorbis"), ("include/vorbis", "libvorbis/vorbis")]),
    ("libwebp", &[("", "libwebp")]),
    ("libzstd", &[("lib", "zstd")]),
    ("mbedtls", &[("", "mbedtls")]),
    ("zlib", &[("", "zlib")]),
];

/// Files that those libraries' own builds would make: from, to.
const GENERATED: [(&str, &str); 3] = [
    ("libpng/scripts/pnglibconf.h.prebuilt", "libpng/pnglibconf.h"),
    ("mbedtls/library/platform_util.c", "mbedtls/library/godot_core_mbedtls_platform.c"),
    ("zlib/zconf.h.in", "zlib/zconf.h"),
];

const WRITTEN: [(&str, &str); 3] = [
    ("certs/ca-bundle.crt", ""),
    ("libogg/ogg/config_types.h", include_str!("../../scripts/ogg_types.h")),
    ("mbedtls/include/godot_core_mbedtls_config.h", include_str!("../../scripts/mbedtls_config.h")),
];

pub fn build_web(cache: &Cache, version: &Version, template: &Path) -> Result<()> {
    let options = "platform=web optimize=size_extra dlink_enabled=yes threads=no";
    build(
        cache,
        version,
        options,
        "godot.web.template_release.wasm32.nothreads.dlink.zip",
        template,
    )
}

pub fn build_windows(cache: &Cache, version: &Version, template: &Path) -> Result<()> {
    // It serves only for tests, and compiles much sooner unoptimized.
    let options =
        "platform=windows optimize=none use_mingw=yes d3d12=no sdl=no accesskit=no winrt=no";
    build(cache, version, options, "godot.windows.template_release.x86_64.exe", template)
}

fn build(cache: &Cache, version: &Version, options: &str, product: &str, to: &Path) -> Result<()> {
    let mut scons = Environment::with(cache, &["scons==4.9.1"])?.module("SCons");
    if options.contains("platform=web") {
        toolchain::add_emscripten(cache, &mut scons)?;
    }
    let source = source(cache, version)?;
    let _lock = cache.lock("engine-build")?;
    files::write(&source.join("trimmed.gdbuild"), BUILD_PROFILE)?;
    step!("Compiling {}. This is slow, is done once, and resumes if stopped", files::name(to));
    scons
        .current_dir(&source)
        .arg(format!("--jobs={}", thread::available_parallelism()?))
        .args(TRIMMED.split(' ').chain(options.split(' ')))
        .args(MODULES.map(|module| format!("module_{module}_enabled=yes")))
        .run()?;
    files::copy(&source.join("bin").join(product), to)
}

fn source(cache: &Cache, version: &Version) -> Result<PathBuf> {
    cache.entry(&format!("godot-source-{}", version.number()), |tree| {
        let mut sources = Sources::new(cache);
        sources.unpack("godot", tree)?;
        let found = source_version(&files::read_text(&tree.join("version.py"))?);
        ensure!(
            found == version.number(),
            "Debian has the source of Godot {found}, and the editor is {version}: \
             get its official templates with `cargo xtask templates`"
        );
        let third_party = tree.join("thirdparty");
        for (package, folders) in LIBRARIES {
            let scratch = tempfile::tempdir_in(tree)?;
            let release = scratch.path().join(package);
            sources.unpack(package, &release)?;
            for (from, to) in folders {
                files::rename(&release.join(from), &third_party.join(to))?;
            }
        }
        for (from, to) in GENERATED {
            if !third_party.join(to).exists() {
                files::copy(&third_party.join(from), &third_party.join(to))?;
            }
        }
        WRITTEN.iter().try_for_each(|(name, text)| files::write(&third_party.join(name), text))
    })
}

/// The number in Godot's `version.py`, which Godot prints without a patch of 0.
fn source_version(text: &str) -> String {
    let value = |key| text.lines().find_map(|line| line.strip_prefix(key)).unwrap_or("?");
    match ["major = ", "minor = ", "patch = "].map(value) {
        [major, minor, "0"] => format!("{major}.{minor}"),
        numbers => numbers.join("."),
    }
}
