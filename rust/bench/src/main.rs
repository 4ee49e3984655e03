//! The speed tables. Run it as `cargo xtask bench [TABLE...]`, which builds it for release.

mod table;
mod tables;
mod timing;
mod yardstick;

use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> io::Result<ExitCode> {
    let asked: Vec<_> = std::env::args_os().skip(1).collect();
    let names: Vec<&str> = tables::ALL.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = asked.iter().find(|&word| !names.iter().any(|name| word == name)) {
        eprintln!("error: there is no table {unknown:?}; the tables are {}", names.join(", "));
        return Ok(ExitCode::from(2));
    }
    for &(name, measure) in tables::ALL {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            writeln!(io::stdout(), "## {name}\n")?;
            writeln!(io::stdout(), "{}", measure())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
