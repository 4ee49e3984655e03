//! Where a propeller comes down.

use super::Turn;
use crate::bits::{Cells, Word};
use crate::swap::{Color, Sink, Target};

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// The most useful cell that is not `hit` yet, if any. Chance plays no part, so that a player
    /// can plan with it.
    pub(super) fn propeller_target(&self, hit: Cells<W>) -> Cells<W> {
        let board = &self.state.board;
        let open = board.vulnerable() - hit;
        let is_unmet = |target: &Target| {
            let mut goals = self.setup.level.goals.iter();
            goals.any(|&goal| goal.target == *target && !self.state.tally.meets(goal))
        };
        let by_urgency =
            [Target::Acorns, Target::Moss, Target::Crates, Target::Ice, Target::Specials];
        let for_goals =
            by_urgency.into_iter().chain(Color::ALL.map(Target::Collect)).filter(is_unmet);
        let serving = |target| match target {
            Target::Acorns => board.acorns().flooded_down(Cells::ALL),
            _ => board.holding(target),
        };
        std::iter::once(board.countdowns.nonzero())
            .chain(for_goals.map(serving))
            .chain([board.walls() | board.vines, open])
            .find_map(|cells| (cells & open).cells().max())
            .map_or(Cells::NONE, Cells::at)
    }
}
