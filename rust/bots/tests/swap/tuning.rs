use matchthree_bots::swap::{Aim, Bot, Knob, Playtest, Report, Tuner, Tuning};
use matchthree_rules::swap::{Level, Limit};

use crate::{OPEN, playtest};

const GAMES: u64 = 300;

fn tune(playtest: &Playtest, rate: f64, slice: u64) -> Tuning {
    tune_for(playtest, Aim::at_least(rate), slice)
}

fn tune_for(playtest: &Playtest, aim: Aim, slice: u64) -> Tuning {
    let mut tuner = Tuner::new(playtest.clone(), GAMES, aim);
    loop {
        let step = tuner.advance(slice, |playtest, games| {
            assert!((1..=slice).contains(&(games.end - games.start)));
            playtest.play(games)
        });
        if let Some(tuning) = step.unwrap() {
            return tuning;
        }
    }
}

fn rate_with(playtest: &Playtest, limit: Limit, stars: Option<[u64; 3]>) -> Report {
    let level = playtest.level.edited(|design| {
        design.set_limit(limit);
        design.stars = stars.map(Vec::from);
    });
    Playtest { level: level.unwrap(), ..playtest.clone() }.play(0..GAMES)
}

#[test]
fn the_limit_is_the_lowest_that_reaches_the_rate_wherever_the_search_starts() {
    for rate in [0.02, 0.3, 0.6, 0.97, 1.0] {
        let starts = [1, 14, 10_000].map(|moves| {
            playtest(Bot::Greedy, OPEN, &format!("moves = {moves}\ngoal.collect.red = 20"))
        });
        let tuning = tune(&starts[0], rate, u64::MAX);
        let Limit::Moves(moves) = tuning.level.limit() else {
            panic!("{:?}", tuning.level.limit())
        };
        assert_eq!(tuning.report, rate_with(&starts[0], tuning.level.limit(), None));
        assert!(tuning.is_reached && tuning.report.win_rate() >= rate);
        assert!(rate_with(&starts[0], Limit::Moves(moves - 1), None).win_rate() < rate);
        assert_eq!(
            [tune(&starts[1], rate, 7), tune(&starts[2], rate, 1)],
            [(); 2].map(|()| tuning.clone())
        );
    }
}

#[test]
fn a_timed_level_gets_two_seconds_for_each_move() {
    let [by_moves, by_time] = ["moves = 9", "seconds = 45"].map(|limit| {
        tune(&playtest(Bot::Greedy, OPEN, &format!("{limit}\ngoal.score = 2000")), 0.5, 99)
            .level
            .limit()
    });
    assert!(matches!((by_moves, by_time), (Limit::Moves(m), Limit::Seconds(s)) if s == 2 * m));
}

#[test]
fn the_proposed_stars_divide_the_wins() {
    let playtest = playtest(Bot::Greedy, OPEN, "moves = 9\ngoal.collect.red = 20");
    let tuning = tune(&playtest, 0.8, u64::MAX);
    let report = rate_with(&playtest, tuning.level.limit(), tuning.report.proposed_stars());
    for (stars, share) in [(1, 0.4), (2, 0.35), (3, 0.25)] {
        let found = report.stars[stars] as f64 / report.wins() as f64;
        assert!((found - share).abs() < 0.08, "{:?}", report.stars);
    }
}

#[test]
fn it_says_when_no_limit_reaches_the_rate() {
    let doomed = "moves = 2\ncountdowns = { a1 = 3 }\ngoal.collect.red = 12";
    let dry = "moves = 2\nrules.refill = false\ngoal.collect.red = 12";
    for keys in [doomed, dry, "moves = 2\ngoal.score = 1_000_000_000_000"] {
        let tuning = tune(&playtest(Bot::Random, OPEN, keys), 0.9, u64::MAX);
        assert!(!tuning.is_reached && tuning.report.win_rate() < 0.9, "{keys}");
    }
}

#[test]
fn a_level_with_no_goal_keeps_its_limit() {
    let tuning = tune(&playtest(Bot::Greedy, OPEN, "seconds = 15"), 0.5, u64::MAX);
    assert_eq!((tuning.is_reached, tuning.level.limit()), (true, Limit::Seconds(15)));
    assert_eq!(tuning.report.wins(), GAMES);
}

#[test]
fn the_nearest_rate_may_lie_under_the_wanted_one() {
    let playtest = playtest(Bot::Greedy, OPEN, "moves = 9\ngoal.collect.red = 12");
    let rates = [6, 7].map(|moves| rate_with(&playtest, Limit::Moves(moves), None).win_rate());
    for (share, moves) in [(0.4, 6), (0.6, 7)] {
        let aim =
            Aim { is_nearest: true, ..Aim::at_least(rates[0] + share * (rates[1] - rates[0])) };
        let tuning = tune_for(&playtest, aim, 50);
        assert_eq!(tuning.report, rate_with(&playtest, Limit::Moves(moves), None));
        assert_eq!(tuning.level.limit(), Limit::Moves(moves));
    }
}

#[test]
fn goals_are_set_in_proportion_while_the_moves_and_a_goal_of_all_stay() {
    let keys =
        "moves = 20\nlayout.ice = 'c3'\n[goal]\nice = 'all'\ncollect = { red = 4, blue = 2 }";
    let playtest = playtest(Bot::Greedy, OPEN, keys);
    let tuning = tune_for(&playtest, Aim { knob: Knob::Goals, ..Aim::at_least(0.5) }, 50);
    let file = tuning.written(playtest.level.text().as_bytes(), &Default::default()).unwrap();
    let level = Level::from_bytes(&file, &Default::default()).unwrap();
    let [red, blue, ice] = level.goals() else { panic!("{:?}", level.goals()) };
    assert!(red.amount > 8 && red.amount / 2 == blue.amount && ice.is_all, "{}", level.text());
    assert_eq!(level.limit(), Limit::Moves(20));
    let rate = Playtest { level, ..playtest }.play(0..GAMES).win_rate();
    assert!(rate == tuning.report.win_rate() && (0.5..0.62).contains(&rate), "{rate}");
}

#[test]
fn tuning_the_stars_changes_nothing_else() {
    let playtest = playtest(Bot::Greedy, OPEN, "moves = 9\ngoal.collect.red = 12");
    let tuning = tune_for(&playtest, Aim { knob: Knob::Stars, ..Aim::at_least(1.0) }, 50);
    assert!(tuning.is_reached && tuning.level == playtest.level);
    assert_eq!(tuning.report, playtest.play(0..GAMES));
}
