use crate::support::{Folder, OPEN};

const SPRINT: &str = include_str!("../../../rules/tests/data/blocks_replay_1.toml");
/// Of version 1, with every booster. It must always open.
const SWAPS: &str = include_str!("../../../rules/tests/data/swap_replay_1.toml");

#[test]
fn a_swap_replay_with_boosters_gives_its_result() {
    let result = Folder::with(&[("a.toml", SWAPS)]).run(&["replay", "a.toml", "--json"]).json();
    assert_eq!([&result["mode"], &result["status"]], ["swap", "lost"]);
    assert_eq!([&result["score"], &result["boosters"]], [2380, 5]);
    assert_eq!(result["ok"], true);
}

#[test]
fn a_swap_replay_cannot_claim_a_higher_score() {
    let folder = Folder::with(&[("a.toml", &SWAPS.replace("score = 2380", "score = 9380"))]);
    folder.run(&["replay", "a.toml"]).assert_fails_with("`score` is 2380, not 9380");
}

#[test]
fn a_true_replay_passes_and_tells_its_result() {
    let folder = Folder::with(&[("a.toml", SPRINT)]);
    let result = folder.run(&["replay", "a.toml", "--json"]).json();
    assert_eq!([&result["mode"], &result["way"], &result["status"]], ["blocks", "sprint", "won"]);
    assert_eq!(result["ok"], true);
    assert!(SPRINT.contains(&format!("score = {}\n", result["score"])));
}

#[test]
fn people_are_shown_a_swap_replay_as_play_shows_its_moves() {
    let between = |start, end| SWAPS.split_once(start).unwrap().1.split_once(end).unwrap().0;
    let (level, moves) = (between("level = \"\"\"", "\"\"\""), between("inputs = '''", "'''"));
    let folder = Folder::with(&[("a.toml", SWAPS), ("level.toml", level)]);
    let played = folder.run(&["play", "level.toml", "--seed", "7", "--moves", moves]).stdout;
    let more = "Boosters     5\nSeed         7\n\nThe replay gives the result that it claims.\n";
    assert_eq!(folder.run(&["replay", "a.toml"]).stdout, played + more);
}

#[test]
fn people_are_shown_a_blocks_replay_in_the_same_form() {
    let expected = "\
Sprint

    .  .  .  I  .  .  .  .  .  Z
    .  O  O  I  .  .  .  L  Z  Z

Status       won
Score        7827
Rows         40
Time         76.05 seconds
Rules        modern
Seed         1

The replay gives the result that it claims.
";
    assert_eq!(Folder::with(&[("a.toml", SPRINT)]).run(&["replay", "a.toml"]).stdout, expected);
}

#[test]
fn a_time_is_cut_off_as_on_the_stopwatch_of_the_game() {
    let start = SPRINT.split_once("inputs").unwrap().0;
    let end = "inputs = ''\n[result]\nstatus = 'playing'\nscore = 0\nrows = 0\nticks = 40";
    let shown = Folder::with(&[("a.toml", &format!("{start}{end}"))]).run(&["replay", "a.toml"]);
    assert!(shown.stdout.contains("0.66 seconds"), "{}", shown.stdout);
}

#[test]
fn a_false_claim_fails_and_is_named() {
    let folder = Folder::with(&[("a.toml", &SPRINT.replace("\"won\"", "\"lost\""))]);
    let outcome = folder.run(&["replay", "a.toml", "--json"]);
    outcome.assert_fails_with(
        "a.toml: the result is not as claimed: `status` is \"won\", not \"lost\"",
    );
    assert_eq!(outcome.json_lines()[0]["ok"], false);
}

#[test]
fn a_file_that_is_no_replay_is_refused() {
    let folder = Folder::with(&[("level.toml", OPEN)]);
    folder.run(&["replay", "level.toml"]).assert_fails_with("`replay` is missing");
    folder.run(&["replay", "none.toml"]).assert_fails_with("none.toml: cannot be read");
}
