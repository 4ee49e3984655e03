use godot::classes::{Material, Texture2D};
use godot::prelude::*;
use matchthree_rules::swap::{self, Kind};

use super::sound_table::SoundTable;
use super::{Look, Sounds, Tile, Timing, atlas};
use crate::glue::convert::{self, KIND_ACORN};

/// What a time that is no time, or far too long, is brought to.
const SECONDS: (f64, f64) = (0.01, 10.0);
const ORB_ROW: u8 = 9;

/// How a GameBoard or an OrbBoard looks, moves and sounds.
///
/// Duplicate `addons/matchthree/skin/default_skin.tres` to make your own.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct BoardSkin {
    /// Every piece and effect, in square tiles of any size, 6 to a row, laid out like
    /// `addons/matchthree/skin/pieces.svg`. That one is used if this is empty. An SVG that is
    /// imported as a DPITexture is drawn at the screen's density.
    #[export]
    atlas: Option<Gd<Texture2D>>,

    /// What the pieces are drawn with while there may be a special among them, unless motion is
    /// reduced. If empty, it is `addons/matchthree/skin/specials.tres`, which makes specials move.
    #[export]
    special_material: Option<Gd<Material>>,

    /// The largest that a cell is drawn, in pixels, however much room the board has.
    #[export(range = (24.0, 256.0, or_greater, suffix = "px"))]
    #[init(val = 72.0)]
    max_cell_size: f32,

    /// The color of the sparks and points of each color of piece, in the order R O Y G B P.
    #[export_group(name = "Colors")]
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

    /// What is shown for round 2, 3 and so on of a cascade; the last serves all later rounds.
    /// The texts are translated.
    #[export_group(name = "Praise")]
    #[export]
    #[init(val = ["Nice!", "Great!", "Amazing!"].into_iter().map(GString::from).collect())]
    praise: PackedStringArray,

    /// The color of each text of `praise`.
    #[export]
    #[init(val = colors(&[0xFFDD44, 0xFF8800, 0xFF4444]))]
    praise_colors: PackedColorArray,

    /// How long two pieces take to trade places.
    #[export_group(name = "Timing")]
    #[export(range = (0.01, 1.0, 0.01, or_greater, suffix = "s"))]
    #[init(val = 0.12)]
    swap_seconds: f64,

    /// How long a cleared piece takes to vanish.
    #[export(range = (0.01, 1.0, 0.01, or_greater, suffix = "s"))]
    #[init(val = 0.2)]
    clear_seconds: f64,

    /// How long a piece takes to appear, at the start and after a shuffle.
    #[export(range = (0.01, 1.0, 0.01, or_greater, suffix = "s"))]
    #[init(val = 0.3)]
    appear_seconds: f64,

    /// How long a special's blast shows before those that it sets off.
    #[export(range = (0.01, 1.0, 0.01, or_greater, suffix = "s"))]
    #[init(val = 0.2)]
    chain_seconds: f64,

    /// How long a piece takes to fall one cell. Four cells take twice as long.
    #[export(range = (0.01, 1.0, 0.01, or_greater, suffix = "s"))]
    #[init(val = 0.15)]
    fall_seconds: f64,

    /// Sounds in place of those in `addons/matchthree/sounds`, each under that file's name without
    /// its extension, such as `match`. A name with no stream is silent. Any other name is a sound
    /// that an element can ask for, or has by being called so.
    #[export_group(name = "Sound")]
    #[export]
    #[var(get, set)]
    sounds: SoundTable,
}

#[godot_api]
impl BoardSkin {
    /// The picture of a piece, for a HUD. `color` is 0 to 5 for R O Y G B P, and is ignored for a
    /// rainbow or an acorn; `kind` is one of Piece's `KIND_` constants.
    #[func]
    fn get_piece_texture(&self, color: i64, kind: i64) -> Option<Gd<Texture2D>> {
        if kind == i64::from(KIND_ACORN) {
            return self.get_element_texture("acorn".into(), 1);
        }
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

    /// The picture of an element, for a HUD or a help page: `ice` or `crate` with 1 to 3 `layers`,
    /// or `moss`, `vine`, `acorn`, `countdown`, `exit`, `spawner`, `portal_entrance`,
    /// `portal_exit` or `conveyor`.
    #[func]
    fn get_element_texture(
        &self,
        element: String,
        #[opt(default = 1)] layers: i64,
    ) -> Option<Gd<Texture2D>> {
        let tile = Tile::of_element(&element, layers);
        if tile.is_none() {
            godot_error!(
                "BoardSkin.get_element_texture: there is no element {element:?} with {layers} layers"
            );
        }
        self.look().texture(tile?)
    }

    /// See `sounds`.
    #[func]
    fn get_sounds(&self) -> SoundTable {
        self.sounds.clone()
    }

    /// See `sounds`.
    #[func]
    fn set_sounds(&mut self, sounds: SoundTable) {
        match sounds.typed() {
            Ok(typed) => self.sounds = typed.into(),
            Err(cause) => godot_error!("BoardSkin.sounds: {cause}"),
        }
    }

    /// What is wrong with it, for the scene tree's warnings.
    pub fn problems(&self) -> Vec<String> {
        let mut problems = Vec::from_iter(self.atlas.as_ref().and_then(atlas::problem));
        let (colors, wanted) = (self.piece_colors.len(), swap::Color::ALL.len());
        if colors < wanted {
            problems.push(format!("piece_colors has {colors} colors and needs {wanted}"));
        }
        problems
    }

    pub fn look(&self) -> Look {
        let atlas = atlas::prepare(self.atlas.clone());
        let width = atlas.as_ref().map_or(0, |atlas| atlas.get_width());
        let seconds = |time: f64| if time > SECONDS.0 { time.min(SECONDS.1) } else { SECONDS.0 };
        Look {
            atlas,
            tile_size: (width as f32 / atlas::COLUMNS as f32).max(1.0),
            plain_row: 0,
            piece_colors: self.piece_colors.to_vec(),
            tile_colors: [self.tile_color, self.alternate_tile_color],
            frame_color: self.frame_color,
            frame_edge_color: self.frame_edge_color,
            max_cell_size: self.max_cell_size.max(1.0),
            praise: self.praise.to_vec(),
            praise_colors: self.praise_colors.to_vec(),
            timing: Timing {
                swap: seconds(self.swap_seconds),
                clear: seconds(self.clear_seconds),
                appear: seconds(self.appear_seconds),
                chain: seconds(self.chain_seconds),
                fall: seconds(self.fall_seconds),
            },
            material: self.special_material.clone(),
            sounds: Sounds::new(&self.sounds.typed().unwrap_or_default()),
        }
    }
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
}

fn rgb(hex: u32) -> Color {
    Color::from_u32_rgba(hex << 8 | 0xFF, ColorChannelOrder::RGBA)
}

fn colors(hexes: &[u32]) -> PackedColorArray {
    hexes.iter().copied().map(rgb).collect()
}
