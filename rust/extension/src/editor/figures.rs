//! A bot's games as the `M3Figures` of records.gd.

use godot::prelude::*;
use matchthree_bots::swap::{Bot, Report, diagnosis};
use matchthree_rules::swap::Level;

use super::rating::Rating;
use super::values::numbers;
use crate::glue::convert::{dictionary, int, strings, vector};

const MOST_BARS: usize = 20;

pub fn of(level: &Level, report: &Report) -> VarDictionary {
    let (low, high) = report.interval();
    let bars = report.limit_left.bars(MOST_BARS);
    let of_lost = |games: u64| games as f64 / report.lost().max(1) as f64;
    let heat = report.heat.iter().filter(|&(_, &games)| games > 0 && report.has_heat());
    let losses = report.losses.iter().filter(|&&(_, games)| games > 0);
    let goals = report.shortfalls.iter().map(|(goal, by)| {
        vdict! {
            "label" => goal.label.as_str(),
            "amount" => int(goal.amount),
            "missed" => of_lost(by.count()),
            "shortfall" => by.mean().unwrap_or(0.0),
        }
    });
    let saved = |more: usize| Some((more as i64, report.saved_by(more)?));
    let seeds = [("typical_loss", report.typical_loss()), ("best_win", report.best_win())];
    let seeds = seeds.into_iter().filter_map(|(game, seed)| Some((game, seed?.cast_signed())));
    vdict! {
        "games" => int(report.games()),
        "win_rate" => report.win_rate(),
        "low" => low,
        "high" => high,
        "stars" => &numbers(&report.stars[1..]),
        "bars" => &numbers(&bars.counts),
        "bars_start" => int(bars.start),
        "bar_width" => int(bars.width),
        "heat" => &dictionary(heat.map(|(cell, &games)| (vector(cell), of_lost(games)))),
        "losses" => &dictionary(losses.map(|&(loss, games)| (loss.to_string(), of_lost(games)))),
        "goals" => &goals.collect::<Array<VarDictionary>>(),
        "moves" => level.limit().moves(),
        "curve" => &PackedFloat64Array::from(report.curve(level)),
        "near_misses" => &dictionary(diagnosis::NEAR_MISSES.into_iter().filter_map(saved)),
        "shuffled" => report.shuffled_games as f64 / report.games().max(1) as f64,
        "seeds" => &dictionary(seeds),
        "warnings" => &strings(diagnosis::warnings(level, report)),
    }
}

/// With the `change` in the win rate from `baseline`, and the ends of its interval.
pub fn against(rating: &Rating, baseline: Option<&Rating>, bot: Bot) -> VarDictionary {
    let report = rating.report(bot);
    let mut figures = of(&rating.level, &report);
    if let Some(before) = baseline.map(|it| it.report(bot)).filter(|it| it.games() > 0) {
        let (gain, (low, high)) = report.gain_over(&before);
        figures.set("change", &PackedFloat64Array::from([gain, low, high]));
    }
    figures
}

/// How the players of all skills fare, in a sentence. Empty until that can be told.
pub fn players(rating: &Rating) -> String {
    let reports = Bot::PLAYERS.map(|(_, bot)| rating.report(bot));
    if reports.iter().any(|report| report.games() < Report::ENOUGH_GAMES) {
        return String::new();
    }
    let skill = diagnosis::skill_over_luck(&reports[0], &reports[2]);
    format!(
        "Attempts per win (bots, not fitted to people): {}; {skill}.",
        diagnosis::attempts(&reports)
    )
}
