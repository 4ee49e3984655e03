//! Swap mode's classes.

pub mod board;
pub mod describe;
pub mod manager;
pub mod wording;
