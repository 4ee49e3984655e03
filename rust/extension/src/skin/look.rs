use godot::classes::{AtlasTexture, Material, Texture2D};
use godot::prelude::*;
use matchthree_rules::swap;

use super::{Sounds, Tile, atlas, wide};

const DEFAULT_MATERIAL: &str = "res://addons/matchthree/skin/specials.tres";

/// In seconds, at a speed of 1.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Timing {
    pub swap: f64,
    pub clear: f64,
    pub appear: f64,
    pub chain: f64,
    /// For one cell, from rest.
    pub fall: f64,
}

/// A skin's values as they were when a game started.
#[derive(Clone, PartialEq)]
pub struct Look {
    pub(super) atlas: Option<Gd<Texture2D>>,
    pub tile_size: f32,
    /// The row of the atlas that stands for row 0, the plain pieces.
    pub(super) plain_row: u8,
    pub(super) piece_colors: Vec<Color>,
    pub(super) orb_colors: Vec<Color>,
    pub tile_colors: [Color; 2],
    /// In place of `tile_colors`.
    pub cell_pictures: Option<[Gd<Texture2D>; 2]>,
    /// In place of the frame's colors.
    pub frame_picture: Option<Gd<Texture2D>>,
    pub frame_color: Color,
    pub frame_edge_color: Color,
    pub max_cell_size: f32,
    pub praise: Vec<GString>,
    pub(super) praise_colors: Vec<Color>,
    pub timing: Timing,
    pub(super) material: Option<Gd<Material>>,
    pub sounds: Sounds,
}

impl Look {
    pub fn tint(&self, color: Option<swap::Color>) -> Color {
        color
            .and_then(|color| self.piece_colors.get(color as usize).copied())
            .unwrap_or(Color::WHITE)
    }

    pub fn praise(&self, round: u32) -> Option<(GString, Color)> {
        let index = (round.checked_sub(2)? as usize).min(self.praise.len().checked_sub(1)?);
        Some((
            self.praise[index].clone(),
            self.praise_colors.get(index).copied().unwrap_or(Color::WHITE),
        ))
    }

    /// The texture that holds `tile`.
    pub fn atlas_of(&self, Tile(column, _): Tile) -> Option<Gd<Texture2D>> {
        let atlas = self.atlas.as_ref()?;
        if i32::from(column) < atlas::COLUMNS { Some(atlas.clone()) } else { wide::of(atlas, &[]) }
    }

    /// Has all tiles come from one texture, in a game that shows any of the wide atlas.
    pub fn widen(&mut self) {
        self.atlas = self.atlas_of(Tile::OWN_SPECIAL);
    }

    /// Gives a vector atlas enough pixels for cells that cover this many on the screen.
    pub fn sharpen(&self, cell_pixels: f32) {
        self.atlas.as_ref().and_then(|atlas| atlas::sharpen(atlas, cell_pixels));
    }

    /// What makes the specials move while they wait.
    pub fn material(&self) -> Option<Gd<Material>> {
        self.material.clone().or_else(|| try_load(DEFAULT_MATERIAL).ok())
    }

    pub fn texture(&self, tile: Tile) -> Option<Gd<Texture2D>> {
        let mut texture = AtlasTexture::new_gd();
        texture.set_atlas(&self.atlas_of(tile)?);
        texture.set_region(self.region(tile));
        Some(texture.upcast())
    }

    pub fn region(&self, Tile(column, row): Tile) -> Rect2 {
        let row = if row == 0 { self.plain_row } else { row };
        Rect2::new(
            Vector2::new(column.into(), row.into()) * self.tile_size,
            Vector2::splat(self.tile_size),
        )
    }
}
