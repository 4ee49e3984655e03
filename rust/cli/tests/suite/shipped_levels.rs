//! The levels of the game, and the one in the manual.

use std::fs;

use matchthree_bots::greedy;
use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::{Game, Level};

use crate::support::Folder;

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
fn the_example_of_the_manual_passes_check() {
    let manual = include_str!("../../../../docs/levels.md");
    let example = manual.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    let outcome = Folder::with(&[("example.toml", example)]).run(&["check", "example.toml"]);
    assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
}
