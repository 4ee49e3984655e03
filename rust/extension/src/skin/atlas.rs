//! The one texture that a board is drawn from.
//!
//! A DPITexture follows only the window's scale and has no mipmaps, while a tile may be a 24 px
//! icon or a 200 px cell. So a vector atlas is rasterized here: once for all boards, with mipmaps,
//! and again only when a board needs more pixels than it has.

use godot::classes::{DpiTexture, Engine, Image, ImageTexture, SceneTree, Texture2D};
use godot::global::Error;
use godot::prelude::*;

pub const COLUMNS: i32 = 6;
const ROWS: i32 = 10;
const DEFAULT: &str = "res://addons/matchthree/skin/pieces.svg";
/// The size of a vector atlas's tile in a scene, however many pixels it has.
const TILE_SIZE: i32 = 128;
/// The fewest and the most pixels for a tile's side, and the steps between.
const PIXELS: (f32, f32) = (64.0, 256.0);
const PIXEL_STEP: f32 = 16.0;
const PROBE_SCALE: f32 = 0.125;

/// On the scene tree, whose end frees them: the rasters, by their SVG text.
const RASTERS: &str = "_matchthree_rasters";
const MAX_RASTERS: usize = 4;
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
    let mut tree = Engine::singleton().get_main_loop()?.try_cast::<SceneTree>().ok()?;
    let mut rasters: VarDictionary = meta(&tree, RASTERS).unwrap_or_default();
    let source = vector.get_source();
    if let Some(known) = rasters.get(&source) {
        return known.try_to().ok();
    }
    let mut raster = ImageTexture::new_gd();
    // Asked for its width, the DPITexture would rasterize itself at full size.
    let source_tile =
        render(&source, PROBE_SCALE)?.get_width() as f32 / PROBE_SCALE / COLUMNS as f32;
    raster.set_meta(SOURCE, &source.to_variant());
    raster.set_meta(SOURCE_TILE, &source_tile.to_variant());
    let raster = raster.upcast::<Texture2D>();
    // What most boards will ask for, so that the first raster is also the last.
    sharpen(&raster, PIXELS.0 * tree.get_root()?.get_final_transform().scale().x);
    if rasters.len() == MAX_RASTERS {
        rasters.clear();
    }
    rasters.set(&source, &raster);
    tree.set_meta(RASTERS, &rasters.to_variant());
    Some(raster)
}

/// Does nothing to an atlas that is no vector, or has enough pixels.
pub fn sharpen(atlas: &Gd<Texture2D>, cell_pixels: f32) -> Option<()> {
    let wanted = ((cell_pixels / PIXEL_STEP).ceil() * PIXEL_STEP).max(PIXELS.0).min(PIXELS.1);
    let source_tile = meta::<f32>(atlas, SOURCE_TILE).filter(|&size| size > 0.0)?;
    if meta::<f32>(atlas, TILE_PIXELS).is_some_and(|pixels| pixels >= wanted) {
        return None;
    }
    let mut raster = atlas.clone().try_cast::<ImageTexture>().ok()?;
    raster.set_meta(TILE_PIXELS, &wanted.to_variant());
    let mut image = render(&meta(atlas, SOURCE)?, wanted / source_tile)?;
    image.generate_mipmaps();
    raster.set_image(&image);
    raster.set_size_override(image.get_size() * TILE_SIZE * COLUMNS / image.get_width());
    Some(())
}

fn render(svg: &GString, scale: f32) -> Option<Gd<Image>> {
    let mut image = Image::new_gd();
    (image.load_svg_from_string_ex(svg).scale(scale).done() == Error::OK).then_some(image)
}

fn meta<T: FromGodot>(object: &Gd<impl Inherits<Object>>, name: &str) -> Option<T> {
    let object = object.clone().upcast::<Object>();
    object.has_meta(name).then(|| object.get_meta(name).try_to().ok())?
}
