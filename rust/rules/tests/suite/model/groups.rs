//! The specials that a round's matches leave.

use std::collections::BTreeSet;

use matchthree_rules::Cell;
use matchthree_rules::swap::{Kind, Piece, Swap};

use super::board::{Board, Run, Shape};

/// `board` is as the round began.
pub fn creations(runs: &[Run], swap: Option<Swap>, board: &Board) -> Vec<(Cell, Piece)> {
    groups(runs).iter().filter_map(|group| creation(group, swap, board)).collect()
}

/// Whether `shape` lies within `cells`, somewhere and turned or flipped somehow.
fn holds(cells: &BTreeSet<Cell>, shape: &[(i8, i8)]) -> bool {
    let cells: Vec<(i8, i8)> = cells.iter().map(|it| (it.column as i8, it.row as i8)).collect();
    let mut shape = shape.to_vec();
    (0..8).any(|turn| {
        shape
            .iter_mut()
            .for_each(|(x, y)| (*x, *y) = if turn == 4 { (-*x, *y) } else { (-*y, *x) });
        let (left, top) = shape[0];
        cells
            .iter()
            .any(|(x, y)| shape.iter().all(|it| cells.contains(&(x + it.0 - left, y + it.1 - top))))
    })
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
    let size = match kind {
        Kind::Rainbow | Kind::Bomb => 5,
        _ => 4,
    };
    let has_five = |shape: &[(i8, i8)]| {
        let in_line = |&(x, y): &(i8, i8), (right, down): (i8, i8)| {
            (0..5).all(|far| shape.contains(&(x + far * right, y + far * down)))
        };
        shape.iter().any(|cell| in_line(cell, (1, 0)) || in_line(cell, (0, 1)))
    };
    let own = board.elements.specials().iter().find(|it| {
        it.made_by.len() >= size
            && (kind != Kind::Rainbow || has_five(&it.made_by))
            && holds(&cells, &it.made_by)
    });
    let kind = own.map_or(kind, |special| Kind::Own(special.sign));
    let lies_in = |shape, cell: &Cell| of(shape).any(|run| run.cells.contains(cell));
    let swapped = swap.into_iter().flat_map(|s| [s.from, s.to]).find(|cell| cells.contains(cell));
    let crossing = cells.iter().find(|c| lies_in(Shape::Row, c) && lies_in(Shape::Column, c));
    let mut by_column = Vec::from_iter(cells.clone());
    by_column.sort_by_key(|cell| cell.column);
    let wanted = swapped.or(crossing.copied()).unwrap_or(by_column[cells.len() / 2]);
    let cell = [wanted].into_iter().chain(cells).find(|cell| board.is_bare_piece(*cell))?;
    Some((cell, Piece::new(group[0].color, kind)))
}
