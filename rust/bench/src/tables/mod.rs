//! A file for each table.

mod noise;
mod orbs;

use crate::table::Table;

type Measure = fn() -> Table;

/// Each table with the name that asks for it.
pub const ALL: &[(&str, Measure)] = &[("noise", noise::table), ("orbs", orbs::table)];
