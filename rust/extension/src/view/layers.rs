//! The nodes that sprites lie in: one for each depth and texture, so that each is one draw call.

use std::collections::BTreeMap;

use godot::prelude::*;

use crate::art::Depth;

pub(super) struct Layers {
    pub root: Gd<Node2D>,
    /// By [`Patch::layer`](crate::art::Patch::layer). Each is made when it is first needed.
    nodes: BTreeMap<(Depth, u8), Gd<Node2D>>,
}

impl Layers {
    pub fn new() -> Self {
        Self { root: Node2D::new_alloc(), nodes: BTreeMap::new() }
    }

    pub fn get(&mut self, layer: (Depth, u8)) -> Gd<Node2D> {
        self.nodes.retain(|_, node| node.is_instance_valid());
        if let Some(node) = self.nodes.get(&layer) {
            return node.clone();
        }
        let node = Node2D::new_alloc();
        self.root.add_child(&node);
        self.root.move_child(&node, self.nodes.range(..layer).count() as i32);
        self.nodes.insert(layer, node.clone());
        node
    }
}
