//! The games of MatchThree as pure code: no Godot, no I/O, no clock.

pub mod bits;
pub mod campaign;
mod cell;
mod chance;
mod grid;
mod problem;
pub mod save_text;
pub mod swap;
mod text;
#[allow(dead_code, reason = "stage files and replays are the next readers")]
mod toml_file;

pub use cell::{Cell, ParseCellError};
pub use chance::Chance;
pub use grid::Grid;
pub use problem::{Problem, Problems};
pub use text::printable;
