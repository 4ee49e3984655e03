//! The engine, the plain model and the screen play the same games, and must never differ.

use matchthree_rules::Chance;
use matchthree_rules::swap::{Event, Game, Level, Limit, Status, Swap};
use proptest::prelude::*;

use crate::model::{Model, Rules};
use crate::random_levels::levels;
use crate::screen::Screen;
use crate::support::{level, open_board, random_swap, seeded};

/// Plays random swaps to the end. Returns the most rounds that a move took.
fn play_side_by_side(level: &Level, rules: &Rules, seed: u64) -> u64 {
    let mut game = Game::new(level, seed);
    let mut unheard = game.clone();
    let mut model = Model::new(level, rules, game.board());
    // Whether the deal needed a shuffle cannot be seen from outside.
    model.totals.shuffles = game.totals().shuffles;
    let mut screen = Screen { board: game.board(), score: 0, told_score: 0 };
    let mut chance = Chance::new(!seed);
    let mut longest = 0;
    loop {
        assert_same(&game, &model);
        assert_same(&unheard, &model);
        assert_eq!((&screen.board, screen.score), (&game.board(), game.score()));
        assert_others_are_refused(&mut game, &model);

        let Some(swap) = random_swap(&game, &mut chance) else { return longest };
        let (mut events, rounds_before) = (Vec::new(), game.totals().rounds);
        game.play(swap, &mut events).unwrap();
        unheard.play(swap, &mut ()).unwrap();
        model.play(swap, &events);
        longest = longest.max(game.totals().rounds - rounds_before);

        let mut parts = events.split(|event| *event == Event::FinaleBegan);
        parts.next().unwrap().iter().for_each(|event| screen.show(event));
        let mut finale = screen.clone();
        parts.flatten().for_each(|event| finale.show(event));
        assert_eq!(finale.told_score, game.score() + game.bonus(), "the finale shows the bonus");
        assert_eq!(unheard.bonus(), game.bonus());
    }
}

fn assert_same(game: &Game, model: &Model) {
    assert_eq!(game.board().to_string(), model.board.0.to_string());
    assert_eq!(game.score(), model.score);
    assert_eq!(game.status(), model.status);
    assert_eq!(game.totals(), model.totals);
    for &goal in game.level().goals() {
        assert_eq!(game.progress(goal), model.progress(goal), "{goal:?}");
    }
    let left = match game.level().limit() {
        Limit::Moves(_) => (Some(model.limit_left()), None),
        Limit::Seconds(_) => (None, Some(model.limit_left() * 1000)),
    };
    assert_eq!((game.moves_left(), game.milliseconds_left()), left);
    let mut legal: Vec<Swap> = game.legal_swaps().collect();
    legal.sort();
    assert_eq!(legal, Vec::from_iter(model.legal_swaps()));
    assert!(game.bonus() == 0 || game.status() == Status::Won);
    assert_eq!(game.stars(), if game.status() == Status::Won { 3 } else { 0 });
}

/// Had a refused swap changed anything, the next comparison would show it.
fn assert_others_are_refused(game: &mut Game, model: &Model) {
    let legal = model.legal_swaps();
    let mut events = Vec::new();
    for swap in model.board.neighbors().into_iter().filter(|swap| !legal.contains(swap)) {
        assert!(game.play(swap, &mut events).is_err(), "{swap}");
        assert!(game.play(swap.reversed(), &mut events).is_err(), "{swap} reversed");
    }
    assert_eq!(events, []);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn on_any_board(sample in levels(3..=11), seed: u64) {
        play_side_by_side(&sample.level, &sample.rules, seed);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn on_tiny_boards_that_often_die(sample in levels(3..=5), seed: u64) {
        play_side_by_side(&sample.level, &sample.rules, seed);
    }
}

#[test]
fn in_cascades_that_reach_round_30() {
    for specials in [true, false] {
        let keys = format!("moves = 5\ncolors = 3\n[rules]\nspecials = {specials}");
        let rules = Rules { refill: true, specials, run_scores: vec![50, 150, 300, 500, 750] };
        let level = level(&open_board(11, 11), &keys);
        let longest = (0..10).map(|seed| play_side_by_side(&level, &rules, seed)).max().unwrap();
        assert!((30..200).contains(&longest), "the longest move took {longest} rounds");
    }
}
