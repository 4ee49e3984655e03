//! Whole games of blocks mode, played at a person's pace.

use std::fs;
use std::path::Path;

use matchthree_bots::stacker;
use matchthree_rules::blocks::{Event, Game, Input, RuleSet, Stage, Status, Way};

/// Plays with a tap every `ticks`.
fn play(way: Way, seed: u64, ticks: u32, tell: &mut impl FnMut(Event)) -> Game {
    let mut game = Game::new(way, seed);
    while let Some(button) = stacker(&game) {
        game.input(Input::Press(button), tell);
        game.input(Input::Release(button), tell);
        (0..ticks).for_each(|_| game.tick(tell));
    }
    game
}

#[test]
fn a_sprint_is_won_at_forty_rows_under_both_rule_sets() {
    for rules in RuleSet::ALL {
        for seed in 0..3 {
            let game = play(Way::Sprint(rules), seed, 6, &mut |_| {});
            assert_eq!((game.status(), game.level()), (Status::Won, 1), "{rules:?} {seed}");
            assert!((40..44).contains(&game.outcome().rows));
        }
    }
}

#[test]
fn a_marathon_has_fifteen_levels_that_multiply_the_points() {
    let (mut level, mut rows) = (1, 0);
    let game = play(Way::Marathon(RuleSet::Modern), 1, 1, &mut |event| match event {
        Event::LevelReached(reached) => {
            assert_eq!((reached, rows / 10), (level + 1, level));
            level = reached;
        }
        Event::Scored(clear) => {
            rows += clear.rows;
            if (clear.rows, clear.combo, clear.spin, clear.all_clear) == (1, 0, None, false) {
                assert_eq!(clear.points, 100 * u64::from(level));
            }
        }
        _ => {}
    });
    assert_eq!((game.status(), level, rows / 10), (Status::Won, 15, 15));
}

#[test]
fn each_level_of_a_marathon_falls_at_its_speed() {
    let mut game = Game::new(Way::Marathon(RuleSet::Modern), 1);
    let mut measured = 0;
    while let Some(button) = stacker(&game) {
        if game.level() > measured {
            let (mut idle, start) = (game.clone(), game.piece().unwrap().bottom());
            let mut ticks = 0.0;
            while start - idle.piece().unwrap().bottom() < 10 {
                idle.tick(&mut |_| {});
                ticks += 1.0;
            }
            let seconds = (0.8 - 0.007 * f64::from(measured)).powi(measured as i32);
            assert!((ticks - 10.0 * 60.0 * seconds).abs() <= 1.0, "level {}", game.level());
            measured += 1;
        }
        game.input(Input::Press(button), &mut |_| {});
        game.input(Input::Release(button), &mut |_| {});
    }
    assert_eq!(measured, 15);
}

/// The bot plans no spins, combos or four-row clears, so a person has more ways to score than it.
#[test]
fn every_shipped_stage_can_be_won_at_four_taps_a_second() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../godot-project/blocks/stages");
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(paths.len() >= 10);
    for path in paths {
        let stage = Stage::from_bytes(&fs::read(&path).unwrap()).unwrap();
        for seed in 0..3 {
            let game = play(Way::Stage(stage.clone().into()), seed, 15, &mut |_| {});
            assert_eq!(game.status(), Status::Won, "{} with seed {seed}", path.display());
        }
    }
}
