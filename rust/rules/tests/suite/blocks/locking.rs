use matchthree_rules::Chance;
use matchthree_rules::blocks::{Button, Event, Handling, Input, Status};

use super::{Player, random_input, stage};

#[test]
fn a_piece_falls_at_its_speed_and_locks_half_a_second_after_landing() {
    let mut player = Player::with("O", "");
    assert_eq!(player.wait(59).bottom(), 19);
    assert_eq!(player.wait(1).bottom(), 18);
    assert_eq!(player.wait(18 * 60).bottom(), 0);
    assert_eq!(player.wait(29).game.pieces(), 0);
    assert_eq!(player.wait(1).game.pieces(), 1);
}

#[test]
fn fifteen_moves_reset_the_lock_delay_and_the_sixteenth_does_not() {
    let mut player = Player::with("O", "");
    player.tap("_");
    for taps in ["L", "R", "C"].repeat(5) {
        player.wait(29).tap(taps);
    }
    assert_eq!(player.wait(29).tap("L").game.pieces(), 0);
    assert_eq!(player.wait(1).game.pieces(), 1);
}

#[test]
fn a_move_that_fails_resets_nothing_and_classic_rules_have_no_resets() {
    assert_eq!(Player::with("O", "").tap("LLLL_").wait(29).tap("L").wait(1).game.pieces(), 1);
    assert_eq!(Player::classic("O", "").tap("_").wait(29).tap("L").wait(1).game.pieces(), 1);
}

#[test]
fn a_new_lowest_row_renews_the_resets() {
    let mut player = Player::with("O", "######....");
    player.tap("_").tap(&"LR".repeat(8)).wait(29).tap("RR_");
    for taps in ["R", "L", "C"].repeat(5) {
        player.wait(29).tap(taps);
    }
    assert_eq!((player.game.pieces(), player.bottom()), (0, 0));
}

#[test]
fn coming_back_to_the_same_row_renews_nothing() {
    let mut player = Player::with("T", "");
    player.tap("_");
    for _ in 0..20 {
        player.tap("CA_");
    }
    assert_eq!(player.wait(29).tap("L").wait(1).game.pieces(), 1);
}

/// Tries a few inputs before every tick, and keeps those that put off the lock the longest.
#[test]
fn no_input_can_stall_a_piece() {
    use Button::{Clockwise, Counterclockwise, Hold, Left, Right, SoftDrop};
    let buttons = [Left, Right, Clockwise, Counterclockwise, Clockwise, Hold, SoftDrop];
    let wells = ["", "#.#..#.#.#/#.##.#.#.#/#.##.###.#", &["###...####"; 12].join("/")];
    for seed in 0..210 {
        let mut chance = Chance::new(seed);
        let way = stage("milliseconds_per_row = 50", "", wells[seed as usize % wells.len()]);
        let mut player = Player::new(way, seed);
        player.input(Input::Adjust(Handling::from_milliseconds(17, seed as u32 % 40, 1)));
        while player.game.pieces() == 0 {
            let attempt = |_| {
                let mut game = player.game.clone();
                (0..4).for_each(|_| game.input(random_input(&mut chance, &buttons), &mut |_| {}));
                game.tick(&mut |_| {});
                game
            };
            let best = (0..6).map(attempt).min_by_key(|game| {
                (game.pieces(), game.lock_progress() > 0.9, -game.piece().unwrap().bottom())
            });
            player.game = best.unwrap();
            // Two pieces by way of the hold, each with 16 delays and 30 rows of kicks on each row.
            assert!(player.game.outcome().ticks < 2 * 21 * (16 * 30 + 31 * 3), "seed {seed}");
        }
    }
}

#[test]
fn the_game_ends_when_a_piece_cannot_enter_and_then_nothing_changes() {
    let mut player = Player::with("OO", &[".#########"; 20].join("/"));
    assert_eq!(player.tap("RRRR D").game.status(), Status::Playing);
    assert_eq!(player.tap("D").game.status(), Status::Lost);
    let (outcome, events) = (player.game.outcome(), player.events.clone());
    assert_eq!(events.iter().filter(|&&event| event == Event::Ended).count(), 1);
    assert_eq!(player.tap("LRSDCAH").wait(100).game.outcome(), outcome);
    assert_eq!(player.events, events);
}
