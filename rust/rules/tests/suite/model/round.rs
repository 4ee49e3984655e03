//! What one round hits, and what it leaves.

use std::collections::BTreeSet;

use matchthree_rules::Cell;
use matchthree_rules::swap::{Color, Kind, Piece, Swap, Token};

use super::board::{Board, Run};

/// Every piece that leaves. `swap` is given in round 1, and has been made on `board`.
pub fn hits(board: &mut Board, runs: &[Run], swap: Option<Swap>) -> BTreeSet<Cell> {
    // Of equals `max_by_key` takes the last, and the rules want the first.
    let commonest = Color::ALL.into_iter().rev().max_by_key(|&c| board.of_color(c).len()).unwrap();
    let mut hit: BTreeSet<Cell> = runs.iter().flat_map(|run| run.cells.clone()).collect();
    let mut fired = BTreeSet::new();
    if let Some(swap) = swap {
        hit.extend(pair(board, swap, &mut fired));
    }
    while let Some(&at) = hit.difference(&fired).next() {
        fired.insert(at);
        hit.extend(match board.piece(at).unwrap().kind() {
            Kind::Plain => Vec::new(),
            Kind::RowClearer => board.filled(|cell| cell.row == at.row),
            Kind::ColumnClearer => board.filled(|cell| cell.column == at.column),
            Kind::Bomb => board.filled(|cell| cell.distance(at) <= 2),
            Kind::Rainbow => board.of_color(commonest),
        });
    }
    hit
}

/// What the swapped pieces hit as a pair. Those that will not fire singly are put in `spent`.
fn pair(board: &mut Board, swap: Swap, spent: &mut BTreeSet<Cell>) -> Vec<Cell> {
    use Kind::{Bomb, ColumnClearer, Plain, Rainbow, RowClearer};
    let piece = |cell| board.piece(cell).unwrap();
    let center = swap.to;
    let cross = |reach| {
        board.filled(|c| {
            c.row.abs_diff(center.row) <= reach || c.column.abs_diff(center.column) <= reach
        })
    };
    let hit = match (piece(swap.from).kind(), piece(swap.to).kind()) {
        (Rainbow, Rainbow) => board.filled(|_| true),
        (Rainbow, _) => return rainbow_pair(board, swap.from, swap.to, spent),
        (_, Rainbow) => return rainbow_pair(board, swap.to, swap.from, spent),
        (Plain, _) | (_, Plain) => return Vec::new(),
        (Bomb, Bomb) => board.filled(|cell| cell.distance(center) <= 4),
        (Bomb, _) | (_, Bomb) => cross(1),
        (RowClearer | ColumnClearer, RowClearer | ColumnClearer) => cross(0),
    };
    spent.extend([swap.from, swap.to]);
    hit
}

fn rainbow_pair(
    board: &mut Board,
    rainbow: Cell,
    partner: Cell,
    spent: &mut BTreeSet<Cell>,
) -> Vec<Cell> {
    let partner = board.piece(partner).unwrap();
    let color = partner.color().unwrap();
    let mut hit = board.of_color(color);
    for &cell in &hit {
        let kind = match partner.kind() {
            Kind::Plain | Kind::Bomb => partner.kind(),
            _ if (cell.row + cell.column) % 2 == 0 => Kind::RowClearer,
            _ => Kind::ColumnClearer,
        };
        if board.piece(cell) == Some(Piece::plain(color)) {
            board.0[cell] = Token::Piece(Piece::new(color, kind));
        }
    }
    spent.insert(rainbow);
    hit.push(rainbow);
    hit
}

/// The specials that `runs` leave, and where.
pub fn creations(runs: &[Run], swap: Option<Swap>) -> Vec<(Cell, Piece)> {
    groups(runs).iter().filter_map(|group| creation(group, swap)).collect()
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

fn creation(group: &[&Run], swap: Option<Swap>) -> Option<(Cell, Piece)> {
    let has = |wanted: fn(&Run) -> bool| group.iter().any(|run| wanted(run));
    let kind = if has(|run| run.cells.len() >= 5) {
        Kind::Rainbow
    } else if has(|run| run.is_horizontal) && has(|run| !run.is_horizontal) {
        Kind::Bomb
    } else if has(|run| run.is_horizontal && run.cells.len() == 4) {
        Kind::ColumnClearer
    } else if has(|run| run.cells.len() == 4) {
        Kind::RowClearer
    } else {
        return None;
    };
    let runs_through = |cell: &Cell| group.iter().filter(|run| run.cells.contains(cell)).count();
    let swapped = swap.into_iter().flat_map(|s| [s.from, s.to]).find(|c| runs_through(c) > 0);
    let crossing =
        group.iter().flat_map(|run| run.cells.clone()).filter(|c| runs_through(c) > 1).min();
    let middle = group[0].cells[group[0].cells.len() / 2];
    Some((swapped.or(crossing).unwrap_or(middle), Piece::new(group[0].color, kind)))
}
