use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{ElementId, ElementKind, Sign};

use crate::glue::convert;
use crate::skin::Tile;

/// A `size` is in columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Picture {
    /// Of the skin's atlas.
    Tile(Tile),
    /// The one at `index` of an element's `picture`.
    File {
        element: ElementId,
        index: u8,
        size: (u8, u8),
    },
    /// That of an own special.
    Special(Sign),
    StandIn {
        element: ElementId,
        layers: u8,
        size: (u8, u8),
    },
    /// Two or three elements that share a goal.
    Group([Option<ElementId>; 3]),
    /// What a number stands on.
    Chip,
    /// The same for a number that is about to lose the level.
    Alarm,
    Digit(u8),
    /// Stands for the countdown where it has no number.
    Clock,
}

/// From the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Belt,
    Buried,
    Carpet,
    Floor,
    /// Pieces, and blocks that fall.
    Piece,
    /// Covers, and blocks that do not fall.
    Cover,
    /// Portals, spawners and exits.
    Ground,
    /// What moves with a piece.
    Rider,
}

/// A picture in its place. Lengths are in cells, from the board's top left corner.
#[derive(Clone, Copy, PartialEq)]
pub struct Patch {
    pub picture: Picture,
    pub center: Vector2,
    pub size: Vector2,
    /// Around its center, in radians.
    pub turn: f32,
    pub tint: Color,
    pub depth: Depth,
    /// Whether it is a tile that must lie on the other pictures of its depth.
    pub is_badge: bool,
}

impl Depth {
    pub fn of(kind: ElementKind, falls: bool) -> Self {
        match kind {
            ElementKind::Buried => Self::Buried,
            ElementKind::Carpet => Self::Carpet,
            ElementKind::Floor => Self::Floor,
            ElementKind::Block if falls => Self::Piece,
            ElementKind::Block | ElementKind::Cover => Self::Cover,
            ElementKind::Mark => Self::Rider,
        }
    }
}

impl From<Tile> for Picture {
    fn from(tile: Tile) -> Self {
        Self::Tile(tile)
    }
}

impl Patch {
    /// All of a picture, in fractions of it.
    pub const WHOLE: Rect2 = Rect2::new(Vector2::ZERO, Vector2::ONE);

    /// One that fills `cell`.
    pub fn new(picture: impl Into<Picture>, cell: Cell, depth: Depth) -> Self {
        Self {
            picture: picture.into(),
            center: convert::vector(cell).to_vector2() + Vector2::splat(0.5),
            size: Vector2::ONE,
            turn: 0.0,
            tint: Color::WHITE,
            depth,
            is_badge: false,
        }
    }

    /// Before it is turned.
    pub fn rect(&self) -> Rect2 {
        Rect2::new(self.center - self.size / 2.0, self.size)
    }

    /// Patches are drawn in this order. Those with the same have one texture, and so share a
    /// draw call.
    pub fn layer(&self) -> (Depth, u8) {
        let is_tile = matches!(self.picture, Picture::Tile(_));
        (self.depth, if self.is_badge { 2 } else { u8::from(!is_tile) })
    }
}
