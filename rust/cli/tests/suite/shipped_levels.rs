//! The levels of the game, and the one in the manual.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::sync::LazyLock;

use matchthree_bots::swap::{Bot, Playtest, Report, diagnosis};
use matchthree_rules::campaign::Campaign;
use matchthree_rules::swap::{Color, Level, Library, Limit, Loss, Pace, Token};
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

type IsIn = fn(&Level) -> bool;

/// What the campaign brings in, each by a word of its first level's tip.
const NOVELTIES: [(&str, IsIn); 27] = [
    ("clock", |level| matches!(level.limit(), Limit::Seconds(_))),
    ("ice", |level| has(level, "ice")),
    ("crate", |level| has(level, "crate")),
    ("propeller", |level| level.propellers),
    ("vine", |level| has(level, "vine")),
    ("acorn", |level| has(level, "acorn")),
    ("Moss", |level| has(level, "moss")),
    ("portal", |level| !level.ground().portals.is_empty()),
    ("belt", |level| !level.ground().conveyors.is_empty()),
    ("spawner", |level| !level.ground().spawners.is_empty()),
    ("count", |level| has(level, "countdown")),
    ("No new fruit", |level| !level.refill),
    ("starfish", |level| has(level, "starfish")),
    ("clam", |level| has(level, "open_clam")),
    ("stone", |level| has(level, "stone")),
    ("power-up", |level| level.power_ups),
    ("keg", |level| has(level, "keg")),
    ("honey", |level| has(level, "honey")),
    ("frog", |level| has(level, "frog")),
    ("log", |level| has(level, "log")),
    ("cobweb", |level| has(level, "cobweb")),
    ("cactus", |level| has(level, "cactus")),
    ("pot", |level| ["red_pot", "green_pot", "blue_pot"].iter().any(|pot| has(level, pot))),
    ("gate", |level| has(level, "gate")),
    ("bush", |level| has(level, "bush")),
    ("chameleon", |level| has(level, "chameleon")),
    ("thundercloud", |level| has(level, "thundercloud")),
];

fn levels() -> Vec<Level> {
    let names = fs::read_dir(LEVELS).unwrap().map(|entry| entry.unwrap().file_name());
    let numbers: Vec<u32> =
        names.filter_map(|name| name.to_str()?.strip_suffix(".toml")?.parse().ok()).collect();
    let list = fs::read_to_string(format!("{LEVELS}/order.txt")).unwrap();
    let (campaign, errors) = Campaign::new(&list, &numbers);
    assert_eq!(errors, []);
    assert!(campaign.chapters().iter().all(|chapter| chapter.places.len() == CHAPTER));
    let read = |name: &str| fs::read(format!("{LEVELS}/{name}")).unwrap();
    let library = Library::from_bytes(&read(Library::FILE)).unwrap();
    let level = |number| Level::from_bytes(&read(&format!("{number:03}.toml")), &library).unwrap();
    campaign.order().iter().map(level).collect()
}

fn play(level: &Level, bot: Bot, games: u64) -> Report {
    Playtest { level: level.clone(), bot, seed: 0 }.play(0..games)
}

fn mean(rates: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = rates.fold((0.0, 0.0), |(sum, count), rate| (sum + rate, count + 1.0));
    sum / count
}

fn has(level: &Level, name: &str) -> bool {
    level.elements().find(name).is_some_and(|id| level.elements_in_play().contains(&id))
}

fn is_marked_hard(level: &Level) -> bool {
    level.tags.iter().any(|tag| tag.ends_with("hard"))
}

/// The share of the wins.
fn three_stars(report: &Report) -> f64 {
    report.stars[3] as f64 / report.wins() as f64
}

/// The column and row of each hole, and of each cell of an element, with its name.
fn layout(level: &Level) -> BTreeSet<(u8, u8, String)> {
    let holes = level.pieces().iter().filter(|(_, token)| **token == Token::Hole);
    let mut cells: Vec<_> = holes.map(|(cell, _)| (cell, "hole")).collect();
    for thing in level.start().things {
        cells.extend(
            thing.cells().map(|cell| (cell, level.elements()[thing.element].name.as_str())),
        );
    }
    cells.into_iter().map(|(cell, name)| (cell.column, cell.row, name.into())).collect()
}

fn is_symmetric(level: &Level) -> bool {
    let (cells, last) = (layout(level), level.pieces().columns() - 1);
    cells.iter().all(|(column, row, name)| cells.contains(&(last - column, *row, name.clone())))
}

#[test]
fn every_level_passes_check_with_no_warning() {
    let outcome = Folder::with(&[]).run(&["check", "--json", LEVELS]);
    assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
    assert_eq!(outcome.json_lines().len(), 15 * CHAPTER);
    for line in outcome.json_lines() {
        assert_eq!(line["warnings"], serde_json::json!([]), "{}", line["level"]);
    }
}

#[test]
fn each_level_has_a_name_a_tip_and_a_layout_of_its_own_that_fits_a_phone() {
    let (mut texts, mut layouts) = (HashSet::from([String::new()]), HashMap::new());
    for level in levels() {
        let (name, columns) = (level.name(), level.pieces().columns());
        assert!(texts.insert(name.into()) && texts.insert(level.tip().into()), "{name}");
        assert_eq!(layouts.insert((columns, layout(&level)), name.to_owned()), None, "{name}");
        assert!(columns <= 9, "{name}");
    }
}

#[test]
fn the_boards_vary_in_their_colors_and_shapes() {
    let levels = levels();
    let share = |is_so: &dyn Fn(&Level) -> bool| mean(levels.iter().map(|it| is_so(it).into()));
    for count in 4..=7 {
        let share = share(&|level| level.colors.count() == count);
        assert!((0.03..0.65).contains(&share), "{share} have {count} colors");
    }
    for color in [Color::Teal, Color::White] {
        assert!(share(&|level| level.colors.deals(color)) >= 0.1, "{color:?}");
    }
    let symmetric = share(&is_symmetric);
    assert!(symmetric <= 0.6, "{symmetric} are symmetric");
}

#[test]
fn each_level_is_on_its_target_and_is_marked_by_it() {
    for Rated { level, greedy, .. } in CAMPAIGN.iter() {
        let (name, rate) = (level.name(), greedy.win_rate());
        assert!((rate - level.target_rate().expect(name)).abs() <= 0.04, "{name}: {rate}");
        let mark = match level.target {
            Some(..=40) => Some("very hard"),
            Some(..=55) => Some("hard"),
            _ => None,
        };
        let marks = level.tags.iter().map(String::as_str).filter(|tag| tag.ends_with("hard"));
        assert!(marks.eq(mark), "{name} should be marked {mark:?}");
        let fewest_moves = if mark.is_some() { 22 } else { 10 };
        assert!((fewest_moves..=35).contains(&level.limit().moves()), "{name}: {}", level.limit());
    }
    let marked = mean(CAMPAIGN.iter().map(|rated| is_marked_hard(&rated.level).into()));
    assert!((0.17..=0.23).contains(&marked), "{marked}");
}

#[test]
fn difficulty_runs_in_waves_with_a_breather_after_each_hard_level() {
    let rates: Vec<f64> = CAMPAIGN.iter().map(|rated| rated.greedy.win_rate()).collect();
    assert!(rates[..5].iter().all(|&rate| rate >= 0.9), "{rates:?}");
    for (number, chapter) in (1..).zip(rates.chunks(CHAPTER)) {
        let (boss, others) = chapter.split_last().unwrap();
        assert!(others.iter().all(|rate| rate > boss), "chapter {number}: {chapter:?}");
        assert!(mean(chapter.iter().copied()) >= 0.6, "chapter {number}: {chapter:?}");
    }
    for (rated, next) in CAMPAIGN.iter().zip(&rates[1..]) {
        let is_followed_by_a_rest = *next >= rated.greedy.win_rate() + 0.15;
        assert!(is_followed_by_a_rest || !is_marked_hard(&rated.level), "{}", rated.level.name());
    }
}

#[test]
fn each_element_comes_in_on_an_easy_level_whose_tip_names_it_and_comes_back() {
    for (word, is_in) in NOVELTIES {
        let places: Vec<_> = (0..CAMPAIGN.len()).filter(|&it| is_in(&CAMPAIGN[it].level)).collect();
        let first = &CAMPAIGN[*places.first().expect(word)];
        assert!(first.level.tip().contains(word), "{word}: {}", first.level.tip());
        assert!(first.greedy.win_rate() >= 0.85, "{word}: {}", first.greedy.win_rate());
        let is_met_late = places.last() >= Some(&(CAMPAIGN.len() - 4 * CHAPTER));
        assert!(places.len() >= 4 && is_met_late, "{word}: {places:?}");
    }
}

#[test]
fn the_games_give_no_warning_and_few_shuffles_and_every_goal_and_countdown_decides_some() {
    for Rated { level, greedy, .. } in CAMPAIGN.iter() {
        let name = level.name();
        assert_eq!(diagnosis::warnings(level, greedy), [""; 0], "{name}");
        assert!(greedy.shuffled_games * 10 <= greedy.games(), "{name}: {}", greedy.shuffled_games);
        for (goal, missed) in greedy.shortfalls.iter().filter(|_| greedy.has_heat()) {
            assert!(missed.count() * 20 >= greedy.lost(), "{name}: {} hardly matters", goal.label);
        }
        let never_runs_out = greedy.losses.contains(&(Loss::Countdown, 0));
        assert!(!(has(level, "countdown") && never_runs_out), "{name}");
    }
}

/// Two keys that break in one round take only one lock off.
#[test]
fn no_level_with_gates_runs_out_of_keys() {
    for level in levels().iter().filter(|level| has(level, "gate")) {
        let is_key =
            |&token| level.elements().block(token).map(|it| it.0) == level.elements().find("key");
        let mut endless =
            level.ground().drops.iter().filter(|it| matches!(it.pace, Pace::Every(_)));
        assert!(endless.any(|drops| drops.tokens.iter().any(is_key)), "{}", level.name());
    }
}

#[test]
fn three_stars_come_in_most_wins_at_first_and_get_rarer() {
    let shares: Vec<_> = CAMPAIGN.iter().map(|rated| three_stars(&rated.greedy)).collect();
    assert!(shares[..2 * CHAPTER].iter().all(|&share| share > 0.55), "{shares:?}");
    let means: Vec<_> = shares.chunks(3 * CHAPTER).map(|it| mean(it.iter().copied())).collect();
    assert!(means.is_sorted_by(|earlier, later| earlier > later), "{means:?}");
    assert!(shares.iter().all(|&share| share >= 0.2), "{shares:?}");
}

#[test]
fn the_expert_wins_each_level_and_earns_three_stars_without_boosters() {
    for Rated { level, expert, .. } in CAMPAIGN.iter() {
        let is_fair = expert.win_rate() >= 0.3 && expert.stars[3] > 0;
        assert!(is_fair, "{}: games by stars {:?}", level.name(), expert.stars);
    }
}

#[test]
fn better_play_wins_more_and_earns_no_fewer_stars() {
    for Rated { level, greedy, expert } in CAMPAIGN.iter() {
        let is_rewarded = |expert: &Report| {
            1.0 - expert.win_rate() <= (1.0 - greedy.win_rate()) / 2.0
                && three_stars(expert) >= three_stars(greedy) - 0.05
        };
        // The expert is slow, so it plays many games only where a few leave doubt.
        let is_sure = is_rewarded(expert) || is_rewarded(&play(level, Bot::Expert, 120));
        assert!(is_sure, "{}", level.name());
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
