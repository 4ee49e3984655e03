//! The Godot classes: input in, tweens and signals out. No rule lives here.
//!
//! A signal handler or a node's script may call back into a class, or free it. So no class is
//! borrowed while it emits or changes the scene tree, and such functions take `this: Gd<Self>`.

// gdext's entry point is an `unsafe impl`, and its macro takes no attributes.
#![allow(unsafe_code)]

mod art;
mod blocks;
mod boards;
#[cfg(feature = "editor")]
mod editor;
mod facts;
mod files;
mod glue;
mod orbs;
mod piece;
mod save;
mod skin;
mod swap;
mod view;

use godot::prelude::*;

struct MatchThree;

#[gdextension]
unsafe impl ExtensionLibrary for MatchThree {
    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            swap::board::wait_for_mixer();
            save::flush::wait();
        }
    }
}
