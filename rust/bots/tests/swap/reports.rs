use matchthree_bots::swap::{Bot, Histogram, Playtest, Report};
use matchthree_rules::Cell;
use matchthree_rules::swap::Loss;

use crate::{OPEN, playtest};

#[test]
fn slices_merge_into_the_same_report_in_any_order() {
    for bot in Bot::ALL {
        let playtest = playtest(bot, OPEN, "moves = 6\ngoal.collect = { red = 6, blue = 6 }");
        let mut merged = Report::new(&playtest.level);
        [31..60, 0..1, 5..5, 1..31].into_iter().for_each(|it| merged.merge(&playtest.play(it)));
        assert_eq!(merged, playtest.play(0..60));
        assert!(merged.games() == 60 && (1..60).contains(&merged.wins()), "{bot:?}");
    }
}

#[test]
fn neighboring_seeds_share_no_game() {
    let first = playtest(Bot::Random, OPEN, "moves = 200");
    let second = Playtest { seed: first.seed + 1, ..first.clone() };
    assert_ne!(first.play(0..9), second.play(0..9));
    assert_ne!(first.play(1..10), second.play(0..9));
}

#[test]
fn a_game_without_chance_is_reported_exactly() {
    let keys = "moves = 1\nrules.refill = false\nice = '''\n1 . .\n. . .\n. 2 1\n'''\n\
        [goal]\nice = 'all'\ncollect = { red = 3, blue = 2 }";
    let report = playtest(Bot::Random, "R R G / O P R / Y B O", keys).play(0..10);
    assert_eq!((report.games(), report.wins(), report.stars), (10, 0, [10, 0, 0, 0]));
    assert_eq!((report.totals.moves, report.legal_moves, report.totals.cleared), (10, 10, 30));
    assert!(report.losses.contains(&(Loss::OutOfMoves, 10)));
    assert_eq!(report.scores.mean(), Some(70.0));
    let missing: Vec<_> =
        report.shortfalls.iter().map(|(goal, it)| (goal.label.as_str(), it.mean())).collect();
    assert_eq!(missing, [("red", None), ("blue", Some(2.0)), ("ice", Some(3.0))]);
    // b3 holds both the blue piece and ice.
    assert_eq!(report.heat.to_string(), "0 0 0\n0 0 0\n0 10 10");
    assert_eq!(report.proposed_stars(), None);
}

#[test]
fn the_heat_map_reaches_the_last_cell_of_the_largest_board() {
    let rows = format!("{}{}C3", ". . . . . . . . . . . / ".repeat(10), "# ".repeat(10));
    let report = playtest(Bot::Random, &rows, "moves = 1\ngoal.crates = 3").play(0..5);
    assert_eq!(report.heat[Cell::new(10, 10)], report.lost());
    assert!(report.lost() > 0);
}

#[test]
fn a_timed_level_reports_the_seconds_left() {
    let report = playtest(Bot::Greedy, OPEN, "seconds = 31\ngoal.score = 1").play(0..3);
    assert_eq!(report.limit_left.mean(), Some(29.0));
}

#[test]
fn a_histogram_keeps_every_size_of_value_to_within_its_precision() {
    for value in (0..64).flat_map(|bit| [(1 << bit) - 1, 1 << bit, 1 << bit | 5]).chain([u64::MAX])
    {
        let mut histogram = Histogram::default();
        [0, value, value].into_iter().for_each(|value| histogram.add(value));
        let median = histogram.quantile(0.5).unwrap();
        assert!(median.abs_diff(value) <= value / 100 && (value > 999 || median == value));
        let bars = histogram.bars(10);
        assert!(bars.counts.len() <= 10 && bars.counts.iter().sum::<u64>() == 3, "{value}");
    }
    assert_eq!(Histogram::default().quantile(0.5), None);
}

#[test]
fn round_scores_come_back_as_they_were() {
    let mut histogram = Histogram::default();
    [1000, 2000, 3000].into_iter().for_each(|value| histogram.add(value));
    assert_eq!([0.0, 0.5, 1.0].map(|it| histogram.quantile(it).unwrap()), [1000, 2000, 3000]);
    assert_eq!(histogram.bars(3).counts, [1, 1, 1]);
}

#[test]
fn the_moves_after_a_loss_are_counted_apart() {
    let report = playtest(Bot::Random, OPEN, "moves = 3\ngoal.score = 9999999").play(0..4);
    assert_eq!((report.totals.moves, report.overtime_moves), (4 * 3, 4 * Report::OVERTIME as u64));
}
