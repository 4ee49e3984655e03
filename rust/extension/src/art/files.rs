//! An element's own picture, from its file.

use godot::classes::image::{Format, Interpolation};
use godot::classes::{FileAccess, Image, Texture2D};
use godot::global::{ClockDirection, Error};
use godot::prelude::*;
use matchthree_rules::swap::{Element, ElementKind};

use super::pixels;
use crate::files;

/// The picture at `index`, fitted to `size` columns and rows. Warns of one that cannot be read.
pub fn image(folder: &str, element: &Element, index: usize, size: (u8, u8)) -> Option<Gd<Image>> {
    let (path, room) = (files::beside(folder, &element.picture[index]), pixels(size));
    let warn = |cause| {
        let name = element.name;
        files::warn_once(&format!("{path}: the picture of {name} {cause}; a stand-in is shown"))
    };
    let mut image = read(&path, room.x.max(room.y)).map_err(warn).ok()?;
    image.decompress();
    image.clear_mipmaps();
    image.convert(Format::RGBA8);
    let lean = |size: Vector2i| (size.x - size.y).signum();
    if element.kind == ElementKind::Buried && lean(image.get_size()) * lean(room) < 0 {
        image.rotate_90(ClockDirection::CLOCKWISE);
    }

    let (own, spans) = (image.get_size(), element.kind < ElementKind::Block || size != (1, 1));
    let fitted = if spans { room } else { own * room.x / own.x.max(own.y) };
    let fitted = fitted.coord_max(Vector2i::ONE);
    let is_larger = own.x > fitted.x || own.y > fitted.y;
    let filter = if is_larger { Interpolation::TRILINEAR } else { Interpolation::CUBIC };
    image.resize_ex(fitted.x, fitted.y).interpolation(filter).done();
    let mut framed = Image::create_empty(room.x, room.y, false, Format::RGBA8)?;
    framed.blit_rect(&image, Rect2i::new(Vector2i::ZERO, fitted), (room - fitted) / 2);
    Some(framed)
}

fn read(path: &str, side: i32) -> Result<Gd<Image>, &'static str> {
    let extension = GString::from(path).get_extension().to_lower().to_string();
    if !["png", "svg"].contains(&extension.as_str()) {
        return Err("is neither a .png nor an .svg file");
    }
    let image = if FileAccess::file_exists(path) {
        let bytes = FileAccess::get_file_as_bytes(path);
        let mut image = Image::new_gd();
        match extension.as_str() {
            "svg" => vector(&bytes, side),
            _ => (image.load_png_from_buffer(&bytes) == Error::OK).then_some(image),
        }
    } else {
        // An export holds only what Godot has made of the file.
        files::imported::<Texture2D>(path).ok_or("is missing")?.get_image()
    };
    let copy = image.filter(|image| !image.is_empty()).map(|image| image.duplicate_resource());
    copy.ok_or("cannot be read")
}

/// With about `side` pixels along its longer side. Its own size is known only once it is drawn.
fn vector(svg: &PackedByteArray, side: i32) -> Option<Gd<Image>> {
    let (mut image, mut scale) = (Image::new_gd(), 1.0 / 32.0);
    for _ in 0..3 {
        (image.load_svg_from_buffer_ex(svg).scale(scale).done() == Error::OK).then_some(())?;
        let wanted = side as f32 / image.get_width().max(image.get_height()) as f32;
        if (0.8..=1.05).contains(&wanted) {
            break;
        }
        scale *= wanted;
    }
    Some(image)
}
