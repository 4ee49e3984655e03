//! Match: finding runs and their groups.

use super::pieces::Pieces;
use crate::bits::{Cells, Word};

/// The runs that lie along one axis, where (`RIGHT`, `DOWN`) is a step along it.
#[derive(Clone, Copy)]
pub(super) struct Lines<W: Word, const RIGHT: i32, const DOWN: i32> {
    /// The cells of runs, each run's last one aside. Cells alone would not tell where one run
    /// ends and the next begins.
    links: Cells<W>,
}

impl<W: Word, const RIGHT: i32, const DOWN: i32> Lines<W, RIGHT, DOWN> {
    #[inline(always)]
    fn find(pieces: &Pieces<W>) -> Self {
        let pairs = pieces.alike(RIGHT, DOWN);
        let triples = pairs & Self::back(pairs);
        Self { links: triples | Self::on(triples) }
    }

    #[inline(always)]
    fn on(cells: Cells<W>) -> Cells<W> {
        cells.shifted(RIGHT, DOWN)
    }

    #[inline(always)]
    fn back(cells: Cells<W>) -> Cells<W> {
        cells.shifted(-RIGHT, -DOWN)
    }

    #[inline(always)]
    pub fn cells(self) -> Cells<W> {
        self.links | Self::on(self.links)
    }

    /// The first cell of each run.
    #[inline(always)]
    pub fn heads(self) -> Cells<W> {
        self.links - Self::on(self.links)
    }

    /// The cells where `length` cells of one run begin.
    #[inline(always)]
    pub fn spanning(self, length: u32) -> Cells<W> {
        (2..length).fold(self.links, |starts, _| starts & Self::back(starts))
    }

    /// `cells` with their neighbors in the same runs.
    #[inline(always)]
    fn grow(self, cells: Cells<W>) -> Cells<W> {
        cells | Self::on(cells & self.links) | (Self::back(cells) & self.links)
    }

    /// The cells of each run.
    #[inline(always)]
    pub fn each(self) -> impl Iterator<Item = Cells<W>> {
        self.heads().singles().map(move |head| spread(head, |run| self.grow(run)))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Runs<W: Word> {
    pub across: Lines<W, 1, 0>,
    pub down: Lines<W, 0, 1>,
}

impl<W: Word> Runs<W> {
    #[inline(always)]
    pub fn find(pieces: &Pieces<W>) -> Self {
        Self { across: Lines::find(pieces), down: Lines::find(pieces) }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        (self.across.links | self.down.links).is_empty()
    }

    #[inline(always)]
    pub fn cells(self) -> Cells<W> {
        self.across.cells() | self.down.cells()
    }

    #[inline(always)]
    pub fn crossings(self) -> Cells<W> {
        self.across.cells() & self.down.cells()
    }

    /// The cells where `length` cells of one run begin, along either axis.
    #[inline(always)]
    pub fn spanning(self, length: u32) -> Cells<W> {
        self.across.spanning(length) | self.down.spanning(length)
    }

    /// The cells of each run.
    #[inline(always)]
    pub fn each(self) -> impl Iterator<Item = Cells<W>> {
        self.across.each().chain(self.down.each())
    }

    /// The cells of all runs that are joined to `cell` by shared cells.
    pub fn group(self, cell: Cells<W>) -> Cells<W> {
        spread(cell, |group| self.down.grow(self.across.grow(group)))
    }
}

/// Applies `grow` until it adds nothing.
#[inline(always)]
fn spread<W: Word>(mut cells: Cells<W>, grow: impl Fn(Cells<W>) -> Cells<W>) -> Cells<W> {
    loop {
        let grown = grow(cells);
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}
