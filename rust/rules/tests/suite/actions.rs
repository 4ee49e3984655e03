//! Worked examples of what elements do, where the order of things matters.

use matchthree_rules::swap::{Game, Input, Status};

use crate::model::Model;
use crate::support::level;

/// The game after d1-c1, which lines up three red above row 2. The model agrees with it.
fn after_move(rows: &str, keys: &str) -> Game {
    let rows = format!("R R G R/{rows}");
    let mut game = Game::new(&level(&rows, &format!("moves = 9\n{}", keys.replace('/', "\n"))), 0);
    let mut model = Model::new(game.level(), game.position());
    let (swap, mut events) = ("d1-c1".parse().unwrap(), Vec::new());
    game.play(swap, &mut events).unwrap();
    model.apply(Input::Swap(swap), &events);
    assert_eq!((game.position(), game.status()), (model.board.position(), model.status));
    game
}

fn rows(game: &Game) -> String {
    game.board().to_string().replace('\n', "/")
}

const STONE: &str = "rules.refill = false/[elements.stone]/kind = 'block'/token = 'S'";

#[test]
fn a_block_that_has_moved_acts_from_its_new_cell() {
    let keys = format!("{STONE}/hit_by = []/on_move = ['move', {{ blast = 'row' }}]");
    assert_eq!(
        rows(&after_move("# # # #/S # # #/B Y O P", &keys)),
        "_ _ _ _/# # # #/B # # #/S _ _ G"
    );
}

#[test]
fn a_thing_that_has_become_another_finishes_its_actions() {
    let actions = "on_move = [{ become = 'crate' }, { give = 'blue' }]";
    let game = after_move("O P Y B/S B O P", &format!("goal.collect.blue = 1/{STONE}/{actions}"));
    assert_eq!((rows(&game).as_str(), game.status()), ("_ _ _ G/O P Y B/C1 B O P", Status::Won));
}

#[test]
fn what_a_hit_has_changed_was_not_left_alone() {
    let back = "[elements.crate]/on_idle = { become = 'stone' }";
    let keys = format!("{STONE}/layers = 2/on_hit = {{ become = 'crate' }}/{back}");
    assert_eq!(rows(&after_move("S P Y B/Y B O C1", &keys)), "_ _ _ G/C1 P Y B/Y B O S1");
}

#[test]
fn a_piece_that_is_left_is_not_taken_in_that_round() {
    let keys = format!("{STONE}/leaves = 'B'/on_break = {{ spawn = 'crate', amount = 9 }}");
    assert_eq!(rows(&after_move("S # # #/Y # # #", &keys)), "_ _ _ C3/B # # #/C3 # # #");
}

#[test]
fn an_undealt_color_is_followed_by_the_first() {
    let mark = "layout.moody = ['d3']/[elements.moody]/kind = 'mark'/on_move = 'recolor'";
    let game = after_move("O P Y B/Y B O P", &format!("colors = 4/rules.refill = false/{mark}"));
    assert_eq!(rows(&game), "_ _ _ G/O P Y B/Y B O R");
}

#[test]
fn a_gift_meets_a_number_but_not_all() {
    for (goal, is_won) in [("1", true), ("'all'", false)] {
        let keys = format!("goal.crates = {goal}/{STONE}/on_hit = {{ give = 'crate' }}");
        assert_eq!(after_move("S P Y B/Y B O C1", &keys).status() == Status::Won, is_won);
    }
}

#[test]
fn a_block_that_spreads_onto_an_exit_leaves_at_once() {
    let keys = format!("goal.acorns = 1/{STONE}/on_move = {{ spread = 'acorn' }}");
    assert_eq!(after_move("# # # #/S B # #", &keys).status(), Status::Won);
}

#[test]
fn a_drop_does_not_enter_in_the_move_after_which_it_is_due() {
    let keys =
        "acorns.after_moves = 1/goal.acorns = 1/[elements.crate]/on_move = { blast = 'board' }";
    let game = after_move("O P Y B/Y B O C3", keys);
    assert!(game.totals().cleared > 10 && !rows(&game).contains('A'));
    assert_eq!(game.tally().missing(game.level().goals()[0]), 1);
}

#[test]
fn all_carpet_leaves_out_the_cells_under_a_block_that_never_goes() {
    let amount = |traits: &str| {
        let rug = "layout.rug = ['a1']\ngoal.rug = 'all'\nelements.rug.kind = 'carpet'";
        let keys = format!("moves = 9\n{rug}\n{}\n{traits}", STONE.replace('/', "\n"));
        level(". . ./. S ./. . #", &keys).goals()[0].amount
    };
    assert_eq!(["", "hit_by = []", "breaks = false"].map(amount), [7, 6, 6]);
}
