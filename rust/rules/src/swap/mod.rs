//! Swap mode: exchange two neighbors to line up three or more of a color.

mod engine;
mod event;
mod game;
mod goal;
pub mod level;
mod moves;
mod piece;
mod status;

pub use engine::{MOVE_MILLISECONDS, Totals};
pub use event::{Blast, Event, Sink};
pub use game::{Game, Preview};
pub use goal::{Goal, Tally, Target};
pub use level::{Level, Limit};
pub use moves::{IllegalSwap, ParseSwapError, Swap};
pub use piece::{Color, Kind, Piece, Token};
pub use status::{Loss, Status};
