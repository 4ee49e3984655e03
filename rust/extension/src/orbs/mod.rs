//! Orb mode's classes.

mod actions;
mod battle;
mod board;
mod convert;
mod cursor;
mod input;
mod playback;
mod search;
mod track;
