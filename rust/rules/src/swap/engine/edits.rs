//! What a script may change. It costs no move, and nothing that follows a move happens after it.

use std::sync::Arc;

use super::round::Spark;
use super::rule::{Group, Rule};
use super::setup::Setup;
use super::{Engine, Turn};
use crate::bits::{Cells, Word};
use crate::swap::{
    Area, ElementKind, Event, Input, Loss, Name, Piece, Refusal, Sink, Spawn, Status, Thing, Token,
};

type Taken = Result<(), Refusal>;

impl<W: Word> Engine<W> {
    #[cold]
    pub fn edit(&mut self, edit: Input, sink: &mut impl Sink) -> Taken {
        let Input::Set(area, Token::Hole) = edit else { return self.turn(sink).edit(edit) };
        let holes = self.turn(sink).dig(area)?;
        self.setup = Arc::new(Setup::on(&self.setup.level, self.setup.cells - holes));
        let mut turn = self.turn(sink);
        turn.resolve(0, Spark::default());
        turn.judge();
        Ok(())
    }
}

impl<W: Word, S: Sink> Turn<'_, W, S> {
    fn edit(&mut self, edit: Input) -> Taken {
        match edit {
            Input::AddMoves(count) => return self.add_moves(count),
            // It may follow a change that has lost the game, which undo could still rescue.
            Input::Keep => return Ok(()),
            _ => self.state.check_playing()?,
        }
        let before = self.state.tally;
        match edit {
            Input::Hit(area) => {
                self.strike(self.among(area, self.state.board.vulnerable(self.setup))?);
                return Ok(());
            }
            Input::End(is_won) => {
                self.end(if is_won { Status::Won } else { Status::Lost(Loss::Script) });
                is_won.then(|| self.finale());
                return Ok(());
            }
            Input::Set(area, token) => self.set(area, token)?,
            Input::Lay(name, area, layers) => self.lay(name, area, layers)?,
            Input::Place(token) => self.place(token)?,
            Input::AddScore(points) => self.state.tally.add_score(points),
            Input::Colors(palette) => self.state.palette = palette,
            _ => return Err(Refusal::NoEffect),
        }
        if self.state.tally != before {
            self.sink.report(|| Event::Counted(self.state.tally.into()));
        }
        if matches!(edit, Input::Set(..) | Input::Lay(..)) {
            self.resolve(0, Spark::default());
        }
        self.judge();
        Ok(())
    }

    /// Only an empty cell takes the place of a block or a covered piece, so that a script which
    /// sets a whole row does not remove what a goal counts on.
    fn set(&mut self, area: Area, token: Token) -> Taken {
        let (setup, board) = (self.setup, &self.state.board);
        let token = token.fitted(setup.level.power_ups);
        match (token, setup.level.elements.block(token)) {
            _ if !setup.level.elements.knows(token) => return Err(Refusal::UnknownToken(token)),
            (_, Some((id, layers))) if setup.rules[id].element.is_wall() => {
                return self.build(&setup.rules[id], area, layers);
            }
            _ => {}
        }
        let held = if token == Token::Empty {
            board.pieces.occupied() | board.walls
        } else {
            board.loose()
        };
        let cells = self.among(area, held)?;
        let pieces = cells & (board.pieces.occupied() - board.pieces.blocks());
        let kinds = [ElementKind::Block, ElementKind::Cover].map(|kind| setup.rules.of_kind(kind));
        self.take_away(kinds[0] | kinds[1], cells);
        self.unmark(pieces);
        self.put_loose(pieces, token);
        self.paint(pieces & self.state.board.blanks(&setup.rules));
        let now =
            |at: Cells<W>| (at.cell(), self.state.board.token(&setup.rules, at).unwrap_or(token));
        self.sink.report(|| Event::Replaced(pieces.singles().map(now).collect()));
        Ok(())
    }

    /// Removes all that is in the cells which are to become holes, and returns those.
    fn dig(&mut self, area: Area) -> Result<Cells<W>, Refusal> {
        self.state.check_playing()?;
        let (rules, holes) = (&self.setup.rules, self.among(area, self.setup.spare_cells())?);
        self.unmark(holes);
        self.take_away(!0, holes);
        self.state.board.pieces.remove(holes);
        // A hole needs no carpet.
        for rule in rules.each(rules.of_kind(ElementKind::Carpet)).filter(|it| it.id == it.counter)
        {
            self.reckon(rule, 1, -holes.len().cast_signed());
        }
        self.sink.report(|| Event::Replaced(holes.cells().map(|at| (at, Token::Hole)).collect()));
        self.sink.report(|| Event::Counted(self.state.tally.into()));
        Ok(holes)
    }

    /// Puts blocks that do not fall on pieces and in empty cells.
    fn build(&mut self, rule: &Rule<W>, area: Area, layers: u8) -> Taken {
        let free = self.setup.cells - self.state.board.sheltered() - self.setup.conveyors.cells;
        let mut cells = self.among(area, free)?;
        let (columns, rows) = rule.element.size;
        while cells.any() {
            let thing =
                Thing { element: rule.id, cell: cells.cell(), size: (columns, rows), layers };
            let at = cells.take(thing.cells().collect());
            if at.len() != u32::from(columns * rows) {
                return Err(Refusal::Misfit(rule.element.name));
            }
            self.unmark(at);
            self.make(rule, at, at, layers);
        }
        Ok(())
    }

    fn lay(&mut self, name: Name, area: Area, layers: u8) -> Taken {
        let (setup, board) = (self.setup, &self.state.board);
        let is_laid =
            |rule: &&Rule<W>| !rule.is(ElementKind::Block) && !rule.is(ElementKind::Buried);
        let rule = setup.rules.named(&name).filter(is_laid).ok_or(Refusal::NotLaid(name))?;
        if layers > rule.element.layers {
            return Err(Refusal::TooManyLayers(name, rule.element.layers));
        }
        let own = board.cells(rule);
        let pieces = board.pieces.occupied() - board.pieces.blocks();
        let marks = board.cells_of_kind(&setup.rules, ElementKind::Mark);
        let room = match rule.element.kind {
            _ if layers == 0 => own,
            ElementKind::Cover => pieces - marks - setup.conveyors.cells,
            ElementKind::Mark => board.loose_plain(),
            _ => setup.cells,
        };
        let same = own.singles().filter(|&at| layers > 0 && board[rule].layers(rule, at) == layers);
        let cells = self.among(area, same.fold(room, |room, at| room - at))?;
        self.take_away(setup.rules.of_kind(rule.element.kind), cells);
        cells.only_if(layers > 0).singles().for_each(|at| self.make(rule, at, at, layers));
        Ok(())
    }

    fn place(&mut self, token: Token) -> Taken {
        let has_color =
            token.fitted(self.setup.level.power_ups).piece().and_then(Piece::color).is_some();
        if !self.setup.level.elements.knows(token) {
            return Err(Refusal::UnknownToken(token));
        } else if !token.is_special() || has_color {
            return Err(Refusal::NotPlaceable(token));
        } else if self.prey(Cells::NONE).is_empty() {
            return Err(Refusal::NoEffect);
        }
        self.spawn(Spawn::Piece(token), None, Cells::NONE, Cells::NONE);
        Ok(())
    }

    /// Removes each thing of `group` that has any of `cells`, which counts toward no goal.
    fn take_away(&mut self, group: Group, cells: Cells<W>) {
        for rule in self.setup.rules.each(group & self.state.board.present) {
            let gone = rule.touched(self.state.board.cells(rule), cells);
            if gone.any() {
                self.sink.report(|| {
                    Event::Expired(rule.things(gone).map(|at| rule.thing(at, 0)).collect())
                });
                rule.things(gone).for_each(|at| self.unmake(rule, at));
            }
        }
    }

    /// A mark leaves with its piece, and is not told of.
    fn unmark(&mut self, cells: Cells<W>) {
        let rules = &self.setup.rules;
        for rule in rules.each(self.state.board.present & rules.of_kind(ElementKind::Mark)) {
            (cells & self.state.board.cells(rule)).singles().for_each(|at| self.unmake(rule, at));
        }
    }

    /// The cells of `area` that are `wanted`, if there are any. Holes are passed over.
    fn among(&self, area: Area, wanted: Cells<W>) -> Result<Cells<W>, Refusal> {
        if let Some(cell) = area.cells().find(|&cell| !self.setup.level.pieces.contains(cell)) {
            return Err(Refusal::OffBoard(cell));
        }
        let cells = area.cells().collect::<Cells<W>>() & wanted;
        if cells.any() { Ok(cells) } else { Err(Refusal::NoEffect) }
    }
}
