use matchthree_rules::swap::{Game, Preview, Swap, Target};

/// A whole goal, in the units that swaps are compared in.
const GOAL: u128 = 1 << 32;

/// The swap with the best immediate progress toward the level's goals; of equals, the one that
/// leaves more specials, then the one that scores more. `None` once the game is over.
pub fn greedy(game: &Game) -> Option<Swap> {
    let both_ways = game.legal_swaps().flat_map(|swap| [swap, swap.reversed()]);
    both_ways.max_by_key(|&swap| game.preview(swap).ok().map(|preview| worth(game, &preview)))
}

fn worth(game: &Game, preview: &Preview) -> (u128, u32, u64) {
    let goals = game.level().goals().iter();
    let progress = goals.map(|&goal| {
        u128::from(preview.tally.progress(goal)) * GOAL / u128::from(goal.amount.max(1))
    });
    (progress.sum(), preview.specials, preview.tally.count(Target::Score))
}
