//! The levels that are made by code.

use std::collections::BTreeSet;

use matchthree_bots::greedy;
use matchthree_rules::swap::{Challenge, Date, Game, Level, Limit, Token};

use crate::support::Folder;

fn daily(date: Date) -> Level {
    Challenge::Daily(date).level(greedy).unwrap()
}

fn games_by_stars(level: &Level) -> [u32; 4] {
    let mut games = [0; 4];
    // Not the seeds that the level was fitted to.
    for seed in 1000..1100 {
        let mut game = Game::new(level, seed);
        while let Some(swap) = greedy(&game) {
            game.play(swap, &mut ()).unwrap();
        }
        games[usize::from(game.stars())] += 1;
    }
    games
}

#[test]
fn a_year_of_daily_levels_is_varied_passes_check_and_is_fair() {
    let days =
        (1..=12).flat_map(|month| (1..=31).filter_map(move |day| Date::new(2028, month, day)));
    let levels: Vec<_> =
        days.map(|date| (format!("{}.toml", date.number()), daily(date))).collect();
    let files: Vec<_> = levels.iter().map(|(name, level)| (&**name, level.text())).collect();
    let outcome = Folder::with(&files).run(&["check", "--json", "."]);
    assert_eq!((outcome.code, &*outcome.stderr, outcome.json_lines().len()), (0, "", 366));

    let (mut texts, mut shapes, mut goals) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    let mut wins = Vec::new();
    for (name, level) in &levels {
        let games = games_by_stars(level);
        assert!(games[0] <= 50 && games[3] > 0, "{name}: {games:?}\n{}", level.text());
        assert!(level.stars().is_some(), "{name} is the plain level");
        wins.push(100 - games[0]);
        let holes = level.pieces().iter().map(|(cell, &token)| (cell, token == Token::Hole));
        shapes.insert(holes.collect::<Vec<_>>());
        goals.extend(level.goals().iter().map(|goal| goal.key()));
        texts.insert(level.text());
    }
    wins.sort_unstable();
    println!("wins of 100: least {}, median {}, most {}", wins[0], wins[183], wins[365]);
    assert!((70..=90).contains(&wins[183]));
    assert!(texts.len() >= 360 && goals.len() == 6, "{} levels with {goals:?}", texts.len());
    assert!(shapes.len() >= 50, "{} shapes", shapes.len());
}

/// Players of two releases would get different levels if this changed.
#[test]
fn the_level_of_a_day_stays_as_it_is() {
    let date = Date::new(2026, 4, 14).unwrap();
    assert_eq!(daily(date).text(), include_str!("../../../rules/tests/data/daily_2026-04-14.toml"));
    assert_eq!(Challenge::Daily(date).seed(), Some(20_260_414));
}

#[test]
fn a_day_on_which_no_sketch_can_be_won_still_has_a_level() {
    let level = Challenge::Daily(Date::new(2026, 4, 14).unwrap()).level(|_| None).unwrap();
    assert!(games_by_stars(&level)[0] <= 50);
}

#[test]
fn the_games_for_a_score_have_a_limit_and_no_goal() {
    let limits = [Challenge::Endless, Challenge::Minute].map(|challenge| {
        let level = challenge.level(greedy).unwrap();
        assert_eq!(level.goals(), []);
        level.limit()
    });
    assert_eq!(limits, [Limit::Moves(10_000), Limit::Seconds(60)]);
}
