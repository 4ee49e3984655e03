//! All that can be done to a game, and its text form.

use std::fmt;
use std::str::FromStr;

use super::{ParseSwapError, Swap, Token};
use crate::Cell;
use crate::bits::Cells;
use crate::text::excerpt;

/// Any cells of a board.
pub type Area = Cells<u128>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Booster {
    Hammer,
    FreeSwap,
    Shuffle,
    Undo,
    MoreMoves,
}

impl Booster {
    pub const ALL: [Self; 5] =
        [Self::Hammer, Self::FreeSwap, Self::Shuffle, Self::Undo, Self::MoreMoves];

    pub fn name(self) -> &'static str {
        ["hammer", "free_swap", "shuffle", "undo", "more_moves"][self as usize]
    }
}

/// ```
/// # use matchthree_rules::swap::Input;
/// for text in ["c2-c3", "hammer:c2", "free:c2-c3", "shuffle", "undo", "more", "wait:1500"] {
///     assert_eq!(text.parse::<Input>().unwrap().to_string(), text);
/// }
/// for text in ["hit:a1+a2+k11", "set:b2+c2=R+", "set:a1=@"] {
///     assert_eq!(text.parse::<Input>().unwrap().to_string(), text);
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Swap(Swap),
    /// Hits one cell.
    Hammer(Cell),
    /// Swaps two neighbors that need not make a run.
    FreeSwap(Swap),
    Shuffle,
    /// Takes back the last swap, hammer or shuffle, but not the time that has passed since.
    Undo,
    /// Five more moves, or ten more seconds, also after the last.
    MoreMoves,
    /// Milliseconds pass in a timed level.
    Wait(u32),
    /// Hits several cells at once, for a game that has boosters of its own.
    Hit(Area),
    /// Puts a piece or a falling block in place of the loose pieces in some cells.
    Set(Area, Token),
}

impl Input {
    pub fn booster(self) -> Option<Booster> {
        match self {
            Self::Swap(_) | Self::Wait(_) | Self::Hit(_) | Self::Set(..) => None,
            Self::Hammer(_) => Some(Booster::Hammer),
            Self::FreeSwap(_) => Some(Booster::FreeSwap),
            Self::Shuffle => Some(Booster::Shuffle),
            Self::Undo => Some(Booster::Undo),
            Self::MoreMoves => Some(Booster::MoreMoves),
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(swap) => swap.fmt(f),
            Self::Hammer(cell) => write!(f, "hammer:{cell}"),
            Self::FreeSwap(swap) => write!(f, "free:{swap}"),
            Self::Shuffle => f.write_str("shuffle"),
            Self::Undo => f.write_str("undo"),
            Self::MoreMoves => f.write_str("more"),
            Self::Wait(milliseconds) => write!(f, "wait:{milliseconds}"),
            Self::Hit(area) => write!(f, "hit:{}", names(*area)),
            Self::Set(area, piece) => write!(f, "set:{}={piece}", names(*area)),
        }
    }
}

impl FromStr for Input {
    type Err = ParseSwapError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // Only these two can be long. Any other is cut, as an error would quote it.
        match text.split_once(':') {
            Some(("hit", cells)) => return Ok(Self::Hit(area(cells)?)),
            Some(("set", rest)) => {
                let (cells, token) = rest.split_once('=').unwrap_or((rest, ""));
                let piece = Token::parse(&token.to_ascii_uppercase())
                    .filter(|it| matches!(it, Token::Piece(_) | Token::Block(_)));
                let piece = piece.ok_or_else(|| ParseSwapError::Piece(excerpt(token).into()))?;
                return Ok(Self::Set(area(cells)?, piece));
            }
            _ => {}
        }
        let text = &*excerpt(text);
        Ok(match text.split_once(':').unwrap_or((text, "")) {
            ("hammer", cell) => Self::Hammer(cell.parse()?),
            ("free", swap) => Self::FreeSwap(swap.parse()?),
            ("shuffle", "") => Self::Shuffle,
            ("undo", "") => Self::Undo,
            ("more", "") => Self::MoreMoves,
            ("wait", time) => {
                Self::Wait(time.parse().map_err(|_| ParseSwapError::Time(time.to_owned()))?)
            }
            _ => Self::Swap(text.parse()?),
        })
    }
}

fn names(area: Area) -> String {
    area.cells().map(|cell| cell.to_string()).collect::<Vec<_>>().join("+")
}

fn area(names: &str) -> Result<Area, ParseSwapError> {
    names.split('+').try_fold(Area::NONE, |area, name| {
        let cell = excerpt(name).parse()?;
        let one = Area::at(cell);
        if one.any() { Ok(area | one) } else { Err(ParseSwapError::TooFar(cell)) }
    })
}
