//! A board with its refills: the turn that a player sees.

use super::{Board, Combo, Matching, Orb, OrbSet};
use crate::{Cell, Chance};

/// After this many rounds no orb enters until the cascade is over, so that every turn ends.
const REFILLED_ROUNDS: usize = 8;

/// One Match, Clear and Fall.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub combos: Vec<Combo>,
    pub fall: Vec<FallTick>,
    /// The new orbs, where they come to rest.
    pub dealt: Vec<(Cell, Orb)>,
}

/// One cell's worth of falling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FallTick {
    /// Each orb's cell before and after.
    pub steps: Vec<(Cell, Cell)>,
    /// Where a new orb came in from above.
    pub entered: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) board: Board,
    matching: Matching,
    /// The orbs that are dealt: none, or at least [`Self::FEWEST_KINDS`].
    kinds: Vec<Orb>,
    chance: Chance,
}

impl Game {
    /// A new orb can complete a run below it, to its left or to its right; one more kind leaves a
    /// choice that does not.
    pub(super) const FEWEST_KINDS: usize = 4;

    /// Plays on `board`, whose empty cells are first dealt orbs that make no run.
    pub fn new(board: Board, matching: Matching, seed: u64) -> Self {
        Self::dealing(&Orb::ALL, board, matching, seed)
    }

    pub(super) fn dealing(kinds: &[Orb], board: Board, matching: Matching, seed: u64) -> Self {
        let mut game = Self { board, matching, kinds: kinds.to_vec(), chance: Chance::new(seed) };
        game.deal_without_runs(board.cells() - board.occupied());
        game
    }

    /// The same game, in which cleared cells stay empty.
    pub fn without_refills(self) -> Self {
        Self { kinds: Vec::new(), ..self }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn matching(&self) -> Matching {
        self.matching
    }

    /// Whether both cells hold an orb, and they touch at a side or a corner.
    pub fn can_trade(&self, from: Cell, to: Cell) -> bool {
        from.column.abs_diff(to.column).max(from.row.abs_diff(to.row)) == 1
            && [from, to].iter().all(|&cell| self.board.get(cell).is_some())
    }

    /// One step of a drag. Returns whether it could be made.
    pub fn trade(&mut self, from: Cell, to: Cell) -> bool {
        let is_legal = self.can_trade(from, to);
        if is_legal {
            self.board.trade(OrbSet::at(from), OrbSet::at(to));
        }
        is_legal
    }

    /// Ends a drag: clears, drops and refills until no run is left.
    pub fn release(&mut self) -> Vec<Round> {
        let mut rounds = Vec::new();
        loop {
            let combos = self.matching.combos(&self.board);
            if combos.is_empty() {
                return rounds;
            }
            combos.iter().for_each(|combo| self.board.remove(combo.cells));
            let before = self.board;
            while self.board.fall_one_cell().any() {}
            let gaps = (self.board.cells() - self.board.occupied()).only_if(!self.kinds.is_empty());
            if rounds.len() < REFILLED_ROUNDS {
                gaps.singles().for_each(|gap| self.deal(gap, self.kinds.clone()));
            } else if self.matching.marked(&self.board).is_empty() {
                self.deal_without_runs(gaps);
            }
            let dealt = self.board.orbs_in(gaps);
            rounds.push(Round { combos, fall: fall(before, !dealt.is_empty()), dealt });
        }
    }

    fn deal(&mut self, cell: OrbSet, choices: Vec<Orb>) {
        if let Some(&orb) = choices.get(self.chance.below(choices.len() as u32) as usize) {
            self.board.put(cell, orb);
        }
    }

    /// Works upward, so that no orb is yet above the one being chosen.
    fn deal_without_runs(&mut self, gaps: OrbSet) {
        for gap in (0..self.board.rows()).rev().flat_map(|y| (gaps & OrbSet::row(y)).singles()) {
            let is_quiet = |orb: &Orb| {
                let mut board = self.board;
                board.put(gap, *orb);
                !self.matching.marked(&board).overlaps(gap)
            };
            self.deal(gap, self.kinds.iter().copied().filter(is_quiet).collect());
        }
    }
}

/// How the orbs of `board` come to rest, with new ones behind them if it `refills`.
fn fall(mut board: Board, refills: bool) -> Vec<FallTick> {
    let tick = || {
        let falling = board.fall_one_cell();
        let entered = ((board.cells() & OrbSet::row(0)) - board.occupied()).only_if(refills);
        // Any orb will do: only the places matter here.
        board.put(entered, Orb::Heart);
        (falling | entered).any().then(|| FallTick {
            steps: falling.cells().map(|at| (at, Cell::new(at.column, at.row + 1))).collect(),
            entered: entered.to_vec(),
        })
    };
    std::iter::from_fn(tick).collect()
}
