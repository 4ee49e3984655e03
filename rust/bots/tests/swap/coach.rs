use matchthree_bots::swap::Coach;
use matchthree_rules::Chance;
use matchthree_rules::swap::{Input, Level, Playthrough, Status};

use crate::{OPEN, level};

/// `b1-b2` lines up three reds, and `e4-e5` three blues.
const PAINTED: &str = "R G R Y P O / Y R O G Y P / O P Y O G Y / G Y P B O B / P O G Y B G";
const THREE_REDS: &str = "[goal]\ncollect = { red = 3 }";

fn played(level: &Level, seed: u64, inputs: &str) -> Playthrough {
    let mut game = Playthrough::new(level, seed, true);
    inputs.split_whitespace().for_each(|it| game.apply(it.parse().unwrap(), &mut ()).unwrap());
    game
}

/// The number of the move, the two moves, and their chances.
fn advice(game: &Playthrough) -> Option<(u64, String, String, f32, f32)> {
    let mut coach = Coach::new(&game.replay());
    let mut progress = 0.0;
    while !coach.step() {
        assert!(coach.advice().is_none() && (progress..=1.0).contains(&coach.progress()));
        progress = coach.progress();
    }
    assert!(coach.step() && coach.progress() == 1.0);
    let it = coach.advice()?;
    assert!(it.before.clone().apply(Input::Swap(it.better), &mut ()).is_ok());
    assert!(game.inputs().starts_with(&[it.before.inputs(), &[Input::Swap(it.played)]].concat()));
    let number = it.before.game().totals().moves + 1;
    Some((number, it.played.to_string(), it.better.to_string(), it.played_chance, it.better_chance))
}

#[test]
fn a_missed_win_is_found() {
    let level = level(PAINTED, &format!("moves = 1\n{THREE_REDS}"));
    let (number, played, better, before, after) = advice(&played(&level, 1, "e4-e5")).unwrap();
    assert_eq!((number, &*played, &*better, after), (1, "e4-e5", "b1-b2", 1.0));
    assert!(before < 0.5, "{before}");
}

#[test]
fn the_advice_is_the_same_whatever_pieces_were_to_come() {
    let level = level(PAINTED, &format!("moves = 1\ncolors = 3\n{THREE_REDS}\nscore = 100"));
    let games: Vec<_> = (1..5).map(|seed| played(&level, seed, "e4-e5")).collect();
    let first = advice(&games[0]).unwrap();
    assert!(0.0 < first.3 && first.4 < 1.0, "chance has a part: {first:?}");
    for game in &games[1..] {
        assert_ne!(game.game().board(), games[0].game().board());
        assert_eq!(advice(game).as_ref(), Some(&first));
    }
}

#[test]
fn no_move_matters_in_a_hopeless_game_or_an_endless_one() {
    for limit in ["moves = 1", "unlimited = true"] {
        let level = level(PAINTED, &format!("{limit}\n[goal]\nscore = 900000000"));
        assert_eq!(advice(&played(&level, 1, "e4-e5")), None, "{limit}");
    }
}

#[test]
fn a_move_that_was_taken_back_or_forced_is_not_blamed() {
    let keys = format!("moves = 1\n{THREE_REDS}");
    assert_eq!(advice(&played(&level(PAINTED, &keys), 1, "e4-e5 undo end:lost")), None);
    let taught = level(PAINTED, &format!("{keys}\n[[tutorial]]\nswap = \"e5-e4\""));
    assert_eq!(advice(&played(&taught, 1, "e4-e5")), None);
}

#[test]
fn time_passes_in_the_samples_of_a_game_on_the_clock() {
    let level = level(PAINTED, &format!("seconds = 5\n{THREE_REDS}"));
    let (.., before, after) = advice(&played(&level, 1, "wait:4000 e4-e5 wait:1000")).unwrap();
    assert!(before < 0.5 && after == 1.0, "{before} {after}");
}

#[test]
fn any_mix_of_boosters_and_edits_gives_a_legal_move_or_none() {
    let others = "hammer:c2 free:a1-a2 shuffle undo more wait:700 hit:a1+b2 set:c3=@ set:d1=C2 \
        lay:ice:a1+a2=2 place:.* moves:-1 moves:1 score:50 colors:red=3+teal=1+blue=2+green=2 keep";
    let others: Vec<Input> = others.split_whitespace().map(|it| it.parse().unwrap()).collect();
    let mut advised = 0;
    for (seed, limit) in (0..8).zip(["moves = 6", "seconds = 6"].into_iter().cycle()) {
        let level = level(OPEN, &format!("{limit}\n[goal]\ncollect = {{ blue = 22 }}"));
        let (mut game, mut whim) = (Playthrough::new(&level, seed, true), Chance::new(seed));
        for _ in 0..30 {
            let other = others[whim.below(others.len() as u32) as usize];
            let swap = game.game().legal_swap(0).filter(|_| whim.below(2) == 0);
            _ = game.apply(swap.map_or(other, Input::Swap), &mut ());
        }
        if game.game().status() == Status::Playing {
            game.apply(Input::End(false), &mut ()).unwrap();
        }
        advised += usize::from(advice(&game).is_some());
    }
    assert!(advised >= 2, "{advised}");
}
