use matchthree_rules::swap::{Effort, Game, Goal, Level, Swap, Target};

// Each is a share of one of the things that a goal counts.
/// For each obstacle on its way to an exit.
const OBSTACLE: f64 = 1.0 / 12.0;
/// For each hit that it needs before the one that counts.
const LAYER: f64 = 0.5;
/// For each layer that stands on it.
const SHELTER: f64 = 0.25;

/// The swap with the best immediate progress toward the level's goals; of equals, the one that
/// leaves more specials, then the one that scores more. `None` once the game is over.
///
/// Each goal counts 1 when it is met. A mark that loses the level counts as a goal of 1 / its moves left.
pub fn greedy(game: &Game) -> Option<Swap> {
    let (level, goals) = (game.level(), game.level().goals());
    let mut best = None;
    game.each_distinct_preview(
        #[inline(always)]
        |swap, preview| {
            let mut missing = 0.0;
            for (index, goal) in goals.iter().enumerate() {
                missing +=
                    share_missing(level, goal, preview.tally.missing(*goal), preview.effort(index));
            }
            let (danger, specials) = match goals {
                // With no goal, score is what the level is played for.
                [] => (preview.urgency, 0),
                // A win comes before the marks are counted down.
                _ if missing == 0.0 => (0.0, preview.specials.all),
                _ => (preview.urgency, preview.specials.all),
            };
            let worth =
                (-missing - f64::from(danger), specials, preview.tally.count(Target::Score));
            if best.is_none_or(|(most, _)| worth >= most) {
                best = Some((worth, swap));
            }
        },
    );
    best.map(|(_, swap)| swap)
}

#[inline]
fn share_missing(level: &Level, goal: &Goal, missing: u64, effort: Effort) -> f64 {
    // Signed, as that converts in one instruction.
    let mut missing = missing.cast_signed() as f64;
    if let Target::Element(id) = goal.target
        && effort != Effort::default()
        && missing > 0.0
    {
        // Every hit serves a goal that counts layers. Daily levels rest on looking no further.
        let shelter = if level.elements()[id].counts_layers { 0 } else { effort.shelter };
        missing += f64::from(effort.obstacles) * OBSTACLE
            + f64::from(effort.layers) * LAYER
            + f64::from(shelter) * SHELTER;
    }
    missing / goal.amount.max(1).cast_signed() as f64
}
