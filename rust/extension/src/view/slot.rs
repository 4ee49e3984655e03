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

/// A view, with whatever its mode adds.
pub trait ModeView {
    fn view(&mut self) -> &mut View;
    /// Whether no script has freed a part of it.
    fn is_whole(&self) -> bool;
}

pub struct ViewSlot<S> {
    view: RefCell<Option<S>>,
    own_pool: RefCell<Option<Gd<PiecePool>>>,
}

impl<S> Default for ViewSlot<S> {
    fn default() -> Self {
        Self { view: None.into(), own_pool: None.into() }
    }
}

impl<S: ModeView> ViewSlot<S> {
    /// Runs `show` with a board's `motion`, unless there is no whole view or another show is running.
    pub fn show<T>(&self, motion: (f32, bool), show: impl FnOnce(&mut S) -> T) -> Option<T> {
        let mut view = self.view.try_borrow_mut().ok()?;
        let view = view.as_mut().filter(|view| view.is_whole())?;
        let tempo = &mut view.view().tempo;
        (tempo.speed, tempo.is_motion_reduced) = motion;
        Some(show(view))
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Gd<Piece>> {
        self.view.try_borrow_mut().ok()?.as_mut()?.view().piece_at(cell)
    }

    pub fn grip(&self, cell: Cell) -> Option<Grip> {
        self.view.try_borrow_mut().ok()?.as_mut()?.view().grip(cell)
    }

    /// Gives the pieces back and frees the rest.
    pub fn take_down(&self) {
        let old = self.view.try_borrow_mut().ok().and_then(|mut view| view.take());
        old.into_iter().for_each(|mut view| view.view().take_down());
    }

    /// Builds a view on the `given` pool, or else on one of the board's own.
    pub fn build(
        &self,
        mut board: Gd<Control>,
        given: Option<Gd<PiecePool>>,
        build: impl FnOnce(Gd<Control>, Gd<PiecePool>) -> S,
    ) {
        let known = given.or_else(|| alive(&self.own_pool.borrow()));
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
