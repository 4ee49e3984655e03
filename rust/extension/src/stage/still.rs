//! A picture of a position that is made of no nodes, for the editor.

use godot::classes::rendering_server::CanvasItemTextureFilter;
use godot::classes::{Control, RenderingServer};
use godot::global::HorizontalAlignment;
use godot::prelude::*;
use matchthree_rules::swap::{Blocker, Game};

use super::ground::{self, Fixture};
use super::particles::WHOLE;
use super::{Layout, blockers, frame, layout};
use crate::piece::badge;
use crate::skin::{Look, Tile};

/// Call it while `control` is drawing.
pub fn draw_still(control: &mut Gd<Control>, game: &Game, look: &Look) {
    let (level, position) = (game.level(), game.position());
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
    frame::draw(control, &frame::cells(level.pieces()), look);

    let belts = &ground::belts(level.ground());
    let covers = |is_under: bool| {
        let covers = blockers::covers(&position).into_iter();
        covers
            .filter(move |&(blocker, ..)| (blocker == Blocker::Ice) == is_under)
            .map(|(blocker, cell, layers)| Fixture::cover(blocker, cell, layers, belts))
    };
    let pieces = position.board.iter();
    let fixtures = (belts.iter().copied())
        .chain(covers(true))
        .chain(pieces.filter_map(|(cell, token)| Some(Fixture::new(token.piece()?.into(), cell))))
        .chain(covers(false))
        .chain(ground::marks(level.ground(), look));
    for fixture in fixtures {
        let place = Transform2D::from_angle_origin(fixture.turn, fixture.place() * look.tile_size);
        control.draw_set_transform_matrix(world * place.scaled_local(fixture.scale));
        look.draw(control, fixture.tile, WHOLE, fixture.tint);
    }
    let Some(font) = control.get_theme_default_font() else { return };
    for &(cell, left) in &position.overlays.countdowns {
        let dial = badge::placement(look).translated(layout::center(cell) * look.tile_size);
        control.draw_set_transform_matrix(world * dial);
        look.draw(control, Tile::COUNTDOWN, WHOLE, Color::WHITE);
        let baseline = (badge::NUMBER_CENTER + Vector2::new(-0.5, 0.1)) * look.tile_size;
        control
            .draw_string_ex(&font, baseline, &left.to_string())
            .alignment(HorizontalAlignment::CENTER)
            .width(look.tile_size)
            .font_size(badge::font_size(look))
            .done();
    }
}
