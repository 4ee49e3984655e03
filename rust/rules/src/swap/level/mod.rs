//! Levels: from a file's text, through a draft as typed, to the checked kind that the engine takes.

#[cfg(feature = "editing")]
pub mod design;
mod draft;
mod drops;
mod element_values;
mod ground;
mod placement;
mod reach;
pub mod settings;
mod site;
mod supply;
mod things;
mod tutorial;
mod typed_grid;
mod validate;
mod warnings;
mod winnable;

use std::fmt;
use std::ops::Deref;

use self::draft::Draft;
use self::settings::Settings;
pub use self::tutorial::Step;
use super::{
    Color, ElementKind, Elements, Goal, Ground, Library, MOVE_MILLISECONDS, Piece, Position, Thing,
    Token,
};
use crate::toml_file::source::Source;
use crate::toml_file::{self, syntax};
use crate::{Cell, Grid, Problem, Problems, encoding};

/// What a player may spend on a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Moves(u32),
    Seconds(u32),
    None,
}

impl Limit {
    /// What a bot gets where there is no limit.
    const BOT_MOVES: u32 = 200;

    /// How many moves it allows to a bot, whose moves all take the same time.
    pub fn moves(self) -> u32 {
        match self {
            Self::Moves(moves) => moves,
            Self::Seconds(seconds) => seconds.div_ceil(MOVE_MILLISECONDS / 1000),
            Self::None => Self::BOT_MOVES,
        }
    }

    /// The limit of the same kind that allows a bot so many `moves`.
    pub fn with_moves(self, moves: u32) -> Self {
        match self {
            Self::Moves(_) | Self::None => Self::Moves(moves),
            Self::Seconds(_) => Self::Seconds(moves.saturating_mul(MOVE_MILLISECONDS / 1000)),
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (amount, unit) = match *self {
            Self::Moves(moves) => (moves, "move"),
            Self::Seconds(seconds) => (seconds, "second"),
            Self::None => return f.write_str("no limit"),
        };
        write!(f, "{amount} {unit}{}", if amount == 1 { "" } else { "s" })
    }
}

/// A level that has passed every check. Its [`Settings`] read as its own fields.
///
/// ```
/// # use matchthree_rules::swap::{Level, Limit};
/// let level = Level::parse("moves = 5\npieces = '''\n. . .\n. R .\n. . #\n'''").unwrap();
/// assert_eq!(level.limit(), Limit::Moves(5));
///
/// let problems = Level::parse("moves = 5\npeices = ''").unwrap_err();
/// assert!(problems.report("a.toml").ends_with("a.toml:2:1: unknown key `peices`; did you mean `pieces`?"));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    settings: Settings,
    pub(crate) limit: Limit,
    pub(crate) stars: Option<[u64; 3]>,
    /// 3 to 11 cells a side, with no run among the fixed pieces.
    pub(crate) pieces: Grid<Token>,
    /// At most [`Elements::MAX`]: the built-in ones, its own, and those of its library that it uses.
    pub(crate) elements: Elements,
    /// Where their pictures and sounds lie, if they name any.
    pub(crate) folder: String,
    /// Sorted.
    pub(crate) things: Vec<Thing>,
    pub(crate) ground: Ground,
    /// In the order of [`Target`](super::Target).
    pub(crate) goals: Vec<Goal>,
    tutorial: Vec<Step>,
    pub(crate) custom: toml::Table,
    pub(crate) text: String,
}

impl Deref for Level {
    type Target = Settings;

    #[inline]
    fn deref(&self) -> &Settings {
        &self.settings
    }
}

impl Level {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = toml_file::MAX_LEVEL_BYTES;
    const MIN_SIDE: u8 = 3;
    pub(super) const MAX_SIDE: u8 = 11;
    pub const MAX_MOVES: u32 = 10_000;
    /// What the most moves take on the command line.
    const MAX_SECONDS: u32 = 20_000;

    /// Reads a level file in UTF-8 or UTF-16, which may use the definitions of `library`.
    pub fn from_bytes(bytes: &[u8], library: &Library) -> Result<Self, Problems> {
        Self::parse_with(&toml_file::decode(bytes, Self::MAX_BYTES)?, library)
    }

    /// Reads a level that needs no library, or finds all that is wrong with it.
    pub fn parse(text: &str) -> Result<Self, Problems> {
        Self::parse_with(text, &Library::default())
    }

    pub fn parse_with(text: &str, library: &Library) -> Result<Self, Problems> {
        toml_file::check_size(text.len(), Self::MAX_BYTES)?;
        let text = encoding::unify(text);
        let source = Source::new(&text)?;
        let (table, errors) = syntax::parse(&source.toml);
        let (draft, mut problems) = Draft::read(&source.toml, &table, library);
        let level = validate::validate(&draft, &text, &mut problems);
        let problems = syntax::merge(&source.toml, errors, draft::without_echoes(&table, problems));
        level.filter(|_| problems.is_empty()).ok_or_else(|| source.locate(problems))
    }

    /// One line without control characters; empty if the level has no name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Advice to show before the level, in the same form as the name.
    pub fn tip(&self) -> &str {
        &self.tip
    }

    pub fn limit(&self) -> Limit {
        self.limit
    }

    /// The same, but with a limit if it has none, so that a bot's game ends.
    pub fn limited(&self) -> Self {
        let limit =
            if self.limit == Limit::None { Limit::Moves(Limit::BOT_MOVES) } else { self.limit };
        Self { limit, ..self.clone() }
    }

    /// Whether it can show white, a power-up or an own special.
    pub(crate) fn has_extras(&self) -> bool {
        self.power_ups || !self.elements.specials().is_empty() || self.has_color(Color::White)
    }

    /// Whether pieces of `color` are on the board, or may come there.
    pub fn has_color(&self, color: Color) -> bool {
        let fixed = self.pieces.iter().map(|(_, &token)| token);
        self.colors.deals(color)
            || self.ground.spawners.iter().any(|spawner| spawner.weights[color as usize] > 0)
            || fixed
                .chain(self.added_pieces())
                .any(|it| it.piece().and_then(Piece::color) == Some(color))
    }

    /// The scores for one, two and three stars.
    pub fn stars(&self) -> Option<[u64; 3]> {
        self.stars
    }

    /// The board before the deal.
    pub fn pieces(&self) -> &Grid<Token> {
        &self.pieces
    }

    /// That board, with all that is on it.
    pub fn start(&self) -> Position {
        Position { board: self.pieces.clone(), things: self.things.clone() }
    }

    pub fn elements(&self) -> &Elements {
        &self.elements
    }

    /// Every definition that it uses, wherever that was written.
    pub fn library(&self) -> Library {
        Library { elements: self.elements.clone(), folder: self.folder.clone() }
    }

    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    /// In the order of [`Target`](super::Target).
    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    /// The `[custom]` table, as it was written.
    pub fn custom(&self) -> &toml::Table {
        &self.custom
    }

    /// The file, with `\n` for line ends. Parsing it with [`Self::library`] gives this level again.
    pub fn text(&self) -> &str {
        &self.text
    }

    fn count(&self, wanted: impl Fn(Token) -> bool) -> u64 {
        self.pieces.iter().filter(|&(_, &token)| wanted(token)).count() as u64
    }

    fn things_of(&self, kind: ElementKind) -> impl Iterator<Item = Thing> {
        self.things.iter().copied().filter(move |thing| self.elements[thing.element].kind == kind)
    }

    fn has(&self, kind: ElementKind, cell: Cell) -> bool {
        self.things_of(kind).any(|thing| thing.cell == cell)
    }

    /// What `find` finds, given the draft for the places in the file.
    fn examine(&self, find: impl FnOnce(&Draft) -> Vec<Problem>) -> Option<Problems> {
        let source = Source::new(&self.text).ok()?;
        let (table, _) = syntax::parse(&source.toml);
        let problems = find(&Draft::read(&source.toml, &table, &self.library()).0);
        (!problems.is_empty()).then(|| source.locate(problems))
    }
}
