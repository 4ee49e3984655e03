//! A file for each table.

mod limits;
mod noise;
mod orbs;
mod release;
pub mod swap;

use crate::table::Table;

type Measure = fn() -> Table;

/// Each table with the name that asks for it. `swap` and `limits` come early, as Linux counts this
/// program's peak memory toward that of the programs that it starts.
pub const ALL: &[(&str, Measure)] = &[
    ("noise", noise::table),
    ("swap", swap::table),
    ("limits", limits::table),
    ("release", release::table),
    ("orbs", orbs::table),
];
