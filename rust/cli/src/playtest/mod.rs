//! `matchthree playtest`

mod charts;
pub mod facts;
mod json;
mod page;
mod text;

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PathBufValueParser, TypedValueParser};
use matchthree_bots::swap::{Bot, Playtest, Report};

use crate::failure::Failure;
use crate::level_files::{self, LevelFile};
use crate::output::{has_reader, print, print_json};
use crate::runner::{Options, Runner};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    options: Options,
    /// Also write a page with the difficulty curve, boards, histograms and heat maps
    #[arg(long, value_name = "FILE.html", value_parser = PathBufValueParser::new().try_map(page_path))]
    report: Option<PathBuf>,
    /// Also have a weak, a middling and a strong player play, and show their attempts per win
    #[arg(long)]
    players: bool,
}

/// A level with its games.
pub struct Rated {
    pub file: LevelFile,
    pub report: Report,
    /// The games of each of [`Bot::PLAYERS`], if they were asked for.
    pub players: Option<[Report; 3]>,
}

/// Without this check, `--report levels/*.toml` would overwrite the first level.
fn page_path(path: PathBuf) -> Result<PathBuf, &'static str> {
    let is_level = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
    if is_level {
        Err("name the page to write, such as report.html, not a level")
    } else {
        Ok(path)
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let options = &arguments.options;
    let (files, failures) = level_files::read_all(&options.levels);
    let series = if arguments.players { 1 + Bot::PLAYERS.len() } else { 1 };
    let runner = Runner::new(options, Some(options.games * (series * files.len()) as u64))?;
    let mut results = Vec::new();
    for file in files.into_iter().take_while(|_| has_reader() || arguments.report.is_some()) {
        runner.bar.set_message(file.title());
        let play =
            |bot| runner.play(&Playtest { bot, ..options.playtest(&file.level) }, 0..options.games);
        let report = play(options.bot());
        let players = arguments.players.then(|| Bot::PLAYERS.map(|(_, bot)| play(bot)));
        let rated = Rated { file, report, players };
        runner.bar.suspend(|| match options.json {
            true => print_json(&json::line(options, &rated)),
            false => print(text::summary(options.bot(), &rated)),
        })?;
        results.extend(arguments.report.is_some().then_some(rated));
    }
    if let Some(path) = &arguments.report {
        fs::write(path, page::render(options, &results, &failures))
            .map_err(|error| Failure::Unwritable { path: path.clone(), error })?;
    }
    Ok(if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
