use matchthree_rules::blocks::{Stage, Status, Way};

use super::Player;

const GOOD: &str = "milliseconds_per_row = 500\nseconds = 2\nscore = 40\n";

fn player() -> Player {
    Player::new(Way::Stage(Stage::parse(GOOD).unwrap().into()), 1)
}

#[test]
fn a_stage_has_its_own_speed_and_is_lost_when_its_time_is_up() {
    let mut player = player();
    assert_eq!(player.wait(119).bottom(), 16);
    assert_eq!(player.wait(5).game.status(), Status::Lost);
    assert_eq!((player.game.outcome().ticks, player.game.is_out_of_time()), (120, true));
}

#[test]
fn a_stage_is_won_the_moment_its_score_is_reached() {
    assert_eq!(player().tap("D S").game.status(), Status::Playing);
    assert_eq!(player().tap("D SS").game.status(), Status::Won);
}

#[test]
fn a_bad_stage_is_refused_with_file_line_and_cause() {
    let tall = format!("well = '''\n{}'''", "#.........\n".repeat(21));
    let cases = [
        ("secnds = 3", "4:1: unknown key `secnds`; did you mean `seconds`?"),
        (
            "rule_set = 'retro'",
            "4:12: `rule_set` cannot be \"retro\"; write \"classic\" or \"modern\"",
        ),
        ("first_pieces = 'T I X'", "4:21: `X` is not a piece; the pieces are I O T S Z J L"),
        ("well = '''\n#.........\n##?.......\n'''", "6:3: `?` is not a cell; write . for a gap"),
        ("well = '''\n#.........\n  ###.\n'''", "6:3: this row has 4 cells; the well is 10 wide"),
        ("well = '''\n##########\n'''", "5:1: this row is already full"),
        ("well = \"\\u001b\"", "4:8: `\u{FFFD}` is not a cell"),
        (&tall, "4:8: `well` has 21 rows, and at most 20 fit"),
        ("well = 3", "4:8: `well` must be text, not 3"),
        ("name = Orchard", "4:8: string values must be quoted"),
    ];
    for (line, expected) in cases {
        let report = Stage::parse(&format!("{GOOD}{line}")).unwrap_err().report("s.toml");
        assert!(report.starts_with(&format!("s.toml:{expected}")), "{report}");
    }
    let report = Stage::parse("milliseconds_per_row = 0").unwrap_err().report("s.toml");
    let causes: Vec<_> = report.lines().map(|line| line.split(';').next().unwrap()).collect();
    let too_fast = "s.toml:1:24: `milliseconds_per_row` must be at least 1, not 0";
    assert_eq!(
        causes,
        ["s.toml:1:1: `seconds` is missing", "s.toml:1:1: `score` is missing", too_fast]
    );
}

#[test]
fn a_stage_may_be_typed_loosely() {
    let text = format!("\u{FEFF}{GOOD}Well ＝ '''\r\n ＃ t 。 . . . . . . . \r\n\r\n'''");
    let way = Way::Stage(Stage::from_bytes(text.as_bytes()).unwrap().into());
    assert_eq!(Player::new(way, 1).well(), "#T........");
}
