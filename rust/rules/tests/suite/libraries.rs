//! Definitions that levels share, and definitions as people type them.

use matchthree_rules::swap::{Game, Level, Library, Status};

use crate::support::{level, level_text};

fn level_with(library: &Library, rows: &str, keys: &str) -> Level {
    let text = level_text(rows, &format!("moves = 9\n{keys}"));
    Level::parse_with(&text, library).unwrap_or_else(|problems| panic!("{problems}"))
}

fn own_names(level: &Level) -> Vec<&str> {
    let own = level.elements().iter().skip(Library::default().elements().iter().count());
    own.map(|(_, element)| element.name.as_str()).collect()
}

#[test]
fn a_level_takes_from_200_definitions_those_that_it_needs() {
    let token = |n: u8| format!("X{}{}", char::from(b'A' + n / 26), char::from(b'A' + n % 26));
    let definition = |n: u8| {
        let leaves = if n.is_multiple_of(2) { token(n + 1) } else { "@".into() };
        format!("[elements.b{n}]\nkind = 'block'\ntoken = '{}'\nleaves = '{leaves}'\n", token(n))
    };
    let library = Library::parse(&(0..200).map(definition).collect::<String>()).unwrap();
    assert_eq!(Library::parse(&library.to_string()).as_ref(), Ok(&library));

    let rows = format!("R R G R/{} {} Y B/Y B O P", token(198), token(7));
    let level = level_with(&library, &rows, "goal.b7 = 'all'\nrules.refill = false");
    assert_eq!(own_names(&level), ["b198", "b199", "b7"]);
    let mut game = Game::new(&level, 0);
    game.play("d1-c1".parse().unwrap(), &mut ()).unwrap();
    assert_eq!(game.board().to_string(), format!("_ _ _ G\n{} @ Y B\nY B O P", token(199)));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_levels_own_definition_replaces_the_librarys() {
    let shared = "[elements.stone]\nkind = 'block'\ntoken = 'S'\nlayers = 5\nfalls = true";
    let library = Library::parse(shared).unwrap();
    let stone = |keys| {
        let level = level_with(&library, "S . ./. . ./. . .", keys);
        level.elements().named("stone").map(|stone| (stone.layers, stone.falls))
    };
    assert_eq!(stone(""), Some((5, true)));
    assert_eq!(
        stone("[elements.stone]\nkind = 'block'\ntoken = 'S'\nlayers = 2"),
        Some((2, false))
    );

    let text =
        level_text(". . ./. . ./. . .", "moves = 1\n[elements.a]\nkind = 'block'\ntoken = 'S'");
    let refusal = Level::parse_with(&text, &library).unwrap_err().report("f");
    assert!(refusal.starts_with("f:9:9: the token \"S\" of `a` clashes with that of `stone`"));
}

#[test]
fn however_definitions_are_typed() {
    let clean = "moves = 9\n[elements.keg]\nkind = 'block'\ntoken = 'K'\nsize = [1, 2]\nlayers = 2\n\
        hit_by = ['blast']\ncolor = 'red'\nleaves = 'R*'\non_idle = 'grow'\n\
        on_hit = [{ spawn = 'ice', amount = 2 }, { spawn = 'G-' }, { blast = 'row' }]\n\
        [elements.shell]\nkind = 'buried'\n[layout]\nshell = ['b1:c2']\n\
        [[drops]]\ntokens = ['A', '.-']\n[goal]\nkeg = 'all'";
    let meaning = |text: &str| {
        let level = Level::parse(text).unwrap_or_else(|problems| panic!("{text}\n{problems}"));
        (level.library(), level.start(), level.ground().clone(), level.goals().to_vec())
    };
    let clean = level_text("K . ./K2 . ./. . .", clean);
    for (tidy, typed) in [
        ("[elements.keg]", "[elements.KEG]"),
        ("[elements.keg]", "［ｅｌｅｍｅｎｔｓ．ｋｅｇ］"),
        ("[elements.keg]", "[elements.“ｋｅｇ”]"),
        ("kind = 'block'", "Kind　＝　“Block”"),
        ("'K'", "'k'"),
        ("'K'", "'Ｋ'"),
        ("K2 .", "ｋ２　."),
        ("[1, 2]", "［１，２］"),
        ("['blast']", "'BLAST'"),
        ("'red'", "'Ｒｅｄ'"),
        ("'R*'", "'ｒ＊'"),
        ("'grow'", "['Grow']"),
        ("{ spawn = 'ice', amount = 2 }", "｛ Amount ＝ ２， SPAWN ＝ 'Ice' ｝"),
        ("'G-'", "'g-'"),
        ("'row'", "'Ｒｏｗ'"),
        ("shell = ['b1:c2']", "Shell = 'Ｃ２：b1'"),
        ("['A', '.-']", "['a', '．－']"),
        ("keg = 'all'", "Keg = 'ALL'"),
    ] {
        assert!(clean.contains(tidy), "{tidy}");
        assert_eq!(meaning(&clean.replace(tidy, typed)), meaning(&clean), "{typed}");
    }
}

#[test]
fn vines_can_be_a_goal() {
    for goal in ["vines = 'all'", "vines = 1", "vine = 1"] {
        let keys = format!("moves = 9\nlayout.vine = ['a1']\ngoal.{goal}");
        let mut game = Game::new(&level("R R G R/O P Y B/Y B O P", &keys), 0);
        assert_eq!(game.status(), Status::Playing);
        game.play("d1-c1".parse().unwrap(), &mut ()).unwrap();
        assert_eq!(game.status(), Status::Won, "{goal}");
    }
}
