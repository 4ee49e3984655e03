use matchthree_rules::Chance;
use matchthree_rules::blocks::Button::{self, HardDrop, Left, Right, SoftDrop};
use matchthree_rules::blocks::{Game, Handling, Input, RuleSet, Way};

use super::{Player, random_input};

fn edges(player: &mut Player, ticks: usize) -> Vec<i8> {
    (0..ticks).map(|_| player.wait(1).left_edge()).collect()
}

#[test]
fn a_press_acts_before_any_tick_and_repeats_after_167_ms_every_33() {
    assert_eq!(Handling::from_milliseconds(167, 33, 20), Handling::default());
    let mut player = Player::with("O", "");
    assert_eq!(player.press(Left).left_edge(), 3);
    assert_eq!(edges(&mut player, 15), [3, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 1, 1, 0, 0]);
}

#[test]
fn taps_between_two_ticks_all_count() {
    assert_eq!(Player::with("O", "").tap("LLL").wait(30).left_edge(), 1);
}

#[test]
fn of_left_and_right_the_later_wins_and_the_earlier_takes_over_again() {
    let mut player = Player::with("O", "");
    assert_eq!(player.press(Left).wait(5).press(Right).wait(30).left_edge(), 8);
    assert_eq!(player.release(Right).wait(9).left_edge(), 8);
    assert_eq!(player.wait(1).left_edge(), 7);

    let mut player = Player::with("O", "");
    assert_eq!(player.press(Left).press(Right).wait(9).release(Left).wait(1).left_edge(), 5);
}

#[test]
fn handling_can_be_adjusted_down_to_no_time_at_all() {
    let mut player = Player::with("O", "");
    player.input(Input::Adjust(Handling::from_milliseconds(50, 0, u32::MAX)));
    assert_eq!(edges(player.press(Right), 3), [5, 5, 8]);
    assert_eq!(player.press(SoftDrop).wait(1).bottom(), 0);
}

#[test]
fn a_charged_repeat_carries_over_to_the_next_piece() {
    assert_eq!(Player::with("OO", "").press(Left).wait(20).tap("D").wait(8).left_edge(), 0);
}

#[test]
fn a_soft_drop_is_twenty_times_the_fall_and_does_not_lock() {
    let mut player = Player::with("O", "");
    assert_eq!(player.press(SoftDrop).bottom(), 18);
    assert_eq!(player.wait(30).bottom(), 8);
    assert_eq!(player.wait(24 + 29).game.pieces(), 0);
    assert_eq!(player.game.outcome().score, 19);
}

#[test]
fn a_held_hard_drop_drops_one_piece() {
    assert_eq!(Player::with("", "").press(HardDrop).wait(60).press(HardDrop).game.pieces(), 1);
}

#[test]
fn playing_allocates_nothing() {
    let (mut game, mut chance) = (Game::new(Way::Marathon(RuleSet::Modern), 1), Chance::new(1));
    let allocations = allocation_counter::measure(|| {
        for _ in 0..2000 {
            game.input(random_input(&mut chance, &Button::ALL), &mut |_| {});
            game.tick(&mut |_| {});
        }
    });
    assert!(game.pieces() > 8);
    assert_eq!(allocations.count_total, 0);
}
