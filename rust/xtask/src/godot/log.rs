//! Reading Godot's log: it goes on after most errors, so its exit code says little.

use anyhow::{Result, ensure};

use crate::process::Finished;

/// What the test runner prints for each error that a test provoked on purpose.
const EXPECTED: &str = "expected error: ";

/// Trouble that no test may excuse, in lower case.
const FATAL: [&str; 9] = [
    "script error",
    "panicked at",
    "[panic ",
    "program crashed",
    "leaked at exit",
    "were leaked",
    "was leaked",
    "still in use at exit",
    "orphan stringname",
];

/// Complaints that are about Godot or the machine, and that no change to the project can mend.
const NOT_OURS: [&str; 6] = [
    // Virtual displays have no V-Sync.
    "WARNING: Could not set V-Sync mode",
    // Debian's editor has no dictionary of Chinese words; lines break between characters instead.
    "WARNING: Export: Missing text server data",
    // Away from a Mac, Godot says so even when it is asked for the project alone.
    "WARNING: Xcode Build: .ipa can only be built on macOS",
    // An export's warnings each have a line of their own as well.
    "\" completed with warnings.",
    // Release templates built with GCC lose track of the engine's own connections, which alone
    // have no name: https://github.com/godotengine/godot/issues/89657
    "', callable: ''.",
    "is already connected to given callable '' in",
];

/// Fails unless the run ended well and its log is clean.
pub fn ensure_clean(what: &str, run: &Finished) -> Result<()> {
    let problems = problems(&run.log).join("\n");
    ensure!(problems.is_empty(), "{what} left this in the log:\n{problems}");
    ensure!(run.status.success(), "{what} failed ({})", run.status);
    Ok(())
}

/// The lines that report trouble. One `expected error:` line excuses one error or warning.
pub fn problems(log: &str) -> Vec<String> {
    let lines: Vec<String> = log.lines().map(without_colors).collect();
    let mut excuses: Vec<&str> =
        lines.iter().filter_map(|line| Some(line.strip_prefix(EXPECTED)?.trim())).collect();
    let mut is_problem = |line: &str| {
        let lower = line.to_lowercase();
        if FATAL.iter().any(|sign| lower.contains(sign)) || line.starts_with("Leaked instance") {
            return true;
        }
        let is_ours = |_: &&str| !NOT_OURS.iter().any(|known| line.contains(known));
        let Some(message) = reported_message(line).filter(is_ours) else { return false };
        let excuse = excuses.iter().position(|excuse| *excuse == message).or_else(|| {
            excuses.iter().position(|excuse| !excuse.is_empty() && message.contains(excuse))
        });
        excuse.map(|index| excuses.remove(index)).is_none()
    };
    lines.iter().filter(|line| is_problem(line)).cloned().collect()
}

fn reported_message(line: &str) -> Option<&str> {
    let (label, message) = line.split_once(':')?;
    let label = label.trim_start_matches("USER ").trim_start_matches("SHADER ");
    matches!(label, "ERROR" | "WARNING").then(|| message.trim())
}

fn without_colors(line: &str) -> String {
    let mut parts = line.split("\x1b[");
    let first = parts.next().unwrap_or_default();
    parts.fold(first.to_owned(), |text, part| text + part.split_once('m').map_or(part, |cut| cut.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quiet_log_is_clean() {
        let log =
            "Godot Engine v4.6.3\nok test_shows_an_error: yes\nok test_no_leak\n3 passed, 0 failed";
        assert_eq!(problems(log), [""; 0]);
    }

    #[test]
    fn errors_and_warnings_are_problems_in_any_color() {
        for line in ["ERROR: no", "WARNING: no", "USER ERROR: no", "SHADER ERROR: no"] {
            assert_eq!(problems(&format!("fine\n{line}\n   at: f (a.cpp:1)\n")), [line]);
        }
        assert_eq!(problems("\x1b[1;31mERROR:\x1b[0;91m no\x1b[0m"), ["ERROR: no"]);
    }

    #[test]
    fn only_the_engines_own_lost_connections_are_let_pass() {
        let lost = "ERROR: Attempt to disconnect a nonexistent connection from 'A'. Signal: 'b'";
        assert_eq!(problems(&format!("{lost}, callable: ''.")), [""; 0]);
        assert_eq!(problems(&format!("{lost}, callable: 'Hud::_on_b'.")).len(), 1);
    }

    #[test]
    fn each_announcement_excuses_one_error() {
        let once = "ERROR: bad cell (9, 9)\nexpected error: bad cell (9, 9)\n";
        assert_eq!(problems(once), [""; 0]);
        assert_eq!(problems(&format!("{once}ERROR: bad cell (9, 9)")), ["ERROR: bad cell (9, 9)"]);
        assert_eq!(problems("ERROR: other\nexpected error: bad cell"), ["ERROR: other"]);
        assert_eq!(problems("ERROR: other\nexpected error: "), ["ERROR: other"]);
    }

    #[test]
    fn script_errors_panics_and_leaks_have_no_excuse() {
        for line in [
            "SCRIPT ERROR: Invalid call.",
            "ERROR: [panic src/board.rs:7]",
            "thread '<unnamed>' panicked at src/board.rs:7:1:",
            "handle_crash: Program crashed with signal 11",
            "WARNING: ObjectDB instances leaked at exit (run with --verbose for details).",
            "WARNING: 2 RIDs of type \"CanvasItem\" were leaked.",
            "ERROR: 1 resources still in use at exit (run with --verbose for details).",
            "Leaked instance: Node:1234",
            "Orphan StringName: Piece (static: 0, total: 1)",
        ] {
            let message = reported_message(line).unwrap_or(line);
            let found = problems(&format!("{line}\nexpected error: {message}"));
            assert_eq!(found.first().map(String::as_str), Some(line));
        }
    }
}
