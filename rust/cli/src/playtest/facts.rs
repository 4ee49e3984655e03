//! A report in words, for the terminal and the page alike.

use matchthree_bots::swap::{Histogram, Report, diagnosis};
use matchthree_rules::swap::{Level, Limit, Loss};

use super::Rated;
use crate::output::{counted, percent};

pub fn win_rate(report: &Report) -> String {
    let (low, high) = report.interval();
    format!("{} (95% interval {} to {})", percent(report.win_rate()), percent(low), percent(high))
}

pub fn limit_left_label(level: &Level) -> &'static str {
    match level.limit() {
        Limit::Moves(_) | Limit::None => "Moves left",
        Limit::Seconds(_) => "Seconds left",
    }
}

/// `None` if there are no values.
pub fn spread(values: &Histogram) -> Option<String> {
    let [low, median, high] = [0.1, 0.5, 0.9].map(|share| values.quantile(share));
    Some(format!("median {}, middle 80% from {} to {}", median?, low?, high?))
}

pub fn losses(report: &Report) -> String {
    let ways = report.losses.iter().filter(|&&(_, games)| games > 0).map(|&(loss, games)| {
        let way = match loss {
            Loss::OutOfMoves => "out of moves",
            Loss::OutOfTime => "out of time",
            Loss::NoSwaps => "on a dead board",
            Loss::Countdown => "to a countdown",
            Loss::Script => "to a script",
        };
        format!("{games} {way}")
    });
    ways.collect::<Vec<_>>().join(", ")
}

/// The labeled lines that follow the spreads.
pub fn details(Rated { file, report, players }: &Rated) -> Vec<(String, String)> {
    let share = |part: u64, whole: u64| percent(part as f64 / whole.max(1) as f64);
    let mut lines = Vec::new();
    lines.extend(
        file.level.target.map(|target| ("Target".into(), format!("{target}% by the greedy bot"))),
    );
    if report.wins() > 0 {
        let [one, two, three] = [1, 2, 3].map(|stars| share(report.stars[stars], report.wins()));
        lines.push(("Stars".into(), format!("one {one}, two {two}, three {three} of the wins")));
    }
    if report.lost() > 0 {
        lines.push(("Lost".into(), losses(report)));
        lines.extend(report.shortfalls.iter().map(|(goal, missing)| {
            let finding = missing.mean().map_or("met in every lost game".into(), |mean| {
                let games = share(missing.count(), report.lost());
                format!("missed in {games} of the lost games, by {mean:.1} on average")
            });
            (format!("{} {}", goal.label, goal.amount), finding)
        }));
    }
    if let [Some(one), Some(three), Some(five)] =
        diagnosis::NEAR_MISSES.map(|more| report.saved_by(more).map(percent))
    {
        let finding =
            format!("1 more move would win {one} of the lost games, 3 {three} and 5 {five}");
        lines.push(("Near misses".into(), finding));
    }
    let curve = report.curve(&file.level);
    let limit = file.level.limit();
    let at = |step: i32| {
        let moves = limit.moves().checked_add_signed(step)?;
        Some(format!(
            "{} with {}",
            percent(*curve.get(moves.checked_sub(1)? as usize)?),
            limit.with_moves(moves)
        ))
    };
    let others: Vec<String> = [-5, -2, 2, 5].into_iter().filter_map(at).collect();
    lines.extend((!others.is_empty()).then(|| ("Other limits".into(), others.join(", "))));
    let shuffles = match report.totals.shuffles {
        0 => "none".into(),
        all => format!(
            "in {} of the games, {} in all",
            share(report.shuffled_games, report.games()),
            counted(all, "shuffle")
        ),
    };
    lines.push(("Shuffles".into(), shuffles));
    let seeds = [("a typical loss", report.typical_loss()), ("the best win", report.best_win())];
    let seeds =
        seeds.iter().filter_map(|(game, seed)| Some(format!("{game} {}", (*seed)?.cast_signed())));
    lines.push(("Seeds".into(), seeds.collect::<Vec<_>>().join(", ")));
    if let Some(players) = players {
        let attempts = diagnosis::attempts(players);
        lines.push((
            "Attempts".into(),
            format!("{attempts} per win, by bots that are not fitted to people"),
        ));
        lines.push(("Skill".into(), diagnosis::skill_over_luck(&players[0], &players[2])));
    }
    let warnings = diagnosis::warnings(&file.level, report).into_iter();
    lines.into_iter().chain(warnings.map(|warning| ("Warning".into(), warning))).collect()
}
