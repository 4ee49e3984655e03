//! The specials that a level or its library defines: which group leaves one, and what it hits.

use super::Turn;
use crate::Cell;
use crate::bits::{Cells, Word};
use crate::swap::{Blast, Event, Kind, Level, Partner, Pattern, Sink, Special};

/// A blast that comes again as the next round begins.
#[derive(Clone, Debug)]
pub(super) struct Echo<W: Word> {
    from: Cell,
    kind: Kind,
    area: Cells<W>,
    times_left: u8,
}

/// What `group` leaves: an own special whose shape it has, or else the `usual` one.
pub(super) fn left_by<W: Word>(level: &Level, group: Cells<W>, usual: Kind) -> Kind {
    let has_shape = |special: &&Special| {
        let fits = |start| {
            special.shapes().any(|mut shape| shape.all(|it| group.overlaps(step(start, it))))
        };
        special.outranks(usual) && group.cells().any(fits)
    };
    level.elements.specials().iter().find(has_shape).map_or(usual, Special::kind)
}

/// Nothing, if that is beyond every board.
fn step<W: Word>(from: Cell, (right, down): (i8, i8)) -> Cells<W> {
    let to = from.column.checked_add_signed(right).zip(from.row.checked_add_signed(down));
    to.map_or(Cells::NONE, |(column, row)| Cells::at(Cell::new(column, row)))
}

impl<'a, W: Word, S: Sink> Turn<'a, W, S> {
    /// What two swapped specials hit, if the definition of either says so. That of `moved` counts
    /// first.
    pub(super) fn defined_pair(&self, moved: Kind, other: Kind) -> Option<(Kind, &'a Pattern)> {
        let elements = &self.setup.level.elements;
        [(moved, other), (other, moved)].into_iter().find_map(|(own, other)| {
            let partner = match other {
                Kind::Plain => return None,
                Kind::RowClearer | Kind::ColumnClearer => Partner::Line,
                Kind::Bomb => Partner::Bomb,
                Kind::Propeller => Partner::Propeller,
                Kind::Rainbow => Partner::Rainbow,
                Kind::Own(_) => Partner::Own(elements.special(other)?.name),
            };
            Some((own, &elements.special(own)?.pairs.iter().find(|it| it.0 == partner)?.1))
        })
    }

    /// Returns what `pattern` hits from `at`, and notes how often it will again.
    pub(super) fn trace(&mut self, kind: Kind, pattern: &Pattern, at: Cells<W>) -> Cells<W> {
        let rules = &self.setup.rules;
        let (stops, mut area) = (self.state.board.cells_of(rules, rules.stopping_lines), at);
        for &offset in &pattern.steps {
            let mut next = step(at.cell(), offset);
            while next.any() {
                area |= next;
                next = step(next.cell(), offset).only_if(pattern.to_edge && !next.overlaps(stops));
            }
        }
        let (area, times_left) = (area & self.setup.cells, pattern.times - 1);
        let echo = (times_left > 0).then(|| Echo { from: at.cell(), kind, area, times_left });
        self.state.echoes.extend(echo);
        area
    }

    /// Returns all that is hit again.
    pub(super) fn echo(&mut self) -> Cells<W> {
        let mut all = Cells::NONE;
        for Echo { from, kind, area, times_left } in &mut self.state.echoes {
            let (cell, kind, blast) = (*from, *kind, Blast::Pattern);
            self.sink.report(|| Event::Fired { cell, kind, blast, cells: area.to_vec(), wave: 0 });
            (all, *times_left) = (all | *area, *times_left - 1);
        }
        self.state.echoes.retain(|echo| echo.times_left > 0);
        all
    }
}
