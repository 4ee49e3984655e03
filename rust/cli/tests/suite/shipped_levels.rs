//! The levels of the game, and the one in the manual.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::sync::LazyLock;

use matchthree_bots::swap::{Bot, Playtest, Report};
use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::{Level, Limit, Token};
use rayon::prelude::*;

use crate::support::Folder;

const LEVELS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../godot-project/levels");
const CHAPTER: usize = 10;

/// A level of the campaign, and how the bots fare on it.
struct Rated {
    level: Level,
    greedy: Report,
    expert: Report,
}

/// In the order of play.
static CAMPAIGN: LazyLock<Vec<Rated>> = LazyLock::new(|| {
    let rate = |level: Level| Rated {
        greedy: play(&level, Bot::Greedy, 1000),
        expert: play(&level, Bot::Expert, 12),
        level,
    };
    levels().into_par_iter().map(rate).collect()
});

fn levels() -> Vec<Level> {
    let names = fs::read_dir(LEVELS).unwrap().map(|entry| entry.unwrap().file_name());
    let numbers: Vec<u32> =
        names.filter_map(|name| name.to_str()?.strip_suffix(".toml")?.parse().ok()).collect();
    let list = fs::read_to_string(format!("{LEVELS}/order.txt")).unwrap();
    let (campaign, errors) = Campaign::new(&list, &numbers);
    assert_eq!(errors, []);
    let read = |number| fs::read(format!("{LEVELS}/{number:03}.toml")).unwrap();
    campaign
        .order()
        .iter()
        .map(|number| Level::from_bytes(&read(number), &Default::default()).unwrap())
        .collect()
}

fn play(level: &Level, bot: Bot, games: u64) -> Report {
    Playtest { level: level.clone(), bot, seed: 0 }.play(0..games)
}

fn mean(rates: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = rates.fold((0.0, 0.0), |(sum, count), rate| (sum + rate, count + 1.0));
    sum / count
}

#[test]
fn every_level_passes_check() {
    let outcome = Folder::with(&[]).run(&["check", "--json", LEVELS]);
    assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
    assert_eq!(outcome.json_lines().len(), 6 * CHAPTER);
}

#[test]
fn each_level_has_a_name_a_tip_and_a_layout_of_its_own() {
    let (mut texts, mut layouts) = (HashSet::from([String::new()]), HashMap::new());
    for level in levels() {
        assert!(texts.insert(level.name().into()) && texts.insert(level.tip().into()), "{level:?}");
        let without_pieces = |(cell, token): (_, &Token)| match token {
            Token::Piece(_) => (cell, Token::Random),
            other => (cell, *other),
        };
        let cells: Vec<_> = level.pieces().iter().map(without_pieces).collect();
        let layout = format!(
            "{cells:?} {:?}",
            level.start().layers_of(level.elements().find("ice").unwrap())
        );
        assert_eq!(layouts.insert(layout, level.name().to_owned()), None, "{}", level.name());
    }
}

#[test]
fn difficulty_rises_in_waves_with_a_breather_after_each_hard_level() {
    let rates: Vec<f64> = CAMPAIGN.iter().map(|rated| rated.greedy.win_rate()).collect();
    assert!(rates[..5].iter().all(|&rate| rate >= 0.9), "{rates:?}");
    let means: Vec<_> = rates.chunks(CHAPTER).map(|rates| mean(rates.iter().copied())).collect();
    assert!(means.is_sorted_by(|earlier, later| earlier > later), "{means:?}");
    for (index, wave) in rates.chunks(5).enumerate().skip(1) {
        let (hard, place) = (wave[4], 5 * index + 5);
        assert!(wave[..4].iter().all(|&rate| rate > hard), "level {place} tops no wave: {wave:?}");
        let breather = rates.get(place);
        assert!(breather.is_none_or(|&rate| rate >= hard + 0.15), "after level {place}");
    }
}

#[test]
fn each_element_comes_in_on_an_easy_level_whose_tip_names_it() {
    fn has(level: &Level, name: &str) -> bool {
        level.elements_in_play().contains(&level.elements().find(name).unwrap())
    }
    type IsIn<'a> = &'a dyn Fn(&Level) -> bool;
    let elements: [(&str, IsIn); 12] = [
        ("clock", &|level| matches!(level.limit(), Limit::Seconds(_))),
        ("ice", &|level| has(level, "ice")),
        ("crate", &|level| has(level, "crate")),
        ("propeller", &|level| level.text().contains("propellers = true")),
        ("vine", &|level| has(level, "vine")),
        ("acorn", &|level| has(level, "acorn")),
        ("Moss", &|level| has(level, "moss")),
        ("portal", &|level| !level.ground().portals.is_empty()),
        ("belt", &|level| !level.ground().conveyors.is_empty()),
        ("spawner", &|level| !level.ground().spawners.is_empty()),
        ("count", &|level| has(level, "countdown")),
        ("No new fruit", &|level| level.text().contains("refill = false")),
    ];
    for (word, is_in) in elements {
        let first = CAMPAIGN.iter().find(|rated| is_in(&rated.level)).expect(word);
        assert!(first.level.tip().contains(word), "{word}: {}", first.level.tip());
        assert!(first.greedy.win_rate() >= 0.85, "{word}: {}", first.greedy.win_rate());
    }
}

#[test]
fn the_expert_wins_each_level_and_earns_three_stars_without_boosters() {
    for Rated { level, expert, .. } in CAMPAIGN.iter() {
        let is_fair = expert.win_rate() >= 0.3 && expert.stars[3] > 0;
        assert!(is_fair, "{}: games by stars {:?}", level.name(), expert.stars);
    }
}

#[test]
fn each_bot_wins_15_points_more_than_the_one_before_on_the_contested_levels() {
    let is_contested = |rated: &&Rated| (0.2..=0.8).contains(&rated.greedy.win_rate());
    let contested = || CAMPAIGN.iter().filter(is_contested);
    let random = mean(contested().map(|rated| play(&rated.level, Bot::Random, 200).win_rate()));
    let greedy = mean(contested().map(|rated| rated.greedy.win_rate()));
    let expert = mean(contested().map(|rated| rated.expert.win_rate()));
    assert!(contested().count() >= 30);
    assert!(greedy >= random + 0.15 && expert >= greedy + 0.15, "{random} {greedy} {expert}");
}

#[test]
fn the_example_of_the_manual_passes_check() {
    let manual = include_str!("../../../../docs/levels.md");
    let example = manual.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    let outcome = Folder::with(&[("example.toml", example)]).run(&["check", "example.toml"]);
    assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
}
