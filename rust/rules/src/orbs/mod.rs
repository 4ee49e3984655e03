//! Orb mode: drag one orb through the others, let go, and count the combos.

mod battle;
mod board;
mod board_text;
mod drag;
mod game;
mod matching;
mod orb;
mod route;
mod saved;
mod stage;

pub use battle::{Battle, BattleEvent, Foe};
pub use board::{Board, OrbSet};
pub use board_text::BoardError;
pub use drag::Drag;
pub use game::{FallTick, Game, Round};
pub use matching::{Combo, Grouping, Matching};
pub use orb::Orb;
pub use route::{Direction, Route};
pub use saved::{Resumed, Turn};
pub use stage::{Enemy, Stage};

pub use crate::status::Status;
