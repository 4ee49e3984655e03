//! Runs, and how they group into combos.

use std::ops::RangeInclusive;

use super::{Board, Orb, OrbSet};

/// What makes two runs of one color a single combo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grouping {
    /// They touch, or are joined by other orbs of their color.
    #[default]
    Connected,
    /// They touch.
    Matched,
}

impl Grouping {
    pub const ALL: [Self; 2] = [Self::Connected, Self::Matched];

    pub fn name(self) -> &'static str {
        ["connected", "matched"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combo {
    pub orb: Orb,
    /// The orbs that it clears.
    pub cells: OrbSet,
}

/// The rules for what clears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matching {
    min_run: u8,
    grouping: Grouping,
}

impl Default for Matching {
    fn default() -> Self {
        Self { min_run: 3, grouping: Grouping::default() }
    }
}

impl Matching {
    pub const MIN_RUNS: RangeInclusive<u8> = 2..=4;

    /// `None` if `min_run` is not in [`Self::MIN_RUNS`].
    pub fn new(min_run: u8, grouping: Grouping) -> Option<Self> {
        Self::MIN_RUNS.contains(&min_run).then_some(Self { min_run, grouping })
    }

    #[inline]
    pub fn min_run(self) -> u8 {
        self.min_run
    }

    pub fn grouping(self) -> Grouping {
        self.grouping
    }

    /// The orbs that lie in a run.
    pub fn marked(self, board: &Board) -> OrbSet {
        Links::of(board).runs(self.min_run)
    }

    /// The combos of one round, from the bottom row up and then from the left.
    pub fn combos(self, board: &Board) -> Vec<Combo> {
        let links = Links::of(board);
        let marked = links.runs(self.min_run);
        let (joined, links) = self.joined(links, marked);
        let combo =
            |region: OrbSet| Some(Combo { orb: board.get(region.cell())?, cells: region & marked });
        let mut combos: Vec<Combo> = links.regions(joined).filter_map(combo).collect();
        combos.sort_by_key(|combo| combo.cells.cells().map(|at| (!at.row, at.column)).min());
        combos
    }

    /// Plays one round with no new orbs. Returns how many combos it had and the cells that they
    /// were in, or `None` if the board is at rest.
    #[inline(always)]
    pub fn play_round(self, board: &mut Board) -> Option<(u32, OrbSet)> {
        let links = Links::of(board);
        let marked = links.runs(self.min_run);
        if marked.is_empty() {
            return None;
        }
        let (joined, links) = self.joined(links, marked);
        board.remove(marked);
        while board.fall_one_cell().any() {}
        Some((links.count_regions(joined), marked))
    }

    /// The combos of all rounds, with no new orbs.
    pub fn total(self, mut board: Board) -> u32 {
        std::iter::from_fn(|| self.play_round(&mut board)).map(|(combos, _)| combos).sum()
    }

    /// No order of these orbs makes more combos than this, with no new ones.
    pub fn bound(self, board: &Board) -> u32 {
        if self.min_run > board.columns().max(board.rows()) {
            return 0;
        }
        Orb::ALL.iter().map(|&orb| board.of(orb).len() / u32::from(self.min_run)).sum()
    }

    /// The orbs that hold combos together, and the links among them.
    #[inline]
    fn joined(self, links: Links, marked: OrbSet) -> (OrbSet, Links) {
        let joined = match self.grouping {
            Grouping::Connected => links.flood(marked),
            Grouping::Matched => marked,
        };
        (joined, links.among(joined))
    }
}

/// The orbs that are like their neighbor to the right, and those like the one below.
#[derive(Clone, Copy)]
struct Links {
    right: OrbSet,
    down: OrbSet,
}

impl Links {
    #[inline]
    fn of(board: &Board) -> Self {
        Self { right: board.alike(1, 0), down: board.alike(0, 1) }
    }

    #[inline]
    fn among(self, cells: OrbSet) -> Self {
        Self {
            right: self.right & cells & cells.shifted(-1, 0),
            down: self.down & cells & cells.shifted(0, -1),
        }
    }

    #[inline]
    fn runs(self, min_run: u8) -> OrbSet {
        let along = |links: OrbSet, right: i32, down: i32| {
            let shortened = |starts: OrbSet| starts & starts.shifted(-right, -down);
            let lengthened = |run: OrbSet| run | run.shifted(right, down);
            lengthened(match min_run {
                2 => links,
                3 => lengthened(shortened(links)),
                _ => lengthened(lengthened(shortened(shortened(links)))),
            })
        };
        along(self.right, 1, 0) | along(self.down, 0, 1)
    }

    /// `cells` with all that is linked to them.
    #[inline]
    fn flood(self, mut cells: OrbSet) -> OrbSet {
        loop {
            let grown = cells
                | (cells & self.right).shifted(1, 0)
                | (cells & self.down).shifted(0, 1)
                | (cells.shifted(-1, 0) & self.right)
                | (cells.shifted(0, -1) & self.down);
            if grown == cells {
                return cells;
            }
            cells = grown;
        }
    }

    #[inline]
    fn regions(self, mut cells: OrbSet) -> impl Iterator<Item = OrbSet> {
        std::iter::from_fn(move || {
            let region = cells.any().then(|| self.flood(cells.first()))?;
            cells -= region;
            Some(region)
        })
    }

    #[inline]
    fn count_regions(self, cells: OrbSet) -> u32 {
        // If no cell hangs on both its left and its upper neighbor, each region is a tree with one
        // root, which hangs on neither.
        let (on_left, on_upper) = (self.right.shifted(1, 0), self.down.shifted(0, 1));
        if on_left.overlaps(on_upper) {
            self.regions(cells).count() as u32
        } else {
            (cells - on_left - on_upper).len()
        }
    }
}
