//! The tiles of the built-in elements in a skin's atlas.

use super::Tile;

/// One for each layer, or one for all.
pub const TILES: [(&str, &[Tile]); 6] = [
    ("ice", &[Tile(0, 6), Tile(1, 6), Tile(2, 6)]),
    ("crate", &[Tile(3, 6), Tile(4, 6), Tile(5, 6)]),
    ("vine", &[Tile(0, 7)]),
    ("moss", &[Tile(1, 7)]),
    ("acorn", &[Tile(2, 7)]),
    ("countdown", &[Tile::COUNTDOWN]),
];

/// Empty for any other element.
pub fn tiles(name: &str) -> &'static [Tile] {
    TILES.iter().find(|it| it.0 == name).map_or(&[], |it| it.1)
}

/// The layers with which it is best known.
pub fn usual_layers(name: &str) -> Option<u8> {
    match name {
        "ice" => Some(2),
        "crate" => Some(1),
        _ => None,
    }
}
