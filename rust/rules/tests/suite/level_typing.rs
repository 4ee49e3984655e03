//! A level as people really type it is the same level.

use matchthree_rules::swap::{Color, Game, Level, Library, Limit, Target};
use matchthree_rules::{Chance, blocks, orbs};

use crate::support::{level, open_board, random_swap};

const GRID: &str = "# . R- .\nG| _ . @\n. B* . P\n";
const CLEAN: &str = "\
name = \"第一关\"
tip = \"Go\"
moves = 25 # it's \"plenty\"
colors = 5
stars = [100, 250, 400]
pieces = '''
# . R- .
G| _ . @
. B* . P
'''

[goal]
score = 900
collect = { blue = 7, red = 20 }

[rules]
run_scores = [5, 15]

[custom]
Music = \"calm\"
";

/// All that a level is, but for its text.
fn meaning(level: &Level) -> String {
    let (mut game, mut chance) = (Game::new(level, 1), Chance::new(2));
    while let Some(swap) = random_swap(&game, &mut chance) {
        game.play(swap, &mut ()).unwrap();
    }
    let words = (level.name(), level.tip(), level.custom());
    let numbers = (level.limit(), level.colors.count(), level.stars(), level.goals());
    format!("{words:?} {numbers:?}\n{}\n{} {}", level.pieces(), game.board(), game.score())
}

fn assert_reads_as_clean(bytes: &[u8]) {
    let typed = String::from_utf8_lossy(bytes);
    assert_ne!(typed, CLEAN);
    let level = Level::from_bytes(bytes, &Library::default())
        .unwrap_or_else(|problems| panic!("{typed}\n{problems}"));
    assert_eq!(meaning(&level), meaning(&Level::parse(CLEAN).unwrap()), "{typed}");
    assert_eq!(Level::parse(level.text()), Ok(level));
}

#[test]
fn the_clean_file_means_what_it_says() {
    let level = Level::parse(CLEAN).unwrap();
    assert_eq!((level.name(), level.tip(), level.text()), ("第一关", "Go", CLEAN));
    assert_eq!((level.limit(), level.colors.count()), (Limit::Moves(25), 5));
    assert_eq!(level.stars(), Some([100, 250, 400]));
    assert_eq!(level.pieces().to_string(), GRID.trim_end());
    let goals = [
        (Target::Score, 900),
        (Target::Collect(Color::Red), 20),
        (Target::Collect(Color::Blue), 7),
    ];
    let read = level.goals().iter().map(|goal| (goal.target, goal.amount, goal.is_all));
    assert_eq!(Vec::from_iter(read), goals.map(|(target, amount)| (target, amount, false)));
    assert_eq!(level.custom().to_string(), "Music = \"calm\"\n");
}

#[test]
fn only_pieces_and_a_limit_are_needed() {
    let level = level(&open_board(3, 11), "seconds = 90");
    assert_eq!((level.name(), level.limit(), level.colors.count()), ("", Limit::Seconds(90), 6));
    assert_eq!((level.stars(), level.goals().len(), level.custom().len()), (None, 0, 0));
}

#[test]
fn custom_holds_any_toml_unchanged() {
    let custom = "Moves = 0x1F\nb = [1.5, inf, true, 1979-05-27, { c.d = '，“x”' }]";
    let level = level(&open_board(3, 3), &format!("moves = 1\n[custom]\n{custom}"));
    assert_eq!(level.custom(), &custom.parse::<toml::Table>().unwrap());
}

#[test]
fn however_it_is_saved() {
    let windows = format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n"));
    assert_reads_as_clean(windows.as_bytes());
    assert_reads_as_clean(CLEAN.replace('\n', "\r").as_bytes());
    assert_eq!(Level::parse(&windows), Level::parse(CLEAN));
    for text in [&windows, CLEAN] {
        for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_reads_as_clean(&text.encode_utf16().flat_map(bytes_of).collect::<Vec<u8>>());
        }
    }
}

#[test]
fn however_the_grid_is_typed() {
    for grid in [
        GRID.to_lowercase(),
        GRID.replace(' ', "\t"),
        GRID.replace(' ', "\t\t"),
        GRID.replace(' ', ","),
        GRID.replace(' ', ", ").replace('\n', ",\n"),
        GRID.replace(' ', ";"),
        GRID.replace(' ', "\u{3000}"),
        GRID.replace(' ', "\u{A0}"),
        GRID.replace('\n', "  \n\n"),
        format!("\n\n\t{}", GRID.replace('\n', "\n\t")),
        format!("    {}", GRID.replace('\n', "\n  ")),
        format!("\t{GRID}").replace(' ', "\t"),
        format!(",,,,\n,{}", GRID.replace(' ', ",").replace('\n', "\n,")),
        "＃ 。 ｒ－ ．\nＧ｜，＿，。，＠\n.、Ｂ＊、.、Ｐ\n".into(),
    ] {
        assert_reads_as_clean(CLEAN.replace(GRID, &grid).as_bytes());
    }
}

#[test]
fn however_the_keys_are_typed() {
    for (clean, typed) in [
        ("red", "Red"),
        ("blue", "BLUE"),
        ("moves", "Moves"),
        ("[goal]", "[GOAL]"),
        ("[goal]", "【goal】"),
        (" = ", "\t=\t"),
        (" = ", "　＝　"),
        ("25 #", "２５ ＃"),
        ("100, 250, ", "100，250，"),
        ("\"第一关\"", "“第一关”"),
        ("'''", "\"\"\""),
        ("'''\n#", "‘’‘\n#"),
        ("\n[", "\n  ["),
        ("collect = { blue = 7, red = 20 }", "[goal.collect]\nred = 20\nblue = 7"),
    ] {
        assert_reads_as_clean(CLEAN.replace(clean, typed).as_bytes());
    }
}

#[test]
fn words_in_quotes_may_be_full_width_in_every_mode() {
    let crates = |all| level("C1 . .\n. . .\n. . .", &format!("moves = 1\ngoal.crates = '{all}'"));
    assert_eq!(crates("　ＡＬＬ").goals(), crates("all").goals());
    let battle = |orbs| {
        let wave =
            "[[wave]]\nenemies = [{ element = 'ｗｏｏｄ', health = 1, attack = 1, turns = 1 }]";
        orbs::Stage::from_bytes(format!("orbs = '{orbs}'\n{wave}").as_bytes()).unwrap()
    };
    assert_eq!(battle("ＲＧｂＨ").deal(1), battle("RGBH").deal(1));
    let well = "rule_set = 'ｃｌａｓｓｉｃ'\nmilliseconds_per_row = 1\nseconds = 1\nscore = 1";
    let way = blocks::Way::Stage(blocks::Stage::parse(well).unwrap().into());
    assert_eq!(way.rules(), blocks::RuleSet::Classic);
}

#[test]
fn a_name_keeps_its_characters_but_for_controls() {
    for (typed, name) in [
        ("\"“果园”，１ # [b]\"", "“果园”，１ # [b]"),
        (r#""\"a\" \\""#, "\"a\" \\"),
        ("'''it's ''so'''''", "it's ''so''"),
        (r#""\u001b[2J\u009b\u202e\nx""#, "\u{FFFD}[2J\u{FFFD}\u{FFFD} x"),
    ] {
        assert_eq!(level(&open_board(3, 3), &format!("name = {typed}\nmoves ＝ 1")).name(), name);
    }
}
