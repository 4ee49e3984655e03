//! Blocks mode: steer falling pieces to fill the rows of a well.
//!
//! Time passes in ticks. An input takes effect at once, between two of them, so a game is the same
//! at any frame rate, and a list of ticks and inputs replays it.

mod controls;
mod dealer;
mod event;
mod falling;
mod game;
mod kicks;
mod piece;
pub mod records;
mod replay;
mod rule_set;
mod scoring;
mod stage;
mod way;
mod well;

pub use controls::{Button, Handling, Input};
pub use event::Event;
pub use game::{Game, Outcome};
pub use piece::{Piece, Shape, Spot, Turn};
pub use replay::{Playthrough, Replay};
pub use rule_set::RuleSet;
pub use scoring::{Clear, Spin};
pub use stage::Stage;
pub use way::{Goal, Way};
pub use well::{Block, Row, Well};

pub use crate::status::Status;

pub const TICKS_PER_SECOND: u32 = 60;
