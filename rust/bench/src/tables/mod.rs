//! A file for each table.

mod noise;
mod orbs;
pub mod swap;

use crate::table::Table;

type Measure = fn() -> Table;

/// Each table with the name that asks for it. `swap` comes early, as Linux counts this
/// program's peak memory toward that of the programs that it starts.
pub const ALL: &[(&str, Measure)] =
    &[("noise", noise::table), ("swap", swap::table), ("orbs", orbs::table)];
