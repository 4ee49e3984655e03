//! What can stand in a cell, and its text form.

use std::fmt;

use super::Blocker;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Color {
    pub const ALL: [Self; 6] =
        [Self::Red, Self::Orange, Self::Yellow, Self::Green, Self::Blue, Self::Purple];

    pub fn letter(self) -> char {
        ['R', 'O', 'Y', 'G', 'B', 'P'][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["red", "orange", "yellow", "green", "blue", "purple"][self as usize]
    }
}

/// What a piece does. All but `Plain` and `Acorn` are specials.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Plain,
    RowClearer,
    ColumnClearer,
    Bomb,
    Rainbow,
    Propeller,
    Acorn,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Plain,
        Self::RowClearer,
        Self::ColumnClearer,
        Self::Bomb,
        Self::Rainbow,
        Self::Propeller,
        Self::Acorn,
    ];

    /// What follows the color's letter in a token; the whole token for a kind without color.
    pub fn mark(self) -> &'static str {
        ["", "-", "|", "*", "@", "+", "A"][self as usize]
    }

    pub fn has_color(self) -> bool {
        !matches!(self, Self::Rainbow | Self::Acorn)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    color: Option<Color>,
    kind: Kind,
}

impl Piece {
    pub const RAINBOW: Self = Self { color: None, kind: Kind::Rainbow };
    pub const ACORN: Self = Self { color: None, kind: Kind::Acorn };

    /// A kind that has no color ignores `color`.
    pub fn new(color: Color, kind: Kind) -> Self {
        Self { color: kind.has_color().then_some(color), kind }
    }

    pub fn plain(color: Color) -> Self {
        Self::new(color, Kind::Plain)
    }

    pub fn color(self) -> Option<Color> {
        self.color
    }

    pub fn kind(self) -> Kind {
        self.kind
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(color) = self.color {
            write!(f, "{}", color.letter())?;
        }
        f.write_str(self.kind.mark())
    }
}

/// One cell of a board as text. Only a level has `Random`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    Hole,
    Empty,
    Random,
    Piece(Piece),
    /// With 1 to 3 layers.
    Crate(u8),
    Moss,
}

impl Token {
    /// Reads a token in its exact form.
    ///
    /// ```
    /// # use matchthree_rules::swap::{Color, Kind, Piece, Token};
    /// assert_eq!(Token::parse("R*"), Some(Token::Piece(Piece::new(Color::Red, Kind::Bomb))));
    /// assert_eq!(Token::parse("R@"), None);
    /// ```
    pub fn parse(text: &str) -> Option<Self> {
        let pieces = Color::ALL.into_iter().flat_map(|c| Kind::ALL.map(|kind| Piece::new(c, kind)));
        [Self::Hole, Self::Empty, Self::Random, Self::Moss]
            .into_iter()
            .chain((1..=Blocker::MAX_LAYERS).map(Self::Crate))
            .chain(pieces.map(Self::Piece))
            .find(|token| token.to_string() == text)
    }

    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Piece(piece) => Some(piece),
            _ => None,
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hole => f.write_str("#"),
            Self::Empty => f.write_str("_"),
            Self::Random => f.write_str("."),
            Self::Piece(piece) => piece.fmt(f),
            Self::Crate(layers) => write!(f, "C{layers}"),
            Self::Moss => f.write_str("M"),
        }
    }
}
