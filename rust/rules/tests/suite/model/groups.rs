//! The specials that a round's matches leave.

use std::collections::BTreeSet;

use matchthree_rules::Cell;
use matchthree_rules::swap::{Kind, Piece, Swap};

use super::board::{Board, Run, Shape};

/// `board` is as the round began.
pub fn creations(runs: &[Run], swap: Option<Swap>, board: &Board) -> Vec<(Cell, Piece)> {
    groups(runs).iter().filter_map(|group| creation(group, swap, board)).collect()
}

fn groups(runs: &[Run]) -> Vec<Vec<&Run>> {
    let mut groups: Vec<Vec<&Run>> = Vec::new();
    for run in runs {
        let touches = |other: &&Run| other.cells.iter().any(|cell| run.cells.contains(cell));
        let touched = groups.extract_if(.., |group| group.iter().any(touches));
        let joined = touched.flatten().chain([run]).collect();
        groups.push(joined);
    }
    groups
}

fn creation(group: &[&Run], swap: Option<Swap>, board: &Board) -> Option<(Cell, Piece)> {
    let of = |shape| group.iter().filter(move |run| run.shape == shape);
    let longest = |shape| of(shape).map(|run| run.cells.len()).max().unwrap_or(0);
    let kind = match (longest(Shape::Row), longest(Shape::Column), longest(Shape::Square)) {
        (5.., _, _) | (_, 5.., _) => Kind::Rainbow,
        (3.., 3.., _) => Kind::Bomb,
        (4, _, _) => Kind::ColumnClearer,
        (_, 4, _) => Kind::RowClearer,
        (_, _, 4) => Kind::Propeller,
        _ => return None,
    };
    let cells: BTreeSet<Cell> = group.iter().flat_map(|run| run.cells.clone()).collect();
    let lies_in = |shape, cell: &Cell| of(shape).any(|run| run.cells.contains(cell));
    let swapped = swap.into_iter().flat_map(|s| [s.from, s.to]).find(|cell| cells.contains(cell));
    let crossing = cells.iter().find(|c| lies_in(Shape::Row, c) && lies_in(Shape::Column, c));
    let mut by_column = Vec::from_iter(cells.clone());
    by_column.sort_by_key(|cell| cell.column);
    let wanted = swapped.or(crossing.copied()).unwrap_or(by_column[cells.len() / 2]);
    let cell = [wanted].into_iter().chain(cells).find(|cell| board.is_bare_piece(*cell))?;
    Some((cell, Piece::new(group[0].color, kind)))
}
