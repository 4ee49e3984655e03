//! The standard rotation system: where a piece may go when it cannot turn in place.

use super::{Piece, Shape, Spot, Turn};

pub(super) const COUNT: usize = 5;

/// For a clockwise turn out of each of the four positions, in the order tried.
const COMMON: [[Spot; COUNT]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const LONG: [[Spot; COUNT]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

pub(super) fn of(piece: Piece, turn: Turn) -> [Spot; COUNT] {
    let table = if piece.shape() == Shape::I { &LONG } else { &COMMON };
    match turn {
        Turn::Clockwise => table[piece.quarters()],
        // Each kick undoes that of the turn the other way.
        Turn::Counterclockwise => table[piece.turned(turn).quarters()].map(|(x, y)| (-x, -y)),
    }
}
