use matchthree_rules::Chance;
use matchthree_rules::blocks::{self, Button, Handling, Input, Playthrough, RuleSet, Status, Way};
use matchthree_rules::replay::Replay;

use super::{random_input, stage};

const VERSION_1: &str = include_str!("../../data/blocks_replay_1.toml");

fn read(text: &str) -> Result<blocks::Replay, String> {
    Replay::from_bytes(text.as_bytes())
        .map(|replay| replay.try_into().unwrap())
        .map_err(|problems| problems.report("r.toml"))
}

#[test]
fn any_game_finished_or_not_replays_to_the_same_state_through_its_file() {
    let awkward = "milliseconds_per_row = 30\nname = \"''' \\\" \\\\ 果\" # \"\"\"";
    let ways = [
        Way::Marathon(RuleSet::Classic),
        Way::Sprint(RuleSet::Modern),
        stage(awkward, "TT", "#####....."),
    ];
    let mut finished = 0;
    for (round, way) in (0..90).zip(ways.iter().cycle()) {
        let mut chance = Chance::new(round);
        let mut played = Playthrough::new(way.clone(), u64::MAX - round);
        for _ in 0..round * 50 {
            match chance.below(40) {
                0 => {
                    let [delay, rate, soft] = [300, 90, 50].map(|most| chance.below(most));
                    let handling = Handling::from_milliseconds(delay, rate, soft);
                    played.input(Input::Adjust(handling), &mut |_| {});
                }
                1..15 => played.input(random_input(&mut chance, &Button::ALL), &mut |_| {}),
                _ => played.tick(&mut |_| {}),
            }
        }
        let replay = read(&played.replay().to_string()).unwrap();
        assert_eq!(replay, played.replay());
        assert_eq!(&replay.play(), played.game());
        let mut both = [replay.resume(), played];
        both.iter_mut().for_each(|it| it.input(Input::Press(Button::HardDrop), &mut |_| {}));
        assert_eq!(both[0].replay(), both[1].replay());
        finished += u32::from(replay.claim().status != Status::Playing);
    }
    assert!((10..80).contains(&finished), "{finished}");
}

/// If this fails, the rules have changed: raise their version rather than the file's result.
#[test]
fn a_replay_of_version_1_still_gives_its_result() {
    let replay = read(VERSION_1).unwrap();
    assert_eq!(replay.play().outcome(), replay.claim());
    assert_eq!(replay.claim().status, Status::Won);
    assert_eq!(replay.to_string(), VERSION_1);
}

#[test]
fn a_replay_that_is_watched_takes_no_input_and_stays_whole() {
    let replay = read(VERSION_1).unwrap();
    let mut watched = replay.watch();
    while !watched.is_over() {
        watched.input(Input::Press(Button::HardDrop), &mut |_| {});
        watched.tick(&mut |_| {});
        assert_eq!(watched.replay(), replay);
    }
    assert_eq!(watched.game().outcome(), replay.claim());
}

#[test]
fn a_bad_replay_is_refused_with_its_place_and_cause() {
    let cases = [
        (
            "replay = 1",
            "replay = 2",
            "1:10: this needs version 2 of the replay format, and this release has 1; use a newer release",
        ),
        (
            "rules = 1",
            "rules = 9",
            "3:9: this needs version 9 of the rules, and this release has 1; use a newer release",
        ),
        ("replay = 1", "", "1:1: `replay` is missing; add a line such as `replay = 1`"),
        ("\"blocks\"", "\"chess\"", "2:8: `mode` cannot be \"chess\""),
        ("\"sprint\"", "\"walk\"", "5:7: `way` cannot be \"walk\""),
        ("inputs = '''\n", "inputs = '''\n3L 4Q ", "8:4: input 2, `4Q`: write the ticks to wait"),
        (
            "inputs = '''\n",
            "inputs = '''\n99999999999L ",
            "8:1: input 1, `99999999999L`: write the",
        ),
        (
            "\"sprint\"\nrule_set = \"modern\"",
            "'stage'\nstage = 'seconds = 1\tscore'",
            "6:9: in the stage, at 1:",
        ),
    ];
    for (old, new, expected) in cases {
        let report = read(&VERSION_1.replacen(old, new, 1)).unwrap_err();
        assert!(report.starts_with(&format!("r.toml:{expected}")), "{report}");
    }
}

#[test]
fn a_damaged_replay_plays_to_an_end_or_is_refused() {
    let mut chance = Chance::new(1);
    let (mut played, mut refused) = (0, 0);
    for _ in 0..300 {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        let at = chance.below(bytes.len() as u32) as usize;
        let damage = ["9", "4000000000", "=", "'", "\n", "D", "\u{0}", "果", "[", "-"];
        bytes.splice(at..=at, damage[chance.below(10) as usize].bytes());
        match read(&String::from_utf8(bytes).unwrap()) {
            Ok(replay) => played += u32::from(replay.play().outcome().ticks < 1_000_000),
            Err(report) => refused += u32::from(report.starts_with("r.toml:")),
        }
    }
    assert!(played > 0 && refused > 0 && played + refused == 300);
}
