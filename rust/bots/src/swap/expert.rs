//! A player that tries its moves on copies of the game, with refills of its own making.

use matchthree_rules::swap::{
    Game, Goal, Loss, MOVE_MILLISECONDS, Preview, Status, Swap, Tally, Target,
};

/// The heats of the search: how many moves stay in, and on how many more refills each is tried.
const HEATS: [(usize, u64); 4] = [(12, 2), (6, 4), (3, 8), (2, 8)];

// All worth is counted in moves saved.
const WIN: f32 = 4.0;
const SUDDEN_LOSS: f32 = -40.0;
const SPECIAL: f32 = 0.45;
const BOMB_EXTRA: f32 = 0.2;
const RAINBOW_EXTRA: f32 = 1.2;
const PAIRED_EXTRA: f32 = 0.25;
const LAST_COUNT: f32 = -12.0;
const BLOCKER_LAYER: f32 = 0.1;
const ACORN_OBSTACLE: f32 = 0.7;
/// The obstacles that an acorn is taken to have before it enters.
const ACORN_JOURNEY: f32 = 9.0;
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
    let judge = Judge::new(game);
    let mut moves = Vec::with_capacity(32);
    game.each_preview(|swap, preview| moves.push((judge.worth(preview), swap)));
    let mut copy = game.clone();
    // Every move meets the same refills, which makes few samples enough to tell moves apart.
    let mut first_seed = game.score() << 24 ^ game.totals().moves << 8;
    for (heat, (entrants, samples)) in HEATS.into_iter().enumerate() {
        rank(&mut moves);
        moves.truncate(entrants);
        if moves.len() < 2 {
            break;
        }
        for (total, swap) in &mut moves {
            let outcomes = (first_seed..first_seed + samples).map(|seed| {
                copy.copy_from(game);
                copy.reseed(seed);
                copy.play(*swap, &mut ()).map_or(f32::MIN, |()| outlook(judge, &copy))
            });
            *total = outcomes.sum::<f32>() + if heat == 0 { 0.0 } else { *total };
        }
        first_seed += samples;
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
    let ended = || judge.worth(&Preview { tally: *game.tally(), ..Preview::default() });
    match game.status() {
        // Sooner than a win by the next move.
        Status::Won => ended() + 1.0,
        Status::Lost(Loss::OutOfMoves | Loss::OutOfTime) => ended(),
        Status::Lost(Loss::Countdown | Loss::NoSwaps) => ended() + SUDDEN_LOSS,
        Status::Playing => {
            let mut best = f32::MIN;
            game.each_preview(|_, preview| best = best.max(judge.worth(preview)));
            best
        }
    }
}

/// Judges the previews of one search.
#[derive(Clone, Copy)]
struct Judge<'a> {
    goals: &'a [Goal],
    /// The tally where the search began.
    start: &'a Tally,
    /// A generous limit tells that the goals come slower than usual, by this factor.
    slowness: f32,
    future: f32,
}

impl<'a> Judge<'a> {
    fn new(game: &'a Game) -> Self {
        let goals = game.level().goals();
        let limit = game.totals().moves as f32 + moves_left(game);
        let slowness = limit * TIGHTNESS / moves_to_win(goals, &Preview::default());
        let slowness = slowness.clamp(1.0, MAX_SLOWNESS);
        Self { goals, start: game.tally(), slowness, future: future(game) }
    }

    #[inline]
    fn worth(&self, preview: &Preview) -> f32 {
        let Preview { tally, specials, urgency, .. } = preview;
        let gained = |target| (tally.count(target) - self.start.count(target)) as f32;
        let needed = moves_to_win(self.goals, preview) * self.slowness;
        let (progress, most_saved) = match self.goals {
            [] => (gained(Target::Score) * moves_for_one(Target::Score), f32::MAX),
            _ if needed == 0.0 => return WIN,
            _ => (gained(Target::Score) * POINT - needed, needed * MOST_SAVED),
        };
        let saved = specials.all as f32 * SPECIAL
            + specials.bombs as f32 * BOMB_EXTRA
            + specials.rainbows as f32 * RAINBOW_EXTRA
            + specials.paired as f32 * PAIRED_EXTRA
            + (gained(Target::Crates) + gained(Target::Moss)) * BLOCKER_LAYER;
        progress + saved.min(most_saved) * self.future + urgency * LAST_COUNT
    }
}

fn moves_left(game: &Game) -> f32 {
    let by_time = || Some(game.milliseconds_left()?.div_ceil(MOVE_MILLISECONDS));
    game.moves_left().or_else(by_time).unwrap_or(0) as f32
}

/// From 0 to 1: how likely it is that what the next move leaves on the board will be used.
fn future(game: &Game) -> f32 {
    ((moves_left(game) - 1.0) / MOVES_TO_FIRE).clamp(0.0, 1.0)
}

/// Goals advance side by side, so the farthest matters most.
#[inline]
fn moves_to_win(goals: &[Goal], preview: &Preview) -> f32 {
    let each = goals.iter().map(|&goal| moves_needed(goal, preview));
    each.map(|moves| moves * moves).sum::<f32>().sqrt()
}

#[inline]
fn moves_needed(goal: Goal, preview: &Preview) -> f32 {
    let missing = (preview.tally.wanted(goal) - preview.tally.progress(goal)) as f32;
    let moves = missing * moves_for_one(goal.target);
    match goal.target {
        // The last few are the hardest to reach.
        Target::Ice | Target::Crates | Target::Moss => moves + 3.0 * missing.sqrt(),
        Target::Acorns if missing > 0.0 => {
            let to_come = (missing - preview.acorns as f32).max(0.0);
            moves + (preview.acorn_obstacles as f32 + to_come * ACORN_JOURNEY) * ACORN_OBSTACLE
        }
        _ => moves,
    }
}

#[inline]
fn moves_for_one(target: Target) -> f32 {
    match target {
        Target::Score => 1.0 / 500.0,
        Target::Collect(_) | Target::Ice | Target::Crates | Target::Moss => 0.35,
        Target::Acorns => 1.0,
        Target::Specials => 1.5,
    }
}
