use super::Turn;
use crate::Cell;
use crate::bits::{Cells, Word};
use crate::swap::{Event, Sink};

const SIDES: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// All of a level's belts, which move as one.
#[derive(Debug, Default)]
pub(super) struct Conveyors<W: Word> {
    pub cells: Cells<W>,
    /// The cells that move to each of [`SIDES`].
    heading: [Cells<W>; 4],
    /// The last and the first cell of each belt.
    returns: Vec<(Cells<W>, Cells<W>)>,
}

impl<W: Word> Conveyors<W> {
    pub fn new(belts: &[Vec<Cell>]) -> Self {
        let mut conveyors =
            Self { cells: belts.iter().flatten().copied().collect(), ..Self::default() };
        for belt in belts {
            let belt: Vec<Cells<W>> = belt.iter().copied().map(Cells::at).collect();
            for step in belt.windows(2) {
                for (heading, (right, down)) in conveyors.heading.iter_mut().zip(SIDES) {
                    *heading |= step[0] & step[1].shifted(-right, -down);
                }
            }
            conveyors.returns.extend(belt.last().copied().zip(belt.first().copied()));
        }
        conveyors
    }

    #[inline(always)]
    fn shift(&self, set: Cells<W>) -> Cells<W> {
        let [right, left, down, up] = self.heading.map(|heading| set & heading);
        let stepped = (set - self.cells)
            | right.shifted(1, 0)
            | left.shifted(-1, 0)
            | down.shifted(0, 1)
            | up.shifted(0, -1);
        self.returns
            .iter()
            .fold(stepped, |moved, &(last, first)| moved | first.only_if(set.overlaps(last)))
    }
}

impl<W: Word, S: Sink> Turn<'_, W, S> {
    #[inline(always)]
    pub(super) fn shift_conveyors(&mut self) {
        let conveyors = &self.setup.conveyors;
        let carried = self.state.board.pieces.occupied() & conveyors.cells;
        self.rearrange(carried, |set| conveyors.shift(set));
        self.sink.report(|| {
            Event::Conveyed(
                carried.singles().map(|at| (at.cell(), conveyors.shift(at).cell())).collect(),
            )
        });
    }
}
