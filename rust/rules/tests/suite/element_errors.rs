//! Elements are read as they are meant, and a bad one is refused with the cell and the cause.

use matchthree_rules::Cell;
use matchthree_rules::swap::{Drops, Level, Pace, Spawner, Token};

use crate::support::{level, level_text, manual_example};

const BOARD: &str = ". . . ./. # R* ./C2 . _ M/. . . @";

/// `keys` begin on line 8, and a `/` in them ends a line.
fn report(rows: &str, keys: &str) -> String {
    let text = level_text(rows, &format!("moves = 9\n{}", keys.replace('/', "\n")));
    Level::parse(&text).expect_err(&text).report("f").replace("f:", "")
}

fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

#[test]
fn a_bad_element_is_named_once() {
    let too_many = format!("acorns.after_moves = {:?}", [1; 122]);
    for (keys, expected) in [
        ("ice = '''1 1 1/1 1 1/1 1 1'''", "`ice` has 3 columns and 3 rows, but `pieces` has 4"),
        ("ice = '''. . . ./. 2 . ./. . . ./. . . .'''", "9:3: the ice at b2 is in a hole"),
        ("ice = '''4 . . ./. . . ./. . . ./. . . .'''\ngoal.ice = 'all'", "`4` at a1 is not ice"),
        ("vines = '''. . . ./. . . ./x . . ./. . . .'''", "10:1: the vine at a3 is on the crate"),
        ("vines = '''. . . ./. . . ./. . x ./. . . .'''", "the vine at c3 is on an empty cell"),
        ("countdowns = { c2 = 5 }", "8:16: the countdown at c2 is on a special"),
        ("countdowns = { d3 = 5 }", "the countdown at d3 is on the moss"),
        ("countdowns = { e1 = 5 }", "the countdown at e1 is off the board; the cells are a1 to d4"),
        ("countdowns = { a1 = 100 }", "`countdowns.a1` must be at most 99"),
        ("countdowns = { a1 = 1, A1 = 2 }", "8:24: the countdown at a1 is given twice"),
        ("countdowns = { 1a = 1 }", "`1a` is not a cell"),
        ("countdowns = ['a1']", "write it as countdowns = { c2 = 12 }"),
        ("portals = ['a4-a1']", "8:12: the portal a4-a1 makes a loop"),
        ("portals = ['a4-b1', 'b3-a4']", "would fall through b1, b3 and a4 forever"),
        ("portals = ['a1-a1']", "makes a loop"),
        ("portals = ['a4-b1', 'a4-c1']", "8:21: the portal entrance at a4 is given twice"),
        ("portals = ['a4-c1', 'b4-c1']", "the portal exit at c1 is given twice"),
        ("portals = ['a4-b2']", "the portal exit at b2 is in a hole"),
        ("portals = ['a4']", "`a4` in `portals` leads nowhere"),
        ("portals = ['a4-b1-c1']", "a portal has 2 ends, not 3"),
        ("portals = [4]", "write it as portals = [\""),
        ("conveyors = ['a1-c2']", "the conveyor's step a1-c2 is diagonal"),
        ("conveyors = ['a1-a1']", "the conveyor's step a1-a1 goes nowhere"),
        ("conveyors = ['a1-z1']", "the conveyor at z1 is off the board"),
        ("conveyors = ['a2-d2']", "the conveyor runs through a hole at b2"),
        ("conveyors = ['a1-a4']", "the conveyor runs under the crate at a3"),
        ("conveyors = ['d1-d4']", "the conveyor runs under the moss at d3"),
        ("conveyors = ['a1-c1-b1']", "the conveyor crosses itself at b1"),
        ("conveyors = ['a1-d1', 'c4-c1']", "8:23: the conveyor crosses another at c1"),
        (
            "conveyors = 'a1-d1'/vines = '''. x . ./. . . ./. . . ./. . . .'''",
            "under the vine at b1",
        ),
        ("spawners.b2.red = 1", "the spawner at b2 is in a hole"),
        ("spawners.a2.red = 0", "`spawners.a2` deals no color"),
        ("spawners.a2.red = 1001", "`spawners.a2.red` must be at most 1000"),
        ("spawners.a2.pink = 1", "`pink` in `spawners.a2` is not a color"),
        ("spawners.a2 = { red = 1, Red = 2 }", "`spawners.a2.red` is given twice"),
        ("spawners.a2.red = 1/portals = 'b4-a2'", "the spawner at a2 is on a portal's exit"),
        ("acorns.exits = ['b2']", "the exit at b2 is in a hole"),
        ("acorns.entries = ['a2']", "8:19: no acorn can enter at a2"),
        ("acorns.entries = ['a1']/portals = 'b4-a1'", "no acorn can enter at a1"),
        ("acorns.after_moves = [1]/rules.refill = false", "no acorn can enter, as no piece does"),
        (&too_many, "`after_moves` has more than 121 items"),
        ("goal.ice = 'all'", "8:12: the goal is all ice, but the level has none"),
        ("goal.acorns = 'all'", "the goal is all acorns, but the level has none"),
        ("goal.moss = 'most'", "`moss` must be a whole number or \"all\", not text"),
        ("goal.specials = 'all'", "`specials` must be a whole number"),
    ] {
        let report = report(BOARD, keys);
        assert!(report.contains(expected) && !report.contains('\n'), "{keys}\n{report}");
    }
    assert!(report(". . ./. . ./. A .", "").starts_with("4:3: the acorn at b3 starts on an exit"));
    let square = ". R R/. R R+/. . .";
    assert!(report(square, "rules.propellers = true").contains("b2 and c2 already form a square"));
    level(square, "moves = 1");
    level(BOARD, "moves = 1\nvines = '''. . . .\n. . . .\n. . . .\n. . . x'''");
}

#[test]
fn the_example_of_the_manual_means_what_it_says() {
    let level = manual_example();
    let ground = level.ground();
    let layers_of = |name| level.start().layers_of(level.elements().find(name).unwrap());
    let layers = cells("a3 b3 c3 d3 e3 f3").into_iter().zip([1, 1, 2, 2, 3, 3]);
    assert_eq!(layers_of("ice"), Vec::from_iter(layers));
    assert_eq!(layers_of("vine"), Vec::from_iter(cells("a2 b2").into_iter().zip([1, 1])));
    assert_eq!(layers_of("countdown"), [(cells("f1")[0], 12)]);
    assert_eq!(ground.portals, [(cells("d5")[0], cells("a5")[0])]);
    assert_eq!(ground.conveyors, [cells("a3 b3 c3 d3 e3 f3")]);
    assert_eq!(ground.spawners, [Spawner { cell: cells("e5")[0], weights: [3, 0, 0, 0, 1, 0, 0, 0] }]);
    assert_eq!(ground.exits, cells("b5 c5"));
    let (tokens, pace) = (vec![Token::parse("A").unwrap()], Pace::AfterMoves(vec![4, 9]));
    assert_eq!(ground.drops, [Drops { at: cells("c1"), tokens, pace }]);
    let goals = level.goals().iter().map(|goal| (goal.key(), goal.amount, goal.is_all));
    let expected = [
        ("ice", 12, true),
        ("crates", 6, false),
        ("moss", 2, true),
        ("acorns", 3, true),
        ("specials", 5, false),
    ];
    assert_eq!(Vec::from_iter(goals), expected);
    assert_eq!(level.why_unwinnable(), None);
}

#[test]
fn exits_default_to_the_lowest_cells_that_are_no_portals() {
    let exits = |rows| level(rows, "moves = 1\nportals = 'a3-b1'").ground().exits.clone();
    assert_eq!(exits("A . ./. . ./. . #"), cells("c2 b3"));
    assert_eq!(exits(". . ./. . ./. . #"), []);
}

#[test]
fn however_elements_are_typed() {
    let clean = "moves = 9\nice = '''1 . .\n. 2 .\n. . .'''\nvines = '''. . .\n. . .\nx . .'''\n\
        conveyors = ['b1-c1-c2-b2']\nspawners.a2.red = 1\nacorns.after_moves = [2, 5]\n\
        goal.ice = 'all'";
    let meaning = |keys: &str| {
        let level = level(". . ./. . ./. . #", keys);
        let goals: Vec<_> = level.goals().iter().map(|goal| (goal.target, goal.amount)).collect();
        (level.start(), level.ground().clone(), goals)
    };
    for (tidy, typed) in [
        ("1 . .", "１，0，_"),
        ("x . .", "X . #"),
        ("'b1-c1-c2-b2'", "'B1 - c1->c2→ｂ２'"),
        ("'b1-c1-c2-b2'", "'b1-c1-c2-b2-b1'"),
        ("['b1-c1-c2-b2']", "'b1-c1-c2-b2'"),
        ("a2.red", "A2.RED"),
        ("[2, 5]", "[5, 2]"),
        ("'all'", "'All'"),
        ("'all'", "3"),
    ] {
        assert_eq!(meaning(&clean.replace(tidy, typed)), meaning(clean), "{typed}");
    }
}
