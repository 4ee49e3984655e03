//! The engine, the plain model and the screen play the same games, and must never differ.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use matchthree_rules::Chance;
use matchthree_rules::swap::{
    Blocker, Event, Game, Input, Kind, Level, Limit, Loss, Piece, Playthrough, Status, Swap,
    Target, Token,
};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use crate::model::Model;
use crate::random_levels::{element_levels, levels};
use crate::screen::Screen;
use crate::support::{level, open_board, random_input, seeded};

/// How often each thing has happened.
type Seen = BTreeMap<&'static str, u32>;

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
        assert_others_are_refused(&mut game.clone(), &model, &legal);
        if game.status() == Status::Lost(Loss::Countdown) {
            *seen.entry("lost to a countdown").or_default() += 1;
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
            Input::Set(area, _) => area.cells().any(|cell| model.board.can_be_replaced(cell)),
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
            happenings(level, event).for_each(|name| *seen.entry(name).or_default() += 1);
        }
        if shown.iter().any(|event| matches!(event, Event::RoundBegan(_))) {
            assert_is_filled(level, heard.game());
        }
        let mut finale = screen.clone();
        bonus.iter().for_each(|event| finale.show(event));
        assert_eq!(finale.told_score, heard.game().final_score(), "the finale shows the bonus");
        assert_eq!(unheard.game().bonus(), heard.game().bonus());
    }
}

const HAPPENINGS: usize = 20;

fn happenings(level: &Level, event: &Event) -> impl Iterator<Item = &'static str> {
    let ground = level.ground();
    let names = match event {
        Event::Worn(blocker, cells) if !cells.is_empty() => vec![Blocker::name(*blocker)],
        Event::Collected(cells) if !cells.is_empty() => vec!["acorn collected"],
        Event::Conveyed(_) => vec!["conveyor"],
        Event::MossSpread { .. } => vec!["moss spread"],
        Event::Ticked(cells) if !cells.is_empty() => vec!["countdown"],
        Event::Flew { .. } => vec!["propeller flew"],
        Event::Created(_, piece) if piece.kind() == Kind::Propeller => vec!["propeller made"],
        Event::Transformed(new) if new.iter().any(|(_, it)| it.kind() == Kind::Propeller) => {
            vec!["propeller + rainbow"]
        }
        Event::Hammered(_) => vec!["hammer"],
        Event::Replaced(_) => vec!["pieces set"],
        Event::Shuffled(_) => vec!["shuffle"],
        Event::RoundBegan(30) => vec!["round 30"],
        Event::RoundBegan(1000) => panic!("the cascade does not settle"),
        Event::Fell { steps, entered } => {
            let steps = steps.iter().filter_map(|step @ (from, to)| {
                let slide = (from.column != to.column).then_some("slide");
                ground.portals.contains(step).then_some("portal").or(slide)
            });
            let entered = entered.iter().filter_map(|(cell, piece)| {
                let is_spawner = ground.spawners.iter().any(|spawner| spawner.cell == *cell);
                (*piece == Some(Piece::ACORN))
                    .then_some("acorn entered")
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
fn assert_is_filled(level: &Level, game: &Game) {
    let (position, ground) = (game.position(), level.ground());
    let board = &position.board;
    for (gap, _) in board.iter().filter(|&(_, &token)| token == Token::Empty) {
        assert!(ground.spawners.iter().all(|spawner| spawner.cell != gap), "{gap} of\n{board}");
        let portal = ground.portals.iter().find(|&&(_, to)| to == gap).map(|&(from, _)| from);
        let above = (board.cells())
            .filter(|&cell| cell.column == gap.column && cell < gap && board[cell] != Token::Hole)
            .last()
            .filter(|&cell| ground.portals.iter().all(|&(from, _)| from != cell));
        let is_loose =
            |cell| board[cell].piece().is_some() && !position.overlays.vines.contains(&cell);
        assert!(!portal.or(above).is_some_and(is_loose), "{gap} of\n{board}");
    }
}

fn assert_same(game: &Game, model: &Model, legal: &BTreeSet<Swap>) {
    let boards = || format!("\n{}\nand the model has\n{}", game.board(), model.board.grid);
    assert!(game.board() == model.board.grid, "the engine has{}", boards());
    assert_eq!(game.position(), model.board.position());
    use Target::{Acorns, Crates, Ice, Moss, Score, Specials};
    for target in [Score, Ice, Crates, Moss, Acorns, Specials] {
        assert_eq!(game.tally().count(target), model.count(target), "{target:?}");
    }
    assert_eq!(game.status(), model.status);
    assert_eq!(game.totals(), model.totals);
    for &goal in game.level().goals() {
        assert_eq!(game.progress(goal), model.progress(goal), "{goal:?}");
    }
    let left = match game.level().limit() {
        Limit::Moves(_) => (Some(model.limit_left), None),
        Limit::Seconds(_) => (None, Some(model.limit_left * 1000)),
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

#[test]
fn with_every_element_in_random_mixes() {
    let seen = RefCell::new(Seen::new());
    for (sides, cases) in [(3..=5, 700), (3..=11, 300)] {
        let games = (element_levels(sides), any::<u64>());
        let outcome = TestRunner::new(seeded(cases)).run(&games, |(sample, seed)| {
            play_side_by_side(&sample.0, seed, &mut seen.borrow_mut());
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("{failure}"));
    }
    let seen = seen.into_inner();
    println!("{seen:#?}");
    assert!(seen.len() == HAPPENINGS && seen.values().all(|&times| times >= 3), "{seen:#?}");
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
