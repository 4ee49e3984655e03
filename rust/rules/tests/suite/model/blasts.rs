//! The cells that a blast covers.

use matchthree_rules::Cell;
use matchthree_rules::swap::{ElementKind, Shape};

use super::board::Board;

pub fn area(board: &Board, shape: Shape, from: &[Cell]) -> Vec<Cell> {
    let stops = |cell: Cell| {
        !from.contains(&cell)
            && board.element_at(ElementKind::Block, cell).is_some_and(|block| block.stops_lines)
    };
    let reaches = |start: Cell, end: Cell| {
        let is_between = |cell: &Cell| {
            *cell != end && start.distance(*cell) + cell.distance(end) == start.distance(end)
        };
        let is_in_line = match shape {
            Shape::Row => start.row == end.row,
            Shape::Column => start.column == end.column,
            Shape::Cross => start.row == end.row || start.column == end.column,
            Shape::Bomb => return start.distance(end) <= 2,
            Shape::Board => return true,
        };
        is_in_line && !board.grid.cells().filter(is_between).any(stops)
    };
    board.grid.cells().filter(|&end| from.iter().any(|&start| reaches(start, end))).collect()
}
