//! What holds whatever a level's elements are.

use matchthree_rules::Chance;
use matchthree_rules::swap::{Game, Level, Library};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::random_levels::defined_levels;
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

/// A level that could not take what was strewn over it would pass every test, and show nothing.
#[test]
fn random_levels_have_many_elements_in_play() {
    let (levels, mut runner) = (defined_levels(5..=11), TestRunner::new(seeded(1)));
    let in_play = |_| levels.new_tree(&mut runner).unwrap().current().0.elements_in_play().len();
    let counts: Vec<usize> = (0..60).map(in_play).collect();
    let with_at_least = |least| counts.iter().filter(|&&count| count >= least).count();
    assert!(with_at_least(3) >= 54 && with_at_least(16) >= 6, "{counts:?}");
}
