//! Colors, power-ups and own specials: what the manual says of them, and what is refused.

use matchthree_rules::replay::Replay;
use matchthree_rules::swap::{Color, Event, Game, Level, Library, Playthrough, Target};

use crate::support::{level, level_text, open_board};

const STILL: &str = "moves = 9\n[rules]\nrefill = false\nspecials = false";
const CALM: &str = "R O Y G B/Y G B R O/B R {} Y G/O Y G B R/G B R O Y";

/// The pieces that each round of `inputs` clears, by their cells.
fn rounds(level: &Level, inputs: &str) -> Vec<String> {
    let (mut game, mut events) = (Playthrough::new(level, 1, false), Vec::new());
    inputs.split(' ').for_each(|input| game.apply(input.parse().unwrap(), &mut events).unwrap());
    let cleared = events.into_iter().filter_map(|event| match event {
        Event::Cleared(pieces) => {
            Some(pieces.iter().map(|it| it.0.to_string()).collect::<Vec<_>>().join(" "))
        }
        _ => None,
    });
    cleared.collect()
}

#[test]
fn a_cross_an_x_and_a_square_that_fires_twice_are_data() {
    let hit = |pattern: &str| {
        let keys = format!("{STILL}\n[specials.mine]\nsign = '^'\n{pattern}");
        rounds(&level(&CALM.replace("{}", "P^"), &keys), "hit:c3")
    };
    assert_eq!(hit("hits = '.x./xox/.x.'\nto_edge = true")[0], "a3 b3 c1 c2 c3 c4 c5 d3 e3");
    assert_eq!(
        hit("hits = 'X,.,X / .,O,. / X,.,X'\nto_edge = true")[0],
        "a1 a5 b2 b4 c3 d2 d4 e1 e5"
    );
    assert_eq!(
        hit("hits = 'xxx/xox/xxx'\ntimes = 2")[..2],
        ["b2 b3 b4 c2 c3 c4 d2 d3 d4", "b4 c4 d4"]
    );
}

#[test]
fn a_power_up_fires_when_it_is_tapped_or_where_it_lands() {
    let with = |token| level(&CALM.replace("{}", token), &format!("{STILL}\npower_ups = true"));
    assert_eq!(rounds(&with("-"), "tap:c3")[0], "a3 b3 c3 d3 e3");
    assert_eq!(rounds(&with("G|"), "c3-d3")[0], "d1 d2 d3 d4 d5");
    assert_eq!(
        rounds(&with("@"), "tap:c3")[0],
        "a1 b3 c3 c5 d2 e4",
        "red is first of the commonest"
    );
    let mut usual = Game::new(&level(&CALM.replace("{}", "@"), STILL), 1);
    assert!(
        usual
            .play("tap:c3".parse().unwrap(), &mut ())
            .unwrap_err()
            .to_string()
            .contains("no power-up")
    );
}

#[test]
fn colors_are_dealt_by_their_weights() {
    let keys =
        "moves = 400\ncolors = { red = 1, teal = 1, White = 2, blue = 1, green = 1, yellow = 1 }";
    let mut game = Game::new(&level(&open_board(9, 9), keys), 1);
    let (mut events, mut counts) = (Vec::new(), [0.0; 8]);
    while let Some(swap) = game.legal_swap(0) {
        game.play(swap, &mut events).unwrap();
    }
    for event in events {
        let Event::Dealt(pieces) = event else { continue };
        pieces.iter().for_each(|(_, piece)| counts[piece.color().unwrap() as usize] += 1.0);
    }
    let share = |color: Color| 7.0 * counts[color as usize] / counts.iter().sum::<f64>();
    assert!(
        (share(Color::White) - 2.0).abs() < 0.2 && (share(Color::Teal) - 1.0).abs() < 0.2,
        "{counts:?}"
    );
    assert_eq!([share(Color::Orange), share(Color::Purple)], [0.0; 2]);
}

#[test]
fn a_count_a_list_and_equal_weights_deal_alike() {
    let deal = |colors: &str| {
        Game::new(&level(&open_board(8, 8), &format!("moves = 1\ncolors = {colors}")), 5).board()
    };
    assert_eq!(deal("['Yellow', 'red', 'orange']"), deal("3"));
    assert_eq!(deal("{ red = 1, orange = 1, yellow = 1, blue = 0 }"), deal("3"));
}

#[test]
fn a_single_color_still_ends_each_move() {
    let level = level(&open_board(11, 11), "moves = 9\n[goal]\nscore = 999999999");
    assert!(rounds(&level, "colors:white hit:a11+b11+c11").len() < 60);
}

#[test]
fn a_game_with_a_librarys_special_and_a_scripts_changes_resumes_and_replays() {
    let shared = "[specials.x]\nsign = '%'\nmade_by = 'xxx/.x./.x.'\nhits = 'o.x'\npairs.x.hits = 'xo'\n\
        [elements.stone]\nkind = 'block'\ntoken = 'S'";
    let text = level_text(&open_board(6, 6), "unlimited = true\nuses = 'stone'");
    let level = Level::parse_with(&text, &Library::parse(shared).unwrap()).unwrap();
    let mut game = Playthrough::new(&level, 3, false);
    for input in "place:.% set:a6=S colors:white=2+red lay:ice:b6=2 score:40 hit:c3 keep".split(' ')
    {
        game.apply(input.parse().unwrap(), &mut ()).unwrap();
        let resumed = Playthrough::resume(&game.snapshot().unwrap()).unwrap();
        assert_eq!((resumed.snapshot(), resumed.game().level()), (game.snapshot(), &level));
    }
    let text = game.replay().to_string();
    let Ok(Replay::Swap(replay)) = Replay::from_bytes(text.as_bytes()) else { panic!("{text}") };
    assert_eq!(replay.play().snapshot(), game.snapshot());
    assert!(game.game().tally().count(Target::Score) >= 60);
}

#[test]
fn mistakes_are_told_with_their_line_and_cause() {
    let special = |keys: &str| format!("[specials.mine]\nsign = '^'\n{keys}");
    let mistakes = [
        ("colors = ['red', 'blue', 'red']".into(), "7:10: `colors` must deal 3 different colors"),
        ("colors = { red = 1, pink = 2 }".into(), "7:21: `pink` in `colors` is not a color"),
        ("colors = 9".into(), "7:10: `colors` must be at most 8"),
        ("unlimited = true".into(), "6:9: the level has a limit, and `unlimited = true`"),
        ("uses = ['stone']".into(), "7:8: `uses` names `stone`, which is no element"),
        ("specials = false".into(), "7:1: unknown key `specials`; it belongs in ["),
        (
            "drops = [{ tokens = ['.^'], every = 3 }]".into(),
            "brings .^, but no special has that sign",
        ),
        (special("hits = 'xx'"), "9:8: `hits` must have one o, and has 0"),
        (special("hits = 'xo/x'"), "9:8: `hits` has 2 cells in row 1, and 1 in row 2"),
        (special("hits = 'xo*'"), "9:8: `hits` has `*`"),
        (special("hits = 'o'\nmade_by = 'xxx'"), "10:11: `made_by` has 3 cells, and needs 4"),
        (
            special("hits = 'o'\nmade_by = 'xxx/.x.'"),
            "10:11: `made_by` has a cell that is in no match",
        ),
        (special("hits = 'o'\npairs.boom.hits = 'o'"), "7:11: `mine` has a pair with `boom`"),
        (
            special("hits = 'o'\n[specials.b]\nsign = '^'\nhits = 'o'"),
            "10:11: `b` and `mine` both have",
        ),
        ("[specials.bomb]".into(), "7:11: `bomb` is the name of a built-in special"),
    ];
    let told = |rows: &str, keys: &str| {
        Level::parse(&level_text(rows, &format!("moves = 5\n{keys}"))).unwrap_err().report("a")
    };
    for (keys, wanted) in mistakes {
        let report = told(&open_board(3, 3), &keys);
        assert!(report.contains(wanted), "{keys}\n{report}");
    }
    assert!(told(". . ./. * ./. . .", "").contains("`power_ups = true`"));
    assert!(told(". . ./. R^ ./. . .", "").contains("no special has that sign"));
}
