//! The Godot classes.

use godot::prelude::*;

struct MatchThree;

// SAFETY: gdext asks for `unsafe` here because any script that Godot runs could break Rust's rules.
#[allow(unsafe_code)]
#[gdextension]
unsafe impl ExtensionLibrary for MatchThree {}
