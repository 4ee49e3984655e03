//! Computer players. They see what a person sees, and never the pieces still to come.

mod greedy;
pub mod orbs;
mod stacker;

pub use greedy::greedy;
pub use stacker::stacker;
