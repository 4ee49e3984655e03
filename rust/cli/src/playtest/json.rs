//! A report for scripts.

use matchthree_bots::swap::{Bot, Histogram, diagnosis};
use serde_json::{Map, Value, json};

use super::Rated;
use crate::runner::Options;

pub fn line(options: &Options, Rated { file, report, players }: &Rated) -> Value {
    let losses = report.losses.map(|(loss, games)| (loss.name().to_owned(), games.into()));
    let goals = report.shortfalls.iter().map(|(goal, missing)| {
        json!({
            "target": goal.label.as_str(),
            "amount": goal.amount,
            "missed": missing.count(),
            "shortfall": spread(missing),
        })
    });
    let near_misses =
        diagnosis::NEAR_MISSES.map(|more| (more.to_string(), report.saved_by(more).into()));
    let players = players.as_ref().map(|reports| {
        let wins = Bot::PLAYERS
            .iter()
            .zip(reports)
            .map(|(it, report)| (it.0.into(), report.wins().into()));
        Map::from_iter(wins)
    });
    let curve = report.curve(&file.level).into_iter().map(|rate| (rate * 1e4).round() / 1e4);
    json!({
        "level": file.path.to_string_lossy(),
        "name": file.level.name(),
        "bot": options.bot().name(),
        "skill": options.skill,
        "games": report.games(),
        "wins": report.wins(),
        "moves": report.totals.moves,
        "legal_moves": report.legal_moves,
        "rounds": report.totals.rounds,
        "cleared": report.totals.cleared,
        "shuffles": report.totals.shuffles,
        "interval": report.interval(),
        "stars": report.stars,
        "losses": Map::from_iter(losses),
        "score": spread(&report.scores),
        "left": spread(&report.limit_left),
        "goals": goals.collect::<Vec<_>>(),
        "target": file.level.target_rate(),
        "curve": curve.collect::<Vec<_>>(),
        "near_misses": Map::from_iter(near_misses),
        "overtime_moves": report.overtime_moves,
        "shuffled_games": report.shuffled_games,
        "typical_loss": report.typical_loss().map(|seed| seed.cast_signed().to_string()),
        "best_win": report.best_win().map(|seed| seed.cast_signed().to_string()),
        "players": players,
        "warnings": diagnosis::warnings(&file.level, report),
    })
}

fn spread(values: &Histogram) -> Option<Value> {
    let [p10, median, p90] = [0.1, 0.5, 0.9].map(|share| values.quantile(share));
    Some(json!({ "mean": values.mean()?, "p10": p10, "median": median, "p90": p90 }))
}
