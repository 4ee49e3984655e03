//! Rating and tuning in the background. Scripts ask for the figures; no thread calls Godot.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use godot::prelude::*;
use matchthree_bots::swap::{Bot, Playtest, Report, Tuner, Tuning};
use matchthree_rules::Problems;
use matchthree_rules::swap::{Level, Limit};

use super::library::{self, Held};
use super::rating::{GAMES, Rating};
use super::values;
use super::workers::Workers;
use crate::glue::convert::{int, vector};

const MOST_THREADS: usize = 8;
const MOST_BARS: usize = 20;
/// A heat map of fewer would show chance, and not the level.
const LOSSES_FOR_HEAT: u64 = 30;
const TUNING_SLICE: u64 = 16;

enum TuningNews {
    Trying(Limit),
    Found(Box<Tuning>),
    Failed(Problems),
}

/// Internal to the level editor: has bots rate and tune a level on other threads.
#[derive(GodotClass)]
#[class(init, tool, internal, base = RefCounted)]
struct MatchThreeLevelJudge {
    rating: Option<Arc<Rating>>,
    raters: Workers,
    tuning: Option<Receiver<TuningNews>>,
    tuners: Workers,
}

#[godot_api]
impl MatchThreeLevelJudge {
    /// A new judge.
    #[func]
    fn create() -> Gd<Self> {
        Self::new_gd()
    }

    /// Gives up the last rating and, unless `file` has problems, begins to rate that.
    #[func]
    fn rate(&mut self, file: PackedByteArray, library: Held) {
        self.raters.cancel();
        let level = Level::from_bytes(file.as_slice(), &library::of(&library));
        self.rating = level.ok().map(Rating::new).map(Arc::new);
        let Some(rating) = &self.rating else { return };
        // One core is left to the editor.
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        for _ in 0..(cores - 1).clamp(1, MOST_THREADS) {
            let rating = Arc::clone(rating);
            self.raters.spawn(move |stop| rating.work(stop));
        }
    }

    /// The rating so far: `is_done`, and once known the `problems` that make the level unwinnable,
    /// its `warnings`, and the figures of each of the `bots`.
    #[func]
    fn get_rating(&self) -> VarDictionary {
        let mut state = vdict! { "is_done" => !self.raters.is_busy() };
        let Some(rating) = &self.rating else { return state };
        if let Some(problems) = rating.why_unwinnable() {
            let series = rating.series().into_iter();
            let bots =
                series.map(|it| (it.bot.name().to_variant(), figures(&it.report).to_variant()));
            state.set("problems", &values::problems(problems));
            state.set("warnings", &values::problems(rating.warnings()));
            state.set("bots", &bots.collect::<VarDictionary>());
        }
        state
    }

    /// Begins the search for the limit with which `bot` wins `win_rate`, above 0 and up to 1, of
    /// its games. Returns whether it has begun.
    #[func]
    fn tune(&mut self, file: PackedByteArray, library: Held, bot: String, win_rate: f64) -> bool {
        self.cancel_tuning();
        let level = Level::from_bytes(file.as_slice(), &library::of(&library))
            .ok()
            .filter(|_| win_rate > 0.0 && win_rate <= 1.0);
        let Some((level, bot)) = level.zip(Bot::named(&bot)) else { return false };
        let (sender, receiver) = mpsc::channel();
        let tuner = Tuner::new(Playtest { level, bot, seed: 0 }, GAMES, win_rate);
        self.tuners.spawn(move |stop| search(tuner, &sender, stop));
        self.tuning = Some(receiver);
        true
    }

    /// What the search has found since the last call: nothing; or the `limit` on trial; or with
    /// that `is_reached`, `stars` and `figures`; or an `error`.
    #[func]
    fn get_tuning(&self) -> VarDictionary {
        match self.tuning.as_ref().and_then(|news| news.try_iter().last()) {
            None => VarDictionary::new(),
            Some(TuningNews::Trying(trial)) => vdict! { "limit" => &limit(trial) },
            Some(TuningNews::Failed(problems)) => vdict! { "error" => problems.to_string() },
            Some(TuningNews::Found(tuning)) => vdict! {
                "limit" => &limit(tuning.limit),
                "is_reached" => tuning.is_reached,
                "stars" => &values::numbers(&tuning.report.proposed_stars().unwrap_or_default()),
                "figures" => &figures(&tuning.report),
            },
        }
    }

    /// Gives up the search.
    #[func]
    fn cancel_tuning(&mut self) {
        self.tuners.cancel();
        self.tuning = None;
    }
}

fn search(mut tuner: Tuner, news: &Sender<TuningNews>, stop: &AtomicBool) {
    while !stop.load(Ordering::Relaxed) {
        let step = tuner.advance(TUNING_SLICE, |playtest, games| playtest.play_until(games, stop));
        let (latest, is_last) = match step {
            Ok(None) => (TuningNews::Trying(tuner.limit()), false),
            Ok(Some(tuning)) => (TuningNews::Found(Box::new(tuning)), true),
            Err(problems) => (TuningNews::Failed(problems), true),
        };
        if news.send(latest).is_err() || is_last {
            break;
        }
    }
}

/// As `MatchThreeLevelTools.change` takes it.
fn limit(limit: Limit) -> VarDictionary {
    match limit {
        Limit::Moves(moves) => vdict! { "moves" => moves },
        Limit::Seconds(seconds) => vdict! { "seconds" => seconds },
    }
}

fn figures(report: &Report) -> VarDictionary {
    let (low, high) = report.interval();
    let bars = report.limit_left.bars(MOST_BARS);
    let of_lost = |games: u64| (games as f64 / report.lost().max(1) as f64).to_variant();
    let heat =
        report.heat.iter().filter(|&(_, &games)| games > 0 && report.lost() >= LOSSES_FOR_HEAT);
    let heat = heat.map(|(cell, &games)| (vector(cell).to_variant(), of_lost(games)));
    let losses = report.losses.iter().filter(|&&(_, games)| games > 0);
    let losses = losses.map(|&(loss, games)| (loss.to_string().to_variant(), of_lost(games)));
    let missed = report.shortfalls.iter().filter(|(_, missing)| missing.count() > 0);
    let missed = missed.map(|(goal, by)| (goal.label.as_str().to_variant(), of_lost(by.count())));
    vdict! {
        "games" => int(report.games()),
        "win_rate" => report.win_rate(),
        "low" => low,
        "high" => high,
        "stars" => &values::numbers(&report.stars[1..]),
        "bars" => &values::numbers(&bars.counts),
        "bars_start" => int(bars.start),
        "bar_width" => int(bars.width),
        "heat" => &heat.collect::<VarDictionary>(),
        "losses" => &losses.collect::<VarDictionary>(),
        "missed" => &missed.collect::<VarDictionary>(),
    }
}
