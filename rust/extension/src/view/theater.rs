//! Where a board keeps its view. A piece's script runs as the piece is added or removed, and may
//! call the board. So a theater is a handle, which a board clones and uses while it is not borrowed.

use std::cell::RefCell;
use std::rc::Rc;

use godot::classes::Control;
use godot::prelude::*;
use matchthree_rules::Cell;

use super::View;
use crate::glue::nodes::{add_internal, alive};
use crate::piece::Piece;
use crate::piece::pool::PiecePool;

/// A view, with whatever its mode adds.
pub trait Scenery {
    fn view(&mut self) -> &mut View;
    /// Whether no script has freed a part of it.
    fn is_whole(&self) -> bool;
}

pub struct Theater<S> {
    scenery: Rc<RefCell<Option<S>>>,
    own_pool: Rc<RefCell<Option<Gd<PiecePool>>>>,
}

impl<S> Default for Theater<S> {
    fn default() -> Self {
        Self { scenery: Rc::default(), own_pool: Rc::default() }
    }
}

impl<S> Clone for Theater<S> {
    fn clone(&self) -> Self {
        Self { scenery: self.scenery.clone(), own_pool: self.own_pool.clone() }
    }
}

impl<S: Scenery> Theater<S> {
    /// Runs `show`, unless there is no whole view or another show is running.
    pub fn show<T>(
        &self,
        speed: f32,
        is_motion_reduced: bool,
        show: impl FnOnce(&mut S) -> T,
    ) -> Option<T> {
        let mut scenery = self.scenery.try_borrow_mut().ok()?;
        let scenery = scenery.as_mut().filter(|scenery| scenery.is_whole())?;
        let tempo = &mut scenery.view().tempo;
        (tempo.speed, tempo.is_motion_reduced) = (speed, is_motion_reduced);
        Some(show(scenery))
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Gd<Piece>> {
        self.scenery.try_borrow_mut().ok()?.as_mut()?.view().piece_at(cell)
    }

    /// Gives the pieces back and frees the rest.
    pub fn strike(&self) {
        let old = self.scenery.try_borrow_mut().ok().and_then(|mut scenery| scenery.take());
        old.into_iter().for_each(|mut scenery| scenery.view().strike());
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
        if let Ok(mut scenery) = self.scenery.try_borrow_mut() {
            *scenery = Some(built);
        }
    }
}
