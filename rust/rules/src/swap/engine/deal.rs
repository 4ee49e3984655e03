//! Choosing the colors of new pieces.

use arrayvec::ArrayVec;

use super::{Turn, apart};
use crate::bits::{Cells, Word};
use crate::swap::{Color, Event, Palette, Sink};

/// The least likely legal swap turns up in 1 deal of 50, so this many tries miss it once in 10⁹.
const DEAL_TRIES: u32 = 1024;
/// How often the dealt pieces that lie in runs are dealt again.
const REPAIRS: u32 = 32;

type Colors = ArrayVec<Color, { Color::ALL.len() }>;

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// Deals the `blanks` that have fallen in.
    #[inline(always)]
    pub(super) fn refill(&mut self, blanks: Cells<W>, avoid_runs: bool) {
        self.paint(blanks);
        if avoid_runs {
            self.break_runs(blanks, self.enough_colors());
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
            // Fixed pieces can rule out each of the level's colors for a cell, but never six.
            let has_no_run = self.break_runs(cells, self.enough_colors())
                || self.break_runs(cells, self.state.palette.and(Palette::default()));
            if has_no_run && !self.legal_swaps().is_empty() {
                return true;
            }
        }
        false
    }

    /// Those that are dealt, and the level's too if a script has left too few to avoid runs with.
    fn enough_colors(&self) -> Palette {
        let palette = self.state.palette;
        if palette.count() < Palette::FEWEST {
            palette.and(self.setup.level.colors)
        } else {
            palette
        }
    }

    #[inline(always)]
    pub(super) fn paint(&mut self, blanks: Cells<W>) {
        let (colors, state) = (self.state.palette.plain_count(), &mut *self.state);
        if colors == 0 {
            return self.apart(move |turn| turn.paint_by_weights(blanks));
        }
        for at in blanks.singles() {
            state.board.pieces.paint_usual(at, state.chance.below(colors));
        }
    }

    #[cold]
    fn paint_by_weights(&mut self, blanks: Cells<W>) {
        for at in blanks.singles() {
            let color = self.state.palette.draw(&mut self.state.chance);
            self.state.board.pieces.paint(at, color);
        }
    }

    /// Recolors those of `cells` that lie in runs, with any of `colors` as likely as the others.
    /// Returns whether the board is left with no run.
    #[inline]
    fn break_runs(&mut self, cells: Cells<W>, colors: Palette) -> bool {
        apart!(self => repair(cells, colors))
    }

    #[inline(always)]
    fn repair(&mut self, cells: Cells<W>, colors: Palette) -> bool {
        let colors: Colors = colors.iter().collect();
        for _ in 0..REPAIRS {
            let offenders = self.runs().cells() & cells;
            if offenders.is_empty() {
                break;
            }
            self.state.board.pieces.unpaint(offenders);
            for at in offenders.singles() {
                self.paint_unmatched(at, colors.clone());
            }
        }
        self.runs().is_empty()
    }

    /// Gives a blank a color that completes no run, if there is one.
    #[inline(always)]
    fn paint_unmatched(&mut self, at: Cells<W>, mut untried: Colors) {
        while !untried.is_empty() {
            let color = untried.swap_remove(self.state.chance.below(untried.len() as u32) as usize);
            self.state.board.pieces.unpaint(at);
            self.state.board.pieces.paint(at, color);
            if !self.runs().cells().overlaps(at) {
                return;
            }
        }
    }
}
