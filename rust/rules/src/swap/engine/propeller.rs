//! Where a propeller comes down.

use super::Turn;
use super::strike::Strike;
use crate::bits::{Cells, Word};
use crate::swap::{ElementKind, Sink};

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// The most useful cell that `strike` has not hit yet, if any. Chance plays no part, so that a
    /// player can plan with it.
    pub(super) fn propeller_target(&self, strike: &Strike<W>) -> Cells<W> {
        let (setup, rules, board) = (self.setup, &self.setup.rules, &self.state.board);
        let blockers = rules.of_kind(ElementKind::Block) | rules.of_kind(ElementKind::Cover);
        let open =
            rules.each(blockers & board.present).fold(board.vulnerable(setup), |open, rule| {
                open - strike.on(rule, board.cells(rule), &board.pieces)
            }) - strike.hit();
        let aims = setup.by_urgency.iter().map(|&index| &setup.aims[index]);
        let unmet = aims.filter(|aim| !self.state.tally.meets(aim.goal));
        std::iter::once(board.cells_of(rules, rules.deadly))
            .chain(unmet.map(|aim| aim.serving(setup, board)))
            .chain([board.sheltered(), open])
            .find(|cells| cells.overlaps(open))
            .map_or(Cells::NONE, |cells| (cells & open).last_read())
    }
}
