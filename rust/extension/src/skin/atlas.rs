//! The one texture that a board is drawn from.
//!
//! A DPITexture follows only the window's scale and has no mipmaps, while a tile may be a 24 px
//! icon or a 200 px cell. So a vector atlas is rasterized here: once for all boards, with mipmaps,
//! and again only when a board needs more pixels than it has.

use godot::classes::{DpiTexture, ImageTexture, Texture2D};
use godot::prelude::*;

use super::{images, wide};
use crate::glue::nodes::tree;

pub const COLUMNS: i32 = 6;
pub const ROWS: i32 = 10;
const DEFAULT: &str = "res://addons/matchthree/skin/pieces.svg";
/// The size of a vector atlas's tile in a scene, however many pixels it has.
const TILE_SIZE: i32 = 128;
/// The fewest and the most pixels for a tile's side, and the steps between.
const PIXELS: (f32, f32) = (64.0, 256.0);
const PIXEL_STEP: f32 = 16.0;
const PROBE_SCALE: f32 = 0.125;

/// On the scene tree, whose end frees them: the rasters, by what they are made of.
const RASTERS: &str = "_matchthree_rasters";
const MAX_RASTERS: usize = 8;
/// On a raster: its SVG text, that picture's own tile size, and the pixels that a tile has now.
const SOURCE: &str = "_svg";
const SOURCE_TILE: &str = "_svg_tile";
const TILE_PIXELS: &str = "_tile_pixels";

/// The texture to draw with, for a skin that has `chosen` this one.
pub fn prepare(chosen: Option<Gd<Texture2D>>) -> Option<Gd<Texture2D>> {
    let texture = chosen.or_else(|| try_load(DEFAULT).ok())?;
    let vector = texture.clone().try_cast::<DpiTexture>().ok();
    Some(vector.and_then(raster).unwrap_or(texture))
}

pub fn problem(atlas: &Gd<Texture2D>) -> Option<String> {
    let (width, height) = (atlas.get_width(), atlas.get_height());
    (width == 0 || width * ROWS != height * COLUMNS).then(|| {
        format!("its atlas is {width} × {height}, which is not {COLUMNS} × {ROWS} square tiles")
    })
}

fn raster(vector: Gd<DpiTexture>) -> Option<Gd<Texture2D>> {
    let source = vector.get_source().to_utf8_buffer();
    cached(source.to_variant(), || {
        let mut raster = ImageTexture::new_gd();
        // Asked for its width, the DPITexture would rasterize itself at full size.
        let source_tile =
            images::drawn(&source, PROBE_SCALE)?.get_width() as f32 / PROBE_SCALE / COLUMNS as f32;
        raster.set_meta(SOURCE, &source.to_variant());
        raster.set_meta(SOURCE_TILE, &source_tile.to_variant());
        let raster = raster.upcast::<Texture2D>();
        // What most boards will ask for, so that the first raster is also the last.
        sharpen(&raster, PIXELS.0 * tree()?.get_root()?.get_final_transform().scale().x);
        Some(raster)
    })
}

pub(super) fn cached(
    key: Variant,
    make: impl FnOnce() -> Option<Gd<Texture2D>>,
) -> Option<Gd<Texture2D>> {
    let mut tree = tree()?;
    let mut rasters: VarDictionary = meta(&tree, RASTERS).unwrap_or_default();
    if let Some(known) = rasters.get(&key) {
        return known.try_to().ok();
    }
    let raster = make()?;
    if rasters.len() == MAX_RASTERS {
        rasters.clear();
    }
    rasters.set(&key, &raster);
    tree.set_meta(RASTERS, &rasters.to_variant());
    Some(raster)
}

/// Those that a tile's side has now.
pub(super) fn pixels_of(atlas: &Gd<Texture2D>) -> f32 {
    meta(atlas, TILE_PIXELS).unwrap_or_else(|| (atlas.get_width() / COLUMNS) as f32)
}

/// Does nothing to an atlas that is a plain bitmap, or has enough pixels.
pub fn sharpen(atlas: &Gd<Texture2D>, cell_pixels: f32) -> Option<()> {
    let wanted = ((cell_pixels / PIXEL_STEP).ceil() * PIXEL_STEP).max(PIXELS.0).min(PIXELS.1);
    if meta::<f32>(atlas, TILE_PIXELS).is_some_and(|pixels| pixels >= wanted) {
        return None;
    }
    let (mut image, size) = wide::render(atlas, wanted as i32).or_else(|| {
        let source_tile = meta::<f32>(atlas, SOURCE_TILE).filter(|&size| size > 0.0)?;
        let image = images::drawn(&meta(atlas, SOURCE)?, wanted / source_tile)?;
        let size = image.get_size() * TILE_SIZE * COLUMNS / image.get_width();
        Some((image, size))
    })?;
    let mut raster = atlas.clone().try_cast::<ImageTexture>().ok()?;
    raster.set_meta(TILE_PIXELS, &wanted.to_variant());
    image.generate_mipmaps();
    raster.set_image(&image);
    raster.set_size_override(size);
    Some(())
}

pub(super) fn meta<T: FromGodot>(object: &Gd<impl Inherits<Object>>, name: &str) -> Option<T> {
    let object = object.clone().upcast::<Object>();
    object.has_meta(name).then(|| object.get_meta(name).try_to().ok())?
}
