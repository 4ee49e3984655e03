//! Orb mode's classes.

mod actions;
mod battle;
mod board;
mod convert;
mod input;
mod search;
mod track;
mod view;
