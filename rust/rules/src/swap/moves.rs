//! A move, its text form, and why one may be refused.

use std::fmt;
use std::str::FromStr;

use super::{Name, PaletteError, Token};
use crate::{Cell, ParseCellError};

/// The exchange of two pieces. A pair of specials goes off at `to`. With both the same, it
/// is a tap on a power-up.
///
/// ```
/// # use matchthree_rules::{Cell, swap::Swap};
/// assert_eq!("c2-c3".parse(), Ok(Swap::new(Cell::new(2, 1), Cell::new(2, 2))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Swap {
    pub from: Cell,
    pub to: Cell,
}

impl Swap {
    pub const fn new(from: Cell, to: Cell) -> Self {
        Self { from, to }
    }

    pub const fn tap(cell: Cell) -> Self {
        Self::new(cell, cell)
    }

    pub fn is_tap(self) -> bool {
        self.from == self.to
    }

    pub const fn reversed(self) -> Self {
        Self::new(self.to, self.from)
    }
}

impl fmt::Display for Swap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_tap() {
            write!(f, "tap:{}", self.to)
        } else {
            write!(f, "{}-{}", self.from, self.to)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseSwapError {
    #[error("{0:?} is not a move: write two cells joined by a dash, such as c2-c3")]
    NoDash(String),
    #[error("{0:?} is not a number of milliseconds")]
    Time(String),
    #[error("{0:?} is not a piece: write one as a level does, such as set:c2=R*")]
    Piece(String),
    #[error("{0:?} is not a whole number")]
    Number(String),
    #[error("{0:?} is not an element, its cells and its layers, such as lay:ice:a1+a2=2")]
    Layout(String),
    #[error(transparent)]
    Palette(#[from] PaletteError),
    #[error("{0} is on no board")]
    TooFar(Cell),
    #[error(transparent)]
    Cell(#[from] ParseCellError),
}

impl FromStr for Swap {
    type Err = ParseSwapError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(cell) = text.strip_prefix("tap:") {
            return Ok(Self::tap(cell.parse()?));
        }
        let (from, to) =
            text.split_once('-').ok_or_else(|| ParseSwapError::NoDash(text.to_owned()))?;
        Ok(Self::new(from.parse()?, to.parse()?))
    }
}

/// Why an input is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    #[error("{0} and {1} are not neighbors")]
    NotNeighbors(Cell, Cell),
    #[error("{0} holds no piece")]
    NoPiece(Cell),
    #[error("it makes no run")]
    NoRun,
    #[error("the piece at {0} is held by the {1}")]
    Held(Cell, Name),
    #[error("{0} holds no power-up to tap, and a swap takes two neighbors")]
    NothingToTap(Cell),
    #[error("{0} is no piece, block or special that the level has")]
    UnknownToken(Token),
    #[error("{0} is no special, or has a color of its own; write one such as .* or @")]
    NotPlaceable(Token),
    #[error("the cells do not make whole blocks of {0}, on free cells off the conveyors")]
    Misfit(Name),
    #[error("{0} is no floor, cover, carpet or mark that the level has")]
    NotLaid(Name),
    #[error("{0} has at most {1} layers")]
    TooManyLayers(Name, u8),
    #[error("the level has no limit")]
    NoLimit,
    #[error("a hammer can break nothing at {0}")]
    NothingToHit(Cell),
    #[error("none of its cells holds anything that it can change")]
    NoEffect,
    #[error("no other order of the pieces can be played")]
    NoOtherOrder,
    #[error("there is nothing to undo")]
    NothingToUndo,
}
