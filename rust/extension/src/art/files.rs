//! An element's or a special's own picture, from its file.

use godot::classes::image::Format;
use godot::classes::{FileAccess, Image, Texture2D};
use godot::global::{ClockDirection, Error};
use godot::prelude::*;
use matchthree_rules::swap::{Element, ElementKind, Special};

use super::pixels;
use crate::files;
use crate::skin::images;

/// The picture at `index`, fitted to `size` columns and rows.
pub fn of_element(
    folder: &str,
    element: &Element,
    index: usize,
    size: (u8, u8),
) -> Option<Gd<Image>> {
    let room = pixels(size);
    let mut image = read_or_warn(folder, &element.picture[index], &element.name, room)?;
    image.decompress();
    let lean = |size: Vector2i| (size.x - size.y).signum();
    if element.kind == ElementKind::Buried && lean(image.get_size()) * lean(room) < 0 {
        image.rotate_90(ClockDirection::CLOCKWISE);
    }

    let spans = element.kind < ElementKind::Block || size != (1, 1);
    framed(image, room, spans)
}

pub fn of_special(folder: &str, special: &Special) -> Option<Gd<Image>> {
    let (room, file) = (pixels((1, 1)), Some(&special.picture).filter(|it| !it.is_empty())?);
    framed(read_or_warn(folder, file, &special.name, room)?, room, false)
}

fn framed(image: Gd<Image>, room: Vector2i, is_stretched: bool) -> Option<Gd<Image>> {
    let mut framed = Image::create_empty(room.x, room.y, false, Format::RGBA8)?;
    images::lay(image, &mut framed, Rect2i::new(Vector2i::ZERO, room), is_stretched);
    Some(framed)
}

fn read_or_warn(folder: &str, file: &str, owner: &str, room: Vector2i) -> Option<Gd<Image>> {
    let path = files::beside(folder, file);
    let warn = |cause| {
        files::warn_once(&format!("{path}: the picture of {owner} {cause}; a stand-in is shown"))
    };
    read(&path, room.x.max(room.y)).map_err(warn).ok()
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
            "svg" => images::vector(&bytes, side),
            _ => (image.load_png_from_buffer(&bytes) == Error::OK).then_some(image),
        }
    } else {
        // An export holds only what Godot has made of the file.
        images::of(&files::imported::<Texture2D>(path).ok_or("is missing")?, side)
    };
    image.ok_or("cannot be read")
}
