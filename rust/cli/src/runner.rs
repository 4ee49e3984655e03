//! Plays a bot's games on all cores, behind a progress bar.

use std::num::NonZero;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Once;
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use matchthree_bots::swap::{Bot, Playtest, Report};
use matchthree_rules::swap::Level;
use rayon::prelude::*;

use crate::failure::Failure;
use crate::seed;

/// More would let the totals of the longest games overflow.
const MAX_GAMES: u64 = 1_000_000_000;
/// Many slices keep the cores busy to the end, and long ones make their set-up count for nothing.
const SLICES_PER_JOB: u64 = 16;
const SLICE_GAMES: (u64, u64) = (4, 4096);
/// Shorter runs show no progress bar.
const PATIENCE: Duration = Duration::from_millis(400);

/// What `playtest` and `tune` share.
#[derive(clap::Args)]
pub struct Options {
    /// Level files, or folders of them
    #[arg(required = true, value_name = "LEVEL")]
    pub levels: Vec<PathBuf>,
    /// Who plays
    #[arg(long, default_value = "greedy", value_parser = bot_parser())]
    bot: Bot,
    /// Play by a bot that overlooks and misjudges moves; 0 is a first-time player. It is not fitted
    /// to people
    #[arg(long, value_name = "0..100", conflicts_with = "bot")]
    #[arg(value_parser = value_parser!(u8).range(0..=i64::from(Bot::MAX_SKILL)))]
    pub skill: Option<u8>,
    /// How many games to play of each level
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    pub games: u64,
    /// Decides all the games
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = seed::parse)]
    #[arg(allow_negative_numbers = true)]
    pub seed: u64,
    /// How many threads to use; the output is the same for any [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Print a line of JSON for each level
    #[arg(long)]
    pub json: bool,
}

fn bot_parser() -> impl TypedValueParser<Value = Bot> {
    PossibleValuesParser::new(Bot::ALL.map(Bot::name))
        .try_map(|name| Bot::named(&name).ok_or("there is no such bot"))
}

impl Options {
    pub fn bot(&self) -> Bot {
        self.skill.map_or(self.bot, Bot::Skilled)
    }

    pub fn playtest(&self, level: &Level) -> Playtest {
        Playtest { level: level.clone(), bot: self.bot(), seed: self.seed }
    }
}

pub struct Runner {
    threads: rayon::ThreadPool,
    pub bar: ProgressBar,
    started: Instant,
    reveal: Once,
}

impl Runner {
    /// `games` is how many it will play in all, if that is known.
    pub fn new(options: &Options, games: Option<u64>) -> Result<Self, Failure> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let jobs = options.jobs.map_or_else(cores, usize::from);
        let threads = rayon::ThreadPoolBuilder::new().num_threads(jobs).build();
        let template = match games {
            Some(_) => "{bar:30} {percent:>3}%  {eta} left  {wide_msg}",
            None => "{spinner} {human_pos} games  {wide_msg}",
        };
        let bar = ProgressBar::with_draw_target(games, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).expect("a valid template"))
            .with_finish(ProgressFinish::AndClear);
        let threads = threads.map_err(Failure::Threads)?;
        Ok(Self { threads, bar, started: Instant::now(), reveal: Once::new() })
    }

    pub fn play(&self, playtest: &Playtest, games: Range<u64>) -> Report {
        let count = games.end - games.start;
        let slices = self.threads.current_num_threads() as u64 * SLICES_PER_JOB;
        let length = (count / slices).clamp(SLICE_GAMES.0, SLICE_GAMES.1);
        let play_slice = |index: u64| {
            let start = games.start + index * length;
            let report = playtest.play(start..games.end.min(start + length));
            self.show_progress(report.games());
            report
        };
        let merged = |mut all: Report, more: Report| {
            all.merge(&more);
            all
        };
        // The bridge hands out one slice at a time, so each thread holds just one running report.
        let reports = (0..count.div_ceil(length)).par_bridge().map(play_slice);
        self.threads.install(|| reports.reduce(|| Report::new(&playtest.level), merged))
    }

    fn show_progress(&self, games: u64) {
        if self.started.elapsed() > PATIENCE {
            self.reveal.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(games);
    }
}
