use std::collections::BTreeMap;

use godot::classes::{Material, Texture2D};
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use matchthree_rules::swap::{self, Kind};

use super::sound_table::SoundTable;
use super::{Look, Sounds, Tile, Timing, atlas, project, slots, wide};
use crate::glue::convert::{self, KIND_ACORN, NONE};

/// What a time that is no time, or far too long, is brought to.
const SECONDS: (f64, f64) = (0.01, 10.0);
/// The colors that a skin must give. Teal and white fall back to the usual ones.
const NEEDED_COLORS: usize = 6;

/// How a GameBoard or an OrbBoard looks, moves and sounds.
///
/// To use pictures of your own, drop them on the slots at the end of the inspector, or write
/// `skin["pieces/red"] = texture`. They may have any size. If a color has a picture and its specials
/// have none, they show that picture with the one from `specials/` on it. `board/cell` is drawn under
/// each piece; if it is set, `board/alternate_cell` takes its place in every other cell. `board/frame`
/// is a frame whose corners each take a third of its width and height.
///
/// What a skin leaves empty or unchanged comes from the project's default skin, which is the project
/// setting `matchthree/default_skin`, and else from the addon.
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

    /// The color of the sparks and points of each color of piece, in the order R O Y G B P T W.
    #[export_group(name = "Colors")]
    #[export]
    #[init(val = colors(&[0xFF5A6E, 0xFFA133, 0xFFE45C, 0x74E05A, 0x58BFFF, 0xD083FF, 0x3FE8D2, 0xF4F1FF]))]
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

    /// By the names of their slots.
    pictures: BTreeMap<&'static str, Gd<Texture2D>>,
}

#[godot_api]
impl IResource for BoardSkin {
    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        let slots = slots::names().map(PropertyInfo::new_export::<Option<Gd<Texture2D>>>);
        // Each would be saved, the empty ones too.
        let slots = slots.map(|mut slot| {
            if !self.pictures.contains_key(slot.property_name.to_string().as_str()) {
                slot.usage = PropertyUsageFlags::EDITOR;
            }
            slot
        });
        [PropertyInfo::new_group("", "")].into_iter().chain(slots).collect()
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        let slot = slots::names().find(|&slot| property == slot)?;
        Some(self.pictures.get(slot).cloned().to_variant())
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        let Some(slot) = slots::names().find(|&slot| property == slot) else { return false };
        match value.try_to::<Option<Gd<Texture2D>>>() {
            Ok(Some(picture)) => _ = self.pictures.insert(slot, picture),
            Ok(None) => _ = self.pictures.remove(slot),
            Err(_) => godot_error!("BoardSkin: {slot} takes a Texture2D, and not {value}"),
        }
        true
    }
}

#[godot_api]
impl BoardSkin {
    /// The picture of a piece, for a HUD. `color` is 0 to 7 for R O Y G B P T W, or -1 for a
    /// power-up, and is ignored for a rainbow or an acorn. `kind` is one of Piece's `KIND_` constants.
    #[func]
    fn get_piece_texture(&self, color: i64, kind: i64) -> Option<Gd<Texture2D>> {
        if kind == i64::from(KIND_ACORN) {
            return self.get_element_texture("acorn".into(), 1);
        }
        let piece = convert::listed(&Kind::ALL, kind).and_then(|kind| match kind {
            Kind::Rainbow => Some(swap::Piece::RAINBOW),
            _ if color == NONE && kind != Kind::Plain => Some(swap::Piece::colorless(kind)),
            _ => Some(swap::Piece::new(convert::listed(&swap::Color::ALL, color)?, kind)),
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
        let (colors, wanted) = (self.piece_colors.len(), NEEDED_COLORS);
        if colors < wanted {
            problems.push(format!("piece_colors has {colors} colors and needs {wanted}"));
        }
        problems
    }

    pub fn look(&self) -> Look {
        let stock = Self::new_gd();
        let default = project::skin().unwrap_or_else(|| stock.clone());
        let (stock, default) = (stock.bind(), default.bind());
        macro_rules! chosen {
            ($field:ident) => {
                if self.$field == stock.$field { &default } else { self }.$field.clone()
            };
        }
        // An atlas stands for all the pictures that it holds.
        let inherited = |slot| default.pictures.get(slot).filter(|_| self.atlas.is_none());
        let picture = |slot| self.pictures.get(slot).or_else(|| inherited(slot)).cloned();
        let slotted = slots::OF_TILES.iter();
        let slotted: Vec<_> =
            slotted.filter_map(|(it, tile)| Some((*tile, picture(it.as_str())?))).collect();

        let narrow = atlas::prepare(chosen!(atlas));
        let width = narrow.as_ref().map_or(0, |atlas| atlas.get_width());
        let wide =
            narrow.as_ref().filter(|_| !slotted.is_empty()).and_then(|it| wide::of(it, &slotted));
        let mut piece_colors = chosen!(piece_colors).to_vec();
        let given = piece_colors.len();
        piece_colors.extend(
            stock.piece_colors.as_slice().iter().skip(given).filter(|_| given >= NEEDED_COLORS),
        );
        let seconds = |time: f64| if time > SECONDS.0 { time.min(SECONDS.1) } else { SECONDS.0 };
        Look {
            atlas: wide.or(narrow),
            tile_size: (width as f32 / atlas::COLUMNS as f32).max(1.0),
            plain_row: 0,
            piece_colors,
            orb_colors: chosen!(orb_colors).to_vec(),
            tile_colors: [chosen!(tile_color), chosen!(alternate_tile_color)],
            cell_pictures: picture(slots::CELL)
                .map(|cell| [cell.clone(), picture(slots::ALTERNATE_CELL).unwrap_or(cell)]),
            frame_picture: picture(slots::FRAME),
            frame_color: chosen!(frame_color),
            frame_edge_color: chosen!(frame_edge_color),
            max_cell_size: chosen!(max_cell_size).max(1.0),
            praise: chosen!(praise).to_vec(),
            praise_colors: chosen!(praise_colors).to_vec(),
            timing: Timing {
                swap: seconds(chosen!(swap_seconds)),
                clear: seconds(chosen!(clear_seconds)),
                appear: seconds(chosen!(appear_seconds)),
                chain: seconds(chosen!(chain_seconds)),
                fall: seconds(chosen!(fall_seconds)),
            },
            material: chosen!(special_material),
            sounds: Sounds::new(&[self, &default].map(|it| it.sounds.typed().unwrap_or_default())),
        }
    }
}

impl Look {
    pub fn of(skin: Option<Gd<BoardSkin>>) -> Self {
        skin.unwrap_or_else(BoardSkin::new_gd).bind().look()
    }

    /// The look in which plain pieces are orbs.
    pub fn of_orbs(skin: Option<Gd<BoardSkin>>) -> Self {
        let look = Self::of(skin);
        Self { plain_row: Tile::ORB_ROW, piece_colors: look.orb_colors.clone(), ..look }
    }
}

fn rgb(hex: u32) -> Color {
    Color::from_u32_rgba(hex << 8 | 0xFF, ColorChannelOrder::RGBA)
}

fn colors(hexes: &[u32]) -> PackedColorArray {
    hexes.iter().copied().map(rgb).collect()
}
