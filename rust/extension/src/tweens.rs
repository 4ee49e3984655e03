use godot::classes::tween::{EaseType, TransitionType};
use godot::classes::{PropertyTweener, Tween};
use godot::prelude::*;

/// A tween of one node's properties. Steps run side by side until [`Self::then`].
pub struct Motion {
    node: Gd<Node>,
    tween: Gd<Tween>,
}

impl Motion {
    pub fn new(node: &Gd<impl Inherits<Node>>, speed: f32) -> Self {
        let mut node = node.clone().upcast();
        let tween = node.create_tween().set_speed_scale(speed).set_parallel();
        Self { node, tween }
    }

    pub fn to(&mut self, property: &str, value: impl ToGodot, seconds: f64) -> Gd<PropertyTweener> {
        self.tween.tween_property(&self.node, property, &value.to_variant(), seconds)
    }

    /// Starts fast and slows down along `curve`.
    pub fn ease_out(
        &mut self,
        property: &str,
        value: impl ToGodot,
        seconds: f64,
        curve: TransitionType,
    ) -> Gd<PropertyTweener> {
        self.to(property, value, seconds).set_trans(curve).set_ease(EaseType::OUT)
    }

    /// Starts slowly and speeds up along `curve`.
    pub fn ease_in(
        &mut self,
        property: &str,
        value: impl ToGodot,
        seconds: f64,
        curve: TransitionType,
    ) -> Gd<PropertyTweener> {
        self.to(property, value, seconds).set_trans(curve).set_ease(EaseType::IN)
    }

    pub fn then(&mut self) -> &mut Self {
        self.tween.chain();
        self
    }

    pub fn tween(&self) -> Gd<Tween> {
        self.tween.clone()
    }
}

/// Holds at most one tween, which ends when it is replaced.
#[derive(Default)]
pub struct TweenSlot(Option<Gd<Tween>>);

impl TweenSlot {
    pub fn hold(&mut self, tween: Gd<Tween>) {
        self.stop();
        self.0 = Some(tween);
    }

    pub fn stop(&mut self) {
        if let Some(mut tween) = self.0.take() {
            tween.kill();
        }
    }

    pub fn set_speed(&mut self, speed: f32) {
        if let Some(tween) = &mut self.0 {
            tween.set_speed_scale(speed);
        }
    }

    pub fn is_held(&self) -> bool {
        self.0.is_some()
    }
}
