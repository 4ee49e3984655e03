//! What elements do after a move.

use arrayvec::ArrayVec;

use super::Turn;
use super::actions::Actors;
use super::round::Spark;
use super::rule::Rule;
use crate::bits::{Cells, Word};
use crate::swap::{Action, Elements, Event, Sink, Trigger};

/// What the actions after a move have led to.
#[derive(Default)]
struct Stir<W: Word> {
    spark: Spark<W>,
    /// Whether there may now be a run, or something to hit.
    is_unsettled: bool,
    is_lost: bool,
}

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// Forgets the hits of the last move.
    #[inline]
    pub(super) fn begin_move(&mut self) {
        let (rules, board) = (&self.setup.rules, &mut self.state.board);
        for rule in rules.each(std::mem::take(&mut board.bruised) & rules.restless) {
            board[rule].bruised = Cells::NONE;
        }
    }

    /// What follows a move, whose last round was `round`. Returns whether it loses the level.
    #[inline]
    pub(super) fn after_move(&mut self, round: u32) -> bool {
        let (rules, board) = (&self.setup.rules, &self.state.board);
        // All are chosen first, so that what one action makes does not act in the same move.
        let mut chosen = ArrayVec::<_, { Elements::MAX }>::new();
        for rule in rules.each(board.present & rules.restless) {
            let own = board.cells(rule);
            chosen.push((rule, own, own - board[rule].bruised));
        }
        let (bruised, mut stir) = (board.bruised, Stir::default());
        for &(rule, all, idle) in &chosen {
            let mut actors = Actors { cells: idle, standing: idle, spared: Cells::NONE };
            for action in rule.element.actions_on(Trigger::Idle) {
                if bruised & rule.bit == 0 || !matches!(action, Action::Spread(_)) {
                    self.stir(rule, action, &mut actors, &mut stir);
                }
            }
            actors.cells |= all - idle;
            actors.standing |= all - idle;
            for action in rule.element.actions_on(Trigger::Move) {
                self.stir(rule, action, &mut actors, &mut stir);
            }
        }
        if stir.is_unsettled || self.state.board.leaving(self.setup).any() {
            self.resolve(round, stir.spark);
        }
        stir.is_lost
    }

    fn stir(&mut self, rule: &Rule<W>, action: Action, actors: &mut Actors<W>, stir: &mut Stir<W>) {
        let cells = actors.cells;
        if cells.is_empty() {
            return;
        }
        match action {
            Action::Count => actors.standing -= self.count_down(rule, actors.standing, stir),
            Action::Lose => stir.is_lost = true,
            Action::Blast(_) | Action::Open(_) => {
                rule.things(cells).for_each(|at| self.burst(rule, action, at, 0, &mut stir.spark));
                stir.is_unsettled = true;
            }
            _ => {
                self.act(rule, action, actors);
                self.sink.report(|| Event::Counted(self.state.tally.into()));
                stir.is_unsettled |=
                    matches!(action, Action::Spawn(..) | Action::Become(_) | Action::Move);
            }
        }
    }

    /// Returns the marks that have run out.
    fn count_down(&mut self, rule: &Rule<W>, cells: Cells<W>, stir: &mut Stir<W>) -> Cells<W> {
        let board = &mut self.state.board;
        let above_zero = cells - board[rule].lowest(rule);
        board[rule].lower(rule, above_zero);
        self.sink.report(|| Event::Ticked(board.list(rule, cells)));
        let run_out = cells & board[rule].lowest(rule);
        if run_out.is_empty() {
            return run_out;
        }
        let mut actors = Actors { cells: run_out, ..Actors::default() };
        for action in rule.element.actions_on(Trigger::Zero) {
            self.stir(rule, action, &mut actors, stir);
        }
        // One that has lost the level stays, to show why.
        if self.setup.rules.deadly & rule.bit == 0 {
            self.sink.report(|| Event::Expired(self.state.board.list(rule, run_out)));
            run_out.singles().for_each(|at| self.unmake(rule, at));
            self.sink.report(|| Event::Counted(self.state.tally.into()));
        }
        run_out
    }
}
