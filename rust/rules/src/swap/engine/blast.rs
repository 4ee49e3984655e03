//! Clear: what specials and pairs hit, and the chain that they set off.

use super::Turn;
use super::round::Spark;
use crate::bits::{Cells, Word};
use crate::swap::{Blast, Event, Kind, Sink, Swap};

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// Sets off the pair that `swap` has just exchanged, if it is one.
    pub(super) fn fire_pair(&mut self, swap: Swap, spark: &mut Spark<W>) {
        use Kind::{Bomb, ColumnClearer, Plain, Rainbow, RowClearer};

        let pieces = &self.state.pieces;
        let (from, center) = (Cells::at(swap.from), Cells::at(swap.to));
        let (Some(a), Some(b)) = (pieces.get(from), pieces.get(center)) else { return };
        let (lesser, greater) = (a.kind().min(b.kind()), a.kind().max(b.kind()));
        let blast = match (lesser, greater) {
            (_, Rainbow) => a.color().or(b.color()).map_or(Blast::Board, Blast::Color),
            (Plain, _) => return,
            (_, Plain | RowClearer | ColumnClearer) => Blast::Cross { reach: 0 },
            (Bomb, Bomb) => Blast::Diamond { reach: 4 },
            (_, Bomb) => Blast::Cross { reach: 1 },
        };
        let area = self.area(blast, center);
        self.sink.report(|| Event::PairFired { swap, blast, cells: area.to_vec() });
        spark.hit = area | from | center;
        spark.spent = from | center;

        if matches!(blast, Blast::Color(_)) && lesser != Plain {
            spark.spent -= area;
            self.arm(area & self.state.pieces.of_kind(Plain), lesser);
        }
    }

    /// Turns plain pieces into specials like `model`. Line clearers alternate like a checkerboard.
    pub(super) fn arm(&mut self, cells: Cells<W>, model: Kind) {
        let pieces = &mut self.state.pieces;
        if matches!(model, Kind::RowClearer | Kind::ColumnClearer) {
            let even: Cells<W> =
                cells.cells().filter(|cell| (cell.row + cell.column) % 2 == 0).collect();
            pieces.transform(even, Kind::RowClearer);
            pieces.transform(cells - even, Kind::ColumnClearer);
        } else {
            pieces.transform(cells, model);
        }
        self.sink.report(|| Event::Transformed(pieces.list(cells)));
    }

    /// Fires each of `live` that is hit, until nothing new is. Returns all that was hit.
    pub(super) fn chain(&mut self, mut hit: Cells<W>, mut live: Cells<W>) -> Cells<W> {
        for wave in 0.. {
            let firing = hit & live;
            if firing.is_empty() {
                break;
            }
            live -= firing;
            for at in firing.singles() {
                let Some(kind) = self.state.pieces.kind(at) else { continue };
                let blast = match kind {
                    Kind::Plain => continue,
                    Kind::RowClearer => Blast::Row,
                    Kind::ColumnClearer => Blast::Column,
                    Kind::Bomb => Blast::Diamond { reach: 2 },
                    Kind::Rainbow => Blast::Color(self.state.pieces.commonest()),
                };
                let area = self.area(blast, at);
                self.sink.report(|| Event::Fired {
                    cell: at.cell(),
                    kind,
                    blast,
                    cells: area.to_vec(),
                    wave,
                });
                hit |= area;
            }
        }
        hit
    }

    fn area(&self, blast: Blast, center: Cells<W>) -> Cells<W> {
        let widened = |cells: Cells<W>, reach: u8| (0..reach).fold(cells, |cells, _| cells.grown());
        let (row, column) = (Cells::row(center.cell().row), Cells::column(center.cell().column));
        self.setup.cells
            & match blast {
                Blast::Row => row,
                Blast::Column => column,
                Blast::Cross { reach } => widened(row | column, reach),
                Blast::Diamond { reach } => widened(center, reach),
                Blast::Color(color) => self.state.pieces.of_color(color),
                Blast::Board => Cells::ALL,
            }
    }
}
