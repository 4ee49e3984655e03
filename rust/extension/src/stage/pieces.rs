//! Which node shows which piece, from the pool and back.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{self, Swap};

use super::Stage;
use crate::piece::{self, Animate, Piece, Tempo};
use crate::pool::{self, PiecePool};
use crate::skin::Timing;

/// How much later a piece scales in for each row and column from the top left.
const RIPPLE_SECONDS: f64 = 0.02;

/// How long `pieces` take to scale in.
pub fn ripple_seconds(pieces: &[(Cell, swap::Piece)], timing: Timing) -> f64 {
    timing.appear + pieces.iter().map(|&(cell, _)| ripple_delay(cell)).fold(0.0, f64::max)
}

fn ripple_delay(cell: Cell) -> f64 {
    RIPPLE_SECONDS * f64::from(cell.row + cell.column)
}

pub(super) struct Shown {
    pub piece: swap::Piece,
    pub node: Gd<Piece>,
}

impl Stage {
    pub fn piece_at(&self, cell: Cell) -> Option<Gd<Piece>> {
        self.pieces
            .get(&cell)
            .map(|shown| &shown.node)
            .filter(|node| node.is_instance_valid())
            .cloned()
    }

    /// Scales pieces in from the top left, in place of what their cells hold.
    pub fn ripple_in(&mut self, pieces: &[(Cell, swap::Piece)]) {
        for &(cell, piece) in pieces {
            self.put(cell, piece).appear(ripple_delay(cell), self.tempo);
        }
    }

    /// Shows pieces that have just been made, in place of what their cells hold.
    pub fn create(&mut self, cell: Cell, piece: swap::Piece) {
        self.put(cell, piece).pop(self.tempo);
        self.halo(cell, self.look.tint(piece.color()));
    }

    /// Shows a piece that has taken another's place.
    pub fn replace(&mut self, cell: Cell, piece: swap::Piece) {
        self.piece_at(cell).iter_mut().for_each(Animate::drop_countdown);
        self.create(cell, piece);
    }

    pub fn swap(&mut self, Swap { from, to }: Swap) {
        self.end_teasing();
        self.exchange(from, to);
        for cell in [to, from] {
            if let Some(mut node) = self.node(cell) {
                node.slide(self.center(cell), self.tempo);
            }
        }
        self.bring_to_front(to);
    }

    /// Notes that two pieces have traded cells, and leaves their nodes where they are.
    pub(super) fn exchange(&mut self, from: Cell, to: Cell) {
        for (shown, cell) in [(self.pieces.remove(&from), to), (self.pieces.remove(&to), from)] {
            self.pieces.extend(shown.map(|shown| (cell, shown)));
        }
    }

    pub fn show_countdowns(&mut self, countdowns: &[(Cell, u8)]) {
        for &(cell, left) in countdowns {
            if let Some(mut node) = self.node(cell) {
                node.show_countdown(left, &self.look);
            }
        }
    }

    /// Starts an animation on the piece in each of `cells`.
    pub fn each(&mut self, cells: &[Cell], animation: fn(&mut Gd<Piece>, Tempo)) {
        for &cell in cells {
            if let Some(mut node) = self.node(cell) {
                node.set_position(self.center(cell));
                animation(&mut node, self.tempo);
            }
        }
    }

    /// Fades pieces out. They stay until [`Self::sweep`].
    pub fn clear(&mut self, cells: &[Cell]) {
        self.dim();
        self.vanish(cells);
        for &cell in cells {
            if let Some(shown) = self.let_go(cell) {
                self.burst(cell, self.look.tint(shown.piece.color()), cells.len());
            }
        }
    }

    /// Fades pieces out, and leaves them in their cells.
    pub fn vanish(&mut self, cells: &[Cell]) {
        let mut nodes = Vec::new();
        for &cell in cells {
            let Some(mut node) = self.node(cell) else { continue };
            node.set_position(self.center(cell));
            // Each change of opacity from one node to the next costs a draw call.
            node.move_to_front();
            nodes.push(node);
        }
        piece::vanish(nodes, &self.piece_layer, self.tempo);
    }

    /// Drops acorns out of the board. They stay until [`Self::sweep`].
    pub fn collect(&mut self, cells: &[Cell]) {
        for &cell in cells {
            let below = self.center(cell) + Vector2::DOWN * self.look.tile_size;
            if let Some(mut node) = self.node(cell) {
                node.set_position(self.center(cell));
                node.move_to_front();
                node.leave(below, self.tempo);
            }
            self.let_go(cell);
            self.burst(cell, Color::GOLD, cells.len());
        }
    }

    /// Takes the piece out of `cell`. Its node stays until [`Self::sweep`].
    pub(super) fn let_go(&mut self, cell: Cell) -> Option<Shown> {
        let shown = self.pieces.remove(&cell)?;
        self.leaving.push(shown.node.clone());
        Some(shown)
    }

    /// Hides the pieces that have left, for the fall to come to use again. By way of the pool they
    /// would enter the tree twice, which for a whole board is half a frame.
    pub fn set_aside(&mut self) {
        let leaving = std::mem::take(&mut self.leaving);
        pool::reset(leaving, |piece| self.aside.push(piece));
    }

    /// Gives the pieces that have left back to the pool.
    pub fn sweep(&mut self) {
        let leaving: Vec<_> = self.leaving.drain(..).chain(self.aside.drain(..)).collect();
        if self.pool.is_instance_valid() {
            PiecePool::take_back(self.pool.clone(), leaving);
        } else {
            leaving.into_iter().filter(Gd::is_instance_valid).for_each(Gd::free);
        }
    }

    pub(super) fn bring_to_front(&mut self, cell: Cell) {
        if let Some(mut node) = self.node(cell) {
            node.move_to_front();
        }
    }

    /// The node of the piece in `cell`, made anew if a script has freed it.
    pub(super) fn node(&mut self, cell: Cell) -> Option<Gd<Piece>> {
        let piece = self.pieces.get(&cell)?.piece;
        Some(self.piece_at(cell).unwrap_or_else(|| self.put(cell, piece)))
    }

    pub(super) fn put(&mut self, cell: Cell, piece: swap::Piece) -> Gd<Piece> {
        let mut node = self.piece_at(cell).unwrap_or_else(|| self.borrow_piece());
        node.set_position(self.center(cell));
        node.dress(piece, &self.look);
        self.pieces.insert(cell, Shown { piece, node: node.clone() });
        node
    }

    fn borrow_piece(&mut self) -> Gd<Piece> {
        let layer = Some(self.piece_layer.clone().upcast());
        let is_at_hand = |node: &Gd<Piece>| pool::is_usable(node) && node.get_parent() == layer;
        if let Some(mut node) = self.aside.pop().filter(is_at_hand) {
            node.move_to_front();
            node.show();
            return node;
        }
        let node = if self.pool.is_instance_valid() {
            PiecePool::get_piece(self.pool.clone())
        } else {
            Piece::new_alloc()
        };
        self.piece_layer.add_child(&node);
        node
    }
}
