//! Timing that holds on a busy machine.

use std::hint::black_box;

use cpu_time::ThreadTime;

use crate::yardstick;

pub const ROUNDS: usize = 5;
const YARDSTICK_MOVES: usize = 200_000;

/// The processor time of some work, and of the yardstick beside it.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub seconds: f64,
    /// Yardstick moves a second.
    pub yardstick_rate: f64,
}

impl Timing {
    /// How many moves the yardstick plays in the same time.
    pub fn yardstick_moves(self) -> f64 {
        self.seconds * self.yardstick_rate
    }
}

/// Runs `work` and the yardstick in turns on this thread, and keeps the best time of each.
/// `work` must do the same each time.
pub fn measure<T>(mut work: impl FnMut() -> T) -> (T, Timing) {
    measure_by(|| timed(&mut work))
}

/// [`measure`] for work that tells its own seconds, such as another process.
pub fn measure_by<T>(mut work: impl FnMut() -> (T, f64)) -> (T, Timing) {
    let mut round = || (timed(|| yardstick::play(black_box(YARDSTICK_MOVES))).1, work());
    let (mut yardstick, (result, mut seconds)) = round();
    for _ in 1..ROUNDS {
        let (next_yardstick, (_, next_seconds)) = round();
        (yardstick, seconds) = (yardstick.min(next_yardstick), seconds.min(next_seconds));
    }
    (result, Timing { seconds, yardstick_rate: YARDSTICK_MOVES as f64 / yardstick })
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64())
}
