//! All that knows a built-in element by its name: its tiles in a skin's atlas, and the signals and
//! keys that scripts have for it beside the general ones.

use godot::prelude::*;
use matchthree_rules::Cell;

use crate::board::GameBoard;
use crate::convert::{NONE, vectors};
use crate::skin::Tile;

/// One for each layer, or one for all. Empty for any other element.
pub fn tiles(name: &str) -> &'static [Tile] {
    match name {
        "ice" => &[Tile(0, 6), Tile(1, 6), Tile(2, 6)],
        "crate" => &[Tile(3, 6), Tile(4, 6), Tile(5, 6)],
        "vine" => &[Tile(0, 7)],
        "moss" => &[Tile(1, 7)],
        "acorn" => &[Tile(2, 7)],
        "countdown" => &[Tile::COUNTDOWN],
        _ => &[],
    }
}

/// The layers with which it is best known.
pub fn usual_layers(name: &str) -> Option<u8> {
    match name {
        "ice" => Some(2),
        "crate" => Some(1),
        _ => None,
    }
}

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
