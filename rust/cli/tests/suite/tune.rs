use crate::support::Folder;

fn level(moves: &str, stars: &str, keys: &str) -> String {
    let board = ". . . . . .\r\n".repeat(6);
    format!("moves  = {moves} # 步\r\nstars = {stars}\r\npieces = '''\r\n{board}'''\r\n{keys}")
}

#[test]
fn write_changes_only_the_values_and_playtest_agrees() {
    let before = level("3", "[1,2,3]", "goal.collect.red = 20");
    let folder = Folder::with(&[("a.toml", &before)]);
    let proposal = folder.run(&["tune", "a.toml", "--win-rate", "70%"]);
    assert_eq!((proposal.code, folder.read("a.toml")), (0, before));

    let line = folder.run(&["tune", "a.toml", "--win-rate", "0.7", "--write", "--json"]).json();
    let (moves, stars) = (line["moves"].to_string(), line["stars"].to_string());
    assert!(proposal.stdout.contains(&format!("{moves} moves  (was 3 moves)")));
    assert_eq!(folder.read("a.toml"), level(&moves, &stars, "goal.collect.red = 20"));
    let wins = &folder.run(&["playtest", "a.toml", "--json"]).json()["wins"];
    assert!(*wins == line["wins"] && (700..800).contains(&wins.as_u64().unwrap()), "{wins}");
}

#[test]
fn a_rate_out_of_reach_is_told_and_nothing_is_written() {
    let before = level("3", "[1,2,3]", "countdowns.a1 = 2\r\ngoal.collect.red = 200");
    let folder = Folder::with(&[("a.toml", &before)]);
    let outcome = folder.run(&["tune", "a.toml", "--win-rate=0.9", "--write", "--json"]);
    outcome.assert_fails_with("a.toml: no limit reaches a win rate of 90.0%");
    outcome.assert_fails_with("to a countdown");
    assert_eq!(outcome.json_lines()[0]["reached"], false);
    assert_eq!(folder.read("a.toml"), before);
}

#[test]
fn a_rate_must_be_a_share() {
    let folder = Folder::with(&[]);
    for rate in ["0", "60", "101%", "NaN", "-0.5", "half", ""] {
        assert_eq!(
            folder.run(&["tune", "a.toml", &format!("--win-rate={rate}")]).code,
            2,
            "{rate}"
        );
    }
}

#[test]
fn a_folder_follows_each_levels_target_and_leaves_the_others_alone() {
    let keys = |target: &str| level("3", "[1,2,3]", &format!("{target}goal.collect.red = 20"));
    let folder = Folder::with(&[
        ("1.toml", &keys("target = 90\r\n")),
        ("2.toml", &keys("target = 30\r\n")),
        ("3.toml", &keys("")),
    ]);
    let outcome = folder.run(&["tune", ".", "--write", "--json"]);
    let wins: Vec<_> = outcome.json_lines().iter().map(|it| it["wins"].as_u64().unwrap()).collect();
    assert!(
        wins.len() == 2 && wins[0].abs_diff(900) < 40 && wins[1].abs_diff(300) < 40,
        "{wins:?}"
    );
    assert!(outcome.code == 0 && outcome.stderr.contains("for want of a `target`: 1 level"));
    assert_eq!(folder.read("3.toml"), keys(""));
    assert_eq!(folder.run(&["tune", ".", "--win-rate=50%", "--json"]).json_lines().len(), 3);
}

#[test]
fn a_level_on_its_target_is_left_as_it_is() {
    // Fewer moves would win every game too.
    let before = level("40", "[1,2,3]", "target = 100\r\ngoal.collect.red = 9");
    let folder = Folder::with(&[("a.toml", &before)]);
    let told = folder.run(&["tune", "a.toml", "--write"]).stdout;
    assert!(told.contains("Target    100%") && told.contains("left as it is"), "{told}");
    assert_eq!(folder.read("a.toml"), before);
    let line = folder.run(&["tune", "a.toml", "--win-rate=100%", "--json"]).json();
    assert!(line["target"] == 1.0 && line["moves"].as_u64().unwrap() < 40, "{line}");
}

#[test]
fn three_stars_go_to_the_share_of_the_wins_that_is_asked_for() {
    let folder = Folder::with(&[("a.toml", &level("40", "[1,2,3]", "goal.collect.red = 9"))]);
    folder.run(&["tune", "a.toml", "--set=stars", "--three-stars=70%", "--write"]);
    let stars = &folder.run(&["playtest", "a.toml", "--json"]).json()["stars"];
    assert!((690..800).contains(&stars[3].as_u64().unwrap()), "{stars}");
    assert!(stars[1].as_u64() > Some(0) && stars[2].as_u64() > Some(0), "{stars}");
}

#[test]
fn the_goals_can_be_set_in_place_of_the_limit() {
    let folder = Folder::with(&[
        ("a.toml", &level("12", "[1,2,3]", "goal.collect.red = 200")),
        ("b.toml", &level("12", "[1,2,3]", "layout.ice = 'a1'\r\ngoal.ice = 'all'")),
    ]);
    let line = folder.run(&["tune", "a.toml", "--set=goals", "--write", "--json"]).json();
    let goal = format!("goal.collect.red = {}", line["goals"]["red"]);
    assert_eq!(folder.read("a.toml"), level("12", &line["stars"].to_string(), &goal));
    assert!((600..720).contains(&line["wins"].as_u64().unwrap()), "{line}");
    folder.run(&["tune", "b.toml", "--set=goals"]).assert_fails_with("no goal has an amount");
}

#[test]
fn a_limit_far_above_the_usual_is_warned_of() {
    let folder = Folder::with(&[("a.toml", &level("3", "[1,2,3]", "goal.collect.red = 300"))]);
    let outcome = folder.run(&["tune", "a.toml", "--games=50"]);
    assert!(outcome.code == 0 && outcome.stderr.contains("moves is far above the usual"));
}
