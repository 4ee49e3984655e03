//! Orb mode's classes.

mod actions;
mod battle;
mod board;
mod convert;
mod input;
mod playback;
mod search;
mod track;
