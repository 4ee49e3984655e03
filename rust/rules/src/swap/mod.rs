//! Swap mode: exchange two neighbors to line up three or more of a color.

mod challenge;
mod elements;
mod engine;
mod event;
mod game;
mod goal;
mod input;
pub mod level;
mod moves;
mod piece;
mod playthrough;
mod preview;
mod replay;
mod snapshot;
mod status;
mod stock;

pub use challenge::{Challenge, Date, ParseChallengeError};
pub use elements::{Blocker, Ground, Overlays, Position, Spawner};
pub use engine::{MOVE_MILLISECONDS, Totals};
pub use event::{Blast, Event, Sink};
pub use game::Game;
pub use goal::{Goal, Tally, Target};
pub use input::{Area, Booster, Input};
pub use level::{Level, Limit};
pub use moves::{IllegalSwap, ParseSwapError, Swap};
pub use piece::{Color, Kind, Piece, Token};
pub use playthrough::Playthrough;
pub use preview::{Preview, Specials};
pub use replay::{Outcome, Replay};
pub use snapshot::SnapshotError;
pub use status::{Loss, Status};
pub use stock::{Stock, rewards};
