//! Levels that nobody could win are found, and no other is blamed.

use matchthree_rules::swap::Level;
use proptest::prelude::*;

use crate::random_levels::{any_levels, defined_levels};
use crate::support::{is_won_at_random, level, seeded};

const OPEN: &str = ". . ./. . ./. . .";
const ISLAND: &str = ". . . # A/. . . # ./. . . # .";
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
        (OPEN, "goal.ice = 1", "the goal is ice = 1, but the level has 0"),
        (OPEN, "goal.moss = 1", "the level has 0"),
        (". . ./. . ./. C3 .", "goal.crates = 4", "the level has 3"),
        (". A ./. . ./. . .", "goal.acorns = 2", "the level has 1"),
        (OPEN, "rules.specials = false\ngoal.specials = 1", "has 0 and none can be made"),
        (". . ./. # #/# # #", "goal.specials = 1", "none can be made"),
        (
            ". . . ./. . . #/. . # C1",
            "rules.specials = false\ngoal.crates = 'all'",
            "nothing can reach the crate at d3",
        ),
        (
            ". . . ./. . . #/. . # .",
            "ice = '''1 . . .\n. . . .\n. . . 1'''\nrules.specials = false\ngoal.ice = 2",
            "nothing can reach the ice at d3",
        ),
        (
            ". . . _/. . . #/. . . #",
            "ice = '''. . . 1\n. . . .\n. . . .'''\nrules.refill = false\ngoal.ice = 1",
            "nothing can reach the ice at d1",
        ),
        (ISLAND, "acorns.exits = 'a3'\ngoal.acorns = 1", "no way leads from the acorn at e1"),
        (OPEN, "acorns.after_moves = [5]\ngoal.acorns = 'all'", "the moves end before"),
        (
            ". . . # ./. . . # ./. . . # .",
            "acorns = { exits = 'a3', entries = 'e1', after_moves = 1 }\ngoal.acorns = 1",
            "from where acorns enter",
        ),
        (OPEN, "colors = 3\nspawners.a2.green = 1\ngoal.collect.blue = 1", "blue is never dealt"),
        (OPEN, "vines = '''x . x\n. x .\nx . x'''", "no legal swap"),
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
        // The acorn gets there by a portal, a conveyor, swaps, and through a crate.
        (ISLAND, "moves = 9\nacorns.exits = 'a3'\nportals = 'e3-a1'\ngoal.acorns = 1"),
        (
            ". . . # ./. . . # A/. . . # #",
            "moves = 9\nacorns.exits = 'e1'\nconveyors = 'e1-e2'\ngoal.acorns = 1",
        ),
        ("A . ./. . ./. . .", "moves = 9\nacorns.exits = 'c1'\ngoal.acorns = 1"),
        (". . . A/. . . C3/. . . .", "moves = 9\nacorns.exits = 'd3'\ngoal.acorns = 1"),
        (". . . ./. . . #/. . # C1", "moves = 9\ngoal.crates = 'all'"),
        (". . ./. . ./. . M", "moves = 99\ngoal.moss = 5"),
        (OPEN, "moves = 99\ncolors = 3\nspawners.a1.blue = 1\ngoal.collect.blue = 9"),
        (OPEN, "moves = 99\nrules.refill = false\nspawners.a1.red = 1\ngoal.collect.red = 30"),
        (". . #/. . ./# # #", "moves = 1\nrules.propellers = true"),
        ("@ R- ./. . ./. . .", "moves = 9\nrules.specials = false\ngoal.specials = 3"),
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
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_level_called_unwinnable_is_never_won(sample in any_levels(3..=5)) {
        assert_never_won_if_blamed(&sample.0);
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn nor_is_one_with_any_definitions(sample in defined_levels(3..=5)) {
        assert_never_won_if_blamed(&sample.0);
    }
}

fn assert_never_won_if_blamed(level: &Level) {
    level.warnings();
    if let Some(problems) = level.why_unwinnable() {
        assert!(!is_won_at_random(level), "{problems}");
    }
}

#[test]
fn a_color_that_is_not_dealt_is_had_where_a_cell_is_boxed_in() {
    let keys = "moves = 30\ncolors = 3\ngoal.collect.green = 1";
    let boxed = level(". . Y . ./. . Y . ./R R . O O/. . . . ./. . . . .", keys);
    assert!(is_won_at_random(&boxed));
    assert_eq!(boxed.why_unwinnable(), None);

    let open = level(". . . . ./. . . . ./R R . . ./. . . . ./. . . . .", keys);
    let report = open.why_unwinnable().unwrap().report("f");
    assert!(report.contains("green is never dealt with `colors = 3`"), "{report}");
}

#[test]
fn all_carpet_leaves_out_the_cells_where_a_block_stays_for_good() {
    let keys = "moves = 9\ngoal.honey = 'all'\nlayout.honey = 'a1'\n[elements]\n\
        honey.kind = 'carpet'\nwall = { kind = 'block', token = 'X', hit_by = [] }\n\
        box = { kind = 'block', token = 'Z', leaves = 'X' }";
    assert_eq!(level(". . . ./. . . ./X Z C1 #", keys).goals()[0].amount, 8);
}
