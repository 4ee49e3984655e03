use std::slice;

use godot::prelude::*;
use matchthree_rules::swap::{self, Kind};

use crate::glue::convert;
use crate::skin::built_in;

/// A column and a row of the atlas. Those from column 6 on are in the wide one alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(pub u8, pub u8);

impl Tile {
    pub const ORB_ROW: u8 = 9;
    /// The column of the specials without color, which follows those of the colors.
    const COLORLESS: u8 = swap::Color::ALL.len() as u8;

    /// Stands for a level's own special that has no picture.
    pub const OWN_SPECIAL: Self = Self(Self::COLORLESS, 0);
    const RAINBOW: Self = Self(0, 5);
    pub const SELECTION: Self = Self(1, 5);
    pub const SPARK: Self = Self(2, 5);
    pub const GLOW: Self = Self(3, 5);
    pub const RING: Self = Self(4, 5);
    pub const BEAM: Self = Self(5, 5);
    pub const COUNTDOWN: Self = Self(3, 7);
    pub const EXIT: Self = Self(4, 7);
    pub const SPAWNER: Self = Self(5, 7);
    pub const PORTAL_ENTRANCE: Self = Self(0, 8);
    pub const PORTAL_EXIT: Self = Self(1, 8);
    pub const CONVEYOR: Self = Self(2, 8);
    pub const SPECIALS: Self = Self(3, 8);
    pub const SCORE: Self = Self(4, 8);
    /// A rounded square: a lit cell, or a chip.
    pub const PLATE: Self = Self(5, 8);

    /// The parts of the ground, by the names that scripts use.
    pub(super) const GROUND: [(&str, Self); 5] = [
        ("exit", Self::EXIT),
        ("spawner", Self::SPAWNER),
        ("portal_entrance", Self::PORTAL_ENTRANCE),
        ("portal_exit", Self::PORTAL_EXIT),
        ("conveyor", Self::CONVEYOR),
    ];

    pub fn of_element(name: &str, layers: i64) -> Option<Self> {
        let ground = Self::GROUND.iter().find(|it| it.0 == name).map(|it| slice::from_ref(&it.1));
        convert::listed(ground.unwrap_or(built_in::tiles(name)), layers.checked_sub(1)?)
    }

    /// How far from its cell's center it is drawn, in cells. A mark straddles the cell's edge, so
    /// that it can be large and leave the piece's face free.
    pub fn offset(self) -> Vector2 {
        match self {
            Self::EXIT | Self::PORTAL_ENTRANCE => Vector2::DOWN * 0.25,
            Self::SPAWNER | Self::PORTAL_EXIT => Vector2::UP * 0.25,
            _ => Vector2::ZERO,
        }
    }
}

impl From<swap::Piece> for Tile {
    fn from(piece: swap::Piece) -> Self {
        let column = piece.color().map_or(Self::COLORLESS, |color| color as u8);
        match piece.kind() {
            Kind::Rainbow => Self::RAINBOW,
            Kind::Plain | Kind::Own(_) => Self(column, 0),
            Kind::RowClearer => Self(column, 1),
            Kind::ColumnClearer => Self(column, 2),
            Kind::Bomb => Self(column, 3),
            Kind::Propeller => Self(column, 4),
        }
    }
}
