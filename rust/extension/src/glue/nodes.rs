//! Living beside scripts in the scene tree.

use godot::classes::node::InternalMode;
use godot::classes::{Control, Engine};
use godot::prelude::*;

/// A script can free any node that it was given, and cloning a freed one panics.
pub fn living<T: GodotClass>(object: &Gd<T>) -> Option<Gd<T>> {
    object.is_instance_valid().then(|| object.clone())
}

pub fn alive<T: GodotClass>(object: &Option<Gd<T>>) -> Option<Gd<T>> {
    living(object.as_ref()?)
}

pub fn tree() -> Option<Gd<SceneTree>> {
    Engine::singleton().get_main_loop()?.try_cast().ok()
}

/// Adds a node that is neither saved nor duplicated with `board`, and lies under its other children.
pub fn add_internal(board: &mut Gd<Control>, node: &Gd<impl Inherits<Node>>) {
    board.add_child_ex(&node.clone().upcast::<Node>()).internal(InternalMode::FRONT).done();
}
