//! A picture of a position that is made of no nodes, for the editor.

use godot::classes::rendering_server::CanvasItemTextureFilter;
use godot::classes::{Control, RenderingServer};
use godot::prelude::*;
use matchthree_rules::swap::Game;

use super::{Layout, frame};
use crate::art::{Art, Patch};

/// Call it while `control` is drawing.
pub fn draw_still(control: &mut Gd<Control>, game: &Game, art: &Art) {
    let (level, look) = (game.level(), &art.look);
    let fitting = Layout::new(level.pieces(), look).within(control.get_size());
    // The editor's view can be zoomed.
    look.sharpen(2.0 * fitting.cell_size());
    // The control's own property would be saved with the scene.
    RenderingServer::singleton().canvas_item_set_default_texture_filter(
        control.get_canvas_item(),
        CanvasItemTextureFilter::LINEAR_WITH_MIPMAPS,
    );
    let scale = Vector2::splat(fitting.cell_size() / look.tile_size);
    let world = Transform2D::IDENTITY.scaled(scale).translated(fitting.origin());
    control.draw_set_transform_matrix(world);
    frame::draw(control, level.pieces(), look);
    for patch in art.board(&game.position(), level.ground()) {
        let place = Transform2D::from_angle_origin(patch.turn, patch.center * look.tile_size);
        control.draw_set_transform_matrix(world * place.scaled_local(patch.size));
        art.draw(control, patch.picture, Patch::WHOLE, patch.tint);
    }
}
