use serde_json::json;

use crate::support::{Folder, Outcome};

const STAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../godot-project/orbs/stages");
const JOINED: &str = "RRRGBY/GBRRYG/BYGRRR";

fn orbs(line: &str) -> Outcome {
    Folder::with(&[]).run(&format!("orbs {line}").split(' ').collect::<Vec<_>>())
}

#[test]
fn combos_lists_the_first_round_and_counts_all() {
    let red = |count| json!({ "color": "R", "count": count });
    let combos = |line: &str| orbs(&format!("combos {line} --json")).json();
    assert_eq!(combos(JOINED), json!({ "combos": [red(6)], "total": 1 }));
    assert_eq!(combos(&format!("{JOINED} --grouping matched"))["combos"], json!([red(3), red(3)]));
    assert_eq!(combos("gyp rrr ghb gbh"), json!({ "combos": [red(3)], "total": 2 }));
    assert_eq!(combos(&format!("{JOINED} --min-run 4")), json!({ "combos": [], "total": 0 }));
    assert!(orbs("combos gyp/rrr/ghb/gbh").stdout.contains(" 2  R* R* R*\n"));
}

#[test]
fn solve_gives_a_start_a_path_and_a_total() {
    let solution = orbs("solve RRG/BYR/PHB --json").json();
    assert_eq!(solution, json!({ "start": "c1", "path": "D", "total": 1, "bound": 1 }));
    assert!(orbs("solve RRG/BYR/PHB").stdout.contains("Drag c1 along D (1 step)"));
    let steps = |options: &str| {
        let line = format!("solve YRPGYGPBHYPPBGRYRRHBPBGPRBHHBG --json {options}");
        orbs(&line).json()["path"].as_str().unwrap().len()
    };
    assert!(steps("--width 2000") < steps("--width 30"));
    assert!(steps("--max-steps 4") <= 4);
}

#[test]
fn a_bad_board_is_1_and_bad_usage_is_2() {
    orbs("combos RGB/RXB/RGB").assert_fails_with("row 2, column 2");
    orbs("solve RGB/RGB/RG").assert_fails_with("row 3 has 2 orbs");
    for options in ["--min-run 5", "--grouping loose", "--width 0"] {
        assert_eq!(orbs(&format!("solve {JOINED} {options}")).code, 2, "{options}");
    }
}

#[test]
fn playtest_names_the_line_of_a_bad_stage() {
    let folder = Folder::with(&[("a.toml", "name = 'A'\nrows = 2\n")]);
    folder.run(&["orbs", "playtest", "a.toml"]).assert_fails_with("a.toml:2:8");
}

#[test]
fn a_bot_of_modest_skill_can_win_every_shipped_stage() {
    let outcome = Folder::with(&[]).run(&["orbs", "playtest", STAGES, "--games", "100", "--json"]);
    let wins: Vec<_> = outcome.json_lines().iter().map(|it| it["wins"].as_u64().unwrap()).collect();
    assert!(outcome.code == 0 && wins.len() >= 10, "{}", outcome.stderr);
    assert!(wins[0] == 100 && wins.iter().all(|&wins| wins >= 30), "{wins:?}");
}

#[test]
fn an_empty_folder_hides_no_stage() {
    let folder = Folder::with(&[("none/notes.txt", "")]);
    let stage = format!("{STAGES}/01.toml");
    let outcome = folder.run(&["orbs", "playtest", "none", &stage, "--games", "1", "--json"]);
    outcome.assert_fails_with("none: this folder holds no");
    assert_eq!(outcome.json_lines().len(), 1);
}
