//! Swap mode: exchange two neighbors to line up three or more of a color.

mod goal;
pub mod level;
mod piece;

pub use goal::{Goal, Target};
pub use level::{Level, Limit};
pub use piece::{Color, Kind, Piece, Token};
