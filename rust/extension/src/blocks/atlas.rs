//! The one texture that all blocks are drawn from, so that they batch.

use godot::classes::{Control, Texture2D};
use godot::prelude::*;
use matchthree_rules::blocks::Block;

const DEFAULT: &str = "res://addons/matchthree/skin/blocks.svg";
const COLUMNS: u8 = 7;

/// A place in the atlas, in reading order.
#[derive(Clone, Copy)]
pub struct Tile(u8);

impl Tile {
    const CRATE: Self = Self(14);
    pub const WILTED: Self = Self(15);
    pub const FLASH: Self = Self(16);
    pub const SPARK: Self = Self(17);
    /// From clear at the top to white at the bottom.
    pub const FADE: Self = Self(19);

    pub fn ghost(self) -> Self {
        Self(self.0 + COLUMNS)
    }
}

impl From<Block> for Tile {
    fn from(block: Block) -> Self {
        match block {
            Block::Of(shape) => Self(shape as u8),
            Block::Crate => Self::CRATE,
        }
    }
}

#[derive(Clone)]
pub struct Atlas {
    texture: Gd<Texture2D>,
    tile_size: f32,
}

impl Atlas {
    pub fn of(chosen: &Option<Gd<Texture2D>>) -> Option<Self> {
        let texture = chosen.clone().or_else(|| try_load(DEFAULT).ok())?;
        Some(Self { tile_size: texture.get_width() as f32 / f32::from(COLUMNS), texture })
    }

    pub fn draw(&self, on: &mut Gd<Control>, Tile(index): Tile, place: Rect2, tint: Color) {
        let corner = Vector2::new((index % COLUMNS).into(), (index / COLUMNS).into());
        let region = Rect2::new(corner * self.tile_size, Vector2::splat(self.tile_size));
        on.draw_texture_rect_region_ex(&self.texture, place, region).modulate(tint).done();
    }
}
