//! The cells that a blast covers.

use matchthree_rules::Cell;
use matchthree_rules::swap::{ElementKind, Pattern, Shape};

use super::board::Board;

pub fn traced(board: &Board, pattern: &Pattern, from: Cell) -> Vec<Cell> {
    let mut cells = vec![from];
    for &(right, down) in &pattern.steps {
        let step = |at: &Cell| {
            Some(Cell::new(at.column.checked_add_signed(right)?, at.row.checked_add_signed(down)?))
        };
        let stops =
            |at: Cell| board.element_at(ElementKind::Block, at).is_some_and(|it| it.stops_lines);
        let mut next = step(&from);
        while let Some(at) = next.filter(|&at| board.grid.contains(at)) {
            cells.push(at);
            next = step(&at).filter(|_| pattern.to_edge && !stops(at));
        }
    }
    cells
}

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
