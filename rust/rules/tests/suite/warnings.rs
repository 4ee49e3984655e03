//! Goals that pass the proofs, and still may not be met.

use matchthree_rules::swap::Level;

use crate::support::{is_won_at_random, level};

/// What falls out of c2 goes to e1, so nothing comes to c3 from above.
fn below_a_portal(c3: &str, layers: u8, keys: &str) -> Level {
    let rows = format!(". . . . ./. . . . ./. . {c3} . ./. . . . .");
    let ice = format!("ice = '''1 . . . .\n. . . . .\n. . {layers} . .\n. . . . .'''");
    level(&rows, &format!("moves = 200\ncolors = 4\nportals = 'c2-e1'\n{ice}\n{keys}"))
}

fn warning(level: &Level) -> Option<String> {
    assert_eq!(level.why_unwinnable(), None);
    level.warnings().map(|warnings| warnings.report("f"))
}

#[test]
fn ice_that_no_piece_comes_to_is_named() {
    let buried = below_a_portal("C1", 1, "goal.ice = 'all'");
    assert!(!is_won_at_random(&buried));
    for level in [buried, below_a_portal(".", 3, "goal.ice = 'all'")] {
        let warning = warning(&level).unwrap();
        assert!(warning.contains("too few pieces ever come to the ice at c3;"), "{warning}");
    }
}

#[test]
fn ice_that_is_fed_or_not_needed_is_not() {
    for (c3, keys) in [
        ("C1", "goal.ice = 1"),
        (".", "goal.ice = 'all'"),
        ("C1", "goal.ice = 'all'\nspawners.c3 = { red = 1, green = 1 }"),
        ("_", "goal.ice = 'all'\nconveyors = 'b3-c3'"),
    ] {
        let level = below_a_portal(c3, 1, keys);
        assert_eq!(warning(&level), None, "{keys}");
        assert!(is_won_at_random(&level), "{keys}");
    }
}

#[test]
fn a_goal_of_more_moss_than_there_is_at_the_start_is_named() {
    let warning_of = |goal| {
        warning(&level(". . . ./. . . ./. . M M", &format!("moves = 30\ngoal.moss = {goal}")))
    };
    let warning = warning_of("3").unwrap();
    assert!(warning.starts_with("f:7:13: the goal is moss = 3, but a player who clears the 2"));
    assert_eq!([warning_of("2"), warning_of("'all'")], [None, None]);
}

#[test]
fn a_key_of_the_level_below_custom_is_named() {
    let with =
        |key| warning(&level(". . ./. . ./. . .", &format!("moves = 9\n[custom]\n{key} = 4")));
    assert!(with("colors").unwrap().contains("does not read `colors` in [custom]"));
    assert_eq!(with("music"), None);
}

#[test]
fn a_trait_that_does_nothing_in_the_level_is_named() {
    let with = |traits| {
        let keys =
            format!("moves = 9\ncolors = 5\n[elements.jar]\nkind = 'block'\ntoken = 'J'\n{traits}");
        warning(&level(". . . ./. . . ./. . J .", &keys)).unwrap_or_default()
    };
    for (traits, expected) in [
        (
            "hit_by = ['run', 'blast']",
            "\"run\" never hits `jar`, as it is a block; for a match next",
        ),
        ("hit_by = 'blast'\ncolor = 'red'", "the `color` of `jar` does nothing"),
        ("color = 'purple'", "`jar` is hit by purple, which this level never has"),
        ("on_idle = 'grow'", "`jar` has one layer, so it cannot grow"),
        (
            "[elements.shell]\nkind = 'buried'\n[layout]\nshell = 'a1:b1'",
            "no floor lies on the shell at a1",
        ),
    ] {
        assert!(with(traits).contains(expected), "{traits}: {}", with(traits));
    }
    assert_eq!(with("color = 'blue'\nlayers = 2\non_idle = 'grow'"), "");
}

#[test]
fn a_countdown_that_cannot_run_out_and_an_item_without_a_goal_are_warned_of() {
    let warned = |keys: &str| {
        let level =
            Level::parse(&format!("moves = 9\npieces = '''\n. A .\n. . .\n. . .\n'''\n{keys}"));
        level.unwrap().warnings().map(|it| it.to_string()).unwrap_or_default()
    };
    assert!(warned("countdowns.a2 = 10").contains("the countdown at a2 cannot run out"));
    assert!(warned("goal.collect.red = 5").contains("`acorn` falls to an exit, but no goal"));
    for fine in ["countdowns.a2 = 9", "goal.score = 500", "goal.acorns = 1"] {
        assert_eq!(warned(fine), "");
    }
}
