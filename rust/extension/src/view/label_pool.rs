use godot::classes::control::MouseFilter;
use godot::classes::{Control, Label, Tween};
use godot::prelude::*;

use crate::glue::tweens::Motion;

/// A pool of labels. Each is lent for one motion, and is free again once hidden.
pub struct LabelPool {
    /// A control, as a theme reaches the labels only through controls.
    pub layer: Gd<Control>,
    labels: Vec<Gd<Label>>,
}

impl LabelPool {
    pub fn new() -> Self {
        let mut layer = Control::new_alloc();
        layer.set_mouse_filter(MouseFilter::IGNORE);
        Self { layer, labels: Vec::new() }
    }

    /// Shows a label, clean, for as long as the motion that `effect` gives it.
    pub fn play(
        &mut self,
        speed: f32,
        effect: impl FnOnce(&mut Gd<Label>, &mut Motion),
    ) -> Gd<Tween> {
        let mut label = self.take();
        let mut motion = Motion::new(&label, speed);
        label.show();
        effect(&mut label, &mut motion);
        let put_away = label.clone().linked_callable("put_away", move |_| {
            label.hide();
            label.set_modulate(Color::WHITE);
            label.set_scale(Vector2::ONE);
        });
        motion.then().tween().tween_callback(&put_away);
        motion.tween()
    }

    fn take(&mut self) -> Gd<Label> {
        let free = self.labels.iter().find(|it| it.is_instance_valid() && !it.is_visible());
        free.cloned().unwrap_or_else(|| {
            let label = Label::new_alloc();
            self.layer.add_child(&label);
            self.labels.push(label.clone());
            label
        })
    }
}
