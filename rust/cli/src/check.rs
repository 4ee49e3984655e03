//! `matchthree check`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use matchthree_rules::swap::Library;
use matchthree_rules::{AnyLevel, Problem, Problems};
use serde_json::{Value, json};

use crate::failure::{self, Failure};
use crate::libraries;
use crate::output::{BAD, FAINT, GOOD, counted, print, print_json, shown};
use crate::{folder, level_files};

#[derive(clap::Args)]
pub struct Arguments {
    /// Levels of any mode, or folders of them
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Print a line of JSON for each level
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let (mut checked, mut failed) = (0, 0);
    for (path, verdict) in level_files::read_each(&arguments.levels, check) {
        // It has been read without a fault, as `check *.toml` names it among the levels.
        if let Err(Failure::NoLevel { .. }) = verdict {
            match arguments.json {
                true => print_json(&as_json(&path, None, None))?,
                false => print(format!(
                    "{GOOD}ok{GOOD:#}  {}  {FAINT}(elements){FAINT:#}",
                    shown(&path)
                ))?,
            }
            continue;
        }
        checked += 1;
        let warnings = match &verdict {
            Ok(AnyLevel::Swap(level)) => level.warnings(),
            Ok(_) => None,
            Err(failure) => {
                failed += 1;
                failure.tell();
                None
            }
        };
        warnings.iter().for_each(|warnings| failure::warn(&path, warnings));
        if let Ok(AnyLevel::Swap(level)) = &verdict {
            libraries::lacking_files(&path, level).iter().for_each(|it| failure::warn_of(it));
        }
        match verdict {
            _ if arguments.json => print_json(&as_json(&path, verdict.err(), warnings))?,
            Ok(level) => print(summary(&path, &level))?,
            Err(_) => {}
        }
    }
    for (path, cause) in arguments.levels.iter().flat_map(|path| folder::left_out(path)) {
        failure::warn_of(&format!("{path}: {cause}"));
    }
    if checked > 1 && !arguments.json {
        print(match failed {
            0 => format!("{GOOD}All {checked} levels are fine.{GOOD:#}"),
            _ => format!("{BAD}{failed} of {checked} levels failed.{BAD:#}"),
        })?;
    }
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check(bytes: &[u8], library: &Library) -> Result<AnyLevel, Problems> {
    let level = AnyLevel::from_bytes(bytes, library)?;
    let hopeless = if let AnyLevel::Swap(level) = &level { level.why_unwinnable() } else { None };
    hopeless.map_or(Ok(level), Err)
}

fn summary(path: &Path, level: &AnyLevel) -> String {
    let (name, facts) = match level {
        AnyLevel::Swap(level) => {
            let (columns, rows) = (level.pieces().columns(), level.pieces().rows());
            let limit = level.limit();
            (level.name(), format!("{columns}x{rows}, {} colors, {limit}", level.colors.count()))
        }
        AnyLevel::Orbs(stage) => {
            (stage.name(), format!("orb mode, {}", counted(stage.waves().len() as u64, "wave")))
        }
        AnyLevel::Blocks(stage) => {
            (stage.name(), format!("blocks mode, {}", counted(stage.seconds().into(), "second")))
        }
    };
    let title = format!("{}  {name}", shown(path));
    format!("{GOOD}ok{GOOD:#}  {}  {FAINT}({facts}){FAINT:#}", title.trim_end())
}

fn as_json(path: &Path, failure: Option<Failure>, warnings: Option<Problems>) -> Value {
    let problems: Vec<Value> = match &failure {
        None => Vec::new(),
        Some(Failure::BadLevel { path: file, problems }) if file == path => {
            problems.iter().map(problem_as_json).collect()
        }
        Some(other) => vec![json!({
            "line": null, "column": null, "message": other.to_string(), "help": null, "cells": [],
        })],
    };
    json!({
        "level": path.to_string_lossy(),
        "ok": failure.is_none(),
        "problems": problems,
        "warnings": warnings.iter().flatten().map(problem_as_json).collect::<Vec<_>>(),
    })
}

fn problem_as_json(problem: &Problem) -> Value {
    json!({
        "line": problem.line,
        "column": problem.column,
        "message": problem.message,
        "help": problem.help,
        "cells": problem.cells.iter().map(ToString::to_string).collect::<Vec<_>>(),
    })
}
