//! A player that tries its moves on copies of the game, with refills of its own making.

use matchthree_rules::swap::{
    Effort, Game, Goal, Level, Loss, MOVE_MILLISECONDS, Preview, Status, Swap, Tally, Target,
};

/// The heats of the search: how many moves stay in, how far their mean worth may lag behind the
/// best, and on how many more refills each is tried.
const HEATS: [(usize, f32, u64); 4] =
    [(12, f32::INFINITY, 2), (6, 1.6, 4), (3, 0.8, 8), (2, 0.4, 8)];

// All worth is counted in moves saved.
const WIN: f32 = 4.0;
const SUDDEN_LOSS: f32 = -40.0;
const SPECIAL: f32 = 0.45;
const BOMB_EXTRA: f32 = 0.2;
const RAINBOW_EXTRA: f32 = 1.2;
const PAIRED_EXTRA: f32 = 0.25;
const LAST_COUNT: f32 = -12.0;
const BLOCKER_LAYER: f32 = 0.1;
/// For each hit that a goal needs, or piece that it collects.
const HIT: f32 = 0.35;
const SHELTER_LAYER: f32 = 0.2;
const OBSTACLE: f32 = 0.7;
/// The obstacles that what falls to an exit is taken to have before it enters.
const JOURNEY: f32 = 9.0;
const SCORE_POINT: f32 = 1.0 / 500.0;
const SPECIAL_FIRED: f32 = 1.5;
/// Small enough to decide only between moves that serve the goals alike.
const POINT: f32 = 0.0001;
/// With fewer moves left than this, a special may never be fired, and is worth less.
const MOVES_TO_FIRE: f32 = 4.0;
/// The share of its limit that a level is taken to need at least.
const TIGHTNESS: f32 = 0.8;
const MAX_SLOWNESS: f32 = 5.0;
/// What is kept on the board can save at most this share of the moves still needed.
const MOST_SAVED: f32 = 0.7;

/// The swap that leaves the best next move, on average over sampled refills. It counts specials
/// on the board as moves saved, so it builds them and brings them together. `None` once the game
/// is over.
pub fn expert(game: &Game) -> Option<Swap> {
    let aims = aims(game.level());
    let judge = Judge::new(game, &aims);
    let mut moves = Vec::with_capacity(32);
    game.each_preview(|swap, preview| moves.push((judge.worth(preview), swap)));
    let mut copy = game.clone();
    let mut tries = 0;
    // Every move meets the same refills, which makes few samples enough to tell moves apart.
    let first_seed = game.score() << 24 ^ game.totals().moves << 8;
    for (entrants, lag, samples) in HEATS {
        rank(&mut moves);
        moves.truncate(entrants);
        let least = moves.first().map_or(0.0, |&(best, _)| best - lag * tries.max(1) as f32);
        moves.retain(|&(total, _)| total >= least);
        if moves.len() < 2 {
            break;
        }
        for (total, swap) in &mut moves {
            let outcomes = (tries..tries + samples).map(|number| {
                copy.copy_from(game);
                copy.reseed(first_seed + number);
                copy.play(*swap, &mut ()).map_or(f32::MIN, |()| outlook(judge, &copy))
            });
            *total = outcomes.sum::<f32>() + if tries == 0 { 0.0 } else { *total };
        }
        tries += samples;
    }
    rank(&mut moves);
    moves.first().map(|&(_, swap)| swap)
}

fn rank(moves: &mut [(f32, Swap)]) {
    moves.sort_by(|(a, _), (b, _)| b.total_cmp(a));
}

/// The worth of a game after the best move that can be seen in it.
fn outlook(judge: Judge, game: &Game) -> f32 {
    let judge = Judge { future: future(game), ..judge };
    let ended = || judge.worth(&Preview::of(game.tally()));
    match game.status() {
        // Sooner than a win by the next move.
        Status::Won => ended() + 1.0,
        Status::Lost(Loss::OutOfMoves | Loss::OutOfTime) => ended(),
        Status::Lost(Loss::Countdown | Loss::NoSwaps | Loss::Script) => ended() + SUDDEN_LOSS,
        Status::Playing => {
            let mut best = f32::MIN;
            game.each_distinct_preview(|_, preview| best = best.max(judge.worth(preview)));
            best
        }
    }
}

/// A goal, and whether its things must fall to an exit.
type Aim = (Goal, bool);

fn aims(level: &Level) -> Vec<Aim> {
    let travels = |goal: &Goal| match goal.target {
        Target::Element(id) => level.elements()[id].only_exits(),
        _ => false,
    };
    level.goals().iter().map(|goal| (*goal, travels(goal))).collect()
}

/// Judges the previews of one search.
#[derive(Clone, Copy)]
struct Judge<'a> {
    goals: &'a [Aim],
    /// The tally where the search began.
    start: &'a Tally,
    /// A generous limit tells that the goals come slower than usual, by this factor.
    slowness: f32,
    future: f32,
}

impl<'a> Judge<'a> {
    fn new(game: &'a Game, goals: &'a [Aim]) -> Self {
        let limit = game.totals().moves as f32 + moves_left(game);
        let slowness = limit * TIGHTNESS / moves_to_win(goals, &Preview::of(&Tally::default()));
        let slowness = slowness.clamp(1.0, MAX_SLOWNESS);
        Self { goals, start: game.tally(), slowness, future: future(game) }
    }

    #[inline(always)]
    fn worth(&self, preview: &Preview) -> f32 {
        let Preview { tally, specials, urgency, .. } = preview;
        let gained = |target| (tally.count(target) - self.start.count(target)) as f32;
        let needed = moves_to_win(self.goals, preview) * self.slowness;
        let (progress, most_saved) = match self.goals {
            [] => (gained(Target::Score) * SCORE_POINT, f32::MAX),
            _ if needed == 0.0 => return WIN,
            _ => (gained(Target::Score) * POINT - needed, needed * MOST_SAVED),
        };
        let saved = specials.all as f32 * SPECIAL
            + specials.bombs as f32 * BOMB_EXTRA
            + specials.rainbows as f32 * RAINBOW_EXTRA
            + specials.paired as f32 * PAIRED_EXTRA
            + tally.layers_removed().wrapping_sub(self.start.layers_removed()) as f32
                * BLOCKER_LAYER;
        progress + saved.min(most_saved) * self.future + urgency * LAST_COUNT
    }
}

fn moves_left(game: &Game) -> f32 {
    let by_time = || Some(game.milliseconds_left()?.div_ceil(MOVE_MILLISECONDS));
    game.moves_left().or_else(by_time).unwrap_or_else(|| game.level().limit().moves()) as f32
}

/// From 0 to 1: how likely it is that what the next move leaves on the board will be used.
fn future(game: &Game) -> f32 {
    ((moves_left(game) - 1.0) / MOVES_TO_FIRE).clamp(0.0, 1.0)
}

/// Goals advance side by side, so the farthest matters most.
#[inline]
fn moves_to_win(goals: &[Aim], preview: &Preview) -> f32 {
    let mut squares = 0.0;
    for (index, aim) in goals.iter().enumerate() {
        let moves = moves_needed(aim, preview.tally.missing(aim.0), preview.effort(index));
        squares += moves * moves;
    }
    squares.sqrt()
}

#[inline]
fn moves_needed(&(goal, travels): &Aim, missing: u64, effort: Effort) -> f32 {
    // Signed, as that converts in one instruction.
    let missing = missing.cast_signed() as f32;
    let hits = missing + effort.layers as f32;
    match goal.target {
        _ if missing == 0.0 => 0.0,
        Target::Score => missing * SCORE_POINT,
        Target::Specials => missing * SPECIAL_FIRED,
        Target::Collect(_) => hits * HIT,
        Target::Element(_) if travels => {
            let to_come = (missing - effort.travelers as f32).max(0.0);
            hits + (effort.obstacles as f32 + to_come * JOURNEY) * OBSTACLE
        }
        // The last few are the hardest to reach.
        Target::Element(_) => {
            hits * HIT + 3.0 * hits.sqrt() + effort.shelter as f32 * SHELTER_LAYER
        }
    }
}
