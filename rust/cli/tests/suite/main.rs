//! Runs the real program, as a designer or a script would.

mod challenges;
mod check;
mod elements;
mod generate;
mod orbs;
mod play;
mod playtest;
mod replay;
mod shipped_levels;
mod support;
mod tune;
