//! A beam search: all routes grow one step at a time, and only the most promising are kept.

use matchthree_rules::orbs::{Board, Direction, Matching, OrbSet, Route};

use super::fingerprint::fingerprint;
use super::judge::Judge;

/// The cost of being one of many routes with the same runs and the held orb in the same cell, for
/// each doubling of the better ones. Without it, a beam fills up with one idea that may not work.
const CROWDED: i32 = 30;

/// How much a search may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// How many routes are kept. More take longer, and find shorter ones.
    pub width: u32,
    pub max_steps: u32,
}

impl Effort {
    pub const MAX_WIDTH: u32 = 1_000_000;
}

impl Default for Effort {
    fn default() -> Self {
        Self { width: 6000, max_steps: 250 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    pub route: Route,
    /// In all rounds, with no new orbs.
    pub combos: u32,
}

/// Seeks the most combos, then the shortest route. The result does not depend on the platform, nor
/// on how the work is cut into slices.
pub fn solve(board: &Board, matching: Matching, effort: Effort) -> Solution {
    let mut solver = Solver::new(board, matching, effort);
    while !solver.advance(usize::MAX) {}
    solver.solution()
}

/// The end of a route.
#[derive(Clone, Copy)]
struct Tip {
    board: Board,
    held: OrbSet,
}

/// A route of the beam with one more step.
#[derive(Clone, Copy)]
struct Branch {
    parent: u32,
    step: Direction,
}

/// A branch that hopes for a place in the beam.
#[derive(Clone, Copy)]
struct Candidate {
    branch: Branch,
    /// A hash of what its crowd has in common.
    crowd: u32,
}

/// A search that can be run a slice at a time.
pub struct Solver {
    judge: Judge,
    effort: Effort,
    starts: OrbSet,
    beam: Vec<Tip>,
    /// How many of the beam have branched.
    grown: usize,
    candidates: Vec<Candidate>,
    /// Each candidate's cost in the upper half and its index in the lower, so that no two tie.
    ranking: Vec<i64>,
    /// For each step so far, where each route of the beam came from.
    history: Vec<Vec<Branch>>,
    /// Hashes of positions that have been reached. A newer one may push out an older.
    seen: Vec<u32>,
    best: Solution,
    is_done: bool,
}

impl Solver {
    pub fn new(board: &Board, matching: Matching, effort: Effort) -> Self {
        let effort = Effort { width: effort.width.clamp(1, Effort::MAX_WIDTH), ..effort };
        let (judge, starts) = (Judge::new(board, matching), board.occupied());
        let best = Solution { route: Route::default(), combos: matching.total(*board) };
        Self {
            is_done: best.combos == judge.bound() || effort.max_steps == 0,
            judge,
            effort,
            starts,
            beam: starts.singles().map(|held| Tip { board: *board, held }).collect(),
            grown: 0,
            candidates: Vec::new(),
            ranking: Vec::new(),
            history: Vec::new(),
            seen: vec![0; (effort.width as usize * 16).next_power_of_two()],
            best,
        }
    }

    /// Grows up to `routes` routes by a step. Returns whether the search is over.
    pub fn advance(&mut self, routes: usize) -> bool {
        let end = self.grown.saturating_add(routes).min(self.beam.len());
        while self.grown < end && !self.is_done {
            self.branch(self.grown);
            self.grown += 1;
        }
        if self.grown == self.beam.len() && !self.is_done {
            self.prune();
        }
        self.is_done
    }

    /// The best so far.
    pub fn solution(&self) -> Solution {
        self.best.clone()
    }

    fn branch(&mut self, parent: usize) {
        let from = self.beam[parent];
        for step in Direction::ALL {
            let tip = from.after(step);
            if !tip.held.overlaps(self.starts) || !self.is_new(&tip) {
                continue;
            }
            let verdict = self.judge.weigh(tip.board, tip.held);
            let branch = Branch { parent: parent as u32, step };
            self.ranking.push(i64::from(verdict.cost) << 32 | self.candidates.len() as i64);
            let crowd = fingerprint((verdict.runs, tip.held)) as u32;
            self.candidates.push(Candidate { branch, crowd });
            if verdict.combos > self.best.combos {
                self.best = Solution { route: self.trace(branch), combos: verdict.combos };
                self.is_done |= verdict.combos == self.judge.bound();
            }
        }
    }

    #[inline]
    fn is_new(&mut self, tip: &Tip) -> bool {
        let hash = fingerprint((tip.board, tip.held));
        let (slot, tag) = (hash as usize & (self.seen.len() - 1), (hash >> 32) as u32);
        std::mem::replace(&mut self.seen[slot], tag) != tag
    }

    /// Makes the best candidates the new beam.
    fn prune(&mut self) {
        let width = self.effort.width as usize;
        let candidate = |rank: i64| self.candidates[rank as u32 as usize];
        let mut crowds = vec![0_u32; (width * 4).next_power_of_two()];
        let slots = crowds.len();
        self.ranking.sort_unstable();
        for rank in &mut self.ranking {
            let crowd = &mut crowds[candidate(*rank).crowd as usize & (slots - 1)];
            *crowd += 1;
            *rank += i64::from(CROWDED * crowd.ilog2() as i32) << 32;
        }
        self.ranking.sort_unstable();
        let best = self.ranking.drain(..).take(width);
        let kept: Vec<Branch> = best.map(|rank| candidate(rank).branch).collect();
        self.candidates.clear();
        self.beam = kept.iter().map(|it| self.beam[it.parent as usize].after(it.step)).collect();
        self.grown = 0;
        self.history.push(kept);

        // The bound may be out of reach. By now a route has had time to cross every cell.
        let is_stuck =
            self.history.len() > self.best.route.steps.len() + self.starts.len() as usize;
        self.is_done = is_stuck
            || self.beam.is_empty()
            || self.history.len() >= self.effort.max_steps as usize;
    }

    fn trace(&self, mut branch: Branch) -> Route {
        let mut steps = vec![branch.step];
        for earlier in self.history.iter().rev() {
            branch = earlier[branch.parent as usize];
            steps.push(branch.step);
        }
        steps.reverse();
        Route { start: self.starts.nth(branch.parent).cell(), steps }
    }
}

impl Tip {
    #[inline]
    fn after(mut self, step: Direction) -> Self {
        let next = step.moved(self.held);
        self.board.trade(self.held, next);
        Self { board: self.board, held: next }
    }
}
