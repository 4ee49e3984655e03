//! What is drawn in a cell. The game, its preview, the level editor, the help and the goals all
//! ask here, and get [`Patch`]es: pictures with their places.

mod cells;
mod files;
mod ground;
mod group;
mod lettering;
mod patch;
mod preview;
mod sheet;
mod stand_in;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use godot::classes::{AtlasTexture, CanvasItem, Image, Sprite2D, Texture2D};
use godot::prelude::*;
use matchthree_rules::swap::{self, ElementId, Elements, Kind, Level, Library};

pub use cells::is_urgent;
pub use patch::{Depth, Patch, Picture};

use crate::skin::{Look, Tile};

/// Of a cell, in the pictures that are not the skin's.
const PIXELS: i32 = 192;
/// On a sprite, for whoever inspects the scene: which picture it shows.
const SHOWS: &str = "_shows";

/// A skin with the pictures of a level's or a library's elements. Each is made when it is first
/// needed, and clones share them.
#[derive(Clone)]
pub struct Art {
    pub look: Look,
    store: Rc<Store>,
}

struct Store {
    library: Library,
    /// `None` for a file that cannot be read.
    images: RefCell<BTreeMap<Picture, Option<Gd<Image>>>>,
    sources: RefCell<BTreeMap<Picture, Source>>,
}

/// A part of a texture.
#[derive(Clone)]
struct Source {
    texture: Gd<Texture2D>,
    region: Rect2,
}

impl Art {
    pub fn new(look: Look, library: Library) -> Self {
        let (images, sources) = Default::default();
        Self { look, store: Rc::new(Store { library, images, sources }) }
    }

    /// With all that a game of `level` can show in as few textures as can be.
    pub fn of_game(mut look: Look, level: &Level) -> Self {
        let has_more_colors =
            swap::Color::ALL[swap::Color::USUAL..].iter().any(|&it| level.has_color(it));
        if has_more_colors || level.power_ups || !level.elements().specials().is_empty() {
            look.widen();
        }
        let art = Self::new(look, level.library());
        art.pack_level(level);
        art
    }

    pub fn elements(&self) -> &Elements {
        self.store.library.elements()
    }

    /// Where the files of its elements lie.
    pub fn folder(&self) -> &str {
        self.store.library.folder()
    }

    /// The path of every picture that its elements name.
    pub fn files(&self) -> impl Iterator<Item = String> {
        self.elements().pictures().map(|name| crate::files::beside(self.folder(), name))
    }

    /// An element by itself.
    pub fn icon(&self, id: ElementId) -> Option<Gd<Texture2D>> {
        self.texture(self.emblem(id))
    }

    pub fn texture(&self, picture: Picture) -> Option<Gd<Texture2D>> {
        // The conveyor fills the tile beside this one, and would show as a line in a small icon.
        let inset = if picture == Tile::SPECIALS.into() { 0.05 } else { 0.0 };
        let (source, mut texture) = (self.source(picture)?, AtlasTexture::new_gd());
        texture.set_atlas(&source.texture);
        texture.set_region(source.region_of(Patch::WHOLE.grow(-inset)));
        Some(texture.upcast())
    }

    /// For scripts: the `texture`, `rect` (in cells), `turn` and `tint` of each patch.
    pub fn described(&self, patches: &[Patch]) -> Array<VarDictionary> {
        let entry = |patch: &Patch| {
            vdict! {
                "texture" => &self.texture(patch.picture).to_variant(),
                "rect" => patch.rect(),
                "turn" => patch.turn,
                "tint" => patch.tint,
            }
        };
        patches.iter().map(entry).collect()
    }

    /// Returns the scale at which the sprite covers one cell.
    pub fn paint(&self, sprite: &mut Sprite2D, picture: Picture) -> Vector2 {
        let Some(Source { texture, region }) = self.source(picture) else { return Vector2::ONE };
        sprite.set_texture(&texture);
        sprite.set_region_enabled(true);
        sprite.set_region_rect(region);
        Vector2::splat(self.look.tile_size) / region.size
    }

    /// A new sprite, in a world whose cells are as large as the skin's tiles.
    pub fn sprite(&self, patch: Patch) -> Gd<Sprite2D> {
        let mut sprite = Sprite2D::new_alloc();
        let scale = self.paint(&mut sprite, patch.picture);
        sprite.set_position(patch.center * self.look.tile_size);
        sprite.set_rotation(patch.turn);
        sprite.set_scale(scale * patch.size);
        sprite.set_modulate(patch.tint);
        if !matches!(patch.picture, Picture::Tile(_)) {
            sprite.set_meta(SHOWS, &format!("{:?}", patch.picture).to_variant());
        }
        sprite
    }

    /// Draws the `part` of a picture, given in fractions of it, around the origin of `canvas`. The
    /// whole would be as large as a tile.
    pub fn draw(&self, canvas: &mut CanvasItem, picture: Picture, part: Rect2, tint: Color) {
        let Some(source) = self.source(picture) else { return };
        let size = part.size * self.look.tile_size;
        let place = Rect2::new(-size / 2.0, size);
        canvas
            .draw_texture_rect_region_ex(&source.texture, place, source.region_of(part))
            .modulate(tint)
            .done();
    }

    /// The same for the triangle with these `corners`, which is drawn around its own middle.
    pub fn draw_shard(
        &self,
        canvas: &mut CanvasItem,
        picture: Picture,
        corners: [Vector2; 3],
        tint: Color,
    ) {
        let Some(Source { texture, region }) = self.source(picture) else { return };
        let (middle, whole) = (corners.iter().sum::<Vector2>() / 3.0, texture.get_size());
        let points = corners.map(|it| (it - middle) * self.look.tile_size);
        let uvs = corners.map(|it| (region.position + it * region.size) / whole);
        canvas
            .draw_primitive_ex(&points.into(), &[tint; 3].into(), &uvs.into())
            .texture(&texture)
            .done();
    }

    /// Some colors of a picture, without those of its outlines. A tile of the skin gives none.
    pub fn colors(&self, picture: Picture) -> Vec<Color> {
        let Some(image) = self.image(picture) else { return Vec::new() };
        let size = image.get_size().to_vector2();
        // Along a spiral, which no stripe or border can follow.
        let spots = (0..12).map(|step| step as f32).map(|step| {
            Vector2::splat(0.5) + Vector2::from_angle(step * 2.4) * (0.42 - step * 0.03)
        });
        let colors = spots.map(|spot| image.get_pixelv((spot * size).to_vector2i()));
        let is_paint = |it: &Color| it.a > 0.3 && it.r.max(it.g).max(it.b) > 0.5;
        colors.filter(is_paint).map(|it| it.with_alpha(1.0)).collect()
    }

    fn source(&self, picture: Picture) -> Option<Source> {
        if let Picture::Tile(tile) = picture {
            let region = self.look.region(tile);
            return self.look.atlas_of(tile).map(|texture| Source { texture, region });
        }
        if !self.store.sources.borrow().contains_key(&picture) {
            self.pack([picture]);
        }
        self.store.sources.borrow().get(&picture).cloned()
    }

    fn image(&self, picture: Picture) -> Option<Gd<Image>> {
        let make = || match picture {
            Picture::Tile(_) => None,
            Picture::File { element, index, size } => {
                files::of_element(self.folder(), &self.elements()[element], index.into(), size)
            }
            Picture::Special(sign) => {
                files::of_special(self.folder(), self.elements().special(Kind::Own(sign))?)
            }
            Picture::StandIn { element, layers, size } => {
                let element = &self.elements()[element];
                let tint = element.color.map(|color| self.look.tint(Some(color)));
                stand_in::element(element, layers, size, tint)
            }
            Picture::Group(members) => self.group(members),
            Picture::Chip => stand_in::chip(),
            Picture::Alarm => stand_in::alarm(),
            Picture::Clock => stand_in::clock(),
            Picture::Digit(digit) => stand_in::digit(digit),
        };
        let known = self.store.images.borrow().get(&picture).cloned();
        known.unwrap_or_else(|| {
            // A group asks for its members' images while it is made.
            let image = make();
            self.store.images.borrow_mut().insert(picture, image.clone());
            image
        })
    }
}

impl Source {
    fn region_of(&self, part: Rect2) -> Rect2 {
        let Rect2 { position, size } = self.region;
        Rect2::new(position + part.position * size, part.size * size)
    }
}

/// The pixels of a picture that spans so many columns and rows. A large one gets fewer a cell.
fn pixels((columns, rows): (u8, u8)) -> Vector2i {
    let cells = Vector2i::new(columns.into(), rows.into());
    cells * PIXELS.min(3 * PIXELS / cells.x.max(cells.y).max(1))
}
