//! The colors that are dealt, and how often.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Color;
use crate::Chance;
use crate::text::{excerpt, listed};

/// A weight for each color, of which one at least is above 0.
///
/// ```
/// # use matchthree_rules::swap::Palette;
/// assert_eq!(Palette::named([("red", 3), ("Teal", 1)]).unwrap().to_string(), "red=3+teal=1");
/// assert_eq!(Palette::named([("red", 1), ("orange", 1)]), Ok(Palette::first(2)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "toml::Value", into = "toml::Value")]
pub struct Palette {
    weights: [u16; Color::ALL.len()],
    /// How many there are, if they are the first of the usual colors and all as likely. Else 0.
    plain_count: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PaletteError {
    #[error("{0:?} is not a color; the colors are {all}", all = listed(Color::ALL.map(Color::name)))]
    NoColor(String),
    #[error("the weight of {} must be a whole number from 0 to {}", .0.name(), Palette::MAX_WEIGHT)]
    Weight(Color),
    #[error("no color has a weight above 0")]
    Empty,
}

impl Palette {
    pub const MAX_WEIGHT: u16 = 1000;
    /// With fewer, a deal could not always avoid runs.
    pub const FEWEST: u8 = 3;

    /// The first `count` of [`Color::ALL`], and one at least.
    pub fn first(count: u8) -> Self {
        Self::of(std::array::from_fn(|index| u16::from(index < count.max(1).into())))
    }

    /// The colors that are left out are not dealt.
    pub fn named<'a>(
        entries: impl IntoIterator<Item = (&'a str, i64)>,
    ) -> Result<Self, PaletteError> {
        let mut weights = [0; Color::ALL.len()];
        for (name, weight) in entries {
            let color =
                Color::named(name).ok_or_else(|| PaletteError::NoColor(excerpt(name).into()))?;
            let weight = u16::try_from(weight).ok().filter(|&it| it <= Self::MAX_WEIGHT);
            weights[color as usize] = weight.ok_or(PaletteError::Weight(color))?;
        }
        weights.iter().any(|&it| it > 0).then(|| Self::of(weights)).ok_or(PaletteError::Empty)
    }

    fn of(weights: [u16; Color::ALL.len()]) -> Self {
        let ones = weights.iter().take_while(|&&weight| weight == 1).count();
        let is_plain = ones <= Color::USUAL && weights[ones..].iter().all(|&weight| weight == 0);
        Self { weights, plain_count: if is_plain { ones as u8 } else { 0 } }
    }

    pub fn weight(self, color: Color) -> u16 {
        self.weights[color as usize]
    }

    pub fn deals(self, color: Color) -> bool {
        self.weight(color) > 0
    }

    pub fn iter(self) -> impl Iterator<Item = Color> + Clone {
        Color::ALL.into_iter().filter(move |&color| self.deals(color))
    }

    pub fn count(self) -> u8 {
        self.iter().count() as u8
    }

    /// With the colors of `other` too.
    pub fn and(self, other: Self) -> Self {
        Self::of(std::array::from_fn(|index| self.weights[index].max(other.weights[index])))
    }

    #[inline]
    pub(super) fn plain_count(&self) -> u32 {
        self.plain_count.into()
    }

    pub(super) fn draw(self, chance: &mut Chance) -> Color {
        Color::ALL[chance.weighted(&self.weights.map(u32::from)) as usize]
    }
}

impl Default for Palette {
    #[inline]
    fn default() -> Self {
        Self { weights: [1, 1, 1, 1, 1, 1, 0, 0], plain_count: Color::USUAL as u8 }
    }
}

/// As an input writes it.
impl fmt::Display for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = self.iter().map(|color| format!("{}={}", color.name(), self.weight(color)));
        f.write_str(&entries.collect::<Vec<_>>().join("+"))
    }
}

/// The shortest of a count, a list and a table that says it.
impl From<Palette> for toml::Value {
    fn from(palette: Palette) -> Self {
        if palette == Palette::first(palette.count()) {
            palette.count().into()
        } else if palette.weights.iter().all(|&weight| weight <= 1) {
            Vec::from_iter(palette.iter().map(Color::name)).into()
        } else {
            let entry =
                |color: Color| (color.name().into(), i64::from(palette.weight(color)).into());
            palette.iter().map(entry).collect::<toml::Table>().into()
        }
    }
}

impl TryFrom<toml::Value> for Palette {
    type Error = PaletteError;

    fn try_from(value: toml::Value) -> Result<Self, PaletteError> {
        match &value {
            &toml::Value::Integer(count @ 1..=8) => Ok(Self::first(count as u8)),
            toml::Value::Array(names) => {
                Self::named(names.iter().map(|name| (name.as_str().unwrap_or_default(), 1)))
            }
            toml::Value::Table(weights) => Self::named(
                weights.iter().map(|(name, it)| (&**name, it.as_integer().unwrap_or(-1))),
            ),
            _ => Err(PaletteError::Empty),
        }
    }
}
