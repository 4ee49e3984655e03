//! Choosing the colors of new pieces.

use super::{Turn, apart};
use crate::bits::{Cells, Word};
use crate::swap::{Color, Event, Sink};

/// The least likely legal swap turns up in 1 deal of 50, so this many tries miss it once in 10⁹.
const DEAL_TRIES: u32 = 1024;
/// How often the dealt pieces that lie in runs are dealt again.
const REPAIRS: u32 = 32;

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// Deals the blanks that have fallen in.
    #[inline]
    pub(super) fn refill(&mut self, avoid_runs: bool) {
        let blanks = self.state.board.pieces.blanks();
        self.paint(blanks);
        if avoid_runs {
            self.break_runs(blanks, self.setup.level.colors.into());
        }
        self.sink.report(|| Event::Dealt(self.state.board.pieces.list(blanks)));
    }

    /// Deals the pieces in `cells` anew, with no run and, if it finds one, a legal swap.
    #[inline(always)]
    pub(super) fn deal(&mut self, cells: Cells<W>) -> bool {
        let tries = if cells.any() { DEAL_TRIES } else { 1 };
        for _ in 0..tries {
            self.state.board.pieces.unpaint(cells);
            self.paint(cells);
            // Fixed pieces can rule out each of the level's colors for a cell, but never all six.
            let has_no_run = self.break_runs(cells, self.setup.level.colors.into())
                || self.break_runs(cells, Color::ALL.len() as u32);
            if has_no_run && !self.legal_swaps().is_empty() {
                return true;
            }
        }
        false
    }

    #[inline]
    fn paint(&mut self, blanks: Cells<W>) {
        let (colors, state) = (self.setup.level.colors.into(), &mut *self.state);
        let (mut dealt, mut chance) = ([Cells::NONE; Color::ALL.len()], state.chance.clone());
        for at in blanks.singles() {
            dealt[chance.below(colors) as usize] |= at;
        }
        for color in Color::ALL {
            state.board.pieces.paint(dealt[color as usize], color as u32);
        }
        state.chance = chance;
    }

    /// Recolors those of `cells` that lie in runs, from the first `colors`. Returns whether the
    /// board is left with no run.
    #[inline]
    fn break_runs(&mut self, cells: Cells<W>, colors: u32) -> bool {
        apart!(self => repair(cells, colors))
    }

    #[inline(always)]
    fn repair(&mut self, cells: Cells<W>, colors: u32) -> bool {
        for _ in 0..REPAIRS {
            let offenders = self.runs().cells() & cells;
            if offenders.is_empty() {
                break;
            }
            self.state.board.pieces.unpaint(offenders);
            for at in offenders.singles() {
                self.paint_unmatched(at, colors);
            }
        }
        self.runs().is_empty()
    }

    /// Gives a blank a color that completes no run, if there is one.
    #[inline]
    fn paint_unmatched(&mut self, at: Cells<W>, colors: u32) {
        let mut untried = [0, 1, 2, 3, 4, 5];
        for left in (1..=colors).rev() {
            let pick = self.state.chance.below(left) as usize;
            self.state.board.pieces.unpaint(at);
            self.state.board.pieces.paint(at, untried[pick]);
            if !self.runs().cells().overlaps(at) {
                return;
            }
            untried[pick] = untried[left as usize - 1];
        }
    }
}
