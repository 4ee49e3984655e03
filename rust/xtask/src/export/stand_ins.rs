//! Exports for the platforms whose makers' tools are not at hand. The real Godot exports a copy of
//! the real project, with stand-ins for the templates, the libraries and those tools.

use std::env;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::templates::{Templates, official_folder};
use super::{Platform, Setting, assemble};
use crate::cache::Cache;
use crate::godot::Godot;
use crate::{files, translations, workspace};

const TEAM: &str = "ABCDE12345";
/// Each does nothing, and succeeds.
const TOOLS: [&str; 5] = [
    "jdk/bin/java",
    "jdk/bin/keytool",
    "sdk/platform-tools/adb",
    "sdk/build-tools/36.0.0/apksigner",
    "xcode/install_name_tool",
];
/// What an editor stores when it first runs without `JAVA_HOME` and `ANDROID_HOME`.
const STORED_SETTINGS: &str = "[gd_resource type=\"EditorSettings\" format=3]\n\n[resource]\n\
    export/android/java_sdk_path = \"\"\nexport/android/android_sdk_path = \"/nowhere\"\n";
/// The places that Godot fills in, each as a line of the file that has it.
const XCODE_PROJECT: &str = "team $team_id\nidentity $code_sign_identity_release\n\
    signing $code_sign_style_release\n";
const MAC_PLIST: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\">\n<dict>\n\
    <key>CFBundleExecutable</key>\n<string>$binary</string>\n\
    <key>CFBundleIdentifier</key>\n<string>$bundle_identifier</string>\n</dict>\n</plist>\n";

pub fn check(cache: &Cache, godot: &Godot) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let setting = set_up(cache, godot, scratch.path())?;
    let export = |platform| {
        step!("Exporting for {platform}, with stand-ins");
        let templates = Templates::choose(platform, &godot.version, &setting)?;
        assemble(cache, godot, platform, templates, &setting)
            .with_context(|| format!("the export for {platform}"))
    };
    export(Platform::Android)?;
    let (jdk, sdk) = (scratch.path().join("jdk"), scratch.path().join("sdk"));
    let homes = format!("{} {} ", jdk.display(), sdk.display());
    ensure_holds(
        &setting.project.join("android/build/calls.txt"),
        &[
            &homes,
            "assembleStandardRelease",
            "bundleStandardRelease",
            "_target_sdk=36",
            "_alias=key",
        ],
    )?;

    let ios = export(Platform::Ios)?;
    let signing = [TEAM, "identity Apple Development", "signing Automatic"];
    ensure_holds(&ios.join("MatchThree.xcodeproj/project.pbxproj"), &signing)?;
    ensure_holds(&ios.join("MatchThree/Launch Screen.storyboard"), &["center"])?;
    // Godot copies an icon that is opaque and of the right size, and scales any other.
    let icon = ios.join("MatchThree/Images.xcassets/AppIcon.appiconset/Icon-1024.png");
    let drawn = files::read(&setting.project.join("art/icon_ios.png"))?;
    ensure!(files::read(&icon)? == drawn, "the App Store's icon has been scaled or blended");

    let app = export(Platform::MacOs)?.join("MatchThree.app/Contents");
    ensure_holds(&app.join("Info.plist"), &["org.matchthree.game"])?;
    ensure_holds(&app.join("_CodeSignature/CodeResources"), &["libmatchthree.macos.dylib"])
}

fn ensure_holds(file: &Path, parts: &[&str]) -> Result<()> {
    let text = files::read_text(file)?;
    for part in parts {
        ensure!(text.contains(part), "{} lacks {part:?}:\n{text}", files::name(file));
    }
    Ok(())
}

fn set_up(cache: &Cache, godot: &Godot, folder: &Path) -> Result<Setting> {
    let at = |name: &str| folder.join(name).into_os_string();
    let programs = [folder.join("xcode"), translations::python(cache)?.programs()];
    let own = env::var_os("PATH").unwrap_or_default();
    let variables = [
        ("PATH", env::join_paths(programs.into_iter().chain(env::split_paths(&own)))?),
        ("XDG_DATA_HOME", at("data")),
        ("XDG_CONFIG_HOME", at("config")),
        ("JAVA_HOME", at("jdk")),
        ("ANDROID_HOME", at("sdk")),
        ("GODOT_ANDROID_KEYSTORE_RELEASE_PATH", at("keystore")),
        ("GODOT_ANDROID_KEYSTORE_RELEASE_USER", "key".into()),
        ("GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD", "stand-in".into()),
        ("APPLE_TEAM_ID", TEAM.into()),
    ];
    let (project, dist) = (folder.join("project"), folder.join("dist"));
    let setting = Setting { project, dist, variables: variables.into() };
    for tool in TOOLS.map(|tool| folder.join(tool)) {
        files::write(&tool, "#!/bin/sh\n")?;
        files::make_executable(&tool)?;
    }
    files::write(&folder.join("keystore"), "")?;
    files::write(&folder.join("config/godot/editor_settings-4.6.tres"), STORED_SETTINGS)?;
    copy_project(&setting.project)?;
    write_templates(&official_folder(&godot.version, &setting)?)?;
    Ok(setting)
}

fn copy_project(to: &Path) -> Result<()> {
    let project = workspace::project();
    let mut contents = workspace::project_contents()?;
    contents.extend(files::under(&project.join(".godot"))?);
    // A real team would stand beside the stand-in.
    contents.retain(|file| files::name(file) != "export_credentials.cfg");
    for file in contents {
        files::copy(&file, &to.join(files::relative(&file, &project)))?;
    }
    for platform in [Platform::Android, Platform::Ios, Platform::MacOs] {
        for library in platform.libraries() {
            files::write(&to.join("addons/matchthree/bin").join(library.file), mach_o(0))?;
        }
    }
    Ok(())
}

fn write_templates(folder: &Path) -> Result<()> {
    let (gradlew, program) = (files::read(&workspace::script("stand_ins/gradlew"))?, mach_o(0));
    let write = |platform: Platform, entries: &[(&str, &[u8])]| {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, contents) in entries {
            zip.start_file(name, SimpleFileOptions::default().unix_permissions(0o755))?;
            zip.write_all(contents)?;
        }
        files::write(&folder.join(platform.template()), zip.finish()?.into_inner())
    };
    write(
        Platform::Android,
        &[("gradlew", &gradlew), ("build.gradle", b""), ("res/values/themes.xml", b"<resources/>")],
    )?;
    write(
        Platform::Ios,
        &[
            ("godot_apple_embedded.xcodeproj/project.pbxproj", XCODE_PROJECT.as_bytes()),
            ("godot_apple_embedded/Launch Screen.storyboard", b"$launch_screen_image_mode"),
            ("godot_apple_embedded/Images.xcassets/SplashImage.imageset/Contents.json", b"{}"),
            ("libgodot.ios.release.xcframework/ios-arm64/libgodot.a", &program),
        ],
    )?;
    write(
        Platform::MacOs,
        &[
            ("macos_template.app/Contents/Info.plist", MAC_PLIST.as_bytes()),
            ("macos_template.app/Contents/Resources/icon.icns", b"icns"),
            ("macos_template.app/Contents/MacOS/godot_macos_release.universal", &program),
        ],
    )
}

/// The least Mach-O library for arm64 that exports the entry symbol and that Godot can sign. Its
/// string table begins `gap` bytes after an aligned place.
pub fn mach_o(gap: u32) -> Vec<u8> {
    const PAGE: u32 = 0x4000;
    const NAMES: &[u8] = b"\0_gdext_rust_init\0\0\0\0\0\0\0";
    let words = |words: &[u32]| Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
    let segment = |name: &[u8; 16], start, size| {
        [
            words(&[0x19, 72]),
            name.into(),
            words(&[start, 0, PAGE, 0, start, 0, size, 0, 1, 1, 0, 0]),
        ]
        .concat()
    };
    let strings = PAGE + 16 + gap;
    let commands = [
        segment(b"__TEXT\0\0\0\0\0\0\0\0\0\0", 0, PAGE),
        segment(b"__LINKEDIT\0\0\0\0\0\0", PAGE, 16 + gap + NAMES.len() as u32),
        words(&[0x2, 24, PAGE, 1, strings, NAMES.len() as u32]),
        words(&[[0xb, 80, 0, 0, 0, 1, 1].as_slice(), &[0; 13]].concat()),
    ];
    let length = commands.concat().len() as u32;
    let header = words(&[0xfeed_facf, 0x0100_000c, 0, 6, commands.len() as u32, length, 0, 0]);
    let mut file = [header, commands.concat()].concat();
    file.resize(PAGE as usize, 0);
    file.extend(words(&[1, 0x3, 0, 0]));
    file.resize(strings as usize, 0);
    file.extend(NAMES);
    file
}
