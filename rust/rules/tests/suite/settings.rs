//! A level's plain values.

use matchthree_rules::swap::Level;
use matchthree_rules::swap::level::settings::Setting;

use crate::editing::edited;

const LEVEL: &str = "moves = 5\npieces = '''\n. . .\n. . .\n. . .\n'''\n";

fn with(keys: &str) -> Result<Level, String> {
    Level::parse(&format!("{keys}\n{LEVEL}")).map_err(|problems| problems.to_string())
}

#[test]
fn the_manual_has_a_row_for_each() {
    let manual = include_str!("../../../../docs/levels.md");
    for setting in Setting::ALL {
        assert!(manual.contains(&format!("| `{}` |", setting.key)), "{}", setting.key);
    }
}

#[test]
fn a_plan_is_written_as_people_type_it_and_read_back() {
    let text = edited(LEVEL, |design| {
        (design.status, design.target, design.seed) = ("draft".into(), Some(55), Some(-7));
        design.tags = vec!["boss".into(), "a \"b\"".into()];
        design.notes = "Too hard?\n\"\"\" \\ # 果".into();
    });
    let plan = "status = \"draft\"\ntarget = 55\ntags = [\"boss\", \"a \\\"b\\\"\"]\nnotes = \"\"\"\nToo hard?\n";
    assert!(text.starts_with(&format!("moves = 5\n{plan}")), "{text}");
    let level = Level::parse(&text).unwrap();
    assert_eq!((level.is_draft(), level.target_rate(), level.seed), (true, Some(0.55), Some(-7)));
    assert_eq!(level.notes, "Too hard?\n\"\"\" \\ # 果");
    let plain = with("").unwrap();
    assert_eq!(edited(&text, |design| design.settings = (*plain).clone()), LEVEL);
}

#[test]
fn a_target_is_a_percentage_however_it_is_written() {
    for typed in ["55", "0.55", "'55%'", "'５５ ％'"] {
        assert_eq!(with(&format!("target = {typed}")).unwrap().target, Some(55), "{typed}");
    }
    for typed in ["0", "101", "55.0", "nan", "'half'", "[55]"] {
        assert!(with(&format!("target = {typed}")).unwrap_err().contains("1:10: `target` must be"));
    }
    assert!(with("status = 'done'").unwrap_err().contains("write \"draft\" or \"ready\""));
}

#[test]
fn a_draft_is_known_by_its_status_alone() {
    for draft in ["status = 'draft'", "STATUS ＝ “Draft”\nmoves = = 3"] {
        assert!(Level::is_draft_file(draft.as_bytes()), "{draft}");
    }
    for other in [LEVEL, "name = 'draft'", "# status = 'draft'", "[custom]\nstatus = 'draft'"] {
        assert!(!Level::is_draft_file(other.as_bytes()), "{other}");
    }
}
