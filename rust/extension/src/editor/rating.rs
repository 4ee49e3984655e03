//! The games of all bots on one level, shared out among threads.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use matchthree_bots::swap::{Bot, Playtest, Report};
use matchthree_rules::Problems;
use matchthree_rules::swap::Level;

use super::queue::lock;

/// With the seed 0, so that the figures are those of `matchthree playtest` and `tune`.
pub const GAMES: u64 = 1000;
/// Of each of [`Bot::PLAYERS`], which are slow, and of which a rough figure is enough.
pub const PLAYER_GAMES: u64 = 200;
/// Short enough for the first figures to come at once, and long enough to be worth its set-up.
const SLICE: Duration = Duration::from_millis(10);

pub struct Rating {
    pub level: Level,
    unwinnable: OnceLock<Option<Problems>>,
    warnings: OnceLock<Option<Problems>>,
    series: Mutex<Vec<Series>>,
}

/// One bot's games.
#[derive(Clone)]
struct Series {
    bot: Bot,
    report: Report,
    games: u64,
    handed_out: u64,
    spent: Duration,
}

impl Rating {
    pub fn new(level: Level) -> Self {
        let report = Report::new(&level);
        let series = |bot, games| Series {
            bot,
            games,
            report: report.clone(),
            handed_out: 0,
            spent: Duration::ZERO,
        };
        let players = Bot::PLAYERS.map(|(_, bot)| series(bot, PLAYER_GAMES));
        let series = Mutex::new([Bot::ALL.map(|bot| series(bot, GAMES)), players].concat());
        Self { series, level, unwinnable: OnceLock::new(), warnings: OnceLock::new() }
    }

    /// `None` until that is known.
    pub fn why_unwinnable(&self) -> Option<Option<&Problems>> {
        self.unwinnable.get().map(Option::as_ref)
    }

    pub fn warnings(&self) -> Option<&Problems> {
        self.warnings.get()?.as_ref()
    }

    /// The games so far of one of [`Bot::ALL`] or [`Bot::PLAYERS`].
    pub fn report(&self, bot: Bot) -> Report {
        let known = lock(&self.series).iter().find(|it| it.bot == bot).map(|it| it.report.clone());
        known.unwrap_or_else(|| Report::new(&self.level))
    }

    /// Plays until all games are handed out. Any number of threads may call it.
    pub fn work(&self, stop: &AtomicBool) {
        self.warnings.get_or_init(|| self.level.warnings());
        if self.unwinnable.get_or_init(|| self.level.why_unwinnable()).is_some() {
            return;
        }
        let playtest =
            |series: &Series| Playtest { level: self.level.clone(), bot: series.bot, seed: 0 };
        let playtests: Vec<_> = lock(&self.series).iter().map(playtest).collect();
        while let Some((index, games)) = self.next_slice().filter(|_| !stop.load(Ordering::Relaxed))
        {
            let started = Instant::now();
            let report = playtests[index].play_until(games, stop);
            let series = &mut lock(&self.series)[index];
            series.report.merge(&report);
            series.spent += started.elapsed();
        }
    }

    /// The bots get equal time, so that the slow one does not hold up the others.
    fn next_slice(&self) -> Option<(usize, Range<u64>)> {
        let mut all = lock(&self.series);
        let unfinished =
            all.iter_mut().enumerate().filter(|(_, series)| series.handed_out < series.games);
        let (index, series) = unfinished.min_by_key(|(_, series)| series.spent)?;
        let pace = series.report.games() as f64 / series.spent.as_secs_f64();
        let start = series.handed_out;
        series.handed_out += ((pace * SLICE.as_secs_f64()) as u64).clamp(1, series.games - start);
        Some((index, start..series.handed_out))
    }
}
