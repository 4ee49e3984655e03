//! The names under which a skin takes single pictures.

use std::sync::LazyLock;

use matchthree_rules::swap::{Color, Kind, Piece};

use super::{Tile, built_in};

pub const CELL: &str = "board/cell";
pub const ALTERNATE_CELL: &str = "board/alternate_cell";
pub const FRAME: &str = "board/frame";

pub const SPECIALS: [(&str, Kind); 4] = [
    ("row", Kind::RowClearer),
    ("column", Kind::ColumnClearer),
    ("bomb", Kind::Bomb),
    ("propeller", Kind::Propeller),
];
const OTHERS: [(&str, Tile); 8] = [
    ("effects/selection", Tile::SELECTION),
    ("effects/spark", Tile::SPARK),
    ("effects/glow", Tile::GLOW),
    ("effects/ring", Tile::RING),
    ("effects/beam", Tile::BEAM),
    ("effects/plate", Tile::PLATE),
    ("goals/specials", Tile::SPECIALS),
    ("goals/score", Tile::SCORE),
];
const ORBS: [&str; 6] = ["fire", "heart", "light", "wood", "water", "dark"];

/// Each slot that stands for a tile, in the inspector's order.
pub static OF_TILES: LazyLock<Vec<(String, Tile)>> = LazyLock::new(|| {
    let mut all = Vec::new();
    let mut add = |name: String, tile: Tile| all.push((name, tile));
    for color in Color::ALL {
        add(format!("pieces/{}", color.name()), Piece::plain(color).into());
    }
    for (name, kind) in SPECIALS {
        add(format!("specials/{name}"), Piece::colorless(kind).into());
    }
    add("specials/rainbow".into(), Piece::RAINBOW.into());
    for (color, (name, kind)) in
        Color::ALL.into_iter().flat_map(|it| SPECIALS.map(|kind| (it, kind)))
    {
        add(format!("colored_specials/{}_{name}", color.name()), Piece::new(color, kind).into());
    }
    for (name, tiles) in built_in::TILES {
        for (layers, &tile) in (1..).zip(tiles) {
            let number = if tiles.len() > 1 { format!("_{layers}") } else { String::new() };
            add(format!("elements/{name}{number}"), tile);
        }
    }
    Tile::GROUND.into_iter().for_each(|(name, tile)| add(format!("elements/{name}"), tile));
    OTHERS.into_iter().for_each(|(name, tile)| add(name.into(), tile));
    (0..)
        .zip(ORBS)
        .for_each(|(column, name)| add(format!("orbs/{name}"), Tile(column, Tile::ORB_ROW)));
    all
});

pub fn names() -> impl Iterator<Item = &'static str> {
    OF_TILES.iter().map(|(name, _)| name.as_str()).chain([CELL, ALTERNATE_CELL, FRAME])
}
