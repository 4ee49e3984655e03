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
        self.heads().singles().map(move |head| head.spread(|run| self.grow(run)))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Runs<W: Word> {
    pub across: Lines<W, 1, 0>,
    pub down: Lines<W, 0, 1>,
    /// The top left cell of each 2×2 square of one color, in levels where those match.
    pub squares: Cells<W>,
}

impl<W: Word> Runs<W> {
    #[inline(always)]
    pub fn find(pieces: &Pieces<W>, with_squares: bool) -> Self {
        let squares = if with_squares {
            pieces.alike(1, 0) & pieces.alike(0, 1) & pieces.alike(1, 1)
        } else {
            Cells::NONE
        };
        Self { across: Lines::find(pieces), down: Lines::find(pieces), squares }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        (self.across.links | self.down.links | self.squares).is_empty()
    }

    /// The cells of runs and squares.
    #[inline(always)]
    pub fn cells(self) -> Cells<W> {
        self.lined() | squared(self.squares, 1)
    }

    /// The cells of runs alone.
    #[inline(always)]
    pub fn lined(self) -> Cells<W> {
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

    /// The sum of [`run_score`] over all runs.
    #[inline(always)]
    pub fn points(self, scores: &[u32]) -> u64 {
        // A run of three has two links, and most rounds have no longer one.
        if self.spanning(4).is_empty() && self.crossings().is_empty() {
            return u64::from((self.across.links | self.down.links).len() / 2)
                * run_score(scores, 3);
        }
        self.each().map(|run| run_score(scores, run.len())).sum()
    }

    pub fn each_square(self) -> impl Iterator<Item = Cells<W>> {
        self.squares.singles().map(|corner| squared(corner, 1))
    }

    /// The cells of all runs and squares that are joined to `cell` by shared cells.
    pub fn group(self, cell: Cells<W>) -> Cells<W> {
        cell.spread(|group| {
            let touched = self.squares & squared(group, -1);
            self.down.grow(self.across.grow(group)) | squared(touched, 1)
        })
    }
}

/// The last of `scores` serves all longer runs.
#[inline(always)]
pub(super) fn run_score(scores: &[u32], length: u32) -> u64 {
    scores.get(length as usize - 3).or(scores.last()).map_or(0, |&score| score.into())
}

/// Each cell grown to a 2×2 square: right and down if `way` is 1, left and up if it is -1.
#[inline(always)]
fn squared<W: Word>(cells: Cells<W>, way: i32) -> Cells<W> {
    let wide = cells | cells.shifted(way, 0);
    wide | wide.shifted(0, way)
}
