use godot::classes::tween::{EaseType, TransitionType};
use godot::classes::{Engine, PropertyTweener, Tween};
use godot::prelude::*;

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

/// A callable for `tween_method`. It ends with `owner`.
pub fn stepper(owner: &Gd<Node2D>, mut step: impl FnMut(f32) + 'static) -> Callable {
    owner.linked_callable("step", move |arguments| step(arguments[0].try_to().unwrap_or(1.0)))
}

/// Kills every tween that is bound to one of `nodes`, whoever made it.
pub fn kill_bound_to(nodes: &[Gd<Node>]) {
    let tree = Engine::singleton().get_main_loop().and_then(|it| it.try_cast::<SceneTree>().ok());
    let Some(tree) = tree.filter(|_| !nodes.is_empty()) else { return };
    // Godot tells a tween's node only by its name, in the tween's text.
    let names: Vec<String> = nodes.iter().map(unique_name).collect();
    for mut tween in tree.get_processed_tweens().iter_shared().filter(|tween| tween.is_valid()) {
        let text = tween.to_variant().stringify().to_string();
        let name = text.strip_suffix(')').and_then(|text| text.split_once("(bound to "));
        if name.is_some_and(|(_, name)| names.iter().any(|known| known == name)) {
            tween.kill();
        }
    }
}

/// Gives a node a name that no other has, and returns it.
pub fn unique_name(node: &Gd<Node>) -> String {
    let name = format!("Piece{}", node.instance_id());
    if node.get_name() != name.as_str() {
        node.clone().set_name(&name);
    }
    name
}
