//! Players of swap mode, and the rating and tuning of levels with them.
//!
//! Nothing here starts a thread or reads a clock. Work comes in ranges of games, which a caller
//! may spread over threads or frames, or give up.

mod bot;
mod coach;
pub mod diagnosis;
mod expert;
#[cfg(feature = "editing")]
pub mod generator;
mod greedy;
mod histogram;
mod playtest;
mod report;
mod skill;
#[cfg(feature = "editing")]
mod tuner;

pub use bot::{Bot, random};
pub use coach::{Advice, Coach};
pub use expert::expert;
pub use greedy::greedy;
pub use histogram::{Bars, Histogram};
pub use playtest::Playtest;
pub use report::Report;
#[cfg(feature = "editing")]
pub use tuner::{Aim, Knob, Tuner, Tuning};
