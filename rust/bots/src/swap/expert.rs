//! A player that tries its moves on copies of the game, with refills of its own making.

use matchthree_rules::swap::{
    Game, Goal, Loss, MOVE_MILLISECONDS, Preview, Status, Swap, Tally, Target,
};

/// The heats of the search: how many moves stay in, and on how many more refills each is tried.
const HEATS: [(usize, u64); 4] = [(12, 2), (6, 4), (3, 8), (2, 8)];

// All worth is counted in moves saved.
const WIN: f32 = 4.0;
const SUDDEN_LOSS: f32 = -40.0;
const SPECIAL: f32 = 0.8;
const BOMB_EXTRA: f32 = 0.3;
const RAINBOW_EXTRA: f32 = 1.8;
const PAIRED_EXTRA: f32 = 0.5;
const LAST_COUNT: f32 = -12.0;
const BLOCKER_LAYER: f32 = 0.1;
const ACORN_OBSTACLE: f32 = 0.7;
/// The obstacles that an acorn is taken to have before it enters.
const ACORN_JOURNEY: f32 = 9.0;
/// Small enough to decide only between moves that serve the goals alike.
const POINT: f32 = 0.0001;
/// With fewer moves left than this, a special may never be fired, and is worth less.
const MOVES_TO_FIRE: f32 = 4.0;

/// The swap that leaves the best next move, on average over sampled refills. It counts specials
/// on the board as moves saved, so it builds them and brings them together. `None` once the game
/// is over.
pub fn expert(game: &Game) -> Option<Swap> {
    let judge = Judge::new(game.tally(), game);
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
                copy.play(*swap, &mut ()).map_or(f32::MIN, |()| outlook(game.tally(), &copy))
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
fn outlook(start: &Tally, game: &Game) -> f32 {
    let judge = Judge::new(start, game);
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

/// Judges the previews of one position.
struct Judge<'a> {
    goals: &'a [Goal],
    /// The tally where the search began.
    start: &'a Tally,
    /// From 0 to 1: how much of the game is left in which to use what is on the board.
    future: f32,
}

impl<'a> Judge<'a> {
    fn new(start: &'a Tally, game: &'a Game) -> Self {
        let by_time = || Some(game.milliseconds_left()?.div_ceil(MOVE_MILLISECONDS));
        let after_next = game.moves_left().or_else(by_time).unwrap_or(0).saturating_sub(1);
        Self {
            goals: game.level().goals(),
            start,
            future: (after_next as f32 / MOVES_TO_FIRE).min(1.0),
        }
    }

    #[inline]
    fn worth(&self, preview: &Preview) -> f32 {
        let Preview { tally, specials, urgency, .. } = preview;
        let gained = |target| (tally.count(target) - self.start.count(target)) as f32;
        let points = gained(Target::Score);
        // Goals advance side by side, so the farthest matters most.
        let squares = self.goals.iter().map(|&goal| moves_needed(goal, preview));
        let needed = squares.map(|moves| moves * moves).sum::<f32>().sqrt();
        let progress = match self.goals {
            [] => points * moves_for_one(Target::Score),
            _ if needed == 0.0 => return WIN,
            _ => points * POINT - needed,
        };
        let stock = specials.all as f32 * SPECIAL
            + specials.bombs as f32 * BOMB_EXTRA
            + specials.rainbows as f32 * RAINBOW_EXTRA
            + specials.paired as f32 * PAIRED_EXTRA
            + (gained(Target::Crates) + gained(Target::Moss)) * BLOCKER_LAYER;
        progress + stock * self.future + urgency * LAST_COUNT
    }
}

#[inline]
fn moves_needed(goal: Goal, preview: &Preview) -> f32 {
    let missing = (preview.tally.wanted(goal) - preview.tally.progress(goal)) as f32;
    let moves = missing * moves_for_one(goal.target);
    match goal.target {
        // The last few are the hardest to reach.
        Target::Ice | Target::Crates | Target::Moss => moves + 2.0 * missing.sqrt(),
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
