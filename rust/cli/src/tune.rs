//! `matchthree tune`

use std::io;
use std::process::ExitCode;

use matchthree_bots::swap::{Tuner, Tuning};
use matchthree_rules::swap::{Level, Limit};
use serde_json::{Value, json};

use crate::failure::{self, Failure};
use crate::level_files::{self, LevelFile};
use crate::output::{FAINT, GOOD, STRONG, has_reader, limit_text, percent, print, print_json};
use crate::playtest::facts;
use crate::runner::{Options, Runner};

#[derive(clap::Args)]
pub struct Arguments {
    /// The share of games to be won, as 0.6 or 60%
    #[arg(long, value_name = "RATE", default_value = "60%", value_parser = parse_rate)]
    win_rate: f64,
    /// Put the limit and the star scores in the files, changing nothing else
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    options: Options,
}

fn parse_rate(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text.strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let rate = number.parse().map(|number: f64| number / whole).ok();
    rate.filter(|&rate| rate > 0.0 && rate <= 1.0)
        .ok_or("write a share above 0 and at most 1, such as 0.6, or a percentage, such as 60%")
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let (files, failures) = level_files::read_all(&arguments.options.levels);
    let mut is_fine = failures.is_empty();
    let runner = Runner::new(&arguments.options, None)?;
    for file in files.iter().take_while(|_| has_reader() || arguments.write) {
        if let Err(failure) = tune(arguments, &runner, file) {
            runner.bar.suspend(|| failure.tell());
            is_fine = false;
        }
    }
    Ok(if is_fine { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn tune(arguments: &Arguments, runner: &Runner, file: &LevelFile) -> Result<(), Failure> {
    let (options, path) = (&arguments.options, &file.path);
    let bad_level = |problems| Failure::BadLevel { path: path.clone(), problems };
    let mut tuner = Tuner::new(options.playtest(&file.level), options.games, arguments.win_rate);
    let tuning = loop {
        runner.bar.set_message(format!("{}: {}", file.title(), limit_text(tuner.limit())));
        let step = tuner.advance(u64::MAX, |playtest, games| runner.play(playtest, games));
        if let Some(tuning) = step.map_err(bad_level)? {
            break tuning;
        }
    };

    let stars = tuning.report.proposed_stars().filter(|_| tuning.is_reached);
    let is_written = arguments.write && tuning.is_reached;
    if is_written {
        // The search may have taken minutes, in which the designer may have saved the file.
        let current = level_files::read_as(path, Level::MAX_BYTES, |bytes| Ok(bytes.to_vec()))?;
        let unwritable = |error| Failure::Unwritable { path: path.clone(), error };
        if current != file.bytes {
            return Err(unwritable(io::Error::other("it changed while it was being tuned")));
        }
        let tuned = tuning.written(&file.bytes, &file.level.library()).map_err(bad_level)?;
        if tuned != file.bytes {
            level_files::replace(path, &tuned).map_err(unwritable)?;
        }
    }
    runner.bar.suspend(|| match stars {
        _ if options.json => print_json(&as_json(file, &tuning, stars, is_written)),
        Some(stars) => print(summary(arguments, file, &tuning, stars)),
        None => Ok(()),
    })?;
    if tuning.is_reached {
        return Ok(());
    }
    if let Some(doubts) = file.level.why_unwinnable().or_else(|| file.level.warnings()) {
        runner.bar.suspend(|| failure::warn(path, &doubts));
    }
    let finding = format!(
        "no limit reaches a win rate of {}: with {}, the {} bot wins {} of {} games, and loses {}",
        percent(arguments.win_rate),
        limit_text(tuning.limit),
        options.bot.name(),
        tuning.report.wins(),
        tuning.report.games(),
        facts::losses(&tuning.report),
    );
    Err(Failure::OutOfReach { path: path.clone(), finding })
}

fn summary(arguments: &Arguments, file: &LevelFile, tuning: &Tuning, stars: [u64; 3]) -> String {
    let level = &file.level;
    let old_limit = match level.goals() {
        [] => "kept, as a level with no goal is won by spending it".into(),
        _ => format!("was {}", limit_text(level.limit())),
    };
    let old_stars = level.stars().map_or("were not set".into(), |old| format!("were {old:?}"));
    let ending = match arguments.write {
        true => format!("{GOOD}Written.{GOOD:#}"),
        false => format!("{FAINT}Add --write to put these in the file.{FAINT:#}"),
    };
    format!(
        "{STRONG}{}{STRONG:#}\n  Limit     {}  {FAINT}({old_limit}){FAINT:#}\n  \
         Stars     {stars:?}  {FAINT}({old_stars}){FAINT:#}\n  Win rate  {} by the {} bot\n  {ending}\n",
        file.title(),
        limit_text(tuning.limit),
        facts::win_rate(&tuning.report),
        arguments.options.bot.name(),
    )
}

fn as_json(file: &LevelFile, tuning: &Tuning, stars: Option<[u64; 3]>, is_written: bool) -> Value {
    let (moves, seconds) = match tuning.limit {
        Limit::Moves(moves) => (Some(moves), None),
        Limit::Seconds(seconds) => (None, Some(seconds)),
    };
    json!({
        "level": file.path.to_string_lossy(),
        "reached": tuning.is_reached,
        "moves": moves,
        "seconds": seconds,
        "stars": stars,
        "games": tuning.report.games(),
        "wins": tuning.report.wins(),
        "written": is_written,
    })
}
