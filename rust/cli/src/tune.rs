//! `matchthree tune`

use std::io;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use matchthree_bots::swap::{Aim, Knob, Tuner, Tuning, diagnosis};
use matchthree_rules::Problems;
use matchthree_rules::swap::Level;
use serde_json::{Map, Value, json};

use crate::failure::{self, Failure};
use crate::level_files::{self, LevelFile};
use crate::output::{FAINT, GOOD, STRONG, counted, has_reader, percent, print, print_json, shown};
use crate::playtest::facts;
use crate::rate;
use crate::runner::{Options, Runner};

const USUAL_RATE: f64 = 0.6;

#[derive(clap::Args)]
pub struct Arguments {
    /// The share of games to be won, as 0.6 or 60% [default: each level's `target`; if none has
    /// one, 60%]
    #[arg(long, value_name = "RATE", value_parser = rate::parse)]
    win_rate: Option<f64>,
    /// What to set beside the stars: the limit, the goals' amounts, or nothing
    #[arg(long, value_name = "WHAT", default_value = "limit", value_parser = knob_parser())]
    set: Knob,
    /// Take the nearest rate, also one under the wanted one. A level's `target` is always met so
    #[arg(long)]
    nearest: bool,
    /// The share of the wins that are to earn three stars [default: 25%]
    #[arg(long, value_name = "RATE", value_parser = rate::parse)]
    three_stars: Option<f64>,
    /// Put what is found in the files, changing nothing else
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    options: Options,
}

fn knob_parser() -> impl TypedValueParser<Value = Knob> {
    PossibleValuesParser::new(Knob::ALL.map(Knob::name))
        .try_map(|name| Knob::ALL.into_iter().find(|it| it.name() == name).ok_or("it is unknown"))
}

impl Arguments {
    /// `None` for a level that has no target among levels that have.
    fn aim(&self, level: &Level, are_planned: bool) -> Option<Aim> {
        let (win_rate, is_nearest) = match (self.win_rate, level.target_rate()) {
            (Some(rate), _) => (rate, self.nearest),
            (None, Some(target)) => (target, true),
            (None, None) if are_planned && self.set != Knob::Stars => return None,
            (None, None) => (USUAL_RATE, self.nearest),
        };
        Some(Aim { win_rate, knob: self.set, is_nearest })
    }

    /// The level's own target, if that is what it is tuned to.
    fn target(&self, level: &Level) -> Option<f64> {
        level.target_rate().filter(|_| self.win_rate.is_none() && self.set != Knob::Stars)
    }

    /// Whether `tuning` finds the level on its target as it is.
    fn keeps(&self, level: &Level, tuning: &Tuning) -> bool {
        self.target(level).is_some() && self.set.setting(level) == self.set.setting(&tuning.level)
    }

    /// A level that is on its target keeps its own, unless others are asked for.
    fn stars(&self, level: &Level, tuning: &Tuning) -> Option<[u64; 3]> {
        match (self.three_stars, level.stars()) {
            (Some(share), _) => tuning.report.stars_for(share),
            (None, Some(own)) if self.keeps(level, tuning) => Some(own),
            (None, _) => tuning.report.proposed_stars(),
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let (files, failures) = level_files::read_all(&arguments.options.levels);
    let mut is_fine = failures.is_empty();
    let runner = Runner::new(&arguments.options, None)?;
    let are_planned = files.iter().any(|file| file.level.target.is_some());
    let mut skipped = 0;
    for file in files.iter().take_while(|_| has_reader() || arguments.write) {
        let Some(aim) = arguments.aim(&file.level, are_planned) else {
            skipped += 1;
            continue;
        };
        if let Err(failure) = tune(arguments, aim, &runner, file) {
            runner.bar.suspend(|| failure.tell());
            is_fine = false;
        }
    }
    if skipped > 0 {
        let note = format!("left alone, for want of a `target`: {}", counted(skipped, "level"));
        runner.bar.suspend(|| failure::warn_of(&note));
    }
    Ok(if is_fine { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn tune(arguments: &Arguments, aim: Aim, runner: &Runner, file: &LevelFile) -> Result<(), Failure> {
    let (options, path) = (&arguments.options, &file.path);
    let bad_level = |problems| Failure::BadLevel { path: path.clone(), problems };
    let out_of_reach = |finding| Failure::OutOfReach { path: path.clone(), finding };
    if let Some(obstacle) = Tuner::obstacle(&file.level, aim.knob) {
        return Err(out_of_reach(obstacle.into()));
    }
    let search = |aim| search(options, aim, runner, file).map_err(bad_level);
    let has_target = arguments.target(&file.level).is_some();
    let tuning = if has_target { aim.unless_met(search) } else { search(aim) }?;

    let stars = arguments.stars(&file.level, &tuning).filter(|_| tuning.is_reached);
    let is_written = arguments.write && tuning.is_reached;
    if is_written {
        // The search may have taken minutes, in which the designer may have saved the file.
        let current = level_files::read_as(path, Level::MAX_BYTES, |bytes| Ok(bytes.to_vec()))?;
        let unwritable = |error| Failure::Unwritable { path: path.clone(), error };
        if current != file.bytes {
            return Err(unwritable(io::Error::other("it changed while it was being tuned")));
        }
        let tuned =
            tuning.written_with(stars, &file.bytes, &file.level.library()).map_err(bad_level)?;
        if tuned != file.bytes {
            level_files::replace(path, &tuned).map_err(unwritable)?;
        }
    }
    runner.bar.suspend(|| match stars {
        _ if options.json => print_json(&as_json(file, &tuning, stars, is_written)),
        Some(stars) => print(summary(arguments, aim, file, &tuning, stars)),
        None => Ok(()),
    })?;
    if tuning.is_reached {
        let warning =
            diagnosis::long_limit(&tuning.level).map(|it| format!("{}: {it}", shown(path)));
        warning.iter().for_each(|warning| runner.bar.suspend(|| failure::warn_of(warning)));
        return Ok(());
    }
    if let Some(doubts) = file.level.why_unwinnable().or_else(|| file.level.warnings()) {
        runner.bar.suspend(|| failure::warn(path, &doubts));
    }
    Err(out_of_reach(format!(
        "{}: with {}, {} wins {} of {} games, and loses {}",
        aim.knob.failure(&percent(aim.win_rate)),
        aim.knob.setting(&tuning.level),
        options.bot(),
        tuning.report.wins(),
        tuning.report.games(),
        facts::losses(&tuning.report),
    )))
}

fn search(
    options: &Options,
    aim: Aim,
    runner: &Runner,
    file: &LevelFile,
) -> Result<Tuning, Problems> {
    let mut tuner = Tuner::new(options.playtest(&file.level), options.games, aim);
    loop {
        runner.bar.set_message(format!("{}: {}", file.title(), aim.knob.setting(tuner.level())));
        if let Some(tuning) =
            tuner.advance(u64::MAX, |playtest, games| runner.play(playtest, games))?
        {
            return Ok(tuning);
        }
    }
}

fn summary(
    arguments: &Arguments,
    aim: Aim,
    file: &LevelFile,
    tuning: &Tuning,
    stars: [u64; 3],
) -> String {
    let level = &file.level;
    let old = match aim.knob {
        Knob::Stars => "kept".into(),
        _ if level.goals().is_empty() => {
            "kept, as a level with no goal is won by spending it".into()
        }
        _ if arguments.keeps(level, tuning) => "kept".into(),
        knob => format!("was {}", knob.setting(level)),
    };
    let old_stars = match level.stars() {
        Some(old) if old == stars => "kept".into(),
        Some(old) => format!("were {old:?}"),
        None => "were not set".into(),
    };
    let target = level.target.map(|target| format!("  Target    {target}%\n")).unwrap_or_default();
    let ending = match arguments.write {
        _ if arguments.keeps(level, tuning) && level.stars() == Some(stars) => {
            format!("{GOOD}On target, and left as it is.{GOOD:#}")
        }
        true => format!("{GOOD}Written.{GOOD:#}"),
        false => format!("{FAINT}Add --write to put these in the file.{FAINT:#}"),
    };
    format!(
        "{STRONG}{}{STRONG:#}\n  {}     {}  {FAINT}({old}){FAINT:#}\n  \
         Stars     {stars:?}  {FAINT}({old_stars}){FAINT:#}\n  Win rate  {} by {}\n{target}  {ending}\n",
        file.title(),
        if aim.knob == Knob::Goals { "Goals" } else { "Limit" },
        aim.knob.setting(&tuning.level),
        facts::win_rate(&tuning.report),
        arguments.options.bot(),
    )
}

fn as_json(file: &LevelFile, tuning: &Tuning, stars: Option<[u64; 3]>, is_written: bool) -> Value {
    let goals =
        tuning.level.goals().iter().map(|goal| (goal.label.to_string(), goal.amount.into()));
    json!({
        "level": file.path.to_string_lossy(),
        "reached": tuning.is_reached,
        "moves": tuning.level.moves,
        "seconds": tuning.level.seconds,
        "goals": Map::from_iter(goals),
        "stars": stars,
        "target": file.level.target_rate(),
        "games": tuning.report.games(),
        "wins": tuning.report.wins(),
        "written": is_written,
    })
}
