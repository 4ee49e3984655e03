//! The speed tables. Run it as `cargo xtask bench [TABLE...]`, which builds it for release.

mod program;
mod table;
mod tables;
mod timing;
mod yardstick;

use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> io::Result<ExitCode> {
    let asked: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    let table_names = tables::ALL.iter().map(|&(name, _)| name);
    let names: Vec<&str> = table_names.chain(tables::swap::row_names()).collect();
    if let Some(unknown) = asked.iter().find(|&word| !names.contains(&word.as_str())) {
        // xtask measures the board itself.
        eprintln!(
            "error: there is no table or row {unknown:?}; there are board, {}",
            names.join(", ")
        );
        return Ok(ExitCode::from(2));
    }
    let is_asked = |name: &str| asked.iter().any(|word| word == name);
    for &(name, measure) in tables::ALL {
        if asked.is_empty() || is_asked(name) {
            writeln!(io::stdout(), "## {name}\n")?;
            writeln!(io::stdout(), "{}", measure())?;
        }
    }
    if tables::swap::row_names().any(is_asked) {
        writeln!(io::stdout(), "{}", tables::swap::rows(is_asked))?;
    }
    Ok(ExitCode::SUCCESS)
}
