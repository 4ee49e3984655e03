use godot::classes::Time;
use godot::prelude::*;

/// Takes steps for about so many `milliseconds`, and at least one. Returns whether one was the last.
pub fn work_for(milliseconds: f64, mut step: impl FnMut() -> bool) -> bool {
    let time = Time::singleton();
    let end = time.get_ticks_usec().saturating_add((milliseconds * 1000.0) as u64);
    step() || std::iter::from_fn(|| (time.get_ticks_usec() < end).then(&mut step)).any(|done| done)
}
