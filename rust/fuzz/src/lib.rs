//! Each function gives any bytes to a parser, uses what comes out as the game would, and panics if
//! a promise is broken. `cargo xtask fuzz` searches for such bytes.

mod samples;

use std::fmt::{Debug, Display};
use std::str::FromStr;

use matchthree_rules::orbs::{self, Battle, Combo, Matching};
use matchthree_rules::replay::Replay;
use matchthree_rules::swap::level::design::Design;
use matchthree_rules::swap::{Challenge, Input, Level, Library, Limit, Playthrough, Status};
use matchthree_rules::{Problems, blocks, printable};
use matchthree_save_text as save_text;

pub use self::samples::{PARSERS, Parser};

const MOVES_PLAYED: u32 = 6;

/// A level of any of the three modes, or the definitions that levels share.
pub fn level(bytes: &[u8]) {
    let shared = &*samples::LIBRARY;
    if let Some(level) = accepted(Level::from_bytes(bytes, shared)) {
        assert_can_be_played(&level, bytes.len() as u64);
        assert_can_be_edited(bytes, &level, shared);
    } else {
        // The editor opens levels that are not yet legal.
        accepted(Design::edit(bytes, shared, |design| design.resize(4, 5)));
    }
    if let Some(library) = accepted(Library::from_bytes(bytes)) {
        assert_eq!(Library::parse(&library.to_string()).as_ref(), Ok(&library));
        // A few of the examples that would now play otherwise.
        for example in samples::EXAMPLES.iter().filter(|it| differs(it, &library)).take(3) {
            let level = accepted(Level::parse_with(example.text(), &library));
            level.iter().for_each(|level| assert_can_be_played(level, bytes.len() as u64));
        }
    }
    if let Some(stage) = accepted(orbs::Stage::from_bytes(bytes)) {
        let (mut game, mut battle) = (stage.deal(1), Battle::new(stage));
        for _ in 0..MOVES_PLAYED {
            battle.play(&drag(&mut game));
        }
    }
    if let Some(stage) = accepted(blocks::Stage::from_bytes(bytes)) {
        let mut game = blocks::Playthrough::new(blocks::Way::Stage(stage.into()), 1);
        (0..600).for_each(|_| game.tick(&mut |_| ()));
        assert_reads_back(&Replay::Blocks(game.replay()));
    }
}

pub fn replay(bytes: &[u8]) {
    let Some(replay) = accepted(Replay::from_bytes(bytes)) else { return };
    assert_reads_back(&replay);
    match replay {
        Replay::Swap(replay) => assert_can_be_kept(&replay.play()),
        Replay::Blocks(replay) => drop(replay.play()),
    }
}

/// The save's text, and the unfinished games that it holds.
pub fn save(bytes: &[u8]) {
    let _ = save_text::salvage(bytes);
    match save_text::screen(bytes) {
        Ok(text) => assert_eq!(save_text::screen(text.as_bytes()), Ok(text)),
        Err(error) => assert_printable(&error),
    }
    match Playthrough::resume(&String::from_utf8_lossy(bytes)) {
        Ok(mut game) => {
            _ = game.apply(Input::Undo, &mut ());
            _ = game.apply(Input::MoreMoves, &mut ());
            play_on(&mut game);
            game.game().stars();
        }
        Err(error) => assert_printable(&error),
    }
}

pub fn orb_board(bytes: &[u8]) {
    let Some(board) = parsed::<orbs::Board>(&String::from_utf8_lossy(bytes)) else { return };
    let matching = Matching::default();
    assert!(matching.total(board) <= matching.bound(&board));
    let mut game = orbs::Game::new(board, matching, 1);
    drag(&mut game);
    assert!(matching.combos(game.board()).is_empty());
}

/// The first byte chooses a level of the campaign or an example, and the rest are the moves.
pub fn moves(bytes: &[u8]) {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let mut game = Playthrough::new(samples::shipped_level(choice), 1, choice >= 128);
    for word in String::from_utf8_lossy(text).split_whitespace() {
        parsed::<Challenge>(word);
        let Some(input) = parsed::<Input>(word) else { continue };
        let before = game.game().position();
        if game.apply(input, &mut Vec::new()).is_err() {
            assert_eq!(game.game().position(), before, "{input} was refused");
        }
    }
    assert_can_be_kept(&game);
}

fn differs(level: &Level, library: &Library) -> bool {
    let mut own = level.elements().iter();
    own.any(|(_, own)| library.elements().named(&own.name).is_some_and(|other| other != own))
}

fn assert_can_be_played(level: &Level, seed: u64) {
    assert_eq!(Level::parse_with(level.text(), &level.library()).as_ref(), Ok(level));
    level.why_unwinnable().iter().chain(&level.warnings()).for_each(assert_fit_to_show);
    let mut game = Playthrough::new(level, seed, false);
    play_on(&mut game);
    assert_can_be_kept(&game);
}

fn play_on(game: &mut Playthrough) {
    for turn in 0..MOVES_PLAYED {
        let choices = game.game().legal_swap_count();
        assert_eq!(choices > 0, game.game().status() == Status::Playing);
        let Some(swap) = game.game().legal_swap(turn * 7 % choices.max(1)) else { return };
        assert_eq!(game.apply(Input::Swap(swap), &mut Vec::new()), Ok(()));
    }
}

fn drag(game: &mut orbs::Game) -> Vec<Combo> {
    for step in game.board().cells().to_vec().windows(2) {
        game.trade(step[0], step[1]);
    }
    game.release().into_iter().flat_map(|round| round.combos).collect()
}

/// Any game that can be reached opens again, from a save and from a replay.
fn assert_can_be_kept(game: &Playthrough) {
    let snapshot = game.snapshot().expect("a game can be saved");
    let resumed = Playthrough::resume(&snapshot).expect("a saved game opens");
    assert_eq!(resumed.snapshot(), Ok(snapshot));
    assert_reads_back(&Replay::Swap(game.replay().into()));
}

fn assert_reads_back(replay: &Replay) {
    assert_eq!(Replay::from_bytes(replay.to_string().as_bytes()).as_ref(), Ok(replay));
}

fn assert_can_be_edited(file: &[u8], level: &Level, library: &Library) {
    assert_eq!(Design::edit(file, library, |_| ()).as_deref(), Ok(file));
    let tuned = accepted(Design::edit(file, library, |design| {
        design.set_limit(Limit::Moves(77));
        design.stars = Some(vec![1, 2, 3]);
    }));
    if let Some(tuned) = tuned.and_then(|file| accepted(Level::from_bytes(&file, library))) {
        assert_eq!((tuned.limit(), tuned.stars()), (Limit::Moves(77), Some([1, 2, 3])));
        assert_eq!((tuned.pieces(), tuned.name()), (level.pieces(), level.name()));
    }
    let change = |design: &mut Design| {
        design.resize(5, 6);
        design.set_limit(Limit::Seconds(9));
        design.name = "a \"name\"".into();
        design.refill = !design.refill;
    };
    let mut wanted = Design::read(file, library).expect("a legal level opens in the editor");
    change(&mut wanted);
    let edited = Design::edit(file, library, change).expect("a legal level can be edited");
    assert_eq!(Design::read(&edited, library), Ok(wanted));
}

fn accepted<T>(outcome: Result<T, Problems>) -> Option<T> {
    outcome.inspect_err(assert_fit_to_show).ok()
}

/// A refusal names a cause and a place in the text, and cannot drive a terminal.
fn assert_fit_to_show(problems: &Problems) {
    assert!(problems.iter().next().is_some(), "a refusal has no cause");
    for problem in problems.iter() {
        assert!(problems.text().get(problem.span.clone()).is_some(), "{problem:?}");
        assert_printable(problem);
    }
}

/// What is accepted prints as text that reads the same.
fn parsed<T: FromStr<Err: Display> + Display + Debug + PartialEq>(text: &str) -> Option<T> {
    let value = text.parse::<T>().inspect_err(assert_printable).ok()?;
    assert_eq!(value.to_string().parse().ok().as_ref(), Some(&value));
    Some(value)
}

fn assert_printable(message: &impl Display) {
    let message = message.to_string();
    assert_eq!(message, printable(&message));
}
