//! Computer players. They see what a person sees, and never the pieces still to come.

mod greedy;

pub use greedy::greedy;
