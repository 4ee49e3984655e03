use std::fmt;

/// In the order of swap mode's colors, with the heart in the place of orange.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Orb {
    Fire,
    Heart,
    Light,
    Wood,
    Water,
    Dark,
}

impl Orb {
    pub const ALL: [Self; 6] =
        [Self::Fire, Self::Heart, Self::Light, Self::Wood, Self::Water, Self::Dark];
    /// The orbs that attack, and that an enemy can be of.
    pub const ELEMENTS: [Self; 5] = [Self::Fire, Self::Wood, Self::Water, Self::Light, Self::Dark];

    pub fn letter(self) -> char {
        ['R', 'H', 'Y', 'G', 'B', 'P'][self as usize]
    }

    /// Reads a letter in either case, and also the `L` and `D` that players share boards in.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'L' => Some(Self::Light),
            'D' => Some(Self::Dark),
            letter => Self::ALL.into_iter().find(|orb| orb.letter() == letter),
        }
    }

    pub fn name(self) -> &'static str {
        ["fire", "heart", "light", "wood", "water", "dark"][self as usize]
    }

    /// The element that this one is strong against.
    pub fn beats(self) -> Option<Self> {
        match self {
            Self::Fire => Some(Self::Wood),
            Self::Wood => Some(Self::Water),
            Self::Water => Some(Self::Fire),
            Self::Light => Some(Self::Dark),
            Self::Dark => Some(Self::Light),
            Self::Heart => None,
        }
    }
}

impl fmt::Display for Orb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}
