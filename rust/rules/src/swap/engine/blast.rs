//! Clear: what specials and pairs hit, and the chain that they set off.

use super::Turn;
use crate::bits::{Cells, Word};
use crate::swap::{Blast, Event, Kind, Sink, Swap, Target};

const TAKEOFF: Blast = Blast::Diamond { reach: 1 };

/// A chain reaction under way.
struct Chain<W: Word> {
    hit: Cells<W>,
    /// The specials that have not fired.
    live: Cells<W>,
    /// Where the propellers that are in the air took off.
    flying: Cells<W>,
    /// The propellers of a pair, which come down before those.
    squadron: Option<Squadron<W>>,
}

struct Squadron<W: Word> {
    from: Cells<W>,
    propellers: u32,
    cargo: Option<Kind>,
}

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// Sets off the pair that `swap` has exchanged, if it is one, and each special that is hit,
    /// until nothing new is. Returns all that was hit.
    pub(super) fn chain(&mut self, hit: Cells<W>, swap: Option<Swap>) -> Cells<W> {
        let board = &self.state.board;
        let live = board.pieces.specials() - board.vines;
        let mut chain = Chain { hit, live, flying: Cells::NONE, squadron: None };
        if let Some(swap) = swap {
            self.fire_pair(swap, &mut chain);
        }
        let mut fired = (live - chain.live).len();
        for wave in 0.. {
            let firing = chain.live.take(chain.hit);
            if firing.any() {
                fired += firing.len();
                firing.singles().for_each(|at| self.fire(at, wave, &mut chain));
            } else if chain.flying.any() || chain.squadron.is_some() {
                self.land_propellers(wave, &mut chain);
            } else {
                break;
            }
        }
        self.state.tally.add(Target::Specials, fired.into());
        chain.hit
    }

    /// Turns plain pieces into specials like `model`. Line clearers alternate like a checkerboard.
    pub(super) fn arm(&mut self, cells: Cells<W>, model: Kind) {
        let pieces = &mut self.state.board.pieces;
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

    fn fire_pair(&mut self, swap: Swap, chain: &mut Chain<W>) {
        use Kind::{Acorn, Bomb, Plain, Propeller, Rainbow};

        let pieces = &self.state.board.pieces;
        let (from, center) = (Cells::at(swap.from), Cells::at(swap.to));
        let (Some(a), Some(b)) = (pieces.get(from), pieces.get(center)) else { return };
        let mut partner = Plain;
        let blast = match (a.kind(), b.kind()) {
            (Acorn, _) | (_, Acorn) => return,
            (Rainbow, Rainbow) => Blast::Board,
            (Rainbow, other) | (other, Rainbow) => {
                partner = other;
                a.color().or(b.color()).map_or(Blast::Board, Blast::Color)
            }
            (Plain, _) | (_, Plain) => return,
            (Propeller, other) | (other, Propeller) => {
                let (propellers, cargo) =
                    if other == Propeller { (3, None) } else { (1, Some(other)) };
                chain.squadron = Some(Squadron { from: center, propellers, cargo });
                TAKEOFF
            }
            (Bomb, Bomb) => Blast::Diamond { reach: 4 },
            (Bomb, _) | (_, Bomb) => Blast::Cross { reach: 1 },
            _ => Blast::Cross { reach: 0 },
        };
        let area = self.area(blast, center);
        self.sink.report(|| Event::PairFired { swap, blast, cells: area.to_vec() });
        chain.hit |= area | from | center;
        if partner == Plain {
            chain.live -= from | center;
        } else {
            let armed = area & self.state.board.loose_plain();
            chain.live = (chain.live - ((from | center) - area)) | armed;
            self.arm(armed, partner);
        }
    }

    fn fire(&mut self, at: Cells<W>, wave: u32, chain: &mut Chain<W>) {
        if let Some(kind) = self.state.board.pieces.kind(at) {
            chain.flying |= at.only_if(kind == Kind::Propeller);
            self.set_off(kind, at, wave, chain);
        }
    }

    fn set_off(&mut self, kind: Kind, at: Cells<W>, wave: u32, chain: &mut Chain<W>) {
        let blast = match kind {
            Kind::Plain | Kind::Acorn => return,
            Kind::RowClearer => Blast::Row,
            Kind::ColumnClearer => Blast::Column,
            Kind::Bomb => Blast::Diamond { reach: 2 },
            Kind::Rainbow => Blast::Color(self.state.board.pieces.commonest()),
            Kind::Propeller => TAKEOFF,
        };
        let area = self.area(blast, at);
        self.sink.report(|| Event::Fired {
            cell: at.cell(),
            kind,
            blast,
            cells: area.to_vec(),
            wave,
        });
        chain.hit |= area;
    }

    fn land_propellers(&mut self, wave: u32, chain: &mut Chain<W>) {
        let singles = std::mem::take(&mut chain.flying).singles().map(|from| Squadron {
            from,
            propellers: 1,
            cargo: None,
        });
        for Squadron { from, propellers, cargo } in chain.squadron.take().into_iter().chain(singles)
        {
            for _ in 0..propellers {
                let target = self.propeller_target(chain.hit);
                if target.any() {
                    chain.hit |= target;
                    self.sink.report(|| Event::Flew { from: from.cell(), to: target.cell(), wave });
                    cargo.into_iter().for_each(|kind| self.set_off(kind, target, wave, chain));
                }
            }
        }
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
                Blast::Color(color) => self.state.board.pieces.of_color(color),
                Blast::Board => Cells::ALL,
            }
    }
}
