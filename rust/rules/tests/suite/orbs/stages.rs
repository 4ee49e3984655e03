use matchthree_rules::orbs::Stage;

const ENEMY: &str = "{ element = 'fire', health = 9, attack = 1, turns = 2 }";

#[test]
fn a_bad_stage_is_refused_with_its_line_and_cause() {
    let wave = |enemies: &str| format!("[[wave]]\nenemies = [{enemies}]\n");
    let with = |keys: &str| format!("{keys}\n{}", wave(ENEMY));
    let cases = [
        (String::new(), "1:1: the file is empty"),
        ("health = 9".into(), "1:1: `wave` is missing"),
        ("wave = 3".into(), "1:8: `wave` must be a list of tables"),
        (with("") + "[[wave]]", "4:1: `enemies` is missing"),
        (wave(""), "2:11: `enemies` must have 1 to 3 entries, not 0"),
        (wave(&[ENEMY; 4].join(",")), "2:11: `enemies` must have 1 to 3 entries, not 4"),
        (wave(&ENEMY.replace("fire", "heart")), "2:24: `element` cannot be \"heart\""),
        (wave(&ENEMY.replace("health", "helth")), "2:12: `health` is missing"),
        (wave(&ENEMY.replace("health", "helth")), "did you mean `health`?"),
        (wave(&ENEMY.replace('2', "0")), "`turns` must be at least 1"),
        (with("columns = 9"), "1:11: `columns` must be at most 8"),
        (with("orbs = 'RGBB'"), "1:8: `orbs` must be 4 to 6 of"),
        (with("orbs = 'RGBYX'"), "1:8: `orbs` must be 4 to 6 of"),
        (with("min_run = 4\ncolumns = 3\nrows = 3"), "1:11: no run of this length fits"),
    ];
    for (text, cause) in cases {
        let report = Stage::from_bytes(text.as_bytes()).unwrap_err().report("a");
        assert!(report.contains(cause), "{text}\n{report}");
    }
}
