//! The engine, the plain model and the screen play the same games, and must never differ.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use matchthree_rules::Chance;
use matchthree_rules::swap::{
    Blast, Color, Event, Game, Input, Kind, Level, Library, Limit, Loss, Pace, Playthrough, Status,
    Swap, Target, Token,
};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::model::{Board, Model};
use crate::random_levels::{Sample, defined_levels, element_levels, levels, with_new_rules};
use crate::screen::Screen;
use crate::support::{level, open_board, random_input, seeded};

/// How often each thing has happened.
type Seen = BTreeMap<String, u32>;

fn note(seen: &mut Seen, name: impl Into<String>) {
    *seen.entry(name.into()).or_default() += 1;
}

/// Plays random swaps, and now and then a booster, to the end.
fn play_side_by_side(level: &Level, seed: u64, seen: &mut Seen) {
    let mut heard = Playthrough::new(level, seed, false);
    let mut unheard = heard.clone();
    let mut model = Model::new(level, heard.game().position());
    // Whether the deal needed a shuffle cannot be seen from outside.
    model.totals.shuffles = heard.game().totals().shuffles;
    let mut screen = Screen::new(model.board.clone());
    let mut chance = Chance::new(!seed);
    loop {
        let game = heard.game();
        let legal = model.legal_swaps();
        assert_same(game, &model, &legal);
        assert_same(unheard.game(), &model, &legal);
        assert_eq!((screen.board.position(), screen.score), (game.position(), game.score()));
        assert_eq!(&screen.tally, game.tally());
        assert_others_are_refused(&mut game.clone(), &model, &legal);
        if game.status() == Status::Lost(Loss::Countdown) {
            note(seen, "lost to a countdown");
        }
        for (subject, fate) in std::mem::take(&mut model.seen) {
            note(seen, format!("{subject}: {fate}"));
        }

        let Some(input) = random_input(game, &mut chance) else { return };
        let mut events = Vec::new();
        if matches!(input, Input::Undo | Input::Wait(_)) {
            continue;
        }
        let is_taken = heard.apply(input, &mut events).is_ok();
        assert_eq!(unheard.apply(input, &mut ()).is_ok(), is_taken);
        let is_allowed = match input {
            Input::Hammer(cell) => model.board.can_be_hit(cell),
            Input::Hit(area) => area.cells().any(|cell| model.board.can_be_hit(cell)),
            Input::Set(area, _) => area.cells().any(|cell| model.board.is_bare_piece(cell)),
            Input::FreeSwap(swap) => {
                model.board.can_move(swap.from) && model.board.can_move(swap.to)
            }
            Input::Shuffle => is_taken,
            _ => true,
        };
        assert_eq!(is_taken, is_allowed, "{input} on\n{}", model.board.grid);
        if !is_taken {
            assert_eq!(events, []);
            continue;
        }
        model.apply(input, &events);

        let end = events.iter().position(|event| matches!(event, Event::FinaleBegan(_)));
        let (shown, bonus) = events.split_at(end.unwrap_or(events.len()));
        for event in shown {
            screen.show(event);
            happenings(level, event).for_each(|name| note(seen, name));
        }
        if shown.iter().any(|event| matches!(event, Event::RoundBegan(_))) {
            assert_is_filled(level, &screen.board);
        }
        let mut finale = screen.clone();
        bonus.iter().for_each(|event| finale.show(event));
        assert_eq!(
            finale.tally.count(Target::Score),
            heard.game().final_score(),
            "the finale shows the bonus"
        );
        assert_eq!(unheard.game().bonus(), heard.game().bonus());
    }
}

fn happenings<'a>(level: &'a Level, event: &Event) -> impl Iterator<Item = &'a str> {
    let (ground, elements) = (level.ground(), level.elements());
    let names = match event {
        Event::Worn(id, things) if !things.is_empty() => vec![elements[*id].name.as_str()],
        Event::Conveyed(_) => vec!["conveyor"],
        Event::Ticked(marks) if !marks.is_empty() => vec!["ticked"],
        Event::Expired(_) => vec!["mark expired"],
        Event::Dealt(new) if new.iter().any(|(_, it)| it.kind() != Kind::Plain) => {
            vec!["random special entered"]
        }
        Event::Fired { blast: Blast::Row, cells, .. }
            if level.pieces().iter().any(|(cell, &token)| {
                cell.row == cells[0].row && token != Token::Hole && !cells.contains(&cell)
            }) =>
        {
            vec!["line stopped"]
        }
        Event::Swapped(swap) if swap.is_tap() => vec!["tap"],
        Event::Fired { blast: Blast::Pattern, .. } => vec!["own special fired"],
        Event::PairFired { blast: Blast::Pattern, .. } => vec!["own pair"],
        Event::Created(_, piece) if matches!(piece.kind(), Kind::Own(_)) => {
            vec!["own special made"]
        }
        Event::Matched { color: Color::White, .. } => vec!["white run"],
        Event::Flew { .. } => vec!["propeller flew"],
        Event::Created(_, piece) if piece.kind() == Kind::Propeller => vec!["propeller made"],
        Event::Transformed(new) if new.iter().any(|(_, it)| it.kind() == Kind::Propeller) => {
            vec!["propeller + rainbow"]
        }
        Event::Hammered(_) => vec!["hammer"],
        Event::Replaced(new) if new.len() > 1 => vec!["pieces set"],
        Event::Shuffled(_) => vec!["shuffle"],
        Event::RoundBegan(30) => vec!["round 30"],
        Event::RoundBegan(1000) => panic!("the cascade does not settle"),
        Event::Fell { steps, entered } => {
            let steps = steps.iter().filter_map(|step @ (from, to)| {
                let slide = (from.column != to.column).then_some("slide");
                ground.portals.contains(step).then_some("portal").or(slide)
            });
            let entered = entered.iter().filter_map(|(cell, token)| {
                let is_spawner = ground.spawners.iter().any(|spawner| spawner.cell == *cell);
                matches!(token, Some(Token::Block(_)))
                    .then_some("block entered")
                    .or(is_spawner.then_some("spawner"))
            });
            steps.chain(entered).collect()
        }
        _ => Vec::new(),
    };
    names.into_iter()
}

/// After a Fall, no gap is left under a piece that could drop into it. With the entries, which the
/// model sees filled, every cell that pieces can reach is then full.
fn assert_is_filled(level: &Level, shown: &Board) {
    let (board, ground) = (&shown.grid, level.ground());
    for (gap, _) in board.iter().filter(|&(_, &token)| token == Token::Empty) {
        assert!(ground.spawners.iter().all(|spawner| spawner.cell != gap), "{gap} of\n{board}");
        let portal = ground.portals.iter().find(|&&(_, to)| to == gap).map(|&(from, _)| from);
        let above = (board.cells())
            .filter(|&cell| cell.column == gap.column && cell < gap && board[cell] != Token::Hole)
            .last()
            .filter(|&cell| ground.portals.iter().all(|&(from, _)| from != cell));
        assert!(!portal.or(above).is_some_and(|at| shown.can_move(at)), "{gap} of\n{board}");
    }
}

fn assert_same(game: &Game, model: &Model, legal: &BTreeSet<Swap>) {
    let boards = || format!("\n{}\nand the model has\n{}", game.board(), model.board.grid);
    assert!(game.board() == model.board.grid, "the engine has{}", boards());
    assert_eq!(game.position(), model.board.position());
    for (target, label) in Target::all(game.level().elements()) {
        let is_goal = game.level().goals().iter().any(|goal| goal.target == target);
        if is_goal || !matches!(target, Target::Collect(_)) {
            assert_eq!(game.tally().count(target), model.count(target), "{label}");
        }
    }
    assert_eq!(game.tally().layers_removed(), model.layers_removed);
    assert_eq!(game.status(), model.status);
    assert_eq!(game.totals(), model.totals);
    for &goal in game.level().goals() {
        assert_eq!(game.tally().missing(goal), model.missing(goal), "{goal:?}");
        assert_eq!(game.progress(goal) + model.missing(goal), game.tally().wanted(goal));
    }
    let left = match game.level().limit() {
        Limit::Moves(_) => (Some(model.limit_left), None),
        Limit::Seconds(_) => (None, Some(model.limit_left * 1000)),
        Limit::None => (None, None),
    };
    assert_eq!((game.moves_left(), game.milliseconds_left()), left);
    let mut offered: Vec<Swap> = game.legal_swaps().collect();
    offered.sort();
    assert_eq!(offered, Vec::from_iter(legal.clone()));
    assert!(game.bonus() == 0 || game.status() == Status::Won);
    assert_eq!(game.stars(), if game.status() == Status::Won { 3 } else { 0 });
}

/// Had a refused swap changed anything, the next comparison would show it.
fn assert_others_are_refused(game: &mut Game, model: &Model, legal: &BTreeSet<Swap>) {
    let mut events = Vec::new();
    for swap in model.board.neighbors().into_iter().filter(|swap| !legal.contains(swap)) {
        assert!(game.play(swap, &mut events).is_err(), "{swap}");
        assert!(game.play(swap.reversed(), &mut events).is_err(), "{swap} reversed");
    }
    assert_eq!(events, []);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn on_any_board(sample in levels(3..=11), seed: u64) {
        play_side_by_side(&sample.0, seed, &mut Seen::new());
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn on_tiny_boards_that_often_die(sample in levels(3..=5), seed: u64) {
        play_side_by_side(&sample.0, seed, &mut Seen::new());
    }
}

/// Chance gives a drop that is due its cell, which decides what later drops count. If another brings
/// the same token, the events do not show the model which cell that was.
fn can_tell_drops_apart(level: &Level) -> bool {
    let all = &level.ground().drops;
    let mut due = all.iter().filter(|drops| matches!(drops.pace, Pace::AfterMoves(_)));
    let bringers = |token| all.iter().filter(|drops| drops.tokens.contains(token)).count();
    due.all(|drops| drops.tokens.iter().all(|token| bringers(token) == 1))
}

/// Plays so many games of each kind of level, in which each of `expected` must happen three times.
fn assert_happens<Levels: Strategy<Value = Sample>>(
    games: [(Levels, u32); 2],
    expected: &[String],
) {
    let seen = RefCell::new(Seen::new());
    for (levels, cases) in games {
        let outcome =
            TestRunner::new(seeded(cases)).run(&(levels, any::<u64>()), |(sample, seed)| {
                if can_tell_drops_apart(&sample.0) {
                    play_side_by_side(&sample.0, seed, &mut seen.borrow_mut());
                }
                Ok(())
            });
        outcome.unwrap_or_else(|failure| panic!("{failure}"));
    }
    let seen = seen.into_inner();
    let times: Vec<_> = expected.iter().map(|it| (it, *seen.get(it).unwrap_or(&0))).collect();
    println!("{times:?}");
    let rare: Vec<_> = times.iter().filter(|&&(_, times)| times < 3).collect();
    assert!(rare.is_empty(), "{rare:?}");
}

const EVERYWHERE: &str = "conveyor, portal, spawner, slide, block entered, ticked, \
    lost to a countdown, propeller made, propeller flew, propeller + rainbow, hammer, pieces set, \
    shuffle, round 30";

#[test]
fn with_every_built_in_element_in_random_mixes() {
    let expected = format!("{EVERYWHERE}, ice, crate, moss, vine, acorn, on_idle: spread");
    let expected: Vec<String> = expected.split(", ").map(Into::into).collect();
    assert_happens([(element_levels(3..=5), 700), (element_levels(3..=11), 300)], &expected);
}

#[test]
fn with_random_definitions() {
    const ANY_TIME: &str = "blast open spawn spread give";
    let subjects = [
        ("block", "beside blast anywhere exit open made".into()),
        ("floor", "run beside blast clear anywhere open made".into()),
        ("cover", "run beside blast anywhere open made".into()),
        ("mark", "clear made".into()),
        ("carpet", "spread made".into()),
        ("buried", "found".into()),
        ("piece", "made".into()),
        ("leaves", "piece block".into()),
        ("large block", "hit".into()),
        ("unbreakable block", "hit".into()),
        ("on_hit", format!("{ANY_TIME} become move")),
        ("on_break", ANY_TIME.into()),
        ("on_idle", format!("{ANY_TIME} become move grow count recolor")),
        ("on_move", format!("{ANY_TIME} become move grow count recolor")),
        ("on_zero", format!("{ANY_TIME} lose")),
    ];
    let others = "round 30: nothing made, mark expired, line stopped, random special entered";
    let mut expected: Vec<String> =
        [EVERYWHERE, others].iter().flat_map(|it| it.split(", ")).map(Into::into).collect();
    for (subject, fates) in subjects {
        expected.extend(fates.split(' ').map(|fate| format!("{subject}: {fate}")));
    }
    assert_happens([(defined_levels(3..=6), 400), (defined_levels(5..=11), 200)], &expected);
}

#[test]
fn with_power_ups_own_specials_and_any_colors() {
    let expected = "tap, own special made, own special fired, own pair, white run, shuffle, ice";
    let expected: Vec<String> = expected.split(", ").map(Into::into).collect();
    let games = [(levels(3..=9).boxed(), 400), (element_levels(4..=9).boxed(), 200)];
    assert_happens(games.map(|(levels, cases)| (with_new_rules(levels), cases)), &expected);
}

#[test]
fn on_the_example_levels() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../godot-project/examples/elements");
    let library = fs::read(Path::new(folder).join(Library::FILE)).unwrap();
    let library = Library::from_bytes(&library).unwrap();
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.retain(|it| it.extension() == Some("toml".as_ref()) && !it.ends_with(Library::FILE));
    assert!(paths.len() >= 27);
    for path in paths {
        let level = Level::from_bytes(&fs::read(path).unwrap(), &library).unwrap();
        play_side_by_side(&level, 1, &mut Seen::new());
    }
}

#[test]
fn in_cascades_that_reach_round_30() {
    for keys in ["", "rules.specials = false", "spawners = { a1.red = 1, b1.red = 1, c1.red = 1 }"]
    {
        let level = level(&open_board(11, 11), &format!("moves = 5\ncolors = 3\n{keys}"));
        let mut seen = Seen::new();
        (0..10).for_each(|seed| play_side_by_side(&level, seed, &mut seen));
        assert!(seen.contains_key("round 30"), "{keys}");
    }
}
