//! What an element does, and when.

use std::fmt;

use super::Name;
use crate::swap::{Blast, Color, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// A round has hit it, for the last time too.
    Hit,
    Break,
    /// A move has not hit it.
    Idle,
    Move,
    /// A mark's number has been counted down to 0.
    Zero,
}

impl Trigger {
    pub const ALL: [Self; 5] = [Self::Hit, Self::Break, Self::Idle, Self::Move, Self::Zero];

    pub fn key(self) -> &'static str {
        ["on_hit", "on_break", "on_idle", "on_move", "on_zero"][self as usize]
    }
}

/// It prints as its value in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// One of that element appears beside any of these.
    Spread(Name),
    /// So many appear anywhere, for each of these.
    Spawn(Spawn, u8),
    Blast(Shape),
    /// Each one of that element loses a layer.
    Open(Name),
    /// A goal advances by so much.
    Give(Gift, u8),
    Become(Name),
    /// It regains a layer.
    Grow,
    /// It trades places with a neighbor.
    Move,
    /// A mark's number drops by one.
    Count,
    /// A mark's piece takes the next color.
    Recolor,
    Lose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spawn {
    Element(Name),
    /// A piece, or a special that keeps the color of the piece that it replaces.
    Piece(Token),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    Color(Color),
    Element(Name),
}

/// What an element's blast hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Row,
    Column,
    Cross,
    Bomb,
    Board,
}

impl Shape {
    pub const ALL: [Self; 5] = [Self::Row, Self::Column, Self::Cross, Self::Bomb, Self::Board];

    pub fn name(self) -> &'static str {
        ["row", "column", "cross", "bomb", "board"][self as usize]
    }

    pub fn blast(self) -> Blast {
        match self {
            Self::Row => Blast::Row,
            Self::Column => Blast::Column,
            Self::Cross => Blast::Cross { reach: 0 },
            Self::Bomb => Blast::BOMB,
            Self::Board => Blast::Board,
        }
    }
}

impl Action {
    pub fn verb(self) -> &'static str {
        match self {
            Self::Spread(_) => "spread",
            Self::Spawn(..) => "spawn",
            Self::Blast(_) => "blast",
            Self::Open(_) => "open",
            Self::Give(..) => "give",
            Self::Become(_) => "become",
            Self::Grow => "grow",
            Self::Move => "move",
            Self::Count => "count",
            Self::Recolor => "recolor",
            Self::Lose => "lose",
        }
    }

    /// What it is done to, as a file writes it.
    pub fn object(self) -> Option<String> {
        match self {
            Self::Spawn(Spawn::Piece(token), _) => Some(token.to_string()),
            Self::Blast(shape) => Some(shape.name().into()),
            Self::Give(Gift::Color(color), _) => Some(color.name().into()),
            _ => self.named().map(|name| name.to_string()),
        }
    }

    pub fn amount(self) -> u8 {
        if let Self::Spawn(_, amount) | Self::Give(_, amount) = self { amount } else { 1 }
    }

    /// The element that it puts on the board.
    pub fn made(self) -> Option<Name> {
        match self {
            Self::Spread(name) | Self::Spawn(Spawn::Element(name), _) | Self::Become(name) => {
                Some(name)
            }
            _ => None,
        }
    }

    /// The element that it concerns in any way.
    pub fn named(self) -> Option<Name> {
        match self {
            Self::Open(name) | Self::Give(Gift::Element(name), _) => Some(name),
            _ => self.made(),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = self.verb();
        match (self.object(), self.amount()) {
            (None, _) => write!(f, "\"{verb}\""),
            (Some(object), 1) => write!(f, "{{ {verb} = \"{object}\" }}"),
            (Some(object), amount) => write!(f, "{{ {verb} = \"{object}\", amount = {amount} }}"),
        }
    }
}
