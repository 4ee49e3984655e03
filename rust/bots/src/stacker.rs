//! A player of blocks mode.

use std::iter::successors;

use matchthree_rules::blocks::{Button, Game, Piece, RuleSet, Turn, Well};

/// The button to tap next, on the way to the tidiest place for the piece in play or the one that
/// holding would bring. It plans anew each time, so it copes with a piece that falls meanwhile.
/// `None` once the game is over.
pub fn stacker(game: &Game) -> Option<Button> {
    let (well, rules) = (game.well(), game.way().rules());
    let (merit, button) = best_plan(well, game.piece()?, rules)?;
    let other = game.held().or_else(|| game.previews().next()).filter(|_| game.can_hold());
    let other = other.and_then(|shape| well.moved(Piece::entering(shape), (0, -1)));
    match other.and_then(|piece| best_plan(well, piece, rules)) {
        Some((other_merit, _)) if other_merit > merit => Some(Button::Hold),
        _ => Some(button),
    }
}

/// Of all ways to turn, then shift, then drop: the best one's merit and its first button.
fn best_plan(well: &Well, piece: Piece, rules: RuleSet) -> Option<(i32, Button)> {
    let turns =
        [(Turn::Clockwise, Button::Clockwise), (Turn::Counterclockwise, Button::Counterclockwise)];
    let mut plans = Vec::new();
    for (turn, turn_button) in turns {
        let turned = successors(Some(piece), |&piece| Some(well.turned(piece, turn, rules)?.0));
        for (turns, turned) in (0..3).zip(turned) {
            for (step, shift_button) in [(-1, Button::Left), (1, Button::Right)] {
                let shifted = successors(Some(turned), |&piece| well.moved(piece, (step, 0)));
                for (shifts, shifted) in (0..).zip(shifted) {
                    let first = match (turns, shifts) {
                        (0, 0) => Button::HardDrop,
                        (0, _) => shift_button,
                        _ => turn_button,
                    };
                    plans.push((merit(*well, well.landing(shifted)), turns + shifts, first));
                }
            }
        }
    }
    // Of equals the shortest, or replanning could go back and forth.
    let best = plans.into_iter().max_by_key(|&(merit, taps, _)| (merit, -taps));
    best.map(|(merit, _, first)| (merit, first))
}

/// How tidy the well is with `piece` in it: low, smooth, and without covered gaps or deep shafts.
fn merit(mut well: Well, piece: Piece) -> i32 {
    well.add(piece);
    let cleared = well.clear_full_rows().count_ones() as i32;
    let height: i32 = piece.cells().iter().map(|&(_, y)| i32::from(y)).sum();
    let (mut edges, mut ledges, mut gaps, mut shafts) = (0, 0, 0, 0);
    for x in 0..Well::COLUMNS {
        let (mut is_covered, mut depth) = (false, 0);
        for y in (0..Well::CEILING).rev() {
            let is_free = well.is_free((x, y));
            let walls = [x - 1, x + 1].iter().filter(|&&x| !well.is_free((x, y))).count() as i32;
            depth = if is_free && walls == 2 { depth + 1 } else { 0 };
            is_covered |= !is_free;
            edges += if is_free { walls } else { 0 };
            ledges += i32::from(is_free != well.is_free((x, y - 1)));
            gaps += i32::from(is_free && is_covered);
            shafts += depth;
        }
    }
    3 * cleared - height - 3 * edges - 9 * ledges - 8 * gaps - 3 * shafts
}
