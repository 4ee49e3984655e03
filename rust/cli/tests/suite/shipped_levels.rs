//! The levels of the game, and the one in the manual.

use std::fs;

use matchthree_bots::greedy;
use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::{Game, Level};
use serde_json::Value;

use crate::support::{Folder, Outcome};

const LEVELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../godot-project/levels");

/// The numbers of the levels, in the order of play.
fn order() -> Vec<u32> {
    let names = fs::read_dir(LEVELS).unwrap().map(|entry| entry.unwrap().file_name());
    let numbers: Vec<u32> =
        names.filter_map(|name| name.to_str()?.strip_suffix(".toml")?.parse().ok()).collect();
    let list = fs::read_to_string(format!("{LEVELS}/order.txt")).unwrap();
    let (campaign, errors) = Campaign::new(&list, &numbers);
    assert_eq!(errors, []);
    assert!(numbers.len() >= 20);
    campaign.order().to_vec()
}

#[test]
fn every_level_passes_check() {
    let outcome = Folder::with(&[]).run(&["check", "--json", LEVELS]);
    assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
    assert_eq!(outcome.json_lines().len(), order().len());
}

#[test]
fn the_first_five_are_easy_the_rest_are_fair_and_all_stars_are_within_reach() {
    for (place, number) in (1..).zip(order()) {
        let level =
            Level::from_bytes(&fs::read(format!("{LEVELS}/{number:03}.toml")).unwrap()).unwrap();
        assert!(!level.name().is_empty() && !level.tip().is_empty(), "level {number}");
        let mut games_by_stars = [0; 4];
        for seed in 0..1000 {
            let mut game = Game::new(&level, seed);
            while let Some(swap) = greedy(&game) {
                game.play(swap, &mut ()).unwrap();
            }
            games_by_stars[usize::from(game.stars())] += 1;
        }
        println!("{number:03} {:20} games by stars: {games_by_stars:?}", level.name());
        let wanted_wins = match place {
            1..=5 => 950..=1000,
            6..=10 => 550..=900,
            _ => 700..=950,
        };
        assert!(wanted_wins.contains(&(1000 - games_by_stars[0])), "level {number}");
        assert!(games_by_stars[1..].iter().all(|&games| games >= 50), "level {number}");
    }
}

#[test]
fn each_bot_wins_15_points_more_than_the_one_before_on_the_contested_levels() {
    let rates = |bot: &str, games: u32, levels: &[String]| -> Vec<(String, f64)> {
        let flags = ["playtest", "--json", "--bot", bot, "--games", &games.to_string()];
        let outcome = Outcome::of(Folder::with(&[]).command(&flags).args(levels));
        let rate = |line: &Value| line["wins"].as_f64().unwrap() / f64::from(games);
        outcome
            .json_lines()
            .iter()
            .map(|it| (it["level"].as_str().unwrap().into(), rate(it)))
            .collect()
    };
    let all = rates("greedy", 1000, &[LEVELS.into()]).into_iter();
    let contested: Vec<_> =
        all.filter(|(_, rate)| (0.2..=0.8).contains(rate)).map(|it| it.0).collect();
    assert!(!contested.is_empty());
    let [random, greedy, expert] =
        [("random", 6000), ("greedy", 6000), ("expert", 600)].map(|(bot, games)| {
            let rates = rates(bot, games / contested.len() as u32, &contested);
            rates.iter().map(|(_, rate)| rate).sum::<f64>() / contested.len() as f64
        });
    println!(
        "{} levels: random {random:.3}, greedy {greedy:.3}, expert {expert:.3}",
        contested.len()
    );
    assert!(greedy >= random + 0.15 && expert >= greedy + 0.15);
}

#[test]
fn the_example_of_the_manual_passes_check() {
    let manual = include_str!("../../../../docs/levels.md");
    let example = manual.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    let outcome = Folder::with(&[("example.toml", example)]).run(&["check", "example.toml"]);
    assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
}
