//! Small helpers for Godot's values, nodes, time and tweens.

pub mod convert;
pub mod nodes;
pub mod time;
pub mod tweens;
