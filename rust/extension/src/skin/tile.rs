use godot::prelude::*;
use matchthree_rules::swap::{self, Blocker, Kind, Target};

/// A column and a row of the atlas.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tile(pub(super) u8, pub(super) u8);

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
    /// A rounded square: a lit cell, or a chip.
    pub const PLATE: Self = Self(5, 8);

    /// The elements that have no layers, by the names that scripts use.
    const NAMED: [(&str, Self); 9] = [
        ("moss", Self::of_blocker(Blocker::Moss, 1)),
        ("vine", Self::of_blocker(Blocker::Vine, 1)),
        ("acorn", Self::ACORN),
        ("countdown", Self::COUNTDOWN),
        ("exit", Self::EXIT),
        ("spawner", Self::SPAWNER),
        ("portal_entrance", Self::PORTAL_ENTRANCE),
        ("portal_exit", Self::PORTAL_EXIT),
        ("conveyor", Self::CONVEYOR),
    ];

    pub fn of_element(name: &str, layers: i64) -> Option<Self> {
        let layers = u8::try_from(layers).ok().filter(|n| (1..=Blocker::MAX_LAYERS).contains(n))?;
        match [Blocker::Ice, Blocker::Crate].into_iter().find(|blocker| blocker.name() == name) {
            Some(blocker) => Some(Self::of_blocker(blocker, layers)),
            None => Self::NAMED.iter().find(|it| it.0 == name && layers == 1).map(|it| it.1),
        }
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

    /// `layers` counts from 1.
    pub const fn of_blocker(blocker: Blocker, layers: u8) -> Self {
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
