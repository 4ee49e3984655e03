//! Downloads from a mirror on the loopback interface, sound or faulty.

use std::io::{Cursor, Write};
use std::net::TcpListener;
use std::thread;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::process::lines;

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    None,
    WrongChecksum,
    Unlisted,
    NotFound,
    CutOff,
}

const FAULTS: [(Fault, &str); 4] = [
    (Fault::WrongChecksum, "does not match its published checksum"),
    (Fault::Unlisted, "lists no checksum"),
    (Fault::NotFound, "cannot download http://127.0.0.1"),
    (Fault::CutOff, "cannot download http://127.0.0.1"),
];

/// A release whose one archive, `name`, holds the file `member`.
fn serve(name: &str, member: &str, fault: Fault) -> Release {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(member, SimpleFileOptions::default()).unwrap();
    zip.write_all(b"served").unwrap();
    let archive = zip.finish().unwrap().into_inner();
    let sum = sha512(if fault == Fault::WrongChecksum { &b"other"[..] } else { &archive }).unwrap();
    let listed = if fault == Fault::Unlisted { "another.zip" } else { name };
    let sums = format!("00  {name}.sig\n{sum}  {listed}\n").into_bytes();
    let archive_path = format!("/4.6.3-stable/{name}");

    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mirror = format!("http://{}/", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let request: Vec<_> = lines(&stream).take_while(|line| !line.is_empty()).collect();
            let path = request[0].split(' ').nth(1).unwrap();
            let (status, body) = match path {
                "/4.6.3-stable/SHA512-SUMS.txt" => ("200 OK", &sums[..]),
                _ if path == archive_path && fault != Fault::NotFound => ("200 OK", &archive[..]),
                _ => ("404 Not Found", &[][..]),
            };
            let is_cut = path == archive_path && fault == Fault::CutOff;
            write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
            stream.write_all(&body[..body.len() / if is_cut { 2 } else { 1 }]).unwrap();
        }
    });
    Release { version: Version::pinned(), mirror }
}

fn names(os: &str, arch: &str) -> Result<(String, String)> {
    Release { version: Version::pinned(), mirror: String::new() }.editor_names(os, arch)
}

#[test]
fn a_faulty_editor_is_refused_and_the_next_try_recovers() {
    let (archive, program) = names(consts::OS, consts::ARCH).unwrap();
    for (fault, complaint) in FAULTS {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::at(folder.path());
        let error = serve(&archive, &program, fault).editor(&cache).unwrap_err();
        assert!(error.to_string().contains(complaint), "{error:#}");
        assert!(files::under(&cache.path("godot-4.6.3.stable")).unwrap().is_empty());

        let editor = serve(&archive, &program, Fault::None).editor(&cache).unwrap();
        assert_eq!(files::read_text(&editor).unwrap(), "served");
        // From now on the mirror is not needed.
        assert_eq!(serve(&archive, &program, fault).editor(&cache).unwrap(), editor);
    }
}

#[test]
fn templates_replace_the_old_ones_only_when_sound() {
    let archive = "Godot_v4.6.3-stable_export_templates.tpz";
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("4.6.3.stable");
    let mark = folder.join("version.txt");
    files::write(&mark, "old").unwrap();
    for (fault, complaint) in FAULTS {
        let error = serve(archive, "templates/version.txt", fault).install_templates(&folder);
        assert!(error.unwrap_err().to_string().contains(complaint));
    }
    assert!(serve(archive, "something/else", Fault::None).install_templates(&folder).is_err());
    assert_eq!(files::read_text(&mark).unwrap(), "old");

    serve(archive, "templates/version.txt", Fault::None).install_templates(&folder).unwrap();
    assert_eq!(files::read_text(&mark).unwrap(), "served");
    assert_eq!(parent.path().read_dir().unwrap().count(), 1);
}

#[test]
fn each_machine_gets_its_own_build() {
    for (os, arch, archive, program) in [
        ("linux", "aarch64", "_linux.arm64.zip", "-stable_linux.arm64"),
        ("windows", "x86_64", "_win64.exe.zip", "-stable_win64_console.exe"),
        ("macos", "aarch64", "_macos.universal.zip", "Godot.app/Contents/MacOS/Godot"),
    ] {
        let found = names(os, arch).unwrap();
        assert_eq!(found.0, format!("Godot_v4.6.3-stable{archive}"));
        assert!(found.1.ends_with(program), "{}", found.1);
    }
    assert!(names("freebsd", "x86_64").is_err());
}
