//! The games of MatchThree as pure code: no Godot, no I/O, no clock.

mod cell;
mod grid;
mod problem;
pub mod swap;
mod text;

pub use cell::{Cell, ParseCellError};
pub use grid::Grid;
pub use problem::{Problem, Problems};
pub use text::printable;
