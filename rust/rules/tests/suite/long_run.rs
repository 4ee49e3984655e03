//! What shows only over many moves.

use matchthree_rules::Chance;
use matchthree_rules::swap::{Event, Game, Status};
use proptest::prelude::*;

use crate::random_levels::{defined_levels, element_levels};
use crate::support::{level, open_board, random_swap, seeded};

/// The expected means are those of any correct engine over 10⁹ moves. Each tolerance is about
/// four standard errors of a sample of this size.
#[test]
fn the_long_run_means_are_those_of_the_rules() {
    let level = level(&open_board(8, 8), "moves = 10000\n[rules]\nspecials = false");
    let mut chance = Chance::new(u64::MAX);
    let (mut moves, mut legal, mut rounds, mut cleared, mut shuffles) = (0, 0, 0, 0, 0);
    for seed in 0..200 {
        let mut game = Game::new(&level, seed);
        while let Some(swap) = random_swap(&game, &mut chance) {
            legal += u64::from(game.legal_swap_count());
            game.play(swap, &mut ()).unwrap();
        }
        moves += game.totals().moves;
        rounds += game.totals().rounds;
        cleared += game.totals().cleared;
        shuffles += game.totals().shuffles;
    }
    assert_eq!(moves, 2_000_000);
    for (name, total, expected, tolerance) in [
        ("legal swaps", legal, 8.820, 0.04),
        ("rounds", rounds, 1.4356, 0.003),
        ("cleared pieces", cleared, 4.744, 0.012),
        ("shuffles", shuffles, 0.00147, 0.00012),
    ] {
        let mean = total as f64 / moves as f64;
        assert!((mean - expected).abs() < tolerance, "{mean} {name} a move, not {expected}");
    }
}

#[test]
fn refills_give_each_color_its_share() {
    for colors in 3..=6 {
        let mut game =
            Game::new(&level(&open_board(6, 6), &format!("moves = 5000\ncolors = {colors}")), 1);
        let (mut chance, mut events) = (Chance::new(2), Vec::new());
        while let Some(swap) = random_swap(&game, &mut chance) {
            game.play(swap, &mut events).unwrap();
        }
        let mut counts = vec![0.0_f64; colors];
        for event in events {
            let Event::Dealt(pieces) = event else { continue };
            pieces.iter().for_each(|(_, piece)| counts[piece.color().unwrap() as usize] += 1.0);
        }
        let share = counts.iter().sum::<f64>() / colors as f64;
        assert!(
            counts.iter().all(|count| (count - share).abs() < 4.0 * share.sqrt()),
            "{counts:?}"
        );
    }
}

#[test]
fn a_move_allocates_nothing() {
    // The small board is shuffled often, and each game ends in a finale.
    for (side, colors) in [(4, 6), (8, 5), (11, 4)] {
        let keys = format!("moves = 1000\ncolors = {colors}\ngoal.collect.red = 500");
        let mut game = Game::new(&level(&open_board(side, side), &keys), 1);
        let mut chance = Chance::new(2);
        let allocated = allocation_counter::measure(|| {
            while let Some(swap) = random_swap(&game, &mut chance) {
                game.play(swap, &mut ()).unwrap();
            }
        });
        assert_eq!(game.status(), Status::Won);
        assert!(side > 4 || game.totals().shuffles > 0);
        assert_eq!(allocated.count_total, 0, "on {side}x{side}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_move_among_elements_allocates_nothing(sample in prop_oneof![element_levels(3..=11), defined_levels(3..=11)], seed: u64) {
        let (mut game, mut chance) = (Game::new(&sample.0, seed), Chance::new(!seed));
        let allocated = allocation_counter::measure(|| {
            while let Some(swap) = random_swap(&game, &mut chance) {
                game.play(swap, &mut ()).unwrap();
            }
        });
        assert_eq!(allocated.count_total, 0);
    }
}

#[test]
fn a_spawner_deals_by_its_weights() {
    let keys = "moves = 5000\nspawners.e1 = { red = 6, green = 3, purple = 1 }\ncolors = 4";
    let mut game = Game::new(&level(&open_board(5, 5), keys), 1);
    let (mut chance, mut events) = (Chance::new(2), Vec::new());
    while let Some(swap) = random_swap(&game, &mut chance) {
        game.play(swap, &mut events).unwrap();
    }
    let mut counts = [0.0_f64; 6];
    for event in events {
        let Event::Fell { entered, .. } = event else { continue };
        let spawned = entered.iter().filter_map(|&(_, token)| token?.piece());
        spawned.for_each(|piece| counts[piece.color().unwrap() as usize] += 1.0);
    }
    let tenth = counts.iter().sum::<f64>() / 10.0;
    assert!(tenth > 100.0);
    for (count, weight) in counts.into_iter().zip([6.0, 0.0, 0.0, 3.0, 0.0, 1.0]) {
        assert!((count - weight * tenth).abs() <= 4.0 * (weight * tenth).sqrt(), "{counts:?}");
    }
}

#[test]
fn each_move_ends_on_the_most_restless_boards() {
    let red_only: String =
        ('a'..='k').map(|x| format!("spawners.{x}1 = {{ red = 1 }}\n")).collect();
    for spawners in ["", &red_only] {
        for rules in ["specials = false", "specials = true", "propellers = true"] {
            let keys = format!("moves = 100\ncolors = 3\n{spawners}rules.{rules}");
            let mut game = Game::new(&level(&open_board(11, 11), &keys), 1);
            let (mut chance, mut most_rounds) = (Chance::new(2), 0);
            while let Some(swap) = random_swap(&game, &mut chance) {
                let before = game.totals().rounds;
                game.play(swap, &mut ()).unwrap();
                most_rounds = most_rounds.max(game.totals().rounds - before);
            }
            assert_eq!(game.totals().moves, 100);
            assert!((30..=200).contains(&most_rounds), "{most_rounds} rounds with {keys}");
        }
    }
}
