//! What holds whatever a level's elements are.

use matchthree_rules::Chance;
use matchthree_rules::swap::{Game, Level, Library, Preview, Swap};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::random_levels::{defined_levels, element_levels, levels, with_new_rules};
use crate::support::{random_swap, seeded};

fn previews(game: &Game) -> Vec<String> {
    let mut previews = Vec::new();
    game.each_preview(|swap, preview| previews.push(format!("{swap} {preview:?}")));
    previews
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn definitions_read_back_as_they_print(sample in defined_levels(3..=7)) {
        let (level, library) = (&sample.0, sample.0.library());
        let read = Library::parse(&library.to_string()).unwrap().in_folder(library.folder());
        assert_eq!(read, library);
        assert_eq!(Level::parse_with(level.text(), &read).as_ref(), Ok(level));
    }

    #[test]
    fn previews_give_nothing_of_the_seed_away(sample in defined_levels(4..=9), seed: u64) {
        let (mut game, mut chance) = (Game::new(&sample.0, seed), Chance::new(!seed));
        while let Some(swap) = random_swap(&game, &mut chance) {
            let mut other = game.clone();
            other.reseed(seed ^ 1);
            assert_eq!(previews(&other), previews(&game));
            game.play(swap, &mut ()).unwrap();
        }
    }
}

#[test]
fn only_a_move_whose_preview_comes_again_is_left_out() {
    let any = prop_oneof![levels(4..=11), element_levels(5..=11), defined_levels(5..=11)];
    let (samples, mut runner) = (with_new_rules(any), TestRunner::new(seeded(1)));
    let (mut moves, mut left_out) = (0, 0);
    for seed in 0..300 {
        let level = samples.new_tree(&mut runner).unwrap().current().0;
        let (mut game, mut chance) = (Game::new(&level, seed), Chance::new(!seed));
        while let Some(swap) = random_swap(&game, &mut chance) {
            let (mut all, mut distinct) = (Vec::new(), Vec::new());
            let entry = |swap: Swap, preview: &Preview| (swap, format!("{preview:?}"));
            game.each_preview(|swap, preview| all.push(entry(swap, preview)));
            game.each_distinct_preview(|swap, preview| distinct.push(entry(swap, preview)));
            let mut to_come = distinct.as_slice();
            for next in &all {
                if to_come.first() == Some(next) {
                    to_come = &to_come[1..];
                } else {
                    assert!(
                        to_come.iter().any(|it| it.1 == next.1),
                        "{} of\n{}",
                        next.0,
                        level.text()
                    );
                }
            }
            assert_eq!(to_come, []);
            (moves, left_out) = (moves + all.len(), left_out + all.len() - distinct.len());
            game.play(swap, &mut ()).unwrap();
        }
    }
    assert!(left_out * 10 > moves, "{left_out} of {moves} were left out");
}

/// A level that could not take what was strewn over it would pass every test, and show nothing.
#[test]
fn random_levels_have_many_elements_in_play() {
    let (levels, mut runner) = (defined_levels(5..=11), TestRunner::new(seeded(1)));
    let in_play = |_| levels.new_tree(&mut runner).unwrap().current().0.elements_in_play().len();
    let counts: Vec<usize> = (0..60).map(in_play).collect();
    let with_at_least = |least| counts.iter().filter(|&&count| count >= least).count();
    assert!(with_at_least(3) >= 54 && with_at_least(16) >= 6, "{counts:?}");
}
