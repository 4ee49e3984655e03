//! Computer players. They see what a person sees, and never the pieces still to come.

pub mod orbs;
mod stacker;
pub mod swap;

pub use stacker::stacker;
pub use swap::greedy;
