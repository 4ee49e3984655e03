use godot::classes::CanvasItem;
use godot::obj::Bounds;
use godot::obj::bounds::{DeclEngine, MemManual};
use godot::obj::cap::GodotDefault;
use godot::prelude::*;

use crate::tweens::Motion;

/// A pool of nodes for short effects. Each is lent for one motion, and is free again once hidden.
pub struct Spares<T: GodotClass> {
    layer: Gd<Node>,
    nodes: Vec<Gd<T>>,
    /// Effects end in about the order that they began, so the search goes on from here.
    next: usize,
}

impl<T> Spares<T>
where
    T: Inherits<CanvasItem>
        + Inherits<Node>
        + GodotDefault
        + Bounds<Declarer = DeclEngine, Memory = MemManual>,
{
    pub fn new(layer: Gd<Node>) -> Self {
        Self { layer, nodes: Vec::new(), next: 0 }
    }

    pub fn is_whole(&self) -> bool {
        self.layer.is_instance_valid()
    }

    pub fn free(self) {
        if self.is_whole() {
            self.layer.free();
        }
    }

    /// Shows a node, clean, for as long as the motion that `effect` gives it.
    pub fn play(&mut self, speed: f32, effect: impl FnOnce(&mut Gd<T>, &mut Motion)) {
        let mut node = self.take();
        let mut motion = Motion::new(&node, speed);
        node.upcast_mut::<CanvasItem>().show();
        effect(&mut node, &mut motion);
        let mut item = node.upcast::<CanvasItem>();
        let put_away = item.clone().linked_callable("put_away", move |_| {
            item.hide();
            item.set_modulate(Color::WHITE);
            item.set("scale", &Vector2::ONE.to_variant());
            item.set("rotation", &0.0.to_variant());
        });
        motion.then().tween().tween_callback(&put_away);
    }

    fn take(&mut self) -> Gd<T> {
        let is_free = |node: &Gd<T>| {
            node.is_instance_valid() && !node.upcast_ref::<CanvasItem>().is_visible()
        };
        let mut order = (self.next..self.nodes.len()).chain(0..self.next);
        let index = order.find(|&index| is_free(&self.nodes[index])).unwrap_or_else(|| {
            let node = T::new_alloc();
            self.layer.add_child(&node);
            self.nodes.push(node);
            self.nodes.len() - 1
        });
        self.next = index + 1;
        self.nodes[index].clone()
    }
}
