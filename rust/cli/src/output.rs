//! Standard output. Styles are dropped unless it is a terminal.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use anstyle::{AnsiColor, Style};
use matchthree_rules::printable;

use crate::failure::Failure;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

static HAS_READER: AtomicBool = AtomicBool::new(true);

/// Prints a line. A reader that has left is no failure, and does not change the exit status.
pub fn print(line: impl Display) -> Result<(), Failure> {
    match writeln!(anstream::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => return Err(Failure::Output(error)),
        Err(_) => HAS_READER.store(false, Ordering::Relaxed),
        Ok(()) => {}
    }
    Ok(())
}

/// False once a line has met a closed pipe. Games that would only be printed need not be played.
pub fn has_reader() -> bool {
    HAS_READER.load(Ordering::Relaxed)
}

/// Prints a line of JSON, escaping also the control characters that JSON lets through.
pub fn print_json(value: &serde_json::Value) -> Result<(), Failure> {
    let escaped = |character: char| match character {
        '\u{7F}'..='\u{9F}' => format!("\\u{:04x}", u32::from(character)),
        _ => character.to_string(),
    };
    print(value.to_string().chars().map(escaped).collect::<String>())
}

/// A path as it is safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A share as a percentage. Only none is 0% and only all is 100%.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        0.0 => "0%".into(),
        100.0 => "100%".into(),
        ..0.05 => "<0.1%".into(),
        99.95.. => ">99.9%".into(),
        percent => format!("{percent:.1}%"),
    }
}
