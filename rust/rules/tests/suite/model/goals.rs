//! Counts and goals. What "all" still lacks is found by looking at the board.

use matchthree_rules::Cell;
use matchthree_rules::swap::{ElementId, ElementKind, Goal, Pace, Target, Thing, Token};

use super::Model;
use super::board::Board;

/// The blocks that come out of `thing`, one after the other.
pub fn hidden(board: &Board, thing: Thing) -> impl Iterator<Item = Thing> {
    let left = |outer: &Thing| board.block(board.element(*outer).leaves?, outer.cell);
    std::iter::successors(left(&thing), left)
}

impl Model {
    pub fn count(&self, target: Target) -> u64 {
        self.counts.get(&target).copied().unwrap_or(0)
    }

    pub(super) fn add(&mut self, target: Target, amount: u64) {
        *self.counts.entry(target).or_default() += amount;
    }

    /// Adds to the count that `element` shares with all of the same `goal`.
    pub(super) fn credit(&mut self, element: ElementId, amount: u64) {
        let elements = &self.board.elements;
        let (first, _) = elements.iter().find(|(_, it)| it.goal == elements[element].goal).unwrap();
        self.add(Target::Element(first), amount);
    }

    pub fn missing(&self, goal: Goal) -> u64 {
        if !goal.is_all {
            return goal.amount.saturating_sub(self.count(goal.target));
        }
        let to_carpet = self.to_carpet.get(&goal.target).copied().unwrap_or(0);
        let spare: u64 = self.spares.iter().map(|&spare| self.worth(goal, spare)).sum();
        let carpeted = self.carpeted.iter().filter(|&&key| key == goal.label).count() as u64;
        (self.left(goal) + to_carpet).saturating_sub(spare + carpeted)
    }

    /// What is on the board or sure to come, carpet aside.
    fn left(&self, goal: Goal) -> u64 {
        let mut things = self.board.things();
        things.retain(|&thing| self.board.element(thing).kind != ElementKind::Carpet);
        for (drops, &entered) in self.level.ground().drops.iter().zip(&self.dropped) {
            if let (&[token], Pace::AfterMoves(due)) = (&drops.tokens[..], &drops.pace) {
                let block = self.board.block(token, Cell::default());
                things.extend(due[entered..].iter().filter_map(|_| block));
            }
        }
        things.into_iter().map(|thing| self.worth(goal, thing)).sum()
    }

    fn worth(&self, goal: Goal, thing: Thing) -> u64 {
        let worth = |thing: Thing| match self.board.element(thing) {
            other if other.goal != goal.label => 0,
            own if own.counts_layers => thing.layers.into(),
            _ => 1,
        };
        worth(thing) + hidden(&self.board, thing).map(worth).sum::<u64>()
    }

    /// Notes how many cells each goal of "all" wants carpeted, after checking that it may.
    pub(super) fn measure_carpets(&mut self) {
        let board = &self.board;
        let is_bare =
            |&cell: &Cell| board.grid[cell] != Token::Hole && !board.has(ElementKind::Carpet, cell);
        let bare: Vec<Cell> = board.grid.cells().filter(is_bare).collect();
        let open = bare.iter().filter(|&&cell| !board.is_wall(cell)).count();
        for &goal in self.level.goals().iter().filter(|goal| goal.is_all) {
            let mut counted = board.elements.iter().filter(|(_, it)| it.goal == goal.label);
            let cells = goal.amount.checked_sub(self.left(goal)).expect("all is all that is left");
            if cells > 0 {
                assert!(counted.any(|(_, it)| it.kind == ElementKind::Carpet), "{goal:?}");
                assert!((open..=bare.len()).contains(&(cells as usize)), "{goal:?}");
                self.to_carpet.insert(goal.target, cells);
            }
        }
    }

    /// Counts a cell that has just got its `carpet`.
    pub(super) fn count_carpet(&mut self, carpet: ElementId) {
        self.credit(carpet, 1);
        self.carpeted.push(self.board.elements[carpet].goal);
    }

    pub(super) fn is_won(&self) -> bool {
        let goals = self.level.goals();
        goals.iter().all(|&goal| self.missing(goal) == 0)
            && (self.limit_left == 0 || !goals.is_empty())
    }
}
