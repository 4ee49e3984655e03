//! Single moves whose outcome is known.

use matchthree_rules::Cell;
use matchthree_rules::swap::{ElementKind, Game, Input, Level, Loss, Refusal, Status, Target};

use crate::model::Model;
use crate::support::level;

#[test]
fn the_engine_and_the_model_play_every_worked_example() {
    let file: toml::Table = include_str!("../data/swap_cases.toml").parse().unwrap();
    let cases = file["case"].as_array().unwrap();
    assert!(cases.len() >= 24);
    for case in cases {
        let text = |key: &str| case[key].as_str().unwrap().trim();
        let keys = "moves = 9\n[goal]\nscore = 1000000\n[rules]\nrefill = false";
        let mut game = Game::new(&level(text("pieces"), keys), 0);
        let mut model = Model::new(game.level(), game.position());
        let (swap, mut events) = (text("move").parse().unwrap(), Vec::new());
        game.play(swap, &mut events).unwrap();
        model.apply(Input::Swap(swap), &events);

        let expected = (text("after").to_owned(), case["score"].clone().try_into().unwrap());
        assert_eq!((game.board().to_string(), game.score()), expected, "{}", text("name"));
        assert_eq!(
            (model.board.grid.to_string(), model.count(Target::Score)),
            expected,
            "{}",
            text("name")
        );
    }
}

#[test]
fn the_engine_and_the_model_play_every_worked_example_of_an_element() {
    let file: toml::Table = include_str!("../data/element_cases.toml").parse().unwrap();
    let cases = file["case"].as_array().unwrap();
    assert!(cases.len() >= 20);
    let mut wrong = Vec::new();
    for case in cases {
        let text = |key: &str| case.get(key).map_or("", |text| text.as_str().unwrap().trim());
        let level = format!("moves = 9\nrules.refill = false\n{}", text("level"));
        let mut game = Game::new(&Level::parse(&level).expect(&level), 0);
        let mut model = Model::new(game.level(), game.position());
        let (swap, mut events) = (text("move").parse().unwrap(), Vec::new());
        game.play(swap, &mut events).expect(&level);
        model.apply(Input::Swap(swap), &events);
        assert_eq!(game.position(), model.board.position(), "{}", text("name"));

        let elements = game.level().elements();
        let things = game.position().things.into_iter();
        let left = things
            .filter(|it| elements[it.element].kind != ElementKind::Block)
            .map(|it| format!("{} {} {}", elements[it.element].name, it.cell, it.layers));
        let found = (game.board().to_string(), Vec::from_iter(left).join(", "), game.score());
        let score = case["score"].clone().try_into().unwrap();
        if found != (text("after").into(), text("left").into(), score) {
            wrong.push(format!("{}: {found:?}", text("name")));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// d2-c2 makes a run of three red, for 50 points, and leaves a dead board.
fn after_one_run(keys: &str) -> Game {
    let keys = format!("{keys}\n[rules]\nrefill = false");
    let mut game = Game::new(&level("O P O P/R R P R/O P G Y", &keys), 0);
    game.play("d2-c2".parse().unwrap(), &mut ()).unwrap();
    game
}

#[test]
fn goals_are_judged_first_then_the_limit_then_the_board() {
    for (keys, status) in [
        ("moves = 1\ngoal.score = 50", Status::Won),
        ("moves = 1\ngoal.score = 51", Status::Lost(Loss::OutOfMoves)),
        ("moves = 2\ngoal.score = 51", Status::Lost(Loss::NoSwaps)),
        ("moves = 1\ngoal = { score = 50, collect.red = 4 }", Status::Lost(Loss::OutOfMoves)),
        ("moves = 1", Status::Won),
        ("moves = 2", Status::Lost(Loss::NoSwaps)),
        ("seconds = 2", Status::Won),
        ("seconds = 1\ngoal.collect.red = 3", Status::Won),
        ("seconds = 2\ngoal.collect.red = 4", Status::Lost(Loss::OutOfTime)),
    ] {
        assert_eq!(after_one_run(keys).status(), status, "{keys}");
    }
}

#[test]
fn a_win_earns_the_stars_that_it_reaches_and_one_at_least() {
    for (stars, earned) in
        [("51, 60, 70", 1), ("10, 51, 70", 1), ("10, 50, 51", 2), ("1, 2, 50", 3)]
    {
        assert_eq!(after_one_run(&format!("moves = 1\nstars = [{stars}]")).stars(), earned);
    }
}

#[test]
fn a_refused_swap_says_why() {
    let mut game = Game::new(&level("O P _ #/R R P R/O P G Y", "moves = 1"), 0);
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    for (swap, cause) in [
        ("a1-b1", Refusal::NoRun),
        ("a1-b2", Refusal::NotNeighbors(cell("a1"), cell("b2"))),
        ("a1-a1", Refusal::NothingToTap(cell("a1"))),
        ("c2-c1", Refusal::NoPiece(cell("c1"))),
        ("d2-d1", Refusal::OffBoard(cell("d1"))),
        ("d2-e2", Refusal::OffBoard(cell("e2"))),
        ("z255-z254", Refusal::OffBoard(cell("z255"))),
    ] {
        assert_eq!(game.play(swap.parse().unwrap(), &mut ()), Err(cause), "{swap}");
    }
    let swap = "d2-c2".parse().unwrap();
    assert_eq!(game.play(swap, &mut ()), Ok(()));
    assert_eq!(game.play(swap, &mut ()), Err(Refusal::GameOver));
}
