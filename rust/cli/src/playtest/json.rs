//! A report for scripts.

use matchthree_bots::swap::{Histogram, Report};
use serde_json::{Map, Value, json};

use crate::level_files::LevelFile;
use crate::runner::Options;

pub fn line(options: &Options, file: &LevelFile, report: &Report) -> Value {
    let losses = report.losses.map(|(loss, games)| (loss.name().to_owned(), games.into()));
    let goals = report.shortfalls.iter().map(|(goal, missing)| {
        json!({
            "target": goal.label.as_str(),
            "amount": goal.amount,
            "missed": missing.count(),
            "shortfall": spread(missing),
        })
    });
    json!({
        "level": file.path.to_string_lossy(),
        "name": file.level.name(),
        "bot": options.bot.name(),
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
    })
}

fn spread(values: &Histogram) -> Option<Value> {
    let [p10, median, p90] = [0.1, 0.5, 0.9].map(|share| values.quantile(share));
    Some(json!({ "mean": values.mean()?, "p10": p10, "median": median, "p90": p90 }))
}
