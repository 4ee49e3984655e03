//! `matchthree playtest`

pub mod facts;
mod json;
mod text;

use std::process::ExitCode;

use crate::failure::Failure;
use crate::level_files;
use crate::output::{print, print_json};
use crate::runner::{Options, Runner};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    options: Options,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let options = &arguments.options;
    let (files, is_fine) = level_files::read_all(&options.levels);
    let runner = Runner::new(options, Some(options.games * files.len() as u64))?;
    for file in files {
        runner.bar.set_message(file.title());
        let report = runner.play(&options.playtest(&file.level), 0..options.games);
        runner.bar.suspend(|| match options.json {
            true => print_json(&json::line(options, &file, &report)),
            false => print(text::summary(options.bot, &file, &report)),
        })?;
    }
    Ok(if is_fine { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
