//! The wide atlas: a skin's atlas with three more columns, for teal, white and the power-ups, and
//! with the pictures of the skin's slots in place of their tiles.
//!
//! It is made only for a game that needs it, as developers' shaders count on 6 × 10 tiles.

use godot::classes::image::Format;
use godot::classes::{Engine, FileAccess, Image, ImageTexture, Texture2D};
use godot::prelude::*;
use matchthree_rules::swap::{Color, Piece};

use super::atlas::{self, COLUMNS, ROWS, meta};
use super::{Tile, images, slots};

const MORE: &str = "res://addons/matchthree/skin/more_pieces.svg";
const MORE_TILES: Vector2i = Vector2i::new(3, 5);
const TILES: Vector2i = Vector2i::new(COLUMNS + MORE_TILES.x, ROWS);
/// On a wide atlas: the narrow one, and the slots' pictures by their tiles.
const NARROW: &str = "_narrow";
const PICTURES: &str = "_pictures";
/// Of a tile, around a slot's picture, so that mipmaps do not bleed.
const MARGIN: f32 = 0.03;
/// Of a tile: the side of the power-up that marks a special which has no picture of its own.
const BADGE: f32 = 0.66;

type Pictures = Dictionary<Vector2i, Option<Gd<Texture2D>>>;

/// An atlas that is wide already stays as it is.
pub fn of(narrow: &Gd<Texture2D>, slotted: &[(Tile, Gd<Texture2D>)]) -> Option<Gd<Texture2D>> {
    if narrow.has_meta(NARROW) {
        return Some(narrow.clone());
    }
    let pictures: Pictures =
        slotted.iter().map(|(tile, picture)| (vector(*tile), Some(picture.clone()))).collect();
    // In the editor, a picture that is imported anew stays the same object.
    let files = slotted.iter().map(|it| &it.1).chain([narrow]).map(|it| it.get_path());
    let edits = files.filter(|_| Engine::singleton().is_editor_hint());
    let last_edit = edits.map(|path| FileAccess::get_modified_time(&path)).max().unwrap_or(0);
    let key = varray![narrow, &pictures, last_edit.cast_signed()].to_variant();
    let wide = atlas::cached(key, || {
        let mut wide = ImageTexture::new_gd();
        wide.set_meta(NARROW, &narrow.to_variant());
        wide.set_meta(PICTURES, &pictures.to_variant());
        Some(wide.upcast())
    })?;
    atlas::sharpen(&wide, atlas::pixels_of(narrow));
    Some(wide)
}

/// Its picture with `pixels` to a tile's side, and its size in a scene. `None` for a narrow atlas.
pub fn render(wide: &Gd<Texture2D>, pixels: i32) -> Option<(Gd<Image>, Vector2i)> {
    let (narrow, pictures) =
        (meta::<Gd<Texture2D>>(wide, NARROW)?, meta::<Pictures>(wide, PICTURES)?);
    let mut sheet = Image::create_empty(TILES.x * pixels, TILES.y * pixels, false, Format::RGBA8)?;
    let place = |tile: Tile| Rect2i::new(vector(tile) * pixels, Vector2i::splat(pixels));

    atlas::sharpen(&narrow, pixels as f32);
    let more = try_load(MORE).ok().map(|more| (more, COLUMNS, MORE_TILES));
    for (part, column, tiles) in
        more.into_iter().chain([(narrow.clone(), 0, Vector2i::new(COLUMNS, ROWS))])
    {
        let room = Rect2i::new(Vector2i::new(column, 0) * pixels, tiles * pixels);
        images::of(&part, room.size.y)
            .into_iter()
            .for_each(|it| images::lay(it, &mut sheet, room, true));
    }
    let picture_of = |tile| pictures.get(vector(tile)).flatten();
    for &(_, tile) in slots::OF_TILES.iter() {
        let Some(image) = picture_of(tile).and_then(|it| images::of(&it, pixels)) else { continue };
        let fills = [Tile::BEAM, Tile::CONVEYOR].contains(&tile);
        let margin = if fills { 0 } else { (pixels as f32 * MARGIN) as i32 };
        sheet.fill_rect(place(tile), godot::builtin::Color::TRANSPARENT_BLACK);
        images::lay(image, &mut sheet, place(tile).grow(-margin), fills);
    }
    // A strawberry with stripes would not pass for the special of a red gem.
    for color in Color::ALL.into_iter().filter(|&it| picture_of(Piece::plain(it).into()).is_some())
    {
        for (_, kind) in slots::SPECIALS {
            let special = Tile::from(Piece::new(color, kind));
            if picture_of(special).is_none() {
                let plain = sheet.get_region(place(Piece::plain(color).into()))?;
                let mut badge = sheet.get_region(place(Piece::colorless(kind).into()))?;
                let side = (pixels as f32 * BADGE) as i32;
                badge.resize(side, side);
                let corner = place(special).position + Vector2i::splat(pixels - side) / 2;
                sheet.blit_rect(&plain, place(Tile(0, 0)), place(special).position);
                sheet.blend_rect(&badge, place(Tile(0, 0)), corner);
            }
        }
    }
    Some((sheet, TILES * narrow.get_width() / COLUMNS))
}

fn vector(Tile(column, row): Tile) -> Vector2i {
    Vector2i::new(column.into(), row.into())
}
