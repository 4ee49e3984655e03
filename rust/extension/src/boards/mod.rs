//! What the swap board and the orb board share.

pub mod cursor;
pub mod keys;
pub mod pointer;
