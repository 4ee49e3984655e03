//! The games of MatchThree as pure code: no Godot, no I/O, no clock.

mod cell;
mod grid;
pub mod swap;

pub use cell::{Cell, ParseCellError};
pub use grid::Grid;
