//! What the swap board and the orb board share: one playback, one pointer and one cursor.

pub mod cursor;
pub mod input;
pub mod keys;
mod pause_watch;
pub mod pointer;
pub mod queue;
pub mod rig;
#[cfg(test)]
mod tests;
