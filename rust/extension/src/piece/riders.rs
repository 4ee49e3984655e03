use godot::classes::{RemoteTransform2D, Sprite2D};
use godot::prelude::*;

/// The sprites of a piece's mark or of a block's layers. They follow it from layers of their own:
/// as its children, each would cost a draw call.
#[derive(Default)]
pub struct Riders(Vec<(Gd<RemoteTransform2D>, Gd<Sprite2D>)>);

impl Riders {
    /// Each sprite's transform is taken as its place on `piece`. Both must be in one tree.
    pub fn new(mut piece: Gd<Node2D>, sprites: Vec<Gd<Sprite2D>>) -> Self {
        let seat = |mut sprite: Gd<Sprite2D>| {
            let mut seat = RemoteTransform2D::new_alloc();
            seat.set_transform(sprite.get_transform());
            sprite.set_transform(piece.get_transform() * seat.get_transform());
            piece.add_child(&seat);
            let path = seat.get_path_to(&sprite);
            seat.set_remote_node(&path);
            (seat, sprite)
        };
        Self(sprites.into_iter().map(seat).collect())
    }

    pub fn fade(&mut self, opacity: f32) {
        self.sprites().for_each(|it| it.set_self_modulate(Color::WHITE.with_alpha(opacity)));
    }

    pub fn free(mut self) {
        let nodes = self.0.drain(..).flat_map(|it| [it.0.upcast::<Node>(), it.1.upcast()]);
        nodes.filter(Gd::is_instance_valid).for_each(Gd::free);
    }

    fn sprites(&mut self) -> impl Iterator<Item = &mut Gd<Sprite2D>> {
        self.0.iter_mut().map(|(_, sprite)| sprite).filter(|sprite| sprite.is_instance_valid())
    }
}

/// A script may free a piece at any time. Its sprites then go with the view.
impl Drop for Riders {
    fn drop(&mut self) {
        self.sprites().for_each(|sprite| sprite.hide());
    }
}
