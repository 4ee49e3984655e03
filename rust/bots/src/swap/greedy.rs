use matchthree_rules::swap::{Game, Goal, Preview, Swap, Target};

/// The share of an acorn that is gained with each obstacle cleared from below it.
const ACORN_STEP: f64 = 1.0 / 12.0;

/// The swap with the best immediate progress toward the level's goals; of equals, the one that
/// leaves more specials, then the one that scores more. `None` once the game is over.
///
/// Each goal counts 1 when it is met. A countdown counts as a goal of 1 / its moves left.
pub fn greedy(game: &Game) -> Option<Swap> {
    let goals = game.level().goals();
    let mut best = None;
    game.each_preview(|swap, preview| {
        let missing: f64 = goals.iter().map(|&goal| share_missing(goal, preview)).sum();
        let (danger, specials) = match goals {
            // With no goal, score is what the level is played for.
            [] => (preview.urgency, 0),
            // A win comes before the countdowns tick.
            _ if missing == 0.0 => (0.0, preview.specials.all),
            _ => (preview.urgency, preview.specials.all),
        };
        let worth = (-missing - f64::from(danger), specials, preview.tally.count(Target::Score));
        if best.is_none_or(|(most, _)| worth >= most) {
            best = Some((worth, swap));
        }
    });
    best.map(|(_, swap)| swap)
}

#[inline]
fn share_missing(goal: Goal, preview: &Preview) -> f64 {
    let mut missing = (preview.tally.wanted(goal) - preview.tally.progress(goal)) as f64;
    if goal.target == Target::Acorns && missing > 0.0 {
        missing += f64::from(preview.acorn_obstacles) * ACORN_STEP;
    }
    missing / goal.amount.max(1) as f64
}
