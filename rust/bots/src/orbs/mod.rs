//! Orb mode: the solver, and a player of modest skill.

mod fingerprint;
mod judge;
mod player;
mod solver;

pub use player::{brief, modest, play_stage};
pub use solver::{Effort, Solution, Solver, solve};
