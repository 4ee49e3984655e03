//! Deals and shuffles where luck alone would seldom get there.

use matchthree_rules::swap::{Game, Loss, Status};
use proptest::prelude::*;

use crate::model::{Board, promises};
use crate::random_levels::any_levels;
use crate::support::{level, open_board, seeded};

fn board(game: &Game) -> Board {
    Board::new(game.level(), game.position())
}

/// Checks the deals of many seeds, and returns them.
fn deals(rows: &str, colors: u8) -> Vec<Game> {
    let level = level(rows, &format!("moves = 5\ncolors = {colors}"));
    let games: Vec<Game> = (0..200).map(|seed| Game::new(&level, seed)).collect();
    games.iter().for_each(|game| promises::check_deal(&level, true, &board(game)));
    games
}

#[test]
fn a_board_with_one_possible_move_is_dealt_that_move() {
    for rows in
        [". . ./# . #/# # #", "P P ./# # P/# # #", "R . G/# R #/. . #", ". . . ./# # # #/# # # #"]
    {
        assert!(deals(rows, 5).iter().all(|game| game.status() == Status::Playing), "{rows}");
    }
}

#[test]
fn a_cell_that_only_one_color_fits_gets_that_color() {
    for game in deals(". . . . ./. . . . ./R R . O O/. . . . ./. . . . .", 3) {
        assert_eq!(game.board().to_string().lines().nth(2), Some("R R Y O O"));
    }
}

#[test]
fn a_cell_that_no_dealt_color_fits_still_starts_without_a_run() {
    for game in deals(". . Y . ./. . Y . ./R R . O O/. . . . ./. . . . .", 3) {
        assert_eq!(game.status(), Status::Playing);
    }
}

#[test]
fn a_dead_start_is_shuffled_and_keeps_its_pieces() {
    for rows in
        ["R O Y/G B P/O R R", "R O Y/O Y R/G B P", "R- O Y/G B P/Y O B*", "@ # R/# # #/G B #"]
    {
        for game in deals(rows, 6) {
            assert_eq!(game.status(), Status::Playing, "{rows}");
            let typed = Board::new(game.level(), game.level().start());
            let has_order = rows != "R O Y/O Y R/G B P";
            assert_eq!(board(&game).pieces() == typed.pieces(), has_order, "{rows}");
        }
    }
}

#[test]
fn a_failed_shuffle_leaves_no_special_in_the_way_of_a_new_deal() {
    for game in deals("O R G/P- # G/B # #", 5) {
        assert_eq!(game.status(), Status::Playing);
    }
}

#[test]
fn a_board_that_nothing_can_help_is_lost() {
    for rows in [". . #/. . #/# # #", ". # ./# @ #/. # .", ". . ./# # #/. . .", "_ _ _/_ _ _/. . ."]
    {
        for game in deals(rows, 3) {
            assert_eq!(game.status(), Status::Lost(Loss::NoSwaps), "{rows}");
        }
    }
}

#[test]
fn a_shuffle_of_a_full_board_keeps_its_pieces() {
    for (side, colors) in [(3, 3), (3, 6), (4, 6), (8, 3), (8, 6), (11, 3), (11, 6)] {
        for mut game in deals(&open_board(side, side), colors) {
            let before = board(&game);
            assert!(game.shuffle(&mut ()));
            assert_eq!(board(&game).pieces(), before.pieces(), "{}", before.grid);
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_shuffle_costs_nothing_and_leaves_a_move(sample in any_levels(3..=11), seed: u64) {
        let mut game = Game::new(&sample.0, seed);
        let (before, status, moves_left) = (board(&game), game.status(), game.moves_left());
        if game.shuffle(&mut ()) {
            promises::check_shuffle(&sample.0, &before, &board(&game));
        } else {
            assert_eq!(game.board(), before.grid);
        }
        assert_eq!((game.status(), game.moves_left(), game.score()), (status, moves_left, 0));
    }
}
