//! Elements of a designer's own, in a level and in its folder's `elements.toml`.

use serde_json::json;

use crate::support::Folder;

const LIBRARY: &str = "\
[elements.stone]
kind = 'block'
token = 'S'
layers = 3

[elements.sand]
kind = 'floor'
layers = 2
";
/// d1-c1 clears three red.
const LEVEL: &str = "\
moves = 5
pieces = '''
R R G R
S O Y B
Y B O O
O G B Y
'''

[elements.shell]
kind = 'buried'

[layout]
sand = { a1 = 1, b1 = 1, c1 = 2 }
shell = ['a1:b1', 'c1:c2']

[goal]
shell = 'all'
stone = 1

[rules]
refill = false
";

fn folder(library: &str) -> Folder {
    Folder::with(&[
        ("levels/elements.toml", library),
        ("levels/1.toml", LEVEL),
        ("levels/2.toml", LEVEL),
    ])
}

#[test]
fn play_reports_the_layout_and_the_goals_of_any_element() {
    let state =
        folder(LIBRARY).run(&["play", "levels/1.toml", "--json", "--moves", "d1-c1"]).json();
    assert_eq!(state["board"][1], "S2 O Y B");
    assert_eq!(state["layout"], json!({ "sand": { "c1": 1 }, "shell": { "c1": 1, "c2": 1 } }));
    // A run of three, three layers of sand, one of the stone, and a shell.
    assert_eq!(state["score"], 50 + 5 * 20);
    assert_eq!(
        state["goals"],
        json!([
            { "target": "shell", "amount": 2, "progress": 1 },
            { "target": "stone", "amount": 1, "progress": 0 },
        ])
    );
}

#[test]
fn people_are_shown_each_element_by_its_name() {
    let shown = folder(LIBRARY).run(&["play", "levels/1.toml"]).stdout;
    let expected = "                   Sand           Shell
    a  b  c  d     a  b  c  d     a  b  c  d
 1  R  R  G  R     1  1  2  .     x  x  x  .
 2  S3 O  Y  B     .  .  .  .     .  .  x  .
";
    assert!(shown.starts_with(expected) && shown.contains("Blocks       S stone\n"), "{shown}");
}

#[test]
fn the_library_is_no_level() {
    let folder = folder(LIBRARY);
    let rated = folder.run(&["playtest", "levels", "--json", "--games", "2"]);
    assert_eq!((rated.code, rated.json_lines().len()), (0, 2));
    assert_eq!(
        folder.run(&["check", "levels/elements.toml"]).stdout,
        "ok  levels/elements.toml  (elements)\n"
    );
    folder
        .run(&["play", "levels/elements.toml"])
        .assert_fails_with("defines elements, and is no level");
}

#[test]
fn a_fault_in_the_library_is_told_once_at_its_line() {
    let outcome = folder(&LIBRARY.replace("'S'", "'R'")).run(&["check", "levels"]);
    outcome.assert_fails_with("elements.toml:3:9");
    outcome.assert_fails_with("2.toml: cannot be read until");
    assert_eq!(outcome.stderr.matches("clashes with a color").count(), 1, "{}", outcome.stderr);
}

#[test]
fn check_warns_of_pictures_and_sounds_that_the_game_would_not_find() {
    let files = "layers = 3\npicture = ['art/1.png', 'art/2.png', '3.jpg']\nsound = 'crack.wav'";
    let library = LIBRARY.replace("layers = 3", files);
    let level = "moves = 5\npieces = '''\n. . .\n. . .\n. . S\n'''";
    let folder = Folder::with(&[("elements.toml", &library), ("1.toml", level), ("art/1.png", "")]);
    let outcome = folder.run(&["check", "1.toml"]);
    let faults = [
        "\"art/2.png\" of `stone` is missing",
        "\"3.jpg\" of `stone` is no .png",
        "\"crack.wav\" of",
    ];
    assert!(faults.iter().all(|it| outcome.stderr.contains(it)), "{}", outcome.stderr);
    assert_eq!((outcome.code, outcome.stderr.contains("1.png")), (0, false));
}

#[test]
fn tuning_a_level_leaves_the_definitions_in_the_library() {
    let level = format!(
        "moves = 1\ncolors = 4\npieces = '''\n{}. . S . .\n'''\ngoal.stone = 1",
        ". . . . .\n".repeat(4)
    );
    let folder = Folder::with(&[("elements.toml", LIBRARY), ("1.toml", &level)]);
    assert_eq!(folder.run(&["tune", "1.toml", "--write", "--games", "50"]).code, 0);
    let tuned = folder.read("1.toml");
    assert!(tuned.contains("stars = ") && !tuned.contains("[elements"), "{tuned}");
}
