use std::cell::RefCell;
use std::rc::Rc;

use godot::prelude::*;

/// A node that draws a value, and does so again whenever that is changed.
#[derive(Clone)]
pub struct Drawing<T> {
    pub node: Gd<Node2D>,
    value: Rc<RefCell<T>>,
}

impl<T: 'static> Drawing<T> {
    pub fn new(value: T, draw: impl Fn(&mut Gd<Node2D>, &mut T) + 'static) -> Self {
        let (node, value) = (Node2D::new_alloc(), Rc::new(RefCell::new(value)));
        let seen = value.clone();
        let draw = move |mut node: Gd<Node2D>| draw(&mut node, &mut seen.borrow_mut());
        node.signals().draw().builder().connect_self_gd(draw);
        Self { node, value }
    }

    pub fn change<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        if self.node.is_instance_valid() {
            self.node.queue_redraw();
        }
        change(&mut self.value.borrow_mut())
    }
}
