//! What differs from one platform to the next.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use object::Architecture;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Linux,
    Web,
    Windows,
    Android,
    MacOs,
    Ios,
}

/// A file in the addon's `bin` folder, and the Rust targets that go into it.
pub struct Library {
    pub file: &'static str,
    pub targets: &'static [(&'static str, Architecture)],
}

const WINDOWS_TARGET: &str =
    if cfg!(target_env = "msvc") { "x86_64-pc-windows-msvc" } else { "x86_64-pc-windows-gnu" };

impl Platform {
    pub const ALL: [Self; 6] =
        [Self::Linux, Self::Web, Self::Windows, Self::Android, Self::MacOs, Self::Ios];

    /// Its presets in `export_presets.cfg`, each with the file that it writes.
    pub fn presets(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Linux => &[("Linux", "MatchThree.x86_64")],
            Self::Web => &[("Web", "index.html")],
            Self::Windows => &[("Windows", "MatchThree.exe")],
            Self::Android => &[("Android", "MatchThree.apk"), ("Android AAB", "MatchThree.aab")],
            Self::MacOs => &[("macOS", "MatchThree.app")],
            Self::Ios => &[("iOS", "MatchThree.xcodeproj")],
        }
    }

    /// Godot's name for its export template.
    pub fn template(self) -> &'static str {
        match self {
            Self::Linux => "linux_release.x86_64",
            Self::Web => "web_dlink_nothreads_release.zip",
            Self::Windows => "windows_release_x86_64.exe",
            Self::Android => "android_source.zip",
            Self::MacOs => "macos.zip",
            Self::Ios => "ios.zip",
        }
    }

    pub fn libraries(self) -> &'static [Library] {
        use Architecture::{Aarch64, Arm, Wasm32, X86_64};
        match self {
            Self::Linux => &[Library {
                file: "libmatchthree.linux.x86_64.so",
                targets: &[("x86_64-unknown-linux-gnu", X86_64)],
            }],
            Self::Web => &[Library {
                file: "matchthree.wasm",
                targets: &[("wasm32-unknown-emscripten", Wasm32)],
            }],
            Self::Windows => &[Library {
                file: "matchthree.windows.x86_64.dll",
                targets: &[(WINDOWS_TARGET, X86_64)],
            }],
            Self::Android => &[
                Library {
                    file: "libmatchthree.android.arm64.so",
                    targets: &[("aarch64-linux-android", Aarch64)],
                },
                Library {
                    file: "libmatchthree.android.arm32.so",
                    targets: &[("armv7-linux-androideabi", Arm)],
                },
            ],
            Self::MacOs => &[Library {
                file: "libmatchthree.macos.dylib",
                targets: &[("x86_64-apple-darwin", X86_64), ("aarch64-apple-darwin", Aarch64)],
            }],
            Self::Ios => &[Library {
                file: "libmatchthree.ios.dylib",
                targets: &[("aarch64-apple-ios", Aarch64)],
            }],
        }
    }

    pub fn rust_flags(self) -> &'static str {
        match self {
            // A side module of Godot's, with no unwinding, which its templates cannot do.
            Self::Web => {
                "-Clink-args=-sSIDE_MODULE=2 -Zdefault-visibility=hidden \
                 -Zlink-native-libraries=no -Zunstable-options -Cpanic=immediate-abort"
            }
            // Else players would need the Visual C++ runtime.
            Self::Windows if cfg!(target_env = "msvc") => "-Ctarget-feature=+crt-static",
            Self::Android => "-Clink-arg=-Wl,-z,max-page-size=16384",
            // The linker strips these, in place of rustc: see `library::cargo`.
            Self::MacOs => "-Clink-arg=-Wl,-S -Clink-arg=-Wl,-x",
            // With room for the longer name that Godot gives it inside a framework.
            Self::Ios => {
                "-Clink-arg=-Wl,-S -Clink-arg=-Wl,-x -Clink-arg=-Wl,-headerpad_max_install_names"
            }
            _ => "",
        }
    }
}

impl fmt::Display for Platform {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl FromStr for Platform {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|platform| platform.to_string() == name).with_context(|| {
            let known = Self::ALL.map(|platform| platform.to_string()).join(", ");
            format!("{name:?} is not a platform: choose from {known}")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{files, project, workspace};

    #[test]
    fn the_gdextension_file_names_each_library_for_its_platform() {
        let text = files::read_text(&workspace::project().join(project::EXTENSION)).unwrap();
        for platform in Platform::ALL {
            for library in platform.libraries() {
                let path = format!("\"bin/{}\"", library.file);
                let names =
                    |line: &str| line.starts_with(&platform.to_string()) && line.ends_with(&path);
                assert!(text.lines().any(names), "{platform} lacks {path}");
            }
        }
        // A page with threads must not be given it.
        assert!(text.contains("\nweb.wasm32.nothreads = "));
    }
}
