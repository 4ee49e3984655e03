//! What points at cells without changing them: the selection, the cursor, hints and refusals.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::Swap;

use super::View;
use crate::piece::{Piece, Tempo, animate};

const CURSOR_COLOR: Color = Color::from_rgb(1.0, 0.85, 0.15);
const HOLDING_COLOR: Color = Color::from_rgb(0.45, 1.0, 0.95);

impl View {
    pub fn select(&mut self, cell: Option<Cell>) {
        self.end_hint();
        let center = self.center(cell.unwrap_or_default());
        self.selection.set_visible(cell.is_some());
        self.selection.set_position(center);
    }

    /// Swells a piece that has been pressed, unless it is on its way to the cell.
    pub fn press(&mut self, cell: Cell) {
        let center = self.center(cell);
        if self.piece_at(cell).is_some_and(|node| node.get_position().distance_to(center) < 0.5) {
            self.each(&[cell], animate::pop);
        }
    }

    /// Marks the cell of the keyboard and the gamepad. It closes in on a piece that it holds.
    pub fn show_cursor(&mut self, cell: Option<Cell>, is_holding: bool) {
        let center = self.center(cell.unwrap_or_default());
        self.cursor.set_visible(cell.is_some());
        self.cursor.set_position(center);
        self.cursor.set_scale(Vector2::splat(if is_holding { 1.04 } else { 1.2 }));
        self.cursor.set_modulate(if is_holding { HOLDING_COLOR } else { CURSOR_COLOR });
    }

    pub fn slide_back(&mut self, swap: Swap) {
        self.tease(swap, animate::slide_and_return);
        self.bring_to_front(swap.from);
    }

    pub fn hint(&mut self, swap: Swap) {
        self.end_hint();
        self.hinted = Some(swap);
        self.tease(swap, animate::beckon);
    }

    /// Moves each piece of a swap from its home toward the other's, and back.
    fn tease(&mut self, swap: Swap, animation: fn(&mut Gd<Piece>, Vector2, Vector2, Tempo)) {
        for Swap { from, to } in [swap, swap.reversed()] {
            if let Some(mut node) = self.node(from) {
                animation(&mut node, self.center(from), self.center(to), self.tempo);
            }
        }
    }

    fn end_hint(&mut self) {
        for cell in self.hinted.take().into_iter().flat_map(|swap| [swap.from, swap.to]) {
            if let Some(mut node) = self.piece_at(cell) {
                animate::rest(&mut node);
                node.set_position(self.center(cell));
            }
        }
    }
}
