use std::collections::HashSet;

use godot::prelude::*;

use crate::glue::nodes::tree;
use crate::piece::{Piece, animate};

/// Far more than any board needs; it stops a slip in a script from eating the memory.
const MAX_WARMUP: i64 = 10_000;

/// Lends Piece nodes, so that a game makes none while it runs. Several boards may share one pool.
#[derive(GodotClass)]
#[class(init, tool, base = Node)]
pub struct PiecePool {
    /// The scene that pieces are made from; its root must be a Piece. If empty, they are bare
    /// Piece nodes. Changing it affects only the pieces that are made afterward.
    #[export]
    #[var(set = set_piece_scene)]
    piece_scene: Option<Gd<PackedScene>>,

    lent: HashSet<InstanceId>,
    base: Base<Node>,
}

#[godot_api]
impl INode for PiecePool {
    fn get_configuration_warnings(&self) -> PackedStringArray {
        let made = self.piece_scene.as_ref().map(instantiate);
        let problem = made.and_then(|made| made.map(Gd::free).err());
        problem.iter().map(GString::from).collect()
    }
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
        let ready = Self::idle(&this).count();
        for _ in ready..count as usize {
            let piece = Self::make(&this);
            Self::shelve(&mut this, piece);
        }
    }

    /// Lends a piece, making one if none is ready. It has no parent: add it to a node of yours.
    /// If it still has none when the pool is freed, it is freed too.
    #[func(gd_self)]
    pub fn get_piece(mut this: Gd<Self>) -> Gd<Piece> {
        let idle = Self::idle(&this).next();
        let mut piece = idle.unwrap_or_else(|| {
            this.bind_mut().lent.retain(|id| id.lookup_validity());
            Self::make(&this)
        });
        this.bind_mut().lent.insert(piece.instance_id());
        detach(&piece);
        piece.show();
        piece
    }

    /// Takes a piece back from its parent, resets its name, picture, transform and color, and
    /// kills every tween that is bound to it. A piece that this pool has not lent is ignored.
    #[func(gd_self)]
    fn return_piece(this: Gd<Self>, piece: Option<Gd<Piece>>) {
        Self::take_back(this, piece.into_iter().collect());
    }

    /// See `piece_scene`.
    #[func]
    fn set_piece_scene(&mut self, piece_scene: Option<Gd<PackedScene>>) {
        self.piece_scene = piece_scene;
        self.base_mut().update_configuration_warnings();
    }

    pub fn take_back(mut this: Gd<Self>, mut pieces: Vec<Gd<Piece>>) {
        pieces.retain(|it| is_usable(it) && this.bind_mut().lent.remove(&it.instance_id()));
        reset(pieces, |piece| {
            if this.is_instance_valid() {
                detach(&piece);
                Self::shelve(&mut this, piece);
            }
        });
    }

    /// Its children, also those that `duplicate` has given it, from the last.
    fn idle(this: &Gd<Self>) -> impl Iterator<Item = Gd<Piece>> {
        let piece = |index| this.get_child(index)?.try_cast::<Piece>().ok();
        let is_idle =
            |it: &Gd<Piece>| is_usable(it) && !this.bind().lent.contains(&it.instance_id());
        (0..this.get_child_count()).rev().filter_map(piece).filter(is_idle)
    }

    fn make(this: &Gd<Self>) -> Gd<Piece> {
        let scene = this.bind().piece_scene.clone();
        let made = scene.and_then(|it| instantiate(&it).map_err(|why| godot_error!("{why}")).ok());
        let piece = made.unwrap_or_else(Piece::new_alloc);
        unique_name(&piece.clone().upcast());
        piece
    }

    fn shelve(this: &mut Gd<Self>, mut piece: Gd<Piece>) {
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

fn instantiate(scene: &Gd<PackedScene>) -> Result<Gd<Piece>, String> {
    let root = scene.can_instantiate().then(|| scene.instantiate()).flatten();
    root.ok_or("PiecePool.piece_scene: it is empty or broken")?.try_cast().map_err(|other| {
        let class = other.get_class();
        other.free();
        format!("PiecePool.piece_scene: its root must be a Piece, not a {class}")
    })
}

/// Makes each piece as new, hides it, and hands it to `keep`.
pub fn reset(mut pieces: Vec<Gd<Piece>>, mut keep: impl FnMut(Gd<Piece>)) {
    pieces.retain(is_usable);
    kill_bound_to(&Vec::from_iter(pieces.iter().map(|piece| piece.clone().upcast())));
    // One piece's script may free another, or the pool.
    for mut piece in pieces.into_iter().filter(is_usable) {
        animate::wipe(&mut piece);
        piece.hide();
        if is_usable(&piece) {
            keep(piece);
        }
    }
}

pub fn is_usable(piece: &Gd<Piece>) -> bool {
    piece.is_instance_valid() && !piece.is_queued_for_deletion()
}

fn detach(piece: &Gd<Piece>) {
    if let Some(mut parent) = piece.get_parent() {
        parent.remove_child(piece);
    }
}

/// Kills every tween that is bound to one of `nodes`, whoever made it.
fn kill_bound_to(nodes: &[Gd<Node>]) {
    let Some(tree) = tree().filter(|_| !nodes.is_empty()) else { return };
    // Godot tells a tween's node only by its name, in the tween's text.
    let names: HashSet<String> = nodes.iter().map(unique_name).collect();
    for mut tween in tree.get_processed_tweens().iter_shared().filter(|tween| tween.is_valid()) {
        let text = tween.to_variant().stringify().to_string();
        let name = text.strip_suffix(')').and_then(|text| text.split_once("(bound to "));
        if name.is_some_and(|(_, name)| names.contains(name)) {
            tween.kill();
        }
    }
}

/// Gives a node a name that no other has, and returns it.
fn unique_name(node: &Gd<Node>) -> String {
    let name = format!("Piece{}", node.instance_id());
    if node.get_name() != name.as_str() {
        node.clone().set_name(&name);
    }
    name
}
