//! The signals and keys that scripts have for the built-in elements, beside the general ones.

use godot::prelude::*;
use matchthree_rules::Cell;

use crate::glue::convert::{NONE, vectors};
use crate::swap::board::GameBoard;

pub fn tell_hits(board: &Gd<GameBoard>, name: &str, mut cells: Vec<Cell>) {
    // These signals list their cells column by column.
    cells.sort_by_key(|cell| (cell.column, cell.row));
    let cells = &vectors(&cells);
    match name {
        "ice" | "crate" | "moss" | "vine" => board.signals().blockers_hit().emit(name, cells),
        "acorn" => board.signals().acorns_collected().emit(cells),
        _ => {}
    }
}

pub fn tell_appearance(board: &Gd<GameBoard>, name: &str, cell: Vector2i) {
    if name == "moss" {
        board.signals().moss_spread().emit(cell);
    }
}

pub fn tell_tick(board: &Gd<GameBoard>, name: &str, lowest: u8) {
    if name == "countdown" {
        board.signals().countdown_ticked().emit(i64::from(lowest));
    }
}

/// Their own keys of `get_cell_info`, from the cell's `elements`.
pub fn cell_info(elements: &VarDictionary) -> VarDictionary {
    vdict! {
        "ice" => &elements.get("ice").unwrap_or(0.to_variant()),
        "vine" => elements.contains_key("vine"),
        "countdown" => &elements.get("countdown").unwrap_or(NONE.to_variant()),
    }
}
