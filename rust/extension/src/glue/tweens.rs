use godot::classes::tween::{EaseType, TransitionType as Curve};
use godot::classes::{PropertyTweener, Tween};
use godot::prelude::*;

type Change = Gd<PropertyTweener>;

/// A tween of one node's properties. Steps run side by side until [`Self::then`].
pub struct Motion {
    node: Gd<Node>,
    tween: Gd<Tween>,
}

impl Motion {
    pub fn new(node: &Gd<impl Inherits<Node>>, speed: f32) -> Self {
        let tween = node.clone().upcast::<Node>().create_tween().set_speed_scale(speed);
        Self::after(node, tween)
    }

    /// Goes on with a tween, after the steps that it has.
    pub fn after(node: &Gd<impl Inherits<Node>>, mut tween: Gd<Tween>) -> Self {
        Self { node: node.clone().upcast(), tween: tween.set_parallel().chain() }
    }

    pub fn to(&mut self, property: &str, value: impl ToGodot, seconds: f64) -> Change {
        self.tween.tween_property(&self.node, property, &value.to_variant(), seconds)
    }

    /// Starts fast and slows down along `curve`.
    pub fn ease_out(&mut self, key: &str, to: impl ToGodot, seconds: f64, curve: Curve) -> Change {
        self.to(key, to, seconds).set_trans(curve).set_ease(EaseType::OUT)
    }

    /// Starts slowly and speeds up along `curve`.
    pub fn ease_in(&mut self, key: &str, to: impl ToGodot, seconds: f64, curve: Curve) -> Change {
        self.ease_out(key, to, seconds, curve).set_ease(EaseType::IN)
    }

    /// See [`count`].
    pub fn count(&mut self, end: f32, seconds: f64, mut step: impl FnMut(f32) + 'static) {
        let step =
            self.node.linked_callable("count", move |at| step(at[0].try_to().unwrap_or(end)));
        self.tween.tween_method(&step, &0.0.to_variant(), &end.to_variant(), seconds);
    }

    pub fn then(&mut self) -> &mut Self {
        self.tween.chain();
        self
    }

    pub fn tween(&self) -> Gd<Tween> {
        self.tween.clone()
    }
}

/// The `animation_speed` that a script asks of a `class`, or an error.
pub fn checked_speed(class: &str, speed: f32) -> Option<f32> {
    let is_usable = speed > 0.0 && speed.is_finite();
    if !is_usable {
        godot_error!("{class}.animation_speed must be above 0, not {speed}");
    }
    is_usable.then_some(speed)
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
        self.0.iter_mut().for_each(|tween| _ = tween.set_speed_scale(speed));
    }

    pub fn elapsed(&self) -> f64 {
        self.0.as_ref().map_or(0.0, |tween| tween.get_total_elapsed_time())
    }

    pub fn is_held(&self) -> bool {
        self.0.is_some()
    }
}

/// Calls `call` in `seconds`, unless `node` is gone by then. Time stands still while it is paused.
pub fn after(
    node: &Gd<impl Inherits<Node>>,
    seconds: f64,
    mut call: impl FnMut() + 'static,
) -> Gd<Tween> {
    let mut node = node.clone().upcast::<Node>();
    let mut tween = node.create_tween();
    tween.tween_callback(&node.linked_callable("after", move |_| call())).set_delay(seconds);
    tween
}

/// Calls `step` in each frame of `seconds`, with a number that goes evenly from 0 to `end`.
pub fn count(
    node: &Gd<impl Inherits<Node>>,
    end: f32,
    seconds: f64,
    step: impl FnMut(f32) + 'static,
) -> Gd<Tween> {
    let mut node = node.clone().upcast::<Node>();
    let tween = node.create_tween();
    Motion { node, tween: tween.clone() }.count(end, seconds, step);
    tween
}
