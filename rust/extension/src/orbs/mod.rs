//! Orb mode's classes.

mod actions;
mod battle;
mod board;
mod convert;
mod input;
mod overlay;
mod route;
mod search;
mod track;
