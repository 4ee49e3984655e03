//! What enters the board in place of a plain new piece.

use super::Turn;
use crate::bits::{Cells, Word};
use crate::swap::{Color, Drops, Event, Pace, Sink, Token};

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// Turns blanks that have just entered into the drops that are due, and spawners' pieces.
    /// A cascade that `must_end` gets only what the level has a fixed number of.
    pub(super) fn admit(&mut self, entering: Cells<W>, must_end: bool) {
        let (ground, mut left) = (&self.setup.level.ground, entering);
        for (index, drops) in ground.drops.iter().enumerate() {
            let here = left & self.setup.drop_entries[index];
            match &drops.pace {
                Pace::AfterMoves(due) => {
                    let next = due.get(usize::from(self.state.dropped[index]));
                    if here.any() && next.is_some_and(|&due| self.state.totals.moves >= due.into())
                    {
                        self.state.dropped[index] += 1;
                        let at = self.pick(here);
                        self.drop_in(drops, left.take(at));
                    }
                }
                &Pace::Every(period) => {
                    for at in here.only_if(!must_end).singles() {
                        let count = &mut self.state.dropped[index];
                        *count = (*count % period + 1) % period;
                        if *count == 0 {
                            self.drop_in(drops, left.take(at));
                        }
                    }
                }
            }
        }
        for spawner in &ground.spawners {
            let at = entering & Cells::at(spawner.cell);
            if !must_end && at.overlaps(self.state.board.blanks(&self.setup.rules)) {
                let color = Color::ALL[self.state.chance.weighted(&spawner.weights) as usize];
                self.state.board.pieces.paint(at, color);
            }
        }
    }

    fn drop_in(&mut self, drops: &Drops, at: Cells<W>) {
        let token = match drops.tokens[..] {
            [only] => only,
            ref tokens => tokens[self.state.chance.below(tokens.len() as u32) as usize],
        };
        self.put_loose(at, token);
        if let Some((id, layers)) = self.setup.level.elements.block(token)
            && drops.foretold().is_none()
        {
            self.reckon(&self.setup.rules[id], layers, 1);
            self.sink.report(|| Event::Counted(self.state.tally.into()));
        }
    }

    /// Puts a piece or a falling block in place of the unmarked pieces in `cells`.
    pub(super) fn put_loose(&mut self, cells: Cells<W>, token: Token) {
        let board = &mut self.state.board;
        board.pieces.remove(cells);
        match self.setup.level.elements.block(token) {
            Some((id, layers)) => board.put(&self.setup.rules[id], cells, layers),
            None => board.pieces.put_token(cells, token.fitted(self.setup.level.power_ups)),
        }
    }
}
