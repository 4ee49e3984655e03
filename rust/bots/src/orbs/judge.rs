//! How promising a position is.
//!
//! Combos count most. What tells positions with equal combos apart is what they leave: orbs that
//! could still make a run should lie in few columns, near each other and near the held orb. Rows
//! matter little, as orbs fall. The weights were fitted on random 6×5 boards.

use matchthree_rules::orbs::{Board, Matching, Orb, OrbSet};

const COMBO: i32 = -100;
/// For a combo that needs a fall first, and is easily undone.
const CHAINED: i32 = 13;
/// For a combo that is out of reach, as its orbs went into runs longer than need be.
const WASTED: i32 = 200;
/// For leftovers that would make a run, by how many columns they lie apart.
const APART: [i32; 8] = [0, 18, 42, 81, 126, 177, 234, 297];
/// For two leftovers side by side.
const PAIR: i32 = -24;
/// For each column that all the leftovers span.
const SPREAD: i32 = 21;
/// For each column from the held orb to the farthest leftover.
const REACH: i32 = 13;
/// For each side on which a run meets a leftover.
const RAGGED: i32 = 8;

#[derive(Clone, Copy)]
pub struct Verdict {
    /// In all rounds.
    pub combos: u32,
    /// Lower is better.
    pub cost: i32,
    /// The cells that clear in the first round.
    pub runs: OrbSet,
}

pub struct Judge {
    matching: Matching,
    bound: u32,
}

impl Judge {
    pub fn new(board: &Board, matching: Matching) -> Self {
        Self { matching, bound: matching.bound(board) }
    }

    /// No position has more combos.
    pub fn bound(&self) -> u32 {
        self.bound
    }

    #[inline]
    pub fn weigh(&self, board: Board, held: OrbSet) -> Verdict {
        // A constant length lets the compiler drop the divisions and unroll the loops.
        match self.matching.min_run() {
            2 => self.weigh_for::<2>(board, held),
            3 => self.weigh_for::<3>(board, held),
            _ => self.weigh_for::<4>(board, held),
        }
    }

    #[inline]
    fn weigh_for<const MIN_RUN: usize>(&self, mut board: Board, held: OrbSet) -> Verdict {
        let (direct, runs) = self.matching.play_round(&mut board).unwrap_or_default();
        let mut combos = direct;
        while let Some((more, _)) = self.matching.play_round(&mut board) {
            combos += more;
        }

        let mut left = Leftovers::default();
        for orb in Orb::ALL {
            left.add(board.of(orb), MIN_RUN);
        }
        let ragged = (runs ^ runs.shifted(1, 0)) & board.cells() & board.cells().shifted(1, 0);
        let mut cost = left.cost
            + COMBO * combos as i32
            + CHAINED * (combos - direct) as i32
            + WASTED * (self.bound - combos - left.runs) as i32
            + PAIR * (board.alike(1, 0) & left.useful).len() as i32
            + RAGGED * ragged.len() as i32;
        if left.runs > 0 {
            let (first, last) = (i32::from(left.first_column), i32::from(left.last_column));
            let held = i32::from(held.cell().column);
            cost += SPREAD * (last - first) + REACH * (held - first).max(last - held);
        }
        Verdict { combos, cost, runs }
    }
}

/// The runs that the orbs left on a board could still make.
struct Leftovers {
    runs: u32,
    cost: i32,
    /// The orbs of the colors that have enough for a run.
    useful: OrbSet,
    first_column: u8,
    last_column: u8,
}

impl Default for Leftovers {
    fn default() -> Self {
        Self { runs: 0, cost: 0, useful: OrbSet::NONE, first_column: u8::MAX, last_column: 0 }
    }
}

impl Leftovers {
    /// Shares out one color's orbs into runs from left to right, leaving out the spare ones at
    /// whichever end is best.
    #[inline(always)]
    fn add(&mut self, orbs: OrbSet, min_run: usize) {
        if orbs.nth(min_run as u32 - 1).is_empty() {
            return;
        }
        let (mut columns, mut count) = ([0; 64], 0);
        for cell in orbs.cells() {
            columns[count % 64] = cell.column;
            count += 1;
        }
        let used = count - count % min_run;
        let cost = |share: &[u8]| -> i32 {
            let apart = |run: &[u8]| APART[usize::from(run[min_run - 1] - run[0]) % APART.len()];
            share.chunks_exact(min_run).map(apart).sum()
        };
        let shares = columns[..count].windows(used).map(|it| (cost(it), it[0], it[used - 1]));
        if let Some((cost, first, last)) = shares.min_by_key(|&(cost, ..)| cost) {
            self.runs += (count / min_run) as u32;
            self.cost += cost;
            self.useful |= orbs;
            self.first_column = self.first_column.min(first);
            self.last_column = self.last_column.max(last);
        }
    }
}
