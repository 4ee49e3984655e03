//! Swap mode's classes.

pub mod board;
mod coach;
pub mod describe;
pub mod manager;
pub mod wording;
