//! The games of MatchThree as pure code: no Godot, no I/O, no clock.

mod any_level;
pub mod bits;
pub mod blocks;
pub mod campaign;
mod cell;
mod chance;
pub mod encoding;
mod grid;
mod history;
pub mod orbs;
mod problem;
pub mod replay;
mod status;
pub mod swap;
pub mod text;
mod toml_file;

pub use any_level::AnyLevel;
pub use cell::{Cell, ParseCellError};
pub use chance::Chance;
pub use grid::Grid;
pub use problem::{Problem, Problems};
pub use text::printable;

/// What a level or a stage can earn.
pub const MOST_STARS: u8 = 3;
