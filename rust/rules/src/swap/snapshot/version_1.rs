//! The state as snapshots of version 1 hold it, from when there were six elements.

use serde::Deserialize;

use crate::Cell;
use crate::swap::engine::SavedState;
use crate::swap::{Status, Totals};

/// What each place in its list of counts stands for.
const LABELS: &str = "score ice crates moss acorns specials red orange yellow green blue purple";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct State {
    board: String,
    ice: Vec<(Cell, u8)>,
    vines: Vec<Cell>,
    countdowns: Vec<(Cell, u8)>,
    chance: String,
    status: Status,
    limit_left: u32,
    bonus: u64,
    acorns_entered: u16,
    tally: Tally,
    totals: Totals,
}

#[derive(Deserialize)]
struct Tally {
    counts: [u64; 12],
    moss_grown: i32,
}

impl From<State> for SavedState {
    fn from(old: State) -> Self {
        let vines = old.vines.into_iter().map(|cell| (cell, 1)).collect();
        let layout = [("ice", old.ice), ("vine", vines), ("countdown", old.countdowns)];
        Self {
            board: old.board,
            chance: old.chance,
            status: old.status,
            limit_left: old.limit_left,
            bonus: old.bonus,
            // Bots read only by how much it changes.
            layers_removed: 0,
            dropped: vec![old.acorns_entered],
            layout: layout.into_iter().map(|(name, cells)| (name.into(), cells)).collect(),
            counts: LABELS.split(' ').map(String::from).zip(old.tally.counts).collect(),
            grown: [("moss".into(), old.tally.moss_grown)].into(),
            totals: old.totals,
            colors: None,
        }
    }
}
