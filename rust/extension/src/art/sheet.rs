//! Packs the pictures that are not the skin's into one texture, so that they share draw calls.

use std::collections::BTreeSet;

use godot::classes::image::Format;
use godot::classes::{Geometry2D, Image, ImageTexture};
use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{ElementKind, Level, Thing};

use super::{Art, PIXELS, Picture, Source};

/// Around each picture, so that its neighbors do not show when it is drawn small.
const MARGIN: i32 = 8;
/// What every phone can hold.
const MAX_SIDE: i32 = 4096;

impl Art {
    /// Packs all that a game of `level` can show.
    pub(super) fn pack_level(&self, level: &Level) {
        let mut things = level.start().things;
        things.retain(|thing| self.elements()[thing.element].kind == ElementKind::Buried);
        for id in level.elements_in_play() {
            let element = &self.elements()[id];
            let (cell, size) = (Cell::default(), element.size);
            let all = (1..=element.layers).map(|layers| Thing { element: id, cell, size, layers });
            things.extend(all);
            if element.kind == ElementKind::Mark {
                things.push(Thing::single(id, cell, 0));
            }
        }
        let specials = self.elements().specials().iter().map(|it| Picture::Special(it.sign));
        self.pack(
            things.into_iter().flat_map(|it| self.thing(it)).map(|it| it.picture).chain(specials),
        );
    }

    /// From now on, these come from one texture.
    pub fn pack(&self, pictures: impl IntoIterator<Item = Picture>) -> Option<()> {
        let pictures = BTreeSet::from_iter(pictures).into_iter();
        let images: Vec<_> = pictures.filter_map(|it| Some((it, self.image(it)?))).collect();
        images.first()?;
        let room =
            |image: &Gd<Image>| (image.get_size() + Vector2i::splat(2 * MARGIN)).to_vector2();
        let plan =
            Geometry2D::singleton().make_atlas(&images.iter().map(|it| room(&it.1)).collect());
        let corners: PackedVector2Array = plan.get("points")?.try_to().ok()?;
        // In whole cells, which can be given exactly in the units of a tile.
        let size: Vector2i = plan.get("size")?.try_to().ok()?;
        let size = (size + Vector2i::splat(PIXELS - 1)) / PIXELS * PIXELS;
        let unit = self.look.tile_size / PIXELS as f32;

        let mut sheet = Image::create_empty(size.x, size.y, false, Format::RGBA8)?;
        let mut texture = ImageTexture::new_gd();
        for ((picture, image), corner) in images.iter().zip(corners.as_slice()) {
            let (corner, whole) =
                (corner.to_vector2i() + Vector2i::splat(MARGIN), image.get_size());
            sheet.blit_rect(image, Rect2i::new(Vector2i::ZERO, whole), corner);
            let region = Rect2::new(corner.to_vector2() * unit, whole.to_vector2() * unit);
            let source = Source { texture: texture.clone().upcast(), region };
            self.store.sources.borrow_mut().insert(*picture, source);
        }
        while sheet.get_width().max(sheet.get_height()) > MAX_SIDE {
            sheet.shrink_x2();
        }
        sheet.generate_mipmaps();
        texture.set_image(&sheet);
        texture.set_size_override((size.to_vector2() * unit).round().to_vector2i());
        Some(())
    }
}
