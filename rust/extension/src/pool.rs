use std::collections::HashSet;

use godot::prelude::*;

use crate::piece::{Animate, Piece};

/// Far more than any board needs; it stops a slip in a script from eating the memory.
const MAX_WARMUP: i64 = 10_000;

/// Lends Piece nodes, so that a game makes none while it runs. Several boards may share one pool.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct PiecePool {
    /// The scene that pieces are made from; its root must be a Piece. If empty, they are bare
    /// Piece nodes. Changing it affects only the pieces that are made afterward.
    #[export]
    piece_scene: Option<Gd<PackedScene>>,

    /// Hidden children of the pool.
    idle: Vec<Gd<Piece>>,
    lent: HashSet<InstanceId>,
}

#[godot_api]
impl PiecePool {
    /// Makes pieces until `count` are ready to be lent.
    #[func(gd_self)]
    fn warmup(mut this: Gd<Self>, count: i64) {
        if !(0..=MAX_WARMUP).contains(&count) {
            return godot_error!(
                "PiecePool.warmup: count must be from 0 to {MAX_WARMUP}, not {count}"
            );
        }
        this.bind_mut().idle.retain(is_usable);
        let ready = this.bind().idle.len();
        for _ in ready..count as usize {
            let piece = Self::make(&this);
            Self::shelve(&mut this, piece);
        }
    }

    /// Lends a piece, making one if none is ready. It has no parent: add it to a node of yours.
    /// If it still has none when the pool is freed, it is freed too.
    #[func(gd_self)]
    pub fn get_piece(mut this: Gd<Self>) -> Gd<Piece> {
        let idle = std::iter::from_fn(|| this.bind_mut().idle.pop()).find(is_usable);
        let mut piece = idle.unwrap_or_else(|| {
            this.bind_mut().lent.retain(|id| id.lookup_validity());
            Self::make(&this)
        });
        this.bind_mut().lent.insert(piece.instance_id());
        detach(&piece);
        piece.show();
        piece
    }

    /// Takes a piece back from its parent and resets its picture, transform, color and animation.
    /// A tween that your own script has started on it is yours to kill. A piece that this pool has
    /// not lent is ignored.
    #[func(gd_self)]
    pub fn return_piece(mut this: Gd<Self>, piece: Option<Gd<Piece>>) {
        let Some(mut piece) = piece.filter(is_usable) else { return };
        if this.bind_mut().lent.remove(&piece.instance_id()) {
            piece.wipe();
            detach(&piece);
            Self::shelve(&mut this, piece);
        }
    }

    fn make(this: &Gd<Self>) -> Gd<Piece> {
        let scene = this.bind().piece_scene.clone();
        let made = scene.and_then(|scene| scene.instantiate()).map(Gd::try_cast);
        made.unwrap_or_else(|| Ok(Piece::new_alloc())).unwrap_or_else(|other| {
            godot_error!(
                "PiecePool.piece_scene: its root must be a Piece, not a {}",
                other.get_class()
            );
            other.free();
            Piece::new_alloc()
        })
    }

    fn shelve(this: &mut Gd<Self>, mut piece: Gd<Piece>) {
        this.bind_mut().idle.push(piece.clone());
        piece.hide();
        this.add_child(&piece);
    }
}

impl Drop for PiecePool {
    fn drop(&mut self) {
        let lent = self.lent.drain().filter_map(|id| Gd::<Node>::try_from_instance_id(id).ok());
        lent.filter(|piece| piece.get_parent().is_none()).for_each(Gd::free);
    }
}

fn is_usable(piece: &Gd<Piece>) -> bool {
    piece.is_instance_valid() && !piece.is_queued_for_deletion()
}

fn detach(piece: &Gd<Piece>) {
    if let Some(mut parent) = piece.get_parent() {
        parent.remove_child(piece);
    }
}
