//! Match: finding runs and their groups.

use super::pieces::Pieces;
use crate::bits::{Cells, Word};

/// The runs that lie along one axis, where (`RIGHT`, `DOWN`) is a step along it.
#[derive(Clone, Copy)]
pub(super) struct Lines<W: Word, const RIGHT: i32, const DOWN: i32> {
    /// The cells of runs, each run's last one aside. Cells alone would not tell where one run
    /// ends and the next begins.
    links: Cells<W>,
    /// The cells where three of one run begin.
    triples: Cells<W>,
}

impl<W: Word, const RIGHT: i32, const DOWN: i32> Lines<W, RIGHT, DOWN> {
    #[inline]
    fn of_pairs(pairs: Cells<W>) -> Self {
        let triples = pairs & Self::back(pairs);
        Self { links: triples | Self::on(triples), triples }
    }

    #[inline]
    fn on(cells: Cells<W>) -> Cells<W> {
        cells.shifted(RIGHT, DOWN)
    }

    /// To be masked by cells that have a next one.
    #[inline]
    fn back(cells: Cells<W>) -> Cells<W> {
        cells.wrapped(-RIGHT, -DOWN)
    }

    #[inline]
    pub fn cells(self) -> Cells<W> {
        self.links | Self::on(self.links)
    }

    /// The first cell of each run.
    #[inline]
    pub fn heads(self) -> Cells<W> {
        self.links - Self::on(self.links)
    }

    /// The cells where `length` cells of one run begin.
    #[inline]
    pub fn spanning(self, length: u32) -> Cells<W> {
        (3..length).fold(self.triples, |starts, _| starts & Self::back(starts))
    }

    /// `cells` with their neighbors in the same runs.
    #[inline]
    fn grow(self, cells: Cells<W>) -> Cells<W> {
        cells | Self::on(cells & self.links) | (Self::back(cells) & self.links)
    }

    /// Takes a triple from each run, and returns how many runs had only one.
    #[inline]
    fn shorten(&mut self) -> u32 {
        let longer = self.spanning(4);
        let ended = self.heads() & (self.triples - longer);
        self.triples = longer;
        ended.len()
    }

    /// The cells of each run.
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
    #[inline]
    pub fn find(pieces: &Pieces<W>, with_squares: bool) -> Self {
        let (across, down) = (pieces.alike(1, 0), pieces.alike(0, 1));
        let squares = (across & down & across.wrapped(0, -1)).only_if(with_squares);
        Self { across: Lines::of_pairs(across), down: Lines::of_pairs(down), squares }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        (self.across.triples | self.down.triples | self.squares).is_empty()
    }

    /// The cells of runs and squares.
    #[inline]
    pub fn cells(self) -> Cells<W> {
        self.lined() | squared(self.squares, 1)
    }

    /// The cells of runs alone.
    #[inline]
    pub fn lined(self) -> Cells<W> {
        self.across.cells() | self.down.cells()
    }

    #[inline]
    pub fn crossings(self) -> Cells<W> {
        self.across.cells() & self.down.cells()
    }

    /// The cells where `length` cells of one run begin, along either axis.
    #[inline]
    pub fn spanning(self, length: u32) -> Cells<W> {
        self.across.spanning(length) | self.down.spanning(length)
    }

    /// Some cells of each group that is more than one run of three.
    #[inline]
    pub fn large(self) -> Cells<W> {
        self.spanning(4) | self.crossings() | self.squares
    }

    /// The cells of each run.
    pub fn each(self) -> impl Iterator<Item = Cells<W>> {
        self.across.each().chain(self.down.each())
    }

    /// The sum of [`run_score`] over all runs.
    #[inline]
    pub fn points(self, scores: &[u32]) -> u64 {
        if self.large().is_empty() {
            let runs = (self.across.triples | self.down.triples).len();
            return u64::from(runs) * run_score(scores, 3);
        }
        // One loop for both axes, as the end of each loop is mispredicted.
        let (mut across, mut down) = (self.across, self.down);
        let (mut points, mut length) = (0, 3);
        while (across.triples | down.triples).any() {
            let runs = across.shorten() + down.shorten();
            points += u64::from(runs) * run_score(scores, length);
            length += 1;
        }
        points
    }

    pub fn each_square(self) -> impl Iterator<Item = Cells<W>> {
        self.squares.singles().map(|corner| squared(corner, 1))
    }

    /// The cells of all runs and squares that are joined to `cell` by shared cells.
    #[inline]
    pub fn group(self, cell: Cells<W>) -> Cells<W> {
        // Mostly there is only one run, or only one square.
        if self.across.heads().len() + self.down.heads().len() + self.squares.len() == 1 {
            return self.cells();
        }
        cell.spread(|group| {
            let touched = self.squares & squared(group, -1);
            self.down.grow(self.across.grow(group)) | squared(touched, 1)
        })
    }
}

/// The last of `scores` serves all longer runs.
#[inline]
pub(super) fn run_score(scores: &[u32], length: u32) -> u64 {
    scores.get(length as usize - 3).or(scores.last()).map_or(0, |&score| score.into())
}

/// Each cell grown to a 2×2 square: right and down if `way` is 1, left and up if it is -1.
#[inline]
fn squared<W: Word>(cells: Cells<W>, way: i32) -> Cells<W> {
    let wide = cells | cells.shifted(way, 0);
    wide | wide.shifted(0, way)
}
