//! The keyboard's and gamepad's place on a board, in swap mode and in orb mode.

use godot::classes::Control;
use godot::prelude::*;
use matchthree_rules::Cell;

use crate::glue::convert;
use crate::glue::tweens::TweenSlot;

#[derive(Default)]
pub struct Cursor {
    pub cell: Cell,
    pub(super) repeat: TweenSlot,
}

impl Cursor {
    /// Goes to the nearest of `cells`, which may be where it is.
    pub fn keep_within(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let nearest = cells.into_iter().min_by_key(|&cell| (cell.distance(self.cell), cell));
        self.cell = nearest.unwrap_or_default();
    }

    /// The next of `cells` straight on, over any gaps; if there is none, the nearest that way.
    pub fn next(&self, cells: impl IntoIterator<Item = Cell>, way: Vector2i) -> Option<Cell> {
        let rank = |cell| {
            let step = convert::vector(cell) - convert::vector(self.cell);
            let (ahead, aside) = (step.x * way.x + step.y * way.y, step.x * way.y + step.y * way.x);
            (ahead > 0).then_some((aside != 0, self.cell.distance(cell), cell))
        };
        cells.into_iter().filter_map(rank).min().map(|(.., cell)| cell)
    }

    /// For a screen reader: the cell, the `words` for what is in it, and whether that is held.
    pub fn describe(&self, board: &Gd<Control>, words: Vec<String>, is_holding: bool) -> String {
        let held = is_holding.then(|| board.tr("picked up").to_string());
        let all: Vec<_> = [self.cell.to_string()].into_iter().chain(words).chain(held).collect();
        all.join(", ")
    }
}

/// A click or a touch leaves a board focused, but hides that.
pub fn is_shown(board: &Gd<Control>) -> bool {
    board.has_focus_ex().ignore_hidden_focus(true).done()
}
