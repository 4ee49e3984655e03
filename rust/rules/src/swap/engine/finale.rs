//! The bonus for winning early.

use super::round::Spark;
use super::{MOVE_MILLISECONDS, State, Turn};
use crate::bits::{Cells, Word};
use crate::swap::{Event, Kind, Limit, Sink, Target};

/// About what a move earns in play, so that drawing a game out does not bring more stars.
const POINTS_PER_SPARE_MOVE: u64 = 300;

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// Each spare move earns points and turns a plain piece into a line clearer; then all specials
    /// fire. It plays on a copy, as the game's own board and score are those before the bonus.
    #[cold]
    pub(super) fn finale(&mut self) {
        let spare = match self.setup.level.limit {
            Limit::Moves(_) => self.state.limit_left,
            Limit::Seconds(_) => self.state.limit_left / MOVE_MILLISECONDS,
            Limit::None => 0,
        };
        if spare == 0 {
            return;
        }
        let mut state = State::blank();
        state.copy_from(self.state);
        state.tally.add(Target::Score, u64::from(spare) * POINTS_PER_SPARE_MOVE);
        let mut show = Turn { setup: self.setup, state: &mut state, sink: self.sink };
        show.sink.report(|| Event::FinaleBegan(show.state.tally.into()));

        let plain = show.state.board.loose_plain();
        let chosen = (0..spare.min(plain.len()))
            .fold(Cells::NONE, |chosen, _| chosen | show.pick(plain - chosen));
        show.arm(chosen, Kind::RowClearer);
        show.resolve(0, Spark::blast(show.state.board.pieces.specials()));
        self.state.bonus = state.tally.count(Target::Score) - self.state.tally.count(Target::Score);
    }
}
