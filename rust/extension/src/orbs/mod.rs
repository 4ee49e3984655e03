//! Orb mode's classes.

mod actions;
mod battle;
mod board;
mod convert;
mod cursor;
mod input;
mod pause_watch;
mod playback;
mod search;
mod track;
mod view;
