//! The games of all bots on one level, shared out among threads.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use matchthree_bots::swap::{Bot, Playtest, Report};
use matchthree_rules::Problems;
use matchthree_rules::swap::Level;

/// With the seed 0, so that the figures are those of `matchthree playtest` and `tune`.
pub const GAMES: u64 = 1000;
/// Short enough for the first figures to come at once, and long enough to be worth its set-up.
const SLICE: Duration = Duration::from_millis(10);

pub struct Rating {
    level: Level,
    unwinnable: OnceLock<Option<Problems>>,
    warnings: OnceLock<Option<Problems>>,
    series: Mutex<Vec<Series>>,
}

/// One bot's games.
#[derive(Clone)]
pub struct Series {
    pub bot: Bot,
    pub report: Report,
    handed_out: u64,
    spent: Duration,
}

impl Rating {
    pub fn new(level: Level) -> Self {
        let report = Report::new(&level);
        let series =
            |bot| Series { bot, report: report.clone(), handed_out: 0, spent: Duration::ZERO };
        let series = Mutex::new(Bot::ALL.map(series).into());
        Self { series, level, unwinnable: OnceLock::new(), warnings: OnceLock::new() }
    }

    /// `None` until that is known.
    pub fn why_unwinnable(&self) -> Option<Option<&Problems>> {
        self.unwinnable.get().map(Option::as_ref)
    }

    pub fn warnings(&self) -> Option<&Problems> {
        self.warnings.get()?.as_ref()
    }

    pub fn series(&self) -> Vec<Series> {
        self.lock().clone()
    }

    /// Plays until all games are handed out. Any number of threads may call it.
    pub fn work(&self, stop: &AtomicBool) {
        self.warnings.get_or_init(|| self.level.warnings());
        if self.unwinnable.get_or_init(|| self.level.why_unwinnable()).is_some() {
            return;
        }
        let playtests = Bot::ALL.map(|bot| Playtest { level: self.level.clone(), bot, seed: 0 });
        while let Some((index, games)) = self.next_slice().filter(|_| !stop.load(Ordering::Relaxed))
        {
            let started = Instant::now();
            let report = playtests[index].play_until(games, stop);
            let series = &mut self.lock()[index];
            series.report.merge(&report);
            series.spent += started.elapsed();
        }
    }

    /// The bots get equal time, so that the slow one does not hold up the others.
    fn next_slice(&self) -> Option<(usize, Range<u64>)> {
        let mut all = self.lock();
        let unfinished = all.iter_mut().enumerate().filter(|(_, series)| series.handed_out < GAMES);
        let (index, series) = unfinished.min_by_key(|(_, series)| series.spent)?;
        let pace = series.report.games() as f64 / series.spent.as_secs_f64();
        let start = series.handed_out;
        series.handed_out += ((pace * SLICE.as_secs_f64()) as u64).clamp(1, GAMES - start);
        Some((index, start..series.handed_out))
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Series>> {
        self.series.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
