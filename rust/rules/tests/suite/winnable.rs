//! Levels that nobody could win are found, and no other is blamed.

use matchthree_rules::Chance;
use matchthree_rules::swap::{Game, Status};
use proptest::prelude::*;

use crate::random_levels::levels;
use crate::support::{level, random_swap, seeded};

const OPEN: &str = ". . ./. . ./. . .";
/// The only move clears three red, and leaves a dead board.
const ONE_MOVE: &str = "O P O P/R R P R/Y B G Y";

#[test]
fn hopeless_levels_are_named_with_the_cause() {
    for (rows, keys, expected) in [
        (OPEN, "colors = 4\ngoal.collect.blue = 1", "8:21: nobody could win: the goal is 1 blue"),
        ("P . P/. P ./. . .", "colors = 5\ngoal.collect.purple = 4", "at most 3 can be had"),
        (
            "P . P/. . ./. . .",
            "colors = 5\nrules.specials = false\ngoal.collect.purple = 1",
            "most 0",
        ),
        (OPEN, "rules.refill = false\ngoal.collect.red = 12", "nothing is refilled"),
        (
            OPEN,
            "rules.refill = false\ngoal.collect = { red = 6, blue = 6 }",
            "need 10 dealt pieces",
        ),
        (OPEN, "rules.refill = false", "all 5 moves must be made, but the pieces last 4"),
        (". . #/. . #/# # .", "", "1:10: nobody could win: this board can have no legal swap"),
        (". . ./# # #/. . .", "goal.score = 1", "no legal swap"),
        ("_ _ _/_ . _/_ . .", "", "no legal swap"),
        ("@ # ./# . #/. # @", "", "no legal swap"),
        ("R O Y/G B P/O R R", "rules.refill = false\ngoal.score = 1", "no legal swap"),
        ("R O Y/G . P/B # O", "rules.refill = false\ngoal.score = 1", "no legal swap"),
        (ONE_MOVE, "rules.refill = false\ngoal.collect.green = 1", "every possible game"),
    ] {
        let problems = level(rows, &format!("moves = 5\n{keys}")).why_unwinnable();
        let report = problems.unwrap_or_else(|| panic!("{rows}\n{keys}")).report("f");
        assert!(report.contains(expected), "{rows}\n{keys}\n{report}");
    }
}

#[test]
fn levels_that_only_look_hopeless_pass() {
    for (rows, keys) in [
        (OPEN, "moves = 1\ngoal.score = 9223372036854775807"),
        (OPEN, "moves = 1\ngoal.collect.red = 1000"),
        (OPEN, "seconds = 99\nrules.refill = false"),
        (ONE_MOVE, "moves = 5\nrules.refill = false\ngoal = { score = 9999, collect.red = 3 }"),
        (ONE_MOVE, "moves = 5\nrules.refill = false\ngoal.score = 9999"),
        ("R O Y/G B P/O R R", "moves = 5"),
        ("R- # G|/# # #/. . #", "moves = 1"),
        // The four leave a purple special, which is the fifth.
        ("P P . P/. . P ./. . . .", "moves = 9\ncolors = 3\ngoal.collect.purple = 5"),
        // Two moves, which a quick player makes in one second.
        (
            "R R G R/# # # #/B B Y B",
            "seconds = 1\nrules.refill = false\ngoal.collect = { red = 3, blue = 3 }",
        ),
    ] {
        assert_eq!(level(rows, keys).why_unwinnable(), None, "{rows}\n{keys}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_level_called_unwinnable_is_never_won(sample in levels(3..=5)) {
        if let Some(problems) = sample.level.why_unwinnable() {
            for seed in 0..30 {
                let (mut game, mut chance) = (Game::new(&sample.level, seed), Chance::new(!seed));
                while let Some(swap) = random_swap(&game, &mut chance) {
                    game.play(swap, &mut ()).unwrap();
                }
                assert_ne!(game.status(), Status::Won, "{problems}");
            }
        }
    }
}
