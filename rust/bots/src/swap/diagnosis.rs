//! What a level's games say about it, in the same words wherever they are shown.

use matchthree_rules::swap::Level;

use super::{Bot, Report};

/// The numbers of more moves that near misses are told for.
pub const NEAR_MISSES: [usize; 3] = [1, 3, 5];
/// The longest of the game's own levels has about half as many.
const LONG_LEVEL: u32 = 75;
/// The share of games with a shuffle beyond which players take them for a fault.
const MANY_SHUFFLES: f64 = 0.3;

/// What is probably not what the designer meant: for each, a cause and a fix.
pub fn warnings(level: &Level, report: &Report) -> Vec<String> {
    let mut warnings = Vec::from_iter(long_limit(level));
    let shuffled = report.shuffled_games as f64 / report.games().max(1) as f64;
    if report.games() >= Report::ENOUGH_GAMES
        && shuffled > MANY_SHUFFLES
        && !level.goals().is_empty()
    {
        let percent = (shuffled * 100.0).round();
        warnings.push(format!(
            "the board is shuffled in {percent}% of the games; use fewer colors, or open it up"
        ));
    }
    if report.lost() >= Report::ENOUGH_GAMES && report.shortfalls.len() > 1 {
        let met = report.shortfalls.iter().filter(|(_, missing)| missing.count() == 0);
        warnings.extend(met.map(|(goal, _)| {
            format!("the goal {} is never the one missed; raise it, or remove it", goal.label)
        }));
    }
    let most_stars = report.stars.iter().rposition(|&games| games > 0).unwrap_or(0);
    let unreached = level.stars().and_then(|scores| scores.get(most_stars).copied());
    if let Some(score) = unreached.filter(|_| report.wins() >= Report::ENOUGH_GAMES) {
        let stars = most_stars + 1;
        warnings
            .push(format!("no win reaches the {score} points for {stars} stars; tune the stars"));
    }
    warnings
}

/// The warning for a limit that is far above the usual.
pub fn long_limit(level: &Level) -> Option<String> {
    (level.limit().moves() > LONG_LEVEL && !level.unlimited && !level.goals().is_empty()).then(
        || format!("a limit of {} is far above the usual; lower the goals instead", level.limit()),
    )
}

/// The attempts per win, from the games of each of [`Bot::PLAYERS`].
pub fn attempts(players: &[Report; 3]) -> String {
    let attempts = Bot::PLAYERS.iter().zip(players).map(|((name, _), report)| {
        let attempts = report.attempts_per_win();
        format!("{name} {}", attempts.map_or("never won".into(), |it| format!("{it:.1}")))
    });
    attempts.collect::<Vec<_>>().join(", ")
}

/// How far the level rewards skill over luck, from the games of a `weak` and a `strong` player.
pub fn skill_over_luck(weak: &Report, strong: &Report) -> String {
    let points = ((strong.win_rate() - weak.win_rate()) * 100.0).round();
    let verdict = match points {
        _ if weak.win_rate() > 0.8 => "nearly anyone wins",
        _ if strong.win_rate() < 0.2 => "nearly everyone loses",
        ..20.0 => "luck decides",
        ..40.0 => "skill and luck both count",
        _ => "skill decides",
    };
    let [strong, weak] = [strong, weak].map(|report| report.win_rate() * 100.0);
    format!("{verdict}: strong wins {strong:.0}% and weak {weak:.0}%")
}
