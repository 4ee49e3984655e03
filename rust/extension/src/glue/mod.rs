//! Small helpers for Godot's values, nodes and tweens.

pub mod convert;
pub mod nodes;
pub mod tweens;
