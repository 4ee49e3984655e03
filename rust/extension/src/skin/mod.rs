//! How boards look and sound: the resource that developers edit, and its values during a game.

mod atlas;
pub mod built_in;
pub mod images;
mod look;
pub mod project;
mod resource;
mod slots;
mod sound_table;
mod sounds;
mod tile;
mod wide;

pub use look::{Look, Timing};
pub use resource::BoardSkin;
pub use sounds::Sounds;
pub use tile::Tile;
