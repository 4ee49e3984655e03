//! Create: the special that a group of runs leaves.

use super::own_specials;
use super::pieces::Pieces;
use super::runs::Runs;
use crate::bits::{Cells, Word};
use crate::swap::{Kind, Level, Piece};

/// The specials that `runs` leave, each in its place. `swapped` is empty after round 1.
#[inline(always)]
pub(super) fn specials_left<W: Word>(
    level: &Level,
    pieces: &Pieces<W>,
    runs: Runs<W>,
    swapped: Cells<W>,
    covered: Cells<W>,
) -> Pieces<W> {
    let mut made = Pieces::default();
    let mut seeds = runs.large();
    while seeds.any() {
        let group = runs.group(seeds.first());
        seeds -= group;
        if let Some(color) = pieces.color(group.first()) {
            let mut at = place(runs, group, swapped);
            if at.overlaps(covered) {
                at = (group - covered).cells().min().map_or(Cells::NONE, Cells::at);
            }
            let mut piece = Piece::new(color, kind(runs, group));
            if W::HAS_EXTRAS {
                let kind = own_specials::left_by(level, group, piece.kind());
                piece =
                    if level.power_ups { Piece::colorless(kind) } else { Piece::new(color, kind) };
            }
            made.put(at, piece);
        }
    }
    made
}

#[inline]
fn kind<W: Word>(runs: Runs<W>, group: Cells<W>) -> Kind {
    if group.overlaps(runs.spanning(5)) {
        Kind::Rainbow
    } else if group.overlaps(runs.across.cells()) && group.overlaps(runs.down.cells()) {
        Kind::Bomb
    } else if group.overlaps(runs.across.spanning(4)) {
        Kind::ColumnClearer
    } else if group.overlaps(runs.down.spanning(4)) {
        Kind::RowClearer
    } else {
        Kind::Propeller
    }
}

#[inline]
fn place<W: Word>(runs: Runs<W>, group: Cells<W>, swapped: Cells<W>) -> Cells<W> {
    if group.overlaps(swapped) {
        return (group & swapped).first();
    }
    (group & runs.crossings()).cells().min().map_or_else(|| group.nth(group.len() / 2), Cells::at)
}
