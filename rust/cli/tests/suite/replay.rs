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
    assert!(folder.run(&["replay", "a.toml"]).stdout.contains("status        won\n"));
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
