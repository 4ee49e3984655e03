use serde_json::json;

use crate::support::{Folder, OPEN, Outcome};

const RUN: &str = "moves = 5\npieces = '''\n. . .\nR R R\n. . .\n'''\n";

#[test]
fn a_good_level_is_summed_up() {
    let folder = Folder::with(&[("关卡 1.toml", &format!("name = '果园'\n{OPEN}"))]);
    let Outcome { code, stdout, stderr } = folder.run(&["check", "关卡 1.toml"]);
    assert_eq!(
        (code, &*stdout, &*stderr),
        (0, "ok  关卡 1.toml  果园  (4x4, 6 colors, 5 moves)\n", "")
    );
}

#[test]
fn each_problem_is_shown_in_its_line() {
    let outcome =
        Folder::with(&[("a.toml", &format!("colours = 4\n{RUN}"))]).run(&["check", "a.toml"]);
    outcome.assert_fails_with(
        "\
error: unknown key `colours`
 --> a.toml:1:1
  |
1 | colours = 4
  | ^^^^^^^
  |
  = help: did you mean `colors`?

error: a2, b2 and c2 already form a run of red
 --> a.toml:5:1
  |
5 | R R R
  | ^^^^^
",
    );
}

#[test]
fn a_folder_stands_for_its_levels_and_one_failure_hides_no_other() {
    let folder = Folder::with(&[
        ("l/2.TOML", OPEN),
        ("l/1.toml", RUN),
        ("l/._2.toml", "\0"),
        ("l/order.txt", "1"),
        ("none/notes.txt", ""),
    ]);
    let outcome = folder.run(&["check", "missing.toml", "none", "l"]);
    for failure in ["missing.toml: cannot be read", "none: this folder holds no", "1.toml:4:1"] {
        outcome.assert_fails_with(failure);
    }
    assert!(outcome.stdout.ends_with("2.TOML  (4x4, 6 colors, 5 moves)\n3 of 4 levels failed.\n"));
}

#[test]
fn json_has_a_line_for_each_level() {
    let folder = Folder::with(&[("a.toml", RUN), ("b.toml", OPEN)]);
    let outcome = folder.run(&["check", "--json", "a.toml", "b.toml", "c.toml"]);
    outcome.assert_fails_with("a.toml:4:1");
    let [run, good, missing] = &outcome.json_lines()[..] else { panic!("{}", outcome.stdout) };
    assert_eq!(run["problems"][0]["line"], 4);
    assert_eq!(run["problems"][0]["cells"], json!(["a2", "b2", "c2"]));
    assert_eq!(good, &json!({ "level": "b.toml", "ok": true, "problems": [], "warnings": [] }));
    assert_eq!([&run["ok"], &missing["ok"]], [false, false]);
}

#[test]
fn a_level_that_plays_but_cannot_be_won_fails() {
    let folder =
        Folder::with(&[("a.toml", &format!("{OPEN}colors = 4\n[goal]\ncollect.blue = 1"))]);
    assert_eq!(folder.run(&["play", "a.toml"]).code, 0);
    let outcome = folder.run(&["check", "a.toml"]);
    outcome.assert_fails_with("blue is never dealt");
    outcome.assert_fails_with("a.toml:10:16");
}

#[test]
fn a_folder_goes_in_the_order_of_play_whose_faults_fail_it() {
    let levels = ["10.toml", "2.toml", "3.toml", "a.toml"].map(|name| (name, OPEN));
    let check = |more: &[(&str, &str)]| {
        Folder::with(&[&levels, more].concat()).run(&["check", ".", "--json"])
    };
    let lines = check(&[("order.txt", "3\n")]).json_lines();
    let names: Vec<_> = lines.iter().map(|line| &line["level"].as_str().unwrap()[2..]).collect();
    assert_eq!(names, ["3.toml", "2.toml", "10.toml", "a.toml"]);
    check(&[("order.txt", "3\n9\n")])
        .assert_fails_with("order.txt:2: there is no file for level 9");
    check(&[("002.toml", OPEN)]).assert_fails_with("2.toml: level 2 is ");
}

#[test]
fn named_levels_take_their_places_and_one_that_is_left_out_is_told() {
    let names = ["008-ice.toml", "063_moss_king.toml", "boss.toml", "level_01.toml"];
    let files = [&names.map(|name| (name, OPEN))[..], &[("order.txt", "63")]].concat();
    let outcome = Folder::with(&files).run(&["check", ".", "--json"]);
    let lines = outcome.json_lines();
    let found: Vec<_> = lines.iter().map(|line| &line["level"].as_str().unwrap()[2..]).collect();
    assert_eq!(found, ["063_moss_king.toml", "level_01.toml", "008-ice.toml", "boss.toml"]);
    assert_eq!((outcome.code, outcome.stderr.lines().count()), (0, 1), "{}", outcome.stderr);
    assert!(outcome.stderr.contains("boss.toml: it is left out of the campaign: its name has no"));
}

#[test]
fn a_doubtful_level_passes_with_a_warning() {
    let mossy = OPEN.replacen('.', "M", 1) + "goal.moss = 2";
    let folder = Folder::with(&[("a.toml", &mossy)]);
    let Outcome { code, stdout, stderr } = folder.run(&["check", "a.toml"]);
    assert!(code == 0 && stdout.starts_with("ok  a.toml"), "{stdout}");
    assert!(stderr.starts_with("warning: the goal is moss = 2") && stderr.contains("a.toml:8:13"));
    let line = &folder.run(&["check", "a.toml", "--json"]).json_lines()[0];
    assert_eq!([&line["ok"], &line["warnings"][0]["line"]], [&json!(true), &json!(8)]);
}

#[test]
fn no_control_character_gets_from_a_file_to_the_terminal() {
    let escaped = r#""\u001b]0;x\u0007\u009b2J""#;
    let folder = Folder::with(&[
        ("name\u{9B}.toml", &format!("name = {escaped}\n{OPEN}")),
        ("key.toml", &format!("{escaped} = 1\n{OPEN}")),
        ("raw.toml", "\x1b]0;x\x07 = \u{9B}2J\npieces = '''\n\x1b]0;x\x07 . .\n'''"),
    ]);
    for file in ["name\u{9B}.toml", "key.toml", "raw.toml", "gone\x1b]0;x\x07"] {
        for arguments in [&["check", file][..], &["check", file, "--json"], &["play", file]] {
            // With colors on, nothing is stripped from the output on its way.
            let outcome = Outcome::of(folder.command(arguments).env("CLICOLOR_FORCE", "1"));
            let output = (outcome.stdout + &outcome.stderr).replace("\x1b[", "").replace('\n', "");
            assert!(!output.is_empty() && !output.contains(char::is_control), "{output:?}");
        }
    }
}

#[test]
fn a_huge_file_is_refused() {
    let folder = Folder::with(&[("a.toml", &(OPEN.to_owned() + &"\n".repeat(70_000)))]);
    folder.run(&["check", "a.toml"]).assert_fails_with("larger than 64 KiB");
}

#[test]
fn an_endless_line_is_named_but_not_shown() {
    let folder = Folder::with(&[("a.toml", &format!("{OPEN}name = {}", "x".repeat(5000)))]);
    let outcome = folder.run(&["check", "a.toml"]);
    outcome.assert_fails_with("a.toml:8:8");
    assert!(!outcome.stderr.contains("xxx"));
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_verdict() {
    let folder = Folder::with(&[("a.toml", OPEN), ("b.toml", RUN)]);
    for arguments in [&["check", "a.toml"][..], &["play", "a.toml"], &["--help"]] {
        let outcome = folder.run_unread(arguments);
        assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
    }
    folder.run_unread(&["check", "a.toml", "b.toml"]).assert_fails_with("b.toml:4:1");
}

#[test]
fn a_closed_pipe_ends_the_games_unless_they_go_into_files() {
    let hopeless = format!("{OPEN}goal.score = 1000000000");
    let folder = Folder::with(&[("a.toml", OPEN), ("b.toml", &hopeless)]);
    let tune = ["tune", "a.toml", "b.toml", "--games", "2"];
    let outcome = folder.run_unread(&tune);
    assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
    folder.run_unread(&[&tune[..], &["--write"]].concat()).assert_fails_with("b.toml");
    folder.run_unread(&["playtest", "a.toml", "b.toml", "--report", "page.html"]);
    assert!(folder.read("page.html").contains("b.toml"));
}

#[test]
fn bad_usage_exits_with_2() {
    for arguments in [
        "",
        "check",
        "play",
        "dance",
        "play a --fast",
        "play a --seed x",
        "play a --seed 18446744073709551616",
    ] {
        let outcome = Folder::with(&[]).run(&arguments.split_whitespace().collect::<Vec<_>>());
        assert_eq!((outcome.code, &*outcome.stdout), (2, ""), "{arguments}");
    }
}

#[test]
fn stages_of_the_other_modes_are_checked_by_their_own_rules() {
    let orbs = include_str!("../../../../godot-project/orbs/stages/01.toml");
    let blocks = "milliseconds_per_row = 800\nseconds = 90\nscore = 100\n";
    let misspelled = blocks.replace("score", "scor");
    let folder = Folder::with(&[("o.toml", orbs), ("b.toml", blocks), ("m.toml", &misspelled)]);
    let fine = folder.run(&["check", "o.toml", "b.toml"]);
    assert_eq!((fine.code, &*fine.stderr), (0, ""));
    assert!(fine.stdout.contains("(orb mode, ") && fine.stdout.contains("blocks mode, 90 seconds"));
    folder.run(&["check", "m.toml"]).assert_fails_with("did you mean `score`?");
}
