use serde_json::json;

use crate::support::{Folder, OPEN, Outcome};

const TWO_MOVES: &str = "\
name = 'Two moves'
moves = 2
stars = [50, 100, 150]
pieces = '''
R R G R
# # # #
B B- Y B
'''
goal.collect = { red = 3, blue = 3 }
rules.refill = false
";

fn play(level: &str, flags: &[&str]) -> Outcome {
    Folder::with(&[("a.toml", level)]).run(&[&["play", "a.toml"], flags].concat())
}

#[test]
fn json_gives_the_state_after_the_moves() {
    assert_eq!(
        play(TWO_MOVES, &["--json", "--moves", "d1-c1"]).json(),
        json!({
            "board": ["_ _ _ G", "# # # #", "B B- Y B"],
            "layout": {}, "ice": {}, "vines": [], "countdowns": {},
            "score": 50, "bonus": 0, "stars": 0, "moves_left": 1, "seconds_left": null,
            "status": "playing", "legal_moves": ["c3-d3"], "legal_taps": [],
            "goals": [
                { "target": "red", "amount": 3, "progress": 3 },
                { "target": "blue", "amount": 3, "progress": 0 },
            ],
        })
    );
}

#[test]
fn a_finished_game_has_no_legal_moves() {
    for moves in ["d1-c1 c3-d3", " D1-C1,\nc3-d3\n"] {
        let state = play(TWO_MOVES, &["--json", "--moves", moves]).json();
        let found = ["status", "score", "stars", "legal_moves"].map(|key| state[key].clone());
        assert_eq!(found, [json!("won"), json!(120), json!(2), json!([])]);
    }
}

#[test]
fn a_move_of_a_timed_level_takes_two_seconds() {
    let timed = TWO_MOVES.replace("moves = 2", "seconds = 9");
    let state = play(&timed, &["--json", "--moves", "d1-c1"]).json();
    assert_eq!([&state["moves_left"], &state["seconds_left"]], [&json!(null), &json!(7)]);
}

#[test]
fn people_get_a_labeled_board_that_is_colored_on_request() {
    let expected = "\
Two moves

    a  b  c  d
 1  _  _  _  G
 2  #  #  #  #
 3  B  B- Y  B

Status       playing
Score        50
Goals        red 3/3, blue 0/3
Moves left   1
Legal moves  c3-d3
";
    assert_eq!(play(TWO_MOVES, &["--moves", "d1-c1"]).stdout, expected);
    let folder = Folder::with(&[("a.toml", TWO_MOVES)]);
    let colored = Outcome::of(folder.command(&["play", "a.toml"]).env("CLICOLOR_FORCE", "1"));
    assert!(colored.stdout.contains("\x1b[38;5;196mR"));
}

#[test]
fn a_bad_move_is_named_with_its_position_and_cause() {
    for (moves, cause) in [
        ("d1-c1 b3-c3", "a.toml: move 2, b3-c3, is illegal: it makes no run"),
        ("a1-c1", "move 1, a1-c1, is illegal: a1 and c1 are not neighbors"),
        ("d1-e1", "e1 is not on the board"),
        ("d1-c1 c3-d3 a1-b1", "move 3, a1-b1, is illegal: the game is over"),
        ("d1-c1 c3", "a.toml: move 2: \"c3\" is not a move"),
        ("a0-a1", "move 1: \"a0\" is not a cell"),
    ] {
        let outcome = play(TWO_MOVES, &["--json", "--moves", moves]);
        outcome.assert_fails_with(cause);
        assert_eq!(outcome.stdout, "");
    }
}

#[test]
fn a_bad_level_is_not_played() {
    play(&OPEN.replace('5', "0"), &[]).assert_fails_with("a.toml:1:9");
}

#[test]
fn the_seed_decides_the_deal() {
    let deal = |seed| play(OPEN, &["--json", "--seed", seed]).json();
    assert_eq!(play(OPEN, &["--json"]).json(), deal("0"));
    assert_eq!(deal("-1"), deal("18446744073709551615"));
    assert_ne!(deal("0"), deal("1"));
}

const ELEMENTS: &str = "\
moves = 5
pieces = '''
R R G R
C2 M Y #
B A O P
Y G B O
'''
ice = '''
2 . . .
. . . .
. . . .
. . . 1
'''
vines = '''
. . . .
. . . .
x . . .
. . . .
'''
countdowns = { d3 = 4 }
portals = ['c4-d3']
conveyors = ['a4-b4']
goal = { ice = 'all', moss = 'all' }
rules.refill = false
";

#[test]
fn elements_are_shown_to_people() {
    let expected = "                   Ice            Vines
    a  b  c  d     a  b  c  d     a  b  c  d
 1  R  R  G  R     2  .  .  .     .  .  .  .
 2  C2 M  Y  #     .  .  .  #     .  .  .  #
 3  B  A  O  P     .  .  .  .     x  .  .  .
 4  Y  G  B  O     .  .  .  1     .  .  .  .

Blocks       C crate, M moss, A acorn
Countdowns   d3 at 4
Portals      c4-d3
Conveyors    a4-b4
Exits        a4, b4, d4
Status       playing
Score        0
Goals        ice 0/3, moss 0/1
Moves left   5
Legal moves  c1-d1
";
    assert_eq!(play(ELEMENTS, &[]).stdout, expected);
}

#[test]
fn elements_are_in_the_json_and_a_moss_goal_grows() {
    let state = play(ELEMENTS, &["--json", "--moves", "d1-c1"]).json();
    assert_eq!(
        ["ice", "vines", "countdowns"].map(|key| state[key].clone()),
        [json!({ "a1": 1, "d4": 1 }), json!(["a3"]), json!({ "d3": 3 })]
    );
    assert_eq!(state["goals"][0], json!({ "target": "ice", "amount": 3, "progress": 1 }));

    let mossy =
        "moves = 5\ngoal.moss = 'all'\npieces = '''\nR R G R\n. . . .\n. . . .\n. . . M\n'''";
    let state = play(mossy, &["--json", "--moves", "d1-c1"]).json();
    assert_eq!(state["goals"][0], json!({ "target": "moss", "amount": 2, "progress": 0 }));
}

#[test]
fn boosters_and_waiting_are_moves_too() {
    let state = |level: &str, moves| play(level, &["--json", "--moves", moves]).json();
    assert_eq!(state(TWO_MOVES, "d1-c1 UNDO"), state(TWO_MOVES, ""));
    assert_eq!(state(TWO_MOVES, "more")["moves_left"], 7);
    assert_eq!(state(TWO_MOVES, "hammer:c1")["board"][0], "R R _ R");
    assert_eq!(state(TWO_MOVES, "free:b1-c1")["board"][0], "R G R R");
    assert_eq!(
        state(&TWO_MOVES.replace("moves = 2", "seconds = 9"), "wait:3500")["seconds_left"],
        6
    );
    play(TWO_MOVES, &["--moves", "undo"]).assert_fails_with("move 1, undo, is illegal: there is");
}

#[test]
fn a_file_that_is_empty_or_of_another_mode_is_refused_as_such() {
    let folder = Folder::with(&[
        ("empty.toml", "# Soon\n"),
        ("swap.toml", crate::support::OPEN),
        ("orbs.toml", include_str!("../../../rules/tests/data/orb_stage_1.toml")),
        ("blocks.toml", include_str!("../../../rules/tests/data/blocks_stage_1.toml")),
    ]);
    for (command, cause) in [
        ("check empty.toml", "the file is empty"),
        ("play empty.toml", "the file is empty"),
        ("orbs playtest empty.toml", "the file is empty"),
        ("play orbs.toml", "this is a stage of orb mode, not a level of swap mode"),
        ("playtest blocks.toml", "`--mode blocks --level FILE`"),
        ("orbs playtest swap.toml", "this is a level of swap mode, not a stage of orb mode"),
    ] {
        let outcome = folder.run(&command.split(' ').collect::<Vec<_>>());
        outcome.assert_fails_with(cause);
        assert_eq!(outcome.stderr.matches("error").count(), 1, "{}", outcome.stderr);
    }
}
