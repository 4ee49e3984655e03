//! The classes of blocks mode.

mod atlas;
mod canvas;
mod effects;
mod frames;
mod queries;
mod records;
mod session;
mod tray;
mod well;
