//! What elements do when they are hit, and after a move.

use arrayvec::ArrayVec;

use super::Turn;
use super::round::Spark;
use super::rule::Rule;
use super::wear::Hits;
use crate::bits::{Cells, Word};
use crate::swap::{
    Action, Color, ElementKind, Elements, Event, Gift, Piece, Sink, Spawn, Swap, Target, Token,
    Trigger,
};

/// What the actions after a move have led to.
#[derive(Default)]
struct Stir<W: Word> {
    spark: Spark<W>,
    /// Whether there may now be a run, or something to hit.
    is_unsettled: bool,
    is_lost: bool,
}

/// The things of one element that go through a list of actions.
#[derive(Default)]
struct Actors<W: Word> {
    /// Where they are, or last were.
    cells: Cells<W>,
    /// Those that have not broken, run out or become another.
    standing: Cells<W>,
    /// The cells of all that this round has broken and that left something, which stays as it is.
    spared: Cells<W>,
}

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// What follows a round's `hits`, after its Create. Blasts and openings were part of its chain.
    #[inline(never)]
    pub(super) fn react(&mut self, hits: &Hits<W>, is_calm: bool) {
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
                    if !(is_calm && matches!(action, Action::Spread(_) | Action::Spawn(..))) {
                        self.act(&rules[id], action, &mut actors);
                    }
                }
            }
        }
        if self.state.tally != before {
            self.sink.report(|| Event::Counted(self.state.tally.into()));
        }
    }

    /// Forgets the hits of the last move.
    #[inline(always)]
    pub(super) fn begin_move(&mut self) {
        let (rules, board) = (&self.setup.rules, &mut self.state.board);
        for rule in rules.each(std::mem::take(&mut board.bruised) & rules.restless) {
            board[rule].bruised = Cells::NONE;
        }
    }

    /// What follows a move, whose last round was `round`. Returns whether it loses the level.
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

    /// Has `actors` do what takes effect at once.
    fn act(&mut self, rule: &Rule<W>, action: Action, actors: &mut Actors<W>) {
        let rules = &self.setup.rules;
        let other = action.named().and_then(|name| rules.named(&name));
        let Actors { cells, standing, spared } = *actors;
        match (action, other) {
            (Action::Spread(_), Some(other)) => {
                let room = self.room_for(other, spared) & cells.neighbors();
                if room.any() {
                    let at = self.pick(room);
                    self.make(other, at, at.neighbors() & cells);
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

    /// The pieces that an element may take, hold or push aside.
    fn prey(&self, spared: Cells<W>) -> Cells<W> {
        let board = &self.state.board;
        let marked = board.cells_of_kind(&self.setup.rules, ElementKind::Mark);
        board.loose_plain() - marked - spared - self.setup.conveyors.cells
    }

    fn room_for(&self, rule: &Rule<W>, spared: Cells<W>) -> Cells<W> {
        let (board, kind) = (&self.state.board, rule.element.kind);
        match kind {
            ElementKind::Block | ElementKind::Cover | ElementKind::Mark => self.prey(spared),
            _ => self.setup.cells - board.walls - board.cells_of_kind(&self.setup.rules, kind),
        }
    }

    fn spawn(&mut self, spawn: Spawn, element: Option<&Rule<W>>, from: Cells<W>, spared: Cells<W>) {
        let room = element.map_or_else(|| self.prey(spared), |rule| self.room_for(rule, spared));
        if room.is_empty() {
            return;
        }
        let at = self.pick(room);
        if let Some(rule) = element {
            self.make(rule, at, from);
        } else if let Spawn::Piece(token) = spawn {
            let color = self.state.board.pieces.color(at).unwrap_or(Color::Red);
            let kept = token.kind().map(|kind| Piece::new(color, kind));
            token.piece().or(kept).into_iter().for_each(|piece| self.replace(at, piece));
        }
    }

    /// Puts `token` in the empty cell `at`, or from there on if it is a large block.
    fn leave(&mut self, token: Token, at: Cells<W>) {
        if let Some((id, layers)) = self.setup.level.elements.block(token) {
            let rule = &self.setup.rules[id];
            let cells = rule.thing_from(at);
            self.state.board.put(rule, cells, layers);
            self.sink
                .report(|| Event::Appeared { from: at.cell(), thing: rule.thing(cells, layers) });
        } else if let Some(kind) = token.kind() {
            let piece = token.piece().unwrap_or_else(|| {
                let color = self.state.chance.below(self.setup.level.colors.into());
                Piece::new(Color::ALL[color as usize], kind)
            });
            self.replace(at, piece);
        }
    }

    fn replace(&mut self, at: Cells<W>, piece: Piece) {
        self.state.board.pieces.remove(at);
        self.state.board.pieces.put(at, piece);
        self.sink.report(|| Event::Replaced(vec![(at.cell(), Token::Piece(piece))]));
    }

    /// Adds a thing with all its layers, which has come from the first of `from`.
    pub(super) fn make(&mut self, rule: &Rule<W>, at: Cells<W>, from: Cells<W>) {
        let layers = rule.element.layers;
        self.state.board.pieces.remove(at.only_if(rule.is(ElementKind::Block)));
        self.state.board.put(rule, at, layers);
        if rule.is(ElementKind::Carpet) {
            self.state.tally.add(Target::Element(rule.counter), 1);
        } else {
            self.reckon(rule, layers, 1);
        }
        self.sink.report(|| Event::Appeared { from: from.cell(), thing: rule.thing(at, layers) });
    }

    /// Removes a thing, which counts toward no goal.
    pub(super) fn unmake(&mut self, rule: &Rule<W>, at: Cells<W>) {
        self.reckon(rule, self.state.board[rule].layers(rule, at), -1);
        self.state.board.take(rule, at);
    }

    /// Keeps the goals of "all" true to a thing that has come (1) or gone (-1).
    pub(super) fn reckon(&mut self, rule: &Rule<W>, layers: u8, sign: i32) {
        for &(counter, worth) in
            [(rule.counter, rule.element.worth(layers))].iter().chain(&rule.hidden)
        {
            let grown = &mut self.state.tally.grown[counter.index()];
            *grown = grown.saturating_add(sign * worth.cast_signed());
        }
    }

    fn change(&mut self, old: &Rule<W>, new: &Rule<W>, at: Cells<W>, more: u8) {
        let before = self.state.board[old].layers(old, at);
        let layers = (before + more).min(new.element.layers);
        if (old.id, before) != (new.id, layers) {
            self.unmake(old, at);
            self.state.board.put(new, at, layers);
            self.reckon(new, layers, 1);
            self.sink.report(|| Event::Changed(old.thing(at, before), new.thing(at, layers)));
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

    /// Gives a piece the next of the level's colors that puts it in no run, if there is one.
    fn recolor(&mut self, at: Cells<W>) {
        let (before, colors) = (self.state.board.pieces, u32::from(self.setup.level.colors));
        let own = before.color(at).map_or(0, |color| color as u32);
        let is_found = (own + 1..colors).chain(0..own.min(colors)).any(|color| {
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
