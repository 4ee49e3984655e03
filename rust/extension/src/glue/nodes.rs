//! Living beside scripts in the scene tree.

use godot::classes::Control;
use godot::classes::node::InternalMode;
use godot::prelude::*;

/// A script can free any node that it was given.
pub fn alive<T: GodotClass>(object: &Option<Gd<T>>) -> Option<Gd<T>> {
    object.as_ref().filter(|object| object.is_instance_valid()).cloned()
}

/// Adds a node that is neither saved nor duplicated with `board`, and lies under its other children.
pub fn add_internal(board: &mut Gd<Control>, node: &Gd<impl Inherits<Node>>) {
    board.add_child_ex(&node.clone().upcast::<Node>()).internal(InternalMode::FRONT).done();
}
