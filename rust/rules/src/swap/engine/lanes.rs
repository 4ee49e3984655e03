//! The ways that pieces fall on a level's ground.

use crate::bits::{Cells, Word};
use crate::swap::Ground;

/// Each cell falls into at most one other, and is fed by at most one, so the cells form lanes.
#[derive(Debug)]
pub(super) struct Lanes<W: Word> {
    /// The holes that pieces pass over.
    gaps: Cells<W>,
    /// The cells and gaps that lead straight down.
    open: Cells<W>,
    pub entrances: Cells<W>,
    portals: Vec<(Cells<W>, Cells<W>)>,
    /// The top cells of columns, if nothing else feeds them.
    pub tops: Cells<W>,
    /// The cells from which a piece may slide down to the right.
    pub right_slides: Cells<W>,
    pub left_slides: Cells<W>,
}

impl<W: Word> Lanes<W> {
    pub fn new(cells: Cells<W>, ground: &Ground) -> Self {
        let portals: Vec<_> =
            ground.portals.iter().map(|&(from, to)| (Cells::at(from), Cells::at(to))).collect();
        let entrances: Cells<W> = ground.portals.iter().map(|&(from, _)| from).collect();
        let spawners = ground.spawners.iter().map(|spawner| spawner.cell);
        let lidded: Cells<W> = ground.portals.iter().map(|&(_, to)| to).chain(spawners).collect();
        let below_any = cells.flooded_down(Cells::ALL);
        let gaps = (cells.flooded_up(Cells::ALL) & below_any) - cells;
        let mut lanes = Self {
            gaps,
            open: ((cells - lidded).flooded_up(gaps).shifted(0, -1) & (cells | gaps)) - entrances,
            entrances,
            portals,
            tops: cells - below_any.shifted(0, 1) - lidded,
            right_slides: cells & cells.shifted(-1, -1),
            left_slides: cells & cells.shifted(1, -1),
        };
        if entrances.any() {
            lanes.drop_circling_slides(cells);
        }
        lanes
    }

    /// `empty` with the unbroken queues of `movable` that lead into it.
    #[inline]
    pub fn upstream(&self, empty: Cells<W>, movable: Cells<W>) -> Cells<W> {
        let through = (movable | self.gaps) & self.open;
        let jumps = self.portals.iter().map(|&(entrance, exit)| (exit, entrance & movable));
        flood(empty, |cells| cells.flooded_up(through), jumps)
    }

    /// `stops` with the unbroken stretches of `empty` that follow them.
    #[inline]
    pub fn downstream(&self, stops: Cells<W>, empty: Cells<W>) -> Cells<W> {
        let through = (empty | self.gaps) & self.open.shifted(0, 1);
        let jumps = self.portals.iter().map(|&(entrance, exit)| (entrance, exit & empty));
        flood(stops, |cells| cells.flooded_down(through), jumps)
    }

    /// Each cell moved to the next of its lane, which must exist.
    #[inline]
    pub fn advance(&self, cells: Cells<W>) -> Cells<W> {
        let dropped = self.lower(cells - self.entrances, Cells::FULL);
        self.portals.iter().fold(dropped, |moved, &(entrance, exit)| {
            moved | exit.only_if(cells.overlaps(entrance))
        })
    }

    /// `set` with those of its cells advanced that are `falling`, which are no portal's entrance.
    #[inline]
    pub fn lower(&self, set: Cells<W>, falling: Cells<W>) -> Cells<W> {
        set.dropped(falling, self.gaps)
    }

    /// Keeps only slides that cannot bring a piece back to where it was, so that falling ends.
    fn drop_circling_slides(&mut self, cells: Cells<W>) {
        let (right, left) =
            (std::mem::take(&mut self.right_slides), std::mem::take(&mut self.left_slides));
        let mut in_reading_order = cells.to_vec();
        in_reading_order.sort_unstable();
        for at in in_reading_order.into_iter().map(Cells::at) {
            let is_safe = |lanes: &Self, side| !lanes.reachable(at.shifted(side, 1)).overlaps(at);
            self.right_slides |= (at & right).only_if(is_safe(self, 1));
            self.left_slides |= (at & left).only_if(is_safe(self, -1));
        }
    }

    fn reachable(&self, from: Cells<W>) -> Cells<W> {
        from.spread(|cells| {
            let slid = (cells & self.right_slides).shifted(1, 1)
                | (cells & self.left_slides).shifted(-1, 1);
            cells | slid | self.advance(cells & (self.open | self.entrances))
        })
    }
}

/// Floods along columns, and on from the second cell of each jump whose first is reached.
#[inline]
fn flood<W: Word>(
    seeds: Cells<W>,
    along_columns: impl Fn(Cells<W>) -> Cells<W>,
    jumps: impl Iterator<Item = (Cells<W>, Cells<W>)> + Clone,
) -> Cells<W> {
    let mut reached = seeds;
    loop {
        reached = along_columns(reached);
        let landed =
            jumps.clone().fold(reached, |all, (from, to)| all | to.only_if(reached.overlaps(from)));
        if landed == reached {
            return reached;
        }
        reached = landed;
    }
}
