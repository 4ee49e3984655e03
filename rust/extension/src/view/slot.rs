//! Where a board keeps its view. A piece's script runs as the piece is added or removed, and may
//! call the board. So a board uses its slot through a handle, while it is not borrowed itself.

use std::cell::RefCell;

use godot::classes::Control;
use godot::prelude::*;
use matchthree_rules::Cell;

use super::{Grip, View};
use crate::glue::nodes::{add_internal, alive};
use crate::piece::Piece;
use crate::piece::pool::PiecePool;

#[derive(Default)]
pub struct ViewSlot {
    view: RefCell<Option<View>>,
    own_pool: RefCell<Option<Gd<PiecePool>>>,
}

impl ViewSlot {
    /// Runs `show` with a board's `motion`, unless there is no whole view or another show is running.
    pub fn show<T>(&self, motion: (f32, bool), show: impl FnOnce(&mut View) -> T) -> Option<T> {
        let mut view = self.view.try_borrow_mut().ok()?;
        let view = view.as_mut().filter(|view| view.is_whole())?;
        (view.tempo.speed, view.tempo.is_motion_reduced) = motion;
        Some(show(view))
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Gd<Piece>> {
        self.view.try_borrow().ok()?.as_ref()?.piece_at(cell)
    }

    pub fn grip(&self, cell: Cell) -> Option<Grip> {
        self.view.try_borrow().ok()?.as_ref()?.grip(cell)
    }

    /// Takes down the view. Another is built on the `given` pool, or else on one of the board's own.
    pub fn replace(
        &self,
        mut board: Gd<Control>,
        given: Option<Gd<PiecePool>>,
        build: Option<impl FnOnce(Gd<Control>, Gd<PiecePool>) -> View>,
    ) {
        let old = self.view.try_borrow_mut().ok().and_then(|mut view| view.take());
        old.into_iter().for_each(View::take_down);
        let Some(build) = build else { return };
        let known = alive(&given).or_else(|| alive(&self.own_pool.borrow()));
        let pool = known.unwrap_or_else(|| {
            let pool = PiecePool::new_alloc();
            self.own_pool.replace(Some(pool.clone()));
            add_internal(&mut board, &pool);
            pool
        });
        let built = build(board, pool);
        if let Ok(mut view) = self.view.try_borrow_mut() {
            *view = Some(built);
        }
    }
}
