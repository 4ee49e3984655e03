//! Things that come and go by an element's doing, and what that means for goals.

use super::Turn;
use super::rule::Rule;
use crate::bits::{Cells, Word};
use crate::swap::{Color, ElementKind, Event, Piece, Sink, Spawn, Target, Token};

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// The pieces that an element may take, hold or push aside.
    pub(super) fn prey(&self, spared: Cells<W>) -> Cells<W> {
        let board = &self.state.board;
        let marked = board.cells_of_kind(&self.setup.rules, ElementKind::Mark);
        board.loose_plain() - marked - spared - self.setup.conveyors.cells
    }

    pub(super) fn room_for(&self, rule: &Rule<W>, spared: Cells<W>) -> Cells<W> {
        let (board, kind) = (&self.state.board, rule.element.kind);
        match kind {
            ElementKind::Block | ElementKind::Cover | ElementKind::Mark => self.prey(spared),
            _ => self.setup.cells - board.walls - board.cells_of_kind(&self.setup.rules, kind),
        }
    }

    pub(super) fn spawn(
        &mut self,
        spawn: Spawn,
        element: Option<&Rule<W>>,
        from: Cells<W>,
        spared: Cells<W>,
    ) {
        let room = element.map_or_else(|| self.prey(spared), |rule| self.room_for(rule, spared));
        if room.is_empty() {
            return;
        }
        let at = self.pick(room);
        if let Some(rule) = element {
            self.make(rule, at, from, rule.element.layers);
        } else if let Spawn::Piece(token) = spawn {
            let token = token.fitted(self.setup.level.power_ups);
            let color = self.state.board.pieces.color(at).unwrap_or(Color::Red);
            let kept = token.kind().map(|kind| Piece::new(color, kind));
            token.piece().or(kept).into_iter().for_each(|piece| self.replace(at, piece));
        }
    }

    /// Puts `token` in the empty cell `at`, or from there on if it is a large block.
    pub(super) fn leave(&mut self, token: Token, at: Cells<W>) {
        if let Some((id, layers)) = self.setup.level.elements.block(token) {
            let rule = &self.setup.rules[id];
            let cells = rule.thing_from(at);
            self.state.board.put(rule, cells, layers);
            self.sink
                .report(|| Event::Appeared { from: at.cell(), thing: rule.thing(cells, layers) });
        } else if let Some(kind) = token.kind() {
            let fixed = token.fitted(self.setup.level.power_ups).piece();
            let piece = fixed.unwrap_or_else(|| {
                Piece::new(self.state.palette.draw(&mut self.state.chance), kind)
            });
            self.replace(at, piece);
        }
    }

    fn replace(&mut self, at: Cells<W>, piece: Piece) {
        self.state.board.pieces.remove(at);
        self.state.board.pieces.put(at, piece);
        self.sink.report(|| Event::Replaced(vec![(at.cell(), Token::Piece(piece))]));
    }

    /// Adds a thing, which has come from the first of `from`.
    pub(super) fn make(&mut self, rule: &Rule<W>, at: Cells<W>, from: Cells<W>, layers: u8) {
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
        // Where a carpet has gone, there is one more cell to cover.
        let sign = if rule.is(ElementKind::Carpet) { 1 } else { -1 };
        self.reckon(rule, self.state.board[rule].layers(rule, at), sign);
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

    pub(super) fn change(&mut self, old: &Rule<W>, new: &Rule<W>, at: Cells<W>, more: u8) {
        let before = self.state.board[old].layers(old, at);
        let layers = (before + more).min(new.element.layers);
        if (old.id, before) != (new.id, layers) {
            self.unmake(old, at);
            self.state.board.put(new, at, layers);
            self.reckon(new, layers, 1);
            self.sink.report(|| Event::Changed(old.thing(at, before), new.thing(at, layers)));
        }
    }
}
