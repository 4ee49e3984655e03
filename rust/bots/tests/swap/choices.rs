use std::collections::BTreeMap;

use matchthree_bots::swap::{Bot, expert, greedy, random};
use matchthree_rules::Chance;
use matchthree_rules::swap::{Game, Status, Swap};

use crate::{OPEN, level, playtest};

/// Two swaps are legal: c1-c2 for red at the top, and c4-c5 for blue at the bottom.
const FORK: &str = "R R G Y / O P R O / Y G O P / G O B Y / B B P G";

fn fork(rows: &str, keys: &str) -> Game {
    let game = Game::new(&level(rows, &format!("moves = 9\n{keys}")), 0);
    assert_eq!(game.legal_swap_count(), 2, "{:?}", game.legal_swaps().collect::<Vec<_>>());
    game
}

fn swap(text: &str) -> Option<Swap> {
    Some(text.parse().unwrap())
}

#[test]
fn no_bot_sees_the_pieces_to_come() {
    let rows = ". . A . . . . . . / . . . . . . . . . / . . . . . . . . . / C2 . . . M . . . C1";
    let keys = "moves = 12\ncolors = 4\ncountdowns = { a1 = 9 }\n[goal]\nacorns = 1\nscore = 90000";
    for level in [level(OPEN, "moves = 12\ngoal.collect.red = 99"), level(rows, keys)] {
        for (bot, seed) in Bot::ALL.into_iter().flat_map(|bot| (0..5).map(move |seed| (bot, seed)))
        {
            let (mut game, mut whim) = (Game::new(&level, seed), Chance::new(1));
            while game.status() == Status::Playing {
                let mut twin = game.clone();
                twin.reseed(seed + 1000);
                let twins_choice = bot.choose(&twin, &mut whim.clone());
                let choice = bot.choose(&game, &mut whim);
                assert_eq!(choice, twins_choice, "{bot:?}");
                game.play(choice.unwrap(), &mut ()).unwrap();
            }
            assert_eq!(bot.choose(&game, &mut whim), None);
        }
    }
}

#[test]
fn random_takes_each_legal_swap_as_often() {
    let game = Game::new(&level(OPEN, "moves = 1\ncolors = 4"), 0);
    let (mut whim, mut counts) = (Chance::new(0), BTreeMap::new());
    for _ in 0..game.legal_swap_count() * 2000 {
        *counts.entry(random(&game, &mut whim).unwrap()).or_insert(0) += 1;
    }
    assert!(game.legal_swaps().all(|swap| (1780..2220).contains(&counts[&swap])), "{counts:?}");
}

#[test]
fn greedy_serves_each_kind_of_goal() {
    let (top, bottom) = (swap("c1-c2"), swap("c4-c5"));
    let ice = |first: &str, last: &str| {
        format!(
            "ice = '''\n{first} . . .\n{}{last} . . .\n'''\ngoal.ice = 1",
            ". . . .\n".repeat(3)
        )
    };
    let with = |first: &str, last: &str| {
        FORK.replace("R R G Y", &format!("R R G {first}"))
            .replace("B B P G", &format!("B B P {last}"))
    };
    let cases = [
        (FORK.into(), "goal.collect.red = 9".into(), top),
        (FORK.into(), "goal.collect.blue = 9".into(), bottom),
        (FORK.into(), "goal.collect = { red = 4, blue = 40 }".into(), top),
        (FORK.into(), ice("1", "."), top),
        (FORK.into(), ice(".", "1"), bottom),
        (with("C2", "M"), "goal.crates = 2".into(), top),
        (with("C2", "M"), "goal.moss = 1".into(), bottom),
        (FORK.replace("R R G", "R- R G"), "goal.specials = 2".into(), top),
        (FORK.replace("B B P", "B- B P"), "goal.specials = 2".into(), bottom),
        (FORK.replace("R R G", "R- R G"), "goal.score = 999".into(), top),
        (
            FORK.replace("Y G O", "A G O").replace("R R G", "R- R G"),
            "goal.acorns = 1".into(),
            bottom,
        ),
        (FORK.into(), "countdowns = { a1 = 1 }\ngoal.collect.blue = 9".into(), top),
        (FORK.into(), "countdowns = { a1 = 50 }\ngoal.collect.blue = 9".into(), bottom),
        (FORK.into(), "countdowns = { a1 = 2, a5 = 5 }".into(), top),
        (FORK.into(), "countdowns = { a1 = 1 }\ngoal.collect.blue = 3".into(), bottom),
    ];
    for (rows, keys, wanted) in cases {
        let (rows, keys): (String, String) = (rows, keys);
        assert_eq!(greedy(&fork(&rows, &keys)), wanted, "{rows}\n{keys}");
    }
}

#[test]
fn a_pair_is_swapped_in_the_better_direction() {
    let rows = "R- G| O Y / O Y P B / Y P B O";
    for (ice, wanted) in [("1 . . .", "b1-a1"), (". 1 . .", "a1-b1")] {
        let keys = format!("moves = 1\ngoal.ice = 2\nice = '''\n. . . .\n{ice}\n{ice}\n'''");
        let game = Game::new(&level(rows, &keys), 0);
        assert_eq!([greedy(&game), expert(&game)], [swap(wanted); 2]);
    }
}

#[test]
fn expert_brings_specials_together_where_greedy_fires_one() {
    // Clearing the blue row drops the bomb beside the rainbow.
    let rows = "R Y O P R / O P R* G O / R G O @ R / B B P R G / P R B G R";
    let game = Game::new(&level(rows, "moves = 2\ngoal.specials = 9"), 0);
    let is_pair_next = |first: Option<Swap>| {
        let mut game = game.clone();
        game.play(first.unwrap(), &mut ()).unwrap();
        [swap("c3-d3"), swap("d3-c3")].contains(&expert(&game))
    };
    assert!(is_pair_next(expert(&game)));
    assert!(!is_pair_next(greedy(&game)));
}

#[test]
fn without_a_goal_the_better_bots_score_more() {
    let [random, greedy, expert] = Bot::ALL.map(|bot| {
        playtest(bot, OPEN, "moves = 15\ncolors = 5").play(0..60).scores.mean().unwrap()
    });
    assert!(greedy > random * 1.2 && expert > greedy * 1.2, "{random} {greedy} {expert}");
}
