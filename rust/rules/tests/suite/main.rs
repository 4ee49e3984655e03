//! The tests of the rules, as one program so that it links once.

mod actions;
mod agreement;
mod any_definition;
mod blocks;
mod campaign;
mod cases;
mod deals;
mod definition_errors;
#[cfg(feature = "editing")]
mod editing;
#[cfg(feature = "editing")]
mod editing_elements;
mod element_errors;
mod golden;
mod kept_stages;
mod level_errors;
mod level_typing;
mod libraries;
mod long_run;
mod model;
mod orbs;
mod playthrough;
mod random_definitions;
mod random_elements;
mod random_levels;
mod regions;
mod replay_limits;
mod rewriting;
mod screen;
mod settings;
mod specials;
mod support;
mod tutorials;
mod warnings;
mod winnable;
