use godot::classes::{AtlasTexture, Sprite2D, Texture2D};
use godot::prelude::*;
use matchthree_rules::swap::{self, Blocker, Kind, Target};

use crate::convert;

const DEFAULT_ATLAS: &str = "res://addons/matchthree/skin/pieces.svg";
const ATLAS_COLUMNS: f32 = 6.0;
const ORB_ROW: u8 = 9;

/// How a GameBoard or an OrbBoard looks. Duplicate `addons/matchthree/skin/default_skin.tres` to make your own.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct BoardSkin {
    /// Every piece and effect, in square tiles of any size, 6 to a row, laid out like
    /// `addons/matchthree/skin/pieces.svg`. That one is used if this is empty.
    #[export]
    atlas: Option<Gd<Texture2D>>,

    /// The color of the sparks and points of each color of piece, in the order R O Y G B P.
    #[export]
    #[init(val = colors(&[0xFF5A6E, 0xFFA133, 0xFFE45C, 0x74E05A, 0x58BFFF, 0xD083FF]))]
    piece_colors: PackedColorArray,

    /// The same for each orb: fire, heart, light, wood, water and dark.
    #[export]
    #[init(val = colors(&[0xFF6A45, 0xFF8FC7, 0xFFE45C, 0x74E05A, 0x58BFFF, 0xB47CFF]))]
    orb_colors: PackedColorArray,

    /// The color of the ground under the pieces.
    #[export(color_no_alpha)]
    #[init(val = rgb(0x39357E))]
    tile_color: Color,

    /// The color of every other cell.
    #[export(color_no_alpha)]
    #[init(val = rgb(0x454194))]
    alternate_tile_color: Color,

    /// The color of the frame around the board.
    #[export(color_no_alpha)]
    #[init(val = rgb(0xFFF1CF))]
    frame_color: Color,

    /// The color of the frame's outer edge.
    #[export(color_no_alpha)]
    #[init(val = rgb(0xB9772F))]
    frame_edge_color: Color,

    /// The largest that a cell is drawn, in pixels, however much room the board has.
    #[export(range = (24.0, 256.0, or_greater, suffix = "px"))]
    #[init(val = 72.0)]
    max_cell_size: f32,

    /// What is shown for round 2, 3 and so on of a cascade; the last serves all later rounds.
    /// The texts are translated.
    #[export]
    #[init(val = ["Nice!", "Great!", "Amazing!"].into_iter().map(GString::from).collect())]
    praise: PackedStringArray,

    /// The color of each text of `praise`.
    #[export]
    #[init(val = colors(&[0xFFDD44, 0xFF8800, 0xFF4444]))]
    praise_colors: PackedColorArray,
}

#[godot_api]
impl BoardSkin {
    /// The picture of a piece, for a HUD. `color` is 0 to 5 for R O Y G B P, and is ignored for a
    /// rainbow or an acorn; `kind` is one of Piece's `KIND_` constants.
    #[func]
    fn get_piece_texture(&self, color: i64, kind: i64) -> Option<Gd<Texture2D>> {
        let piece = convert::listed(&Kind::ALL, kind).and_then(|kind| {
            let color = if kind.has_color() { color } else { 0 };
            Some(swap::Piece::new(convert::listed(&swap::Color::ALL, color)?, kind))
        });
        if piece.is_none() {
            godot_error!(
                "BoardSkin.get_piece_texture: there is no piece of color {color} and kind {kind}"
            );
        }
        self.look().texture(piece?.into())
    }

    fn look(&self) -> Look {
        let atlas = self.atlas.clone().or_else(|| try_load(DEFAULT_ATLAS).ok());
        let width = atlas.as_ref().map_or(0, |atlas| atlas.get_width());
        Look {
            atlas,
            tile_size: (width as f32 / ATLAS_COLUMNS).max(1.0),
            plain_row: 0,
            piece_colors: self.piece_colors.to_vec(),
            tile_colors: [self.tile_color, self.alternate_tile_color],
            frame_color: self.frame_color,
            frame_edge_color: self.frame_edge_color,
            max_cell_size: self.max_cell_size.max(1.0),
            praise: self.praise.to_vec(),
            praise_colors: self.praise_colors.to_vec(),
        }
    }
}

fn rgb(hex: u32) -> Color {
    Color::from_u32_rgba(hex << 8 | 0xFF, ColorChannelOrder::RGBA)
}

fn colors(hexes: &[u32]) -> PackedColorArray {
    hexes.iter().copied().map(rgb).collect()
}

/// A skin's values as they were when a game started.
#[derive(Clone)]
pub struct Look {
    atlas: Option<Gd<Texture2D>>,
    pub tile_size: f32,
    /// The row of the atlas that stands for row 0, the plain pieces.
    plain_row: u8,
    piece_colors: Vec<Color>,
    pub tile_colors: [Color; 2],
    pub frame_color: Color,
    pub frame_edge_color: Color,
    pub max_cell_size: f32,
    praise: Vec<GString>,
    praise_colors: Vec<Color>,
}

impl Look {
    pub fn of(skin: Option<Gd<BoardSkin>>) -> Self {
        skin.unwrap_or_else(BoardSkin::new_gd).bind().look()
    }

    /// The look in which plain pieces are orbs.
    pub fn of_orbs(skin: Option<Gd<BoardSkin>>) -> Self {
        let skin = skin.unwrap_or_else(BoardSkin::new_gd);
        let skin = skin.bind();
        Self { plain_row: ORB_ROW, piece_colors: skin.orb_colors.to_vec(), ..skin.look() }
    }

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

    pub fn paint(&self, sprite: &mut Sprite2D, tile: Tile) {
        sprite.set_texture(self.atlas.as_ref());
        sprite.set_region_enabled(true);
        sprite.set_region_rect(self.region(tile));
    }

    pub fn texture(&self, tile: Tile) -> Option<Gd<Texture2D>> {
        let mut texture = AtlasTexture::new_gd();
        texture.set_atlas(self.atlas.as_ref()?);
        texture.set_region(self.region(tile));
        Some(texture.upcast())
    }

    fn region(&self, Tile(column, row): Tile) -> Rect2 {
        let row = if row == 0 { self.plain_row } else { row };
        Rect2::new(
            Vector2::new(column.into(), row.into()) * self.tile_size,
            Vector2::splat(self.tile_size),
        )
    }
}

/// A column and a row of the atlas.
#[derive(Clone, Copy)]
pub struct Tile(u8, u8);

impl Tile {
    const RAINBOW: Self = Self(0, 5);
    pub const SELECTION: Self = Self(1, 5);
    pub const SPARK: Self = Self(2, 5);
    pub const GLOW: Self = Self(3, 5);
    pub const RING: Self = Self(4, 5);
    pub const BEAM: Self = Self(5, 5);
    const ACORN: Self = Self(2, 7);
    pub const COUNTDOWN: Self = Self(3, 7);
    pub const EXIT: Self = Self(4, 7);
    pub const SPAWNER: Self = Self(5, 7);
    pub const PORTAL_ENTRANCE: Self = Self(0, 8);
    pub const PORTAL_EXIT: Self = Self(1, 8);
    pub const CONVEYOR: Self = Self(2, 8);
    const SPECIALS: Self = Self(3, 8);
    const SCORE: Self = Self(4, 8);

    /// `layers` counts from 1.
    pub fn of_blocker(blocker: Blocker, layers: u8) -> Self {
        match blocker {
            Blocker::Ice => Self(layers - 1, 6),
            Blocker::Crate => Self(layers + 2, 6),
            Blocker::Vine => Self(0, 7),
            Blocker::Moss => Self(1, 7),
        }
    }
}

impl From<swap::Piece> for Tile {
    fn from(piece: swap::Piece) -> Self {
        match (piece.color(), piece.kind()) {
            (None, Kind::Acorn) => Self::ACORN,
            (None, _) => Self::RAINBOW,
            (Some(color), Kind::Propeller) => Self(color as u8, 4),
            (Some(color), kind) => Self(color as u8, kind as u8),
        }
    }
}

impl From<Target> for Tile {
    fn from(target: Target) -> Self {
        match target {
            Target::Score => Self::SCORE,
            Target::Collect(color) => swap::Piece::plain(color).into(),
            Target::Ice => Self::of_blocker(Blocker::Ice, 2),
            Target::Crates => Self::of_blocker(Blocker::Crate, 1),
            Target::Moss => Self::of_blocker(Blocker::Moss, 1),
            Target::Acorns => Self::ACORN,
            Target::Specials => Self::SPECIALS,
        }
    }
}
