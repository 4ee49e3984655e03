//! How boards look and sound: the resource that developers edit, and its values during a game.

mod atlas;
pub mod built_in;
mod look;
mod resource;
mod sound_table;
mod sounds;
mod tile;

pub use look::{Look, Timing};
pub use resource::BoardSkin;
pub use sounds::Sounds;
pub use tile::Tile;
