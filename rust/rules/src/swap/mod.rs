//! Swap mode: exchange two neighbors to line up three or more of a color.

mod challenge;
mod elements;
mod engine;
mod event;
mod game;
mod goal;
mod ground;
mod input;
pub mod level;
mod moves;
mod palette;
mod piece;
mod playthrough;
mod position;
mod preview;
mod replay;
mod snapshot;
mod status;
mod stock;

pub use challenge::{Challenge, Date, ParseChallengeError};
pub use elements::{
    Action, Element, ElementId, ElementKind, Elements, Gift, Library, Name, Partner, Pattern,
    Shape, Spawn, Special, Trigger, Way, Ways,
};
pub use engine::{MOVE_MILLISECONDS, Totals};
pub use event::{Blast, Event, Sink};
pub use game::Game;
pub use goal::{Goal, Tally, Target};
pub use ground::{Drops, Ground, Pace, Spawner};
pub use input::{Area, Booster, Input};
pub use level::{Level, Limit, Step};
pub use moves::{ParseSwapError, Refusal, Swap};
pub use palette::{Palette, PaletteError};
pub use piece::{Block, Color, Kind, Letters, Piece, Sign, Token};
pub use playthrough::Playthrough;
pub use position::{Position, Thing};
pub use preview::{Effort, FirstRound, Preview, Specials};
pub(crate) use replay::Opening;
pub use replay::{Outcome, Replay};
pub use snapshot::SnapshotError;
pub use status::{Loss, Status};
pub use stock::{Stock, rewards};
