//! The actions of elements, and those that follow a round's hits.

use super::Turn;
use super::rule::Rule;
use super::wear::Hits;
use crate::bits::{Cells, Word};
use crate::swap::{Action, Color, Event, Gift, Sink, Swap, Target, Trigger};

/// The things of one element that go through a list of actions.
#[derive(Default)]
pub(super) struct Actors<W: Word> {
    /// Where they are, or last were.
    pub cells: Cells<W>,
    /// Those that have not broken, run out or become another.
    pub standing: Cells<W>,
    /// The cells of all that this round has broken and that left something, which stays as it is.
    pub spared: Cells<W>,
}

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// What follows a round's `hits`, after its Create. Blasts and openings were part of its chain.
    pub(super) fn react(&mut self, hits: &Hits<W>, must_end: bool) {
        let (rules, before) = (&self.setup.rules, self.state.tally);
        let mut spared = Cells::NONE;
        for &(id, _, broken) in hits {
            if let Some(token) = rules[id].element.leaves {
                spared |= broken;
                rules[id].things(broken).for_each(|thing| self.leave(token, thing.first()));
            }
        }
        for &(id, hit, broken) in hits {
            for (trigger, cells) in [(Trigger::Hit, hit), (Trigger::Break, broken)] {
                let mut actors = Actors { cells, standing: cells - broken, spared };
                for action in rules[id].element.actions_on(trigger) {
                    // A long cascade must end, so nothing is added to it.
                    if !(must_end && matches!(action, Action::Spread(_) | Action::Spawn(..))) {
                        self.act(&rules[id], action, &mut actors);
                    }
                }
            }
        }
        if self.state.tally != before {
            self.sink.report(|| Event::Counted(self.state.tally.into()));
        }
    }

    /// Has `actors` do what takes effect at once.
    pub(super) fn act(&mut self, rule: &Rule<W>, action: Action, actors: &mut Actors<W>) {
        let rules = &self.setup.rules;
        let other = action.named().and_then(|name| rules.named(&name));
        let Actors { cells, standing, spared } = *actors;
        match (action, other) {
            (Action::Spread(_), Some(other)) => {
                let room = self.room_for(other, spared) & cells.neighbors();
                if room.any() {
                    let at = self.pick(room);
                    self.make(other, at, at.neighbors() & cells, other.element.layers);
                }
            }
            (Action::Spawn(spawn, amount), _) => {
                for thing in rule.things(cells) {
                    (0..amount).for_each(|_| self.spawn(spawn, other, thing, spared));
                }
            }
            (Action::Give(gift, amount), _) => {
                let target = match gift {
                    Gift::Color(color) => Target::Collect(color),
                    Gift::Element(_) => Target::Element(other.unwrap_or(rule).counter),
                };
                for at in rule.things(cells) {
                    self.state.tally.add(target, amount.into());
                    // A gift takes nothing from the board, so "all" is no nearer.
                    if let Target::Element(id) = target {
                        let grown = &mut self.state.tally.grown[id.index()];
                        *grown = grown.saturating_add(amount.into());
                    }
                    let thing = || rule.thing(at, self.state.board[rule].layers(rule, at));
                    self.sink.report(|| Event::Gave(thing(), target, amount));
                }
            }
            (Action::Become(_), Some(other)) => {
                rule.things(standing).for_each(|at| self.change(rule, other, at, 0));
                // What a hit has made of a thing was not left alone by this move.
                self.state.board.bruise(other, standing);
                actors.standing = Cells::NONE;
            }
            (Action::Grow, _) => {
                rule.things(standing).for_each(|at| self.change(rule, rule, at, 1))
            }
            (Action::Move, _) => standing.singles().for_each(|at| self.wander(rule, at, actors)),
            (Action::Recolor, _) => standing.singles().for_each(|at| self.recolor(at)),
            _ => {}
        }
    }

    fn wander(&mut self, rule: &Rule<W>, at: Cells<W>, actors: &mut Actors<W>) {
        let room = self.prey(actors.spared) & at.neighbors();
        if room.any() {
            let to = self.pick(room);
            let (board, exchange) = (&mut self.state.board, |set: Cells<W>| set.exchanged(at, to));
            board.pieces.rearrange(exchange);
            board[rule].change(rule, exchange);
            board.walls = exchange(board.walls);
            (actors.cells, actors.standing) = (exchange(actors.cells), exchange(actors.standing));
            self.sink.report(|| Event::Moved(Swap::new(at.cell(), to.cell())));
        }
    }

    /// Gives a piece the next of the dealt colors that puts it in no run, if there is one.
    fn recolor(&mut self, at: Cells<W>) {
        let (before, colors) = (self.state.board.pieces, self.state.palette.iter());
        let own = before.color(at).unwrap_or(Color::Red);
        let later = colors.clone().filter(|&color| color > own);
        let is_found = later.chain(colors.filter(|&color| color < own)).any(|color| {
            self.state.board.pieces.unpaint(at);
            self.state.board.pieces.paint(at, color);
            !self.runs().cells().overlaps(at)
        });
        if is_found {
            self.sink.report(|| Event::Transformed(self.state.board.pieces.list(at)));
        } else {
            self.state.board.pieces = before;
        }
    }
}
