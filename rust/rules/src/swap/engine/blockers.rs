//! What wears blockers down, and what they do after a move.

use super::Turn;
use crate::bits::{Cells, Word};
use crate::swap::{Blocker, Event, Sink, Target};

/// For each layer, moss or vine that is removed.
const BLOCKER_POINTS: u64 = 20;
const ACORN_POINTS: u64 = 200;

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// A round's effect on all but the pieces that it has `cleared`. Returns its points.
    #[inline(always)]
    pub(super) fn wear_down(&mut self, matched: Cells<W>, hit: Cells<W>, cleared: Cells<W>) -> u64 {
        let shaken = matched.grown() | hit;
        let mut worn = 0;
        for blocker in Blocker::ALL {
            let board = &mut self.state.board;
            let (cells, target) = match blocker {
                Blocker::Ice => (board.ice.count_down(cleared), Some(Target::Ice)),
                Blocker::Crate => (board.crates.count_down(shaken), Some(Target::Crates)),
                Blocker::Moss => (board.moss.take(shaken), Some(Target::Moss)),
                Blocker::Vine => (board.vines.take(hit), None),
            };
            if cells.any() {
                let count = u64::from(cells.len());
                worn += count;
                target.into_iter().for_each(|target| self.state.tally.add(target, count));
                self.sink.report(|| Event::Worn(blocker, cells.to_vec()));
            }
        }

        let collected = self.acorns_at_exits();
        if collected.any() {
            self.state.board.pieces.remove(collected);
            self.state.tally.add(Target::Acorns, collected.len().into());
            self.sink.report(|| Event::Collected(collected.to_vec()));
        }
        worn * BLOCKER_POINTS + u64::from(collected.len()) * ACORN_POINTS
    }

    #[inline(always)]
    pub(super) fn acorns_at_exits(&self) -> Cells<W> {
        self.state.board.acorns() & self.setup.exits
    }

    pub(super) fn spread_moss(&mut self) {
        let board = &self.state.board;
        let spared = board.countdowns.nonzero() | self.setup.conveyors.cells;
        let prey = (board.moss.grown() & board.loose_plain()) - spared;
        if prey.any() {
            let at = self.pick(prey);
            let board = &mut self.state.board;
            self.sink.report(|| Event::MossSpread {
                from: (at.grown() & board.moss).cell(),
                to: at.cell(),
            });
            board.pieces.remove(at);
            board.moss |= at;
            self.state.tally.grow_moss();
        }
    }

    /// Returns whether one has reached 0.
    pub(super) fn tick_countdowns(&mut self) -> bool {
        let board = &mut self.state.board;
        if board.countdowns.count_down(Cells::ALL).any() {
            self.sink.report(|| Event::Ticked(board.list_countdowns()));
        }
        board.countdowns.equal_to(1).any()
    }
}
