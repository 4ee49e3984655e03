//! All that can be done to a game, and its text form.

use std::fmt;
use std::str::FromStr;

use super::{Name, Palette, ParseSwapError, Swap, Token};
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

    /// What it does, unless it must be aimed at a cell or a swap.
    pub fn input(self) -> Option<Input> {
        match self {
            Self::Hammer | Self::FreeSwap => None,
            Self::Shuffle => Some(Input::Shuffle),
            Self::Undo => Some(Input::Undo),
            Self::MoreMoves => Some(Input::MoreMoves),
        }
    }

    /// By its name, or by the shorter word that a replay has for it.
    pub fn named(name: &str) -> Option<Self> {
        let short = [("more", Self::MoreMoves), ("free", Self::FreeSwap)];
        let mut all = Self::ALL.map(|it| (it.name(), it)).into_iter().chain(short);
        all.find(|it| it.0 == name).map(|it| it.1)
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
/// for text in ["tap:c2", "moves:-2", "score:50", "end:won", "colors:red=3+teal=1", "keep"] {
///     assert_eq!(text.parse::<Input>().unwrap().to_string(), text);
/// }
/// for text in ["lay:ice:a1+a2=2", "place:.*", "set:a1=_"] {
///     assert_eq!(text.parse::<Input>().unwrap().to_string(), text);
/// }
/// assert_eq!("more_moves".parse(), Ok(Input::MoreMoves));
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
    /// Puts a piece or a block in place of the loose pieces in some cells, or empties
    /// them, or makes holes of them.
    Set(Area, Token),
    /// Gives some cells so many layers of an element that is no block; 0 removes it.
    Lay(Name, Area, u8),
    /// Turns a plain piece, chosen by chance, into a special, which undo does not take back.
    Place(Token),
    /// Adds moves or takes some away, or else their time. Like `MoreMoves`, it can rescue a game.
    AddMoves(i32),
    AddScore(i64),
    /// What is dealt from now on.
    Colors(Palette),
    /// Wins or loses.
    End(bool),
    /// Leaves nothing for undo to take back.
    Keep,
}

impl Input {
    pub fn booster(self) -> Option<Booster> {
        match self {
            Self::Hammer(_) => Some(Booster::Hammer),
            Self::FreeSwap(_) => Some(Booster::FreeSwap),
            Self::Shuffle => Some(Booster::Shuffle),
            Self::Undo => Some(Booster::Undo),
            Self::MoreMoves => Some(Booster::MoreMoves),
            _ => None,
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
            Self::Lay(name, area, layers) => write!(f, "lay:{name}:{}={layers}", names(*area)),
            Self::Place(token) => write!(f, "place:{token}"),
            Self::AddMoves(count) => write!(f, "moves:{count}"),
            Self::AddScore(points) => write!(f, "score:{points}"),
            Self::Colors(palette) => write!(f, "colors:{palette}"),
            Self::End(is_won) => write!(f, "end:{}", if *is_won { "won" } else { "lost" }),
            Self::Keep => f.write_str("keep"),
        }
    }
}

impl FromStr for Input {
    type Err = ParseSwapError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (word, rest) = text.split_once(':').unwrap_or((text, ""));
        // Only these can be long. Any other is cut, as an error would quote it.
        match (word, rest.rsplit_once('=').unwrap_or((rest, ""))) {
            ("hit", _) => return Ok(Self::Hit(area(rest)?)),
            ("set", (cells, typed)) => {
                return token(typed).and_then(|it| Ok(Self::Set(area(cells)?, it)));
            }
            ("lay", (place, layers)) => {
                let parts = place
                    .split_once(':')
                    .and_then(|(name, cells)| Some((Name::from(name).ok()?, cells)));
                let is_name =
                    |name: &str| name.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_');
                let parts = parts.filter(|it| is_name(&it.0));
                let (name, cells) =
                    parts.ok_or_else(|| ParseSwapError::Layout(excerpt(text).into()))?;
                return Ok(Self::Lay(name, area(cells)?, number(layers)?));
            }
            ("colors", _) => {
                let entries =
                    rest.split('+').map(|entry| entry.split_once('=').unwrap_or((entry, "1")));
                let entries = entries.map(|(name, weight)| (name, weight.parse().unwrap_or(-1)));
                return Ok(Self::Colors(Palette::named(entries)?));
            }
            _ => {}
        }
        let (text, rest) = (&*excerpt(text), &*excerpt(rest));
        Ok(match (Booster::named(word), word, rest) {
            (Some(Booster::Hammer), _, cell) => Self::Hammer(cell.parse()?),
            (Some(Booster::FreeSwap), _, swap) => Self::FreeSwap(swap.parse()?),
            (Some(Booster::Shuffle), _, "") => Self::Shuffle,
            (Some(Booster::Undo), _, "") => Self::Undo,
            (Some(Booster::MoreMoves), _, "") => Self::MoreMoves,
            (_, "wait", time) => {
                Self::Wait(time.parse().map_err(|_| ParseSwapError::Time(time.to_owned()))?)
            }
            (_, "place", typed) => Self::Place(token(typed)?),
            (_, "moves", count) => Self::AddMoves(number(count)?),
            (_, "score", points) => Self::AddScore(number(points)?),
            (_, "end", "won" | "lost") => Self::End(rest == "won"),
            (_, "keep", "") => Self::Keep,
            _ => Self::Swap(text.parse()?),
        })
    }
}

fn token(typed: &str) -> Result<Token, ParseSwapError> {
    let token = Token::parse(&typed.to_ascii_uppercase());
    token.ok_or_else(|| ParseSwapError::Piece(excerpt(typed).into()))
}

fn number<T: FromStr>(typed: &str) -> Result<T, ParseSwapError> {
    typed.parse().map_err(|_| ParseSwapError::Number(excerpt(typed).into()))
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
