//! Pictures of any size, brought to the size that is wanted.

use godot::classes::image::{Format, Interpolation};
use godot::classes::{DpiTexture, Image, Texture2D};
use godot::global::Error;
use godot::prelude::*;

/// A copy of its pixels. A vector picture gets about `side` along its longer side.
pub fn of(texture: &Gd<Texture2D>, side: i32) -> Option<Gd<Image>> {
    match texture.clone().try_cast::<DpiTexture>() {
        Ok(drawing) => vector(&drawing.get_source().to_utf8_buffer(), side),
        Err(_) => texture.get_image().filter(|it| !it.is_empty()).map(|it| it.duplicate_resource()),
    }
}

pub fn drawn(svg: &PackedByteArray, scale: f32) -> Option<Gd<Image>> {
    let mut image = Image::new_gd();
    (image.load_svg_from_buffer_ex(svg).scale(scale).done() == Error::OK).then_some(image)
}

/// With about `side` pixels along its longer side. Its own size is known only once it is drawn.
pub fn vector(svg: &PackedByteArray, side: i32) -> Option<Gd<Image>> {
    let (mut image, mut scale) = (None, 1.0 / 32.0);
    for _ in 0..3 {
        let image = image.insert(drawn(svg, scale)?);
        let wanted = side as f32 / image.get_width().max(image.get_height()) as f32;
        if (0.8..=1.05).contains(&wanted) {
            break;
        }
        scale *= wanted;
    }
    image
}

/// Lays `image` over the middle of `place` in `sheet`, as large as fits unless it `is_stretched`.
pub fn lay(mut image: Gd<Image>, sheet: &mut Gd<Image>, place: Rect2i, is_stretched: bool) {
    image.decompress();
    image.clear_mipmaps();
    image.convert(Format::RGBA8);
    let (own, room) = (image.get_size(), place.size);
    let fitted = if is_stretched { room } else { own * room.x / own.x.max(own.y) };
    let fitted = fitted.coord_max(Vector2i::ONE);
    let is_larger = own.x > fitted.x || own.y > fitted.y;
    let filter = if is_larger { Interpolation::TRILINEAR } else { Interpolation::CUBIC };
    image.resize_ex(fitted.x, fitted.y).interpolation(filter).done();
    let (whole, corner) =
        (Rect2i::new(Vector2i::ZERO, fitted), place.position + (room - fitted) / 2);
    sheet.blit_rect(&image, whole, corner);
}
