//! A file for each table.

mod noise;
pub mod swap;

use crate::table::Table;

type Measure = fn() -> Table;

/// Each table with the name that asks for it.
pub const ALL: &[(&str, Measure)] = &[("noise", noise::table), ("swap", swap::table)];
