//! What can stand in a cell, and its text form.

use std::fmt;

use arrayvec::ArrayString;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Teal,
    White,
}

impl Color {
    pub const ALL: [Self; 8] = {
        use Color::{Blue, Green, Orange, Purple, Red, Teal, White, Yellow};
        [Red, Orange, Yellow, Green, Blue, Purple, Teal, White]
    };
    /// How many of those a level deals, unless it says otherwise.
    pub const USUAL: usize = 6;

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|color| color.name().eq_ignore_ascii_case(name))
    }

    pub fn letter(self) -> char {
        ['R', 'O', 'Y', 'G', 'B', 'P', 'T', 'W'][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["red", "orange", "yellow", "green", "blue", "purple", "teal", "white"][self as usize]
    }
}

/// What a piece does. All but `Plain` are specials.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Plain,
    RowClearer,
    ColumnClearer,
    Bomb,
    Rainbow,
    Propeller,
    /// A [`Special`](super::Special) that a level or its library defines.
    Own(Sign),
}

/// What stands for an own special in a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sign(u8);

impl Sign {
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    pub fn text(self) -> &'static str {
        ["^", "%", "&", "~", "!", "$", "?"][self.index()]
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Kind {
    /// The built-in ones.
    pub const ALL: [Self; 6] = [
        Self::Plain,
        Self::RowClearer,
        Self::ColumnClearer,
        Self::Bomb,
        Self::Rainbow,
        Self::Propeller,
    ];

    /// Its place in [`Self::ALL`]. To the engine, an own special is a bomb with a sign.
    pub const fn index(self) -> usize {
        match self {
            Self::Plain => 0,
            Self::RowClearer => 1,
            Self::ColumnClearer => 2,
            Self::Bomb | Self::Own(_) => 3,
            Self::Rainbow => 4,
            Self::Propeller => 5,
        }
    }

    /// What follows the color's letter in a token; the whole token for a piece without color.
    pub fn mark(self) -> &'static str {
        match self {
            Self::Own(sign) => sign.text(),
            _ => ["", "-", "|", "*", "@", "+"][self.index()],
        }
    }

    pub fn has_color(self) -> bool {
        self != Self::Rainbow
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    color: Option<Color>,
    kind: Kind,
}

impl Piece {
    pub const RAINBOW: Self = Self { color: None, kind: Kind::Rainbow };

    /// A kind that has no color ignores `color`.
    pub fn new(color: Color, kind: Kind) -> Self {
        Self { color: kind.has_color().then_some(color), kind }
    }

    /// A power-up, or a rainbow.
    pub fn colorless(special: Kind) -> Self {
        Self { color: None, kind: special }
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

/// The letters of a block's token.
pub type Letters = ArrayString<3>;

/// A block as text. Only a level's [`Elements`](super::Elements) can tell which it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block {
    pub letters: Letters,
    /// Its layers, 1 to 9. Without it, it has all.
    pub digit: Option<u8>,
}

impl Block {
    fn parse(text: &str) -> Option<Self> {
        let letters = text.strip_suffix(|last| matches!(last, '1'..='9')).unwrap_or(text);
        let is_word = !letters.is_empty() && letters.bytes().all(|it| it.is_ascii_uppercase());
        let digit = text[letters.len()..].parse().ok();
        Some(Self { letters: Letters::from(letters).ok().filter(|_| is_word)?, digit })
    }
}

/// One cell of a board as text. Only a level has those that are random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Token {
    Hole,
    Empty,
    Random,
    /// A special that has a color, which is dealt.
    RandomSpecial(Kind),
    Piece(Piece),
    Block(Block),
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
        let kinds = || Kind::ALL.into_iter().chain(Sign::ALL.map(Kind::Own));
        if let Some(special) = kinds().skip(1).find(|kind| kind.mark() == text) {
            return Some(Self::Piece(Piece::colorless(special)));
        }
        let kind = |mark| kinds().find(|kind| kind.has_color() && kind.mark() == mark);
        let (first, rest) = text.split_at_checked(1)?;
        let color = Color::ALL.into_iter().find(|color| first.starts_with(color.letter()));
        Some(match (first, color, kind(rest)) {
            ("#", _, Some(Kind::Plain)) => Self::Hole,
            ("_", _, Some(Kind::Plain)) => Self::Empty,
            (".", _, Some(Kind::Plain)) => Self::Random,
            (".", _, Some(kind)) => Self::RandomSpecial(kind),
            (_, Some(color), Some(kind)) => Self::Piece(Piece::new(color, kind)),
            _ => Self::Block(Block::parse(text)?),
        })
    }

    /// As a level with or without `power_ups` has it: only without do specials have a color.
    pub fn fitted(self, power_ups: bool) -> Self {
        match self.kind().filter(|&kind| kind != Kind::Plain && kind.has_color()) {
            Some(special) if power_ups => Self::Piece(Piece::colorless(special)),
            Some(special) if self.piece().is_some_and(|it| it.color.is_none()) => {
                Self::RandomSpecial(special)
            }
            _ => self,
        }
    }

    /// That of a piece, also of one that is yet to be dealt.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Random => Some(Kind::Plain),
            Self::RandomSpecial(kind) => Some(kind),
            _ => self.piece().map(Piece::kind),
        }
    }

    /// Also if it is yet to be dealt.
    pub fn is_piece(self) -> bool {
        self.kind().is_some()
    }

    pub fn is_special(self) -> bool {
        self.kind().is_some_and(|kind| kind != Kind::Plain)
    }

    /// Whether its color is yet to be dealt.
    pub fn is_random(self) -> bool {
        matches!(self, Self::Random | Self::RandomSpecial(_))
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
            Self::RandomSpecial(kind) => write!(f, ".{}", kind.mark()),
            Self::Block(Block { letters, digit: None }) => f.write_str(letters),
            Self::Block(Block { letters, digit: Some(digit) }) => write!(f, "{letters}{digit}"),
        }
    }
}
