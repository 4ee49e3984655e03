//! What only Godot's editor loads: the level editor's working parts, and the export of levels.
//!
//! The level editor's controls are the scripts in `addons/matchthree/editor/`. The classes here are
//! internal, so those scripts reach them through `native.gd`, and no other script should.

mod defining;
mod disk;
mod edits;
mod export;
mod figures;
mod jobs;
mod judge;
mod library;
mod palette;
mod plugin;
mod queue;
mod rating;
mod settings;
mod tools;
mod tuning;
mod values;
mod view;

const SCRIPTS: &str = "res://addons/matchthree/editor/";
