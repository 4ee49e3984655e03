//! A player that errs in the ways that people do. Its numbers are guesses, fitted to no person.

use matchthree_rules::Chance;
use matchthree_rules::swap::{Game, Preview, Swap, Target};

use super::expert;

pub const MAX_SKILL: u8 = 100;

/// The chance of noticing a plain run far from the last move, at no skill and at the most.
const NOTICE: (f32, f32) = (0.2, 0.9);
/// How much each step of size adds to that chance, as does being beside the last move.
const LURE: f32 = 0.3;
/// Beyond so many steps, the last move draws no eye.
const NEAR: f32 = 4.0;
/// How much the goals count beside a move's looks, at no skill and at the most.
const PURPOSE: (f32, f32) = (0.15, 1.5);
/// By how much it may misjudge a move, likewise.
const DOUBT: (f32, f32) = (3.0, 0.3);
/// The share of its moves that it plans as the expert does, at the most skill.
const PLANNING: f32 = 0.6;
const POINTS_PER_SIZE: f32 = 100.0;
const MOST_SIZE: f32 = 3.0;

/// The best-looking of the swaps that it notices, or now and then a planned one. `last` is its move
/// before. `None` once the game is over.
pub fn skilled(game: &Game, skill: u8, last: Option<Swap>, whim: &mut Chance) -> Option<Swap> {
    let skill = f32::from(skill.min(MAX_SKILL)) / f32::from(MAX_SKILL);
    let by_skill = |(low, high): (f32, f32)| low + (high - low) * skill;
    let mut draw = || whim.below(1 << 16) as f32 / 65536.0;
    if draw() < PLANNING * skill * skill * skill {
        return expert(game);
    }
    let mut best = None;
    game.each_preview(|swap, preview| {
        let points = preview.tally.count(Target::Score) - game.score();
        let size = (points as f32 / POINTS_PER_SIZE).min(MOST_SIZE);
        let steps = last.map_or(NEAR, |last| last.to.distance(swap.to) as f32);
        let nearness = (1.0 - steps / NEAR).max(0.0);
        // One who notices nothing looks on, and takes what comes nearest to being noticed.
        let unnoticed = (draw() - by_skill(NOTICE) - LURE * (size - 0.5 + nearness)).max(0.0);
        let purpose = preview.specials.all as f32 - work_left(game, preview);
        let worth = size + nearness + by_skill(PURPOSE) * purpose + by_skill(DOUBT) * draw();
        if best.is_none_or(|(most, _)| (-unnoticed, worth) > most) {
            best = Some(((-unnoticed, worth), swap));
        }
    });
    best.map(|(_, swap)| swap)
}

/// In hits, roughly.
fn work_left(game: &Game, preview: &Preview) -> f32 {
    let goals = game.level().goals().iter().enumerate();
    let work = goals.map(|(index, goal)| {
        let (missing, effort) = (preview.tally.missing(*goal), preview.effort(index));
        // A huge amount would drown the differences between moves.
        let beyond = game.tally().missing(*goal).saturating_sub(10_000);
        let left = missing.saturating_sub(beyond) as f32;
        match goal.target {
            _ if missing == 0 => 0.0,
            Target::Score => left / POINTS_PER_SIZE,
            Target::Collect(_) => left / 2.0,
            _ => left + (effort.layers + effort.obstacles) as f32 + effort.shelter as f32 / 2.0,
        }
    });
    work.sum::<f32>() + preview.urgency * 12.0
}
