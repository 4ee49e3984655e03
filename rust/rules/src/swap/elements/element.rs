//! The traits that make an element. docs/element-rules.md gives their rules.

use arrayvec::ArrayString;

use super::{Action, Trigger};
use crate::swap::{Block, Color, Letters, Token};

/// Of an element or a goal: small letters, digits and `_`.
pub type Name = ArrayString<32>;

/// Where an element lies. A cell has at most one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ElementKind {
    /// Under the floor, over a rectangle.
    Buried,
    /// Under a cell. It spreads.
    Carpet,
    Floor,
    /// In a cell, in place of a piece.
    Block,
    /// On a plain piece, with which it moves and leaves. Its layers are a number that it shows.
    Mark,
    /// Over a piece, which it holds in place.
    Cover,
}

impl ElementKind {
    /// From the bottom up.
    pub const ALL: [Self; 6] =
        [Self::Buried, Self::Carpet, Self::Floor, Self::Block, Self::Mark, Self::Cover];

    pub fn name(self) -> &'static str {
        ["buried", "carpet", "floor", "block", "mark", "cover"][self as usize]
    }

    pub fn max_layers(self) -> u8 {
        match self {
            Self::Buried | Self::Carpet => 1,
            Self::Floor | Self::Block | Self::Cover => 9,
            Self::Mark => 99,
        }
    }

    /// Whether its definition says what hits it.
    pub fn is_hit(self) -> bool {
        matches!(self, Self::Floor | Self::Block | Self::Cover)
    }

    /// Whether its definitions can set the trait `key`.
    pub fn has_trait(self, key: &str) -> bool {
        match key {
            "token" | "size" | "falls" | "breaks" | "stops_lines" | "leaves" => self == Self::Block,
            "hit_by" | "color" | "counts_layers" => self.is_hit(),
            "on_hit" | "on_break" | "on_idle" | "on_move" => self.is_hit() || self == Self::Mark,
            "on_zero" => self == Self::Mark,
            _ => true,
        }
    }
}

/// What takes a layer, in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The piece in its cell is in a run.
    Run,
    /// A piece next to it is.
    Beside,
    Blast,
    /// The piece in its cell is cleared.
    Clear,
    /// Any piece on the board is.
    Anywhere,
    /// It has fallen to an exit.
    Exit,
}

impl Way {
    pub const ALL: [Self; 6] =
        [Self::Run, Self::Beside, Self::Blast, Self::Clear, Self::Anywhere, Self::Exit];

    pub fn name(self) -> &'static str {
        ["run", "beside", "blast", "clear", "anywhere", "exit"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ways(u8);

impl Ways {
    #[inline]
    pub fn has(self, way: Way) -> bool {
        self.0 & 1 << way as u8 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Way> {
        Way::ALL.into_iter().filter(move |&way| self.has(way))
    }
}

impl FromIterator<Way> for Ways {
    fn from_iter<I: IntoIterator<Item = Way>>(ways: I) -> Self {
        Self(ways.into_iter().fold(0, |bits, way| bits | 1 << way as u8))
    }
}

/// A definition. It prints as its section of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Element {
    pub name: Name,
    pub kind: ElementKind,
    /// Empty unless it is a block.
    pub token: Letters,
    pub layers: u8,
    pub hit_by: Ways,
    /// Only pieces of this color hit it; blasts have none.
    pub color: Option<Color>,
    pub falls: bool,
    /// Columns and rows.
    pub size: (u8, u8),
    pub leaves: Option<Token>,
    /// If not, it is hit but keeps its layers.
    pub breaks: bool,
    pub stops_lines: bool,
    /// For each hit.
    pub points: u32,
    /// Its key under `[goal]`. Elements that share one count together.
    pub goal: Name,
    /// Whether that counts layers, and not whole things.
    pub counts_layers: bool,
    /// In the order of [`Trigger::ALL`], and then of the file.
    pub reactions: Vec<(Trigger, Action)>,
    /// None, one for all layers, or one for each from the last layer up.
    pub picture: Vec<String>,
    pub sound: String,
    /// What players are told of it.
    pub help: String,
}

impl Element {
    /// With the defaults of its kind.
    pub fn new(name: Name, kind: ElementKind) -> Self {
        let ways: &[Way] = match kind {
            ElementKind::Block => &[Way::Beside, Way::Blast],
            ElementKind::Floor | ElementKind::Mark => &[Way::Clear],
            ElementKind::Cover => &[Way::Run, Way::Blast],
            ElementKind::Buried | ElementKind::Carpet => &[],
        };
        Self {
            name,
            kind,
            token: Letters::new(),
            layers: 1,
            hit_by: ways.iter().copied().collect(),
            color: None,
            falls: false,
            size: (1, 1),
            leaves: None,
            breaks: true,
            stops_lines: false,
            points: if kind == ElementKind::Carpet { 0 } else { 20 },
            goal: name,
            counts_layers: false,
            reactions: Vec::new(),
            picture: Vec::new(),
            sound: String::new(),
            help: String::new(),
        }
    }

    /// A block's token as output has it.
    pub fn token_with(&self, layers: u8) -> Token {
        Token::Block(Block { letters: self.token, digit: (self.layers > 1).then_some(layers) })
    }

    /// Whether it is a block that stays in its cells.
    pub fn is_wall(&self) -> bool {
        self.kind == ElementKind::Block && !self.falls
    }

    /// Whether pieces cannot move through its cell.
    pub fn stops_falls(&self) -> bool {
        self.is_wall() || self.kind == ElementKind::Cover
    }

    /// Whether a piece of `color` under this cover takes part in runs.
    pub fn lets_match(&self, color: Color) -> bool {
        self.hit_by.has(Way::Run) && self.color.is_none_or(|own| own == color)
    }

    /// Whether `way` can ever hit it. A block's cell has no piece, and a covered piece is never cleared.
    pub fn feels(&self, way: Way) -> bool {
        let is_void = matches!(
            (self.kind, way),
            (ElementKind::Block, Way::Run) | (ElementKind::Block | ElementKind::Cover, Way::Clear)
        );
        self.hit_by.has(way) && !is_void
    }

    /// Whether its definition names any way to hit it.
    pub fn can_be_hit(&self) -> bool {
        self.hit_by.iter().next().is_some()
    }

    /// Whether nothing but an exit takes it off the board.
    pub fn only_exits(&self) -> bool {
        self.hit_by.iter().eq([Way::Exit])
    }

    /// Its `color`, if that bears on any way that hits it.
    pub fn telling_color(&self) -> Option<Color> {
        let by_pieces = [Way::Run, Way::Beside, Way::Clear, Way::Anywhere];
        self.color.filter(|_| by_pieces.into_iter().any(|way| self.feels(way)))
    }

    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.reactions.iter().map(|&(_, action)| action)
    }

    pub fn actions_on(&self, trigger: Trigger) -> impl Iterator<Item = Action> {
        self.reactions.iter().filter(move |it| it.0 == trigger).map(|&(_, action)| action)
    }

    /// Whether it loses the level when its number runs out.
    pub fn can_lose(&self) -> bool {
        self.actions_on(Trigger::Zero).any(|action| action == Action::Lose)
    }

    /// Whether a hit that leaves it so many `layers` opens `other`.
    pub fn opens(&self, other: &Self, layers: u8) -> bool {
        let opens = |on| self.actions_on(on).any(|action| action == Action::Open(other.name));
        opens(Trigger::Hit) || (layers == 0 && opens(Trigger::Break))
    }

    /// Whether each hit counts toward its goal, and not only the last.
    #[inline]
    pub fn counts_hits(&self) -> bool {
        self.counts_layers || !self.breaks
    }

    /// What one of it with `layers` counts for toward its goal.
    pub fn worth(&self, layers: u8) -> u32 {
        if self.counts_layers { layers.into() } else { 1 }
    }
}
