use matchthree_rules::orbs::{Board, Game, Grouping, Matching, Orb, OrbSet, Round, Stage};
use matchthree_rules::{Cell, Chance};

use super::{all_matchings, random_board};

/// What a screen would show after following the round's events.
fn follow(board: &mut Board, round: &Round) {
    let cleared = round.combos.iter().fold(OrbSet::NONE, |all, combo| all | combo.cells);
    let mut orbs: Vec<(Cell, Option<Orb>)> =
        board.orbs_in(board.cells() - cleared).into_iter().map(|(at, it)| (at, Some(it))).collect();
    for tick in &round.fall {
        for (cell, _) in &mut orbs {
            *cell = tick.steps.iter().find(|step| step.0 == *cell).map_or(*cell, |step| step.1);
        }
        orbs.extend(tick.entered.iter().map(|&cell| (cell, None)));
    }
    *board = Board::empty(board.columns(), board.rows()).unwrap();
    for &(cell, orb) in &orbs {
        let dealt = || round.dealt.iter().find(|dealt| dealt.0 == cell).unwrap().1;
        board.put(OrbSet::at(cell), orb.unwrap_or_else(dealt));
    }
    assert_eq!(board.occupied().len() as usize, orbs.len());
}

#[test]
fn a_turn_ends_full_and_at_rest_and_its_events_tell_how() {
    for (seed, matching) in (0..150).flat_map(|seed| all_matchings().map(move |it| (seed, it))) {
        let mut shown = random_board(seed);
        let mut game = Game::new(shown, matching, seed);
        let rounds = game.release();
        rounds.iter().for_each(|round| follow(&mut shown, round));
        assert_eq!((shown, shown.occupied()), (*game.board(), shown.cells()));
        assert!(matching.marked(&shown).is_empty() && rounds.len() <= 8 + 32);
    }
}

#[test]
fn without_refills_a_turn_has_the_boards_total() {
    for (seed, matching) in (0..50).flat_map(|seed| all_matchings().map(move |it| (seed, it))) {
        let mut shown = random_board(seed);
        let total = matching.total(shown) as usize;
        let mut game = Game::new(shown, matching, seed).without_refills();
        let rounds = game.release();
        rounds.iter().for_each(|round| follow(&mut shown, round));
        assert_eq!(shown, *game.board());
        assert_eq!(rounds.iter().map(|round| round.combos.len()).sum::<usize>(), total);
    }
}

#[test]
fn four_kinds_with_runs_of_two_still_deal_and_settle() {
    let text = "columns = 8\nrows = 8\norbs = 'RGBH'\nmin_run = 2
        wave = [{ enemies = [{ element = 'fire', health = 1, attack = 1, turns = 1 }] }]";
    let (mut game, mut chance) =
        (Stage::from_bytes(text.as_bytes()).unwrap().deal(1), Chance::new(2));
    for _ in 0..200 {
        let board = *game.board();
        assert_eq!(board.occupied() - board.of(Orb::Light) - board.of(Orb::Dark), board.cells());
        assert!(game.matching().marked(&board).is_empty());
        let row = chance.below(8) as u8;
        (0..7).for_each(|x| assert!(game.trade(Cell::new(x, row), Cell::new(x + 1, row))));
        game.release();
    }
}

#[test]
fn orbs_trade_across_sides_and_corners_only() {
    let mut game = Game::new("RGB/YPH/GBR".parse().unwrap(), Matching::default(), 0);
    let mut trade = |from: &str, to: &str| game.trade(from.parse().unwrap(), to.parse().unwrap());
    assert!(trade("a1", "b2") && trade("b2", "c2"));
    assert!(!trade("a1", "a1") && !trade("a1", "c1") && !trade("c1", "d1") && !trade("z9", "z8"));
    assert_eq!(game.board().to_string(), "PGB/YHR/GBR");
}

#[test]
fn the_groupings_differ_where_unmarked_orbs_join_runs() {
    let board = "RRRGBY/GBRRYG/BYGRRR".parse().unwrap();
    let counts = Grouping::ALL.map(|grouping| {
        let combos = Matching::new(3, grouping).unwrap().combos(&board);
        combos.iter().map(|combo| combo.cells.len()).collect::<Vec<_>>()
    });
    assert_eq!(counts, [vec![6], vec![3, 3]]);
}

#[test]
fn a_seed_always_gives_the_same_game() {
    let mut game = Game::new(Board::empty(6, 5).unwrap(), Matching::default(), 1);
    let mut refilled = Game::new("RRR/GBY/BYG".parse().unwrap(), Matching::default(), 1);
    assert!(game.release().is_empty() && !refilled.release().is_empty());
    assert_eq!(
        format!("{} {}", game.board(), refilled.board()),
        "HBPYBG/YGRRBY/BRHPRH/PRPRYH/HYBRPR HYB/GBY/BYG"
    );
}
