//! Checks that a built library is one that Godot can load on its platform.

use anyhow::{Context, Result, ensure};
use object::read::NameOrOrdinal;
use object::read::archive::ArchiveFile;
use object::{Architecture, BinaryFormat, File, Object, ObjectSegment, ObjectSymbol};

const ENTRY: &str = "gdext_rust_init";
const ANDROID_PAGE: u64 = 16 * 1024;

/// Libraries that come with compilers, not with Windows.
const RUNTIMES: [&str; 4] = ["vcruntime", "libgcc", "libstdc++", "libwinpthread"];

/// Imports as they are written: the module's and the item's name, each after its length.
const UNWINDING: [&[u8]; 2] = [b"\x03env\x0f__cpp_exception", b"\x03env\x09invoke_vi"];

pub fn shared_library(bytes: &[u8], target: &str, architecture: Architecture) -> Result<()> {
    if architecture == Architecture::Wasm32 {
        return side_module(bytes);
    }
    let file = File::parse(bytes)?;
    ensure!(file.architecture() == architecture, "it is for {:?}", file.architecture());
    ensure!(exports_entry(&file)?, "it does not export {ENTRY}");
    if target.contains("android") {
        let is_aligned = file.segments().all(|segment| segment.align() >= ANDROID_PAGE);
        ensure!(is_aligned, "it is not aligned for 16 KB pages");
    }
    if let File::MachO64(apple) = &file {
        let mut commands = apple.macho_load_commands()?;
        while let Some(command) = commands.next()? {
            let strings = command.symtab()?.map_or(0, |table| table.stroff.get(apple.endian()));
            ensure!(strings % 8 == 0, "its string table is not aligned to 8 bytes");
        }
    }
    if file.format() == BinaryFormat::Pe {
        for import in file.imports()? {
            let needed = String::from_utf8_lossy(import?.library()).to_lowercase();
            let is_runtime = RUNTIMES.iter().any(|runtime| needed.starts_with(runtime));
            ensure!(!is_runtime, "it needs {needed}, which Windows does not have");
        }
    }
    Ok(())
}

/// For a library that was compiled but could not be linked.
pub fn static_library(bytes: &[u8], architecture: Architecture) -> Result<()> {
    let defines_entry = |file: &File| {
        file.symbols().any(|symbol| {
            symbol.is_definition() && symbol.is_global() && symbol.name_bytes().is_ok_and(is_entry)
        })
    };
    let archive = ArchiveFile::parse(bytes)?;
    let mut objects =
        archive.members().filter_map(|member| File::parse(member.ok()?.data(bytes).ok()?).ok());
    let file =
        objects.find(defines_entry).with_context(|| format!("it does not define {ENTRY}"))?;
    ensure!(file.architecture() == architecture, "it is for {:?}", file.architecture());
    Ok(())
}

fn exports_entry(file: &File) -> Result<bool> {
    for export in file.exports()? {
        if matches!(export?.name(), NameOrOrdinal::Name(name) if is_entry(name)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Apple's symbols begin with an underscore.
fn is_entry(name: &[u8]) -> bool {
    name.strip_prefix(b"_").unwrap_or(name) == ENTRY.as_bytes()
}

fn side_module(bytes: &[u8]) -> Result<()> {
    let holds = |bytes: &[u8], part: &[u8]| bytes.windows(part.len()).any(|found| found == part);
    let head = &bytes[..bytes.len().min(32)];
    ensure!(head.starts_with(b"\0asm") && holds(head, b"dylink.0"), "it is not a side module");
    // An exported function is written as the length of its name, the name and a zero.
    let export = [&[ENTRY.len() as u8], ENTRY.as_bytes(), &[0]].concat();
    ensure!(holds(bytes, &export), "it does not export {ENTRY}");
    for import in UNWINDING {
        ensure!(!holds(bytes, import), "it unwinds, which Godot's templates cannot do");
    }
    Ok(())
}

#[cfg(all(test, target_os = "linux", target_arch = "x86_64"))]
mod tests {
    use std::process::Command;

    use super::*;
    use crate::export::stand_ins;
    use crate::files;
    use crate::process::Run;

    fn compile(function: &str, options: &[&str]) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        files::write(&folder.path().join("a.c"), format!("void {function}(void) {{}}")).unwrap();
        let mut cc = Command::new("cc");
        cc.current_dir(&folder).args(["-shared", "a.c", "-o", "a.so"]).args(options).run().unwrap();
        files::read(&folder.path().join("a.so")).unwrap()
    }

    #[test]
    fn a_library_that_would_not_load_is_refused() {
        let complaint = |bytes: &[u8], target, architecture| {
            shared_library(bytes, target, architecture).err().map(|error| error.to_string())
        };
        let small_pages = compile(ENTRY, &["-Wl,-z,max-page-size=4096"]);
        let large_pages = compile(ENTRY, &["-Wl,-z,max-page-size=16384"]);
        let other = compile("other", &[]);
        let [aligned, misaligned] = [0, 4].map(stand_ins::mach_o);
        let side_module = b"\0asm dylink.0 \x0fgdext_rust_init\0".to_vec();
        let unwinding = [&side_module, UNWINDING[0]].concat();
        for (bytes, target, architecture, expected) in [
            (&small_pages, "linux", Architecture::X86_64, None),
            (&large_pages, "android", Architecture::X86_64, None),
            (
                &small_pages,
                "android",
                Architecture::X86_64,
                Some("it is not aligned for 16 KB pages"),
            ),
            (&small_pages, "linux", Architecture::Aarch64, Some("it is for X86_64")),
            (&small_pages, "web", Architecture::Wasm32, Some("it is not a side module")),
            (&aligned, "apple", Architecture::Aarch64, None),
            (
                &misaligned,
                "apple",
                Architecture::Aarch64,
                Some("its string table is not aligned to 8 bytes"),
            ),
            (&side_module, "web", Architecture::Wasm32, None),
            (
                &unwinding,
                "web",
                Architecture::Wasm32,
                Some("it unwinds, which Godot's templates cannot do"),
            ),
            (&other, "linux", Architecture::X86_64, Some("it does not export gdext_rust_init")),
        ] {
            assert_eq!(complaint(bytes, target, architecture).as_deref(), expected);
        }
    }
}
