//! A level as an editor holds it: plain values, which need not make a sound level yet.

mod paint;
mod reshape;
mod write;

use std::collections::{BTreeMap, BTreeSet};

use toml::Spanned;

pub use self::paint::{Brush, Ink, Stroke, Tool};
pub use self::reshape::Axis;
use super::draft::Draft;
pub use super::element_values::{Amount, Weights};
use super::element_values::{ByCell, Items, MAX_WEIGHT};
use super::typed_grid::TypedGrid;
use super::{Level, Limit, ground};
use crate::swap::{Color, Piece, Target, Token};
use crate::toml_file::retype::retype;
use crate::toml_file::source::Source;
use crate::toml_file::table::Field;
use crate::toml_file::{self, syntax};
use crate::{Cell, Grid, Problems, encoding};

/// What a level file says. Each value has the right form, but together they may be refused by
/// [`Level::parse`], as a vine on a crate is.
///
/// ```
/// # use matchthree_rules::swap::level::design::Design;
/// let file = b"moves = 9 # tight\npieces = '''\n. . .\n. . .\n. . .\n'''\n";
/// let edited = Design::edit(file, |design| design.colors = 4)?;
/// assert!(edited.starts_with(b"moves = 9 # tight\ncolors = 4\npieces"));
/// # Ok::<(), matchthree_rules::Problems>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub name: String,
    pub tip: String,
    pub moves: Option<u32>,
    pub seconds: Option<u32>,
    pub colors: u8,
    pub stars: Option<Vec<u64>>,
    pub squares: Grid<Square>,
    pub countdowns: BTreeMap<Cell, u8>,
    pub portals: Vec<(Cell, Cell)>,
    /// The corners of each.
    pub conveyors: Vec<Vec<Cell>>,
    pub spawners: BTreeMap<Cell, Weights>,
    /// `None` for [`Self::default_exits`].
    pub exits: Option<Vec<Cell>>,
    pub entries: Vec<Cell>,
    pub acorns_due: Vec<u32>,
    /// Every kind of goal, whether the level has it or not.
    pub goals: Vec<(Target, Option<Amount>)>,
    pub refill: bool,
    pub specials: bool,
    pub propellers: bool,
    pub run_scores: Option<Vec<u32>>,
}

/// What the file's grids have in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub token: Token,
    pub ice: u8,
    pub vine: bool,
}

impl Square {
    pub const OPEN: Self = Self { token: Token::Random, ice: 0, vine: false };
}

impl Design {
    /// A level to begin with.
    pub const STARTER: &str = include_str!("starter.toml");
    pub const SIDES: (u8, u8) = (Level::MIN_SIDE, Level::MAX_SIDE);
    pub const COLORS: (u8, u8) = (Level::MIN_COLORS, Color::ALL.len() as u8);
    pub const MAX_SECONDS: u32 = Level::MAX_SECONDS;
    pub const MAX_WEIGHT: u32 = MAX_WEIGHT;
    pub const DEFAULT_RUN_SCORES: [u32; 5] = super::validate::DEFAULT_RUN_SCORES;

    /// Fails if any part of the file cannot be understood, which an edit might then destroy.
    pub fn read(file: &[u8]) -> Result<Self, Problems> {
        let text = Self::text_of(file)?;
        let source = Source::new(&text)?;
        let (table, errors) = syntax::parse(&source.toml);
        let (draft, mut problems) = Draft::read(&source.toml, &table);
        if errors.is_empty() && problems.is_empty() {
            if let Some(design) = Self::from_draft(&draft) {
                return Ok(design);
            }
            super::validate::validate(&draft, &text, &mut problems);
        }
        Err(source.locate(syntax::merge(&source.toml, errors, problems)))
    }

    /// `file` with the keys that `change` changes written anew. Comments, the order of keys, line
    /// ends and encoding stay. Fails if the file cannot be [read](Self::read), before or after.
    pub fn edit(file: &[u8], change: impl FnOnce(&mut Self)) -> Result<Vec<u8>, Problems> {
        let old = Self::read(file)?;
        let mut new = old.clone();
        change(&mut new);
        write::changes(file, &old, &new)
    }

    /// A file's text, with `\n` for line ends.
    pub fn text_of(file: &[u8]) -> Result<String, Problems> {
        toml_file::decode(file, Level::MAX_BYTES)
    }

    /// `file` with another text, in its own encoding and with its own line ends.
    pub fn with_text(file: &[u8], text: &str) -> Result<Vec<u8>, Problems> {
        let retyped = retype(file, &Self::text_of(file)?, &encoding::unify(text));
        Self::text_of(&retyped).map(|_| retyped)
    }

    /// Whether `file` is meant as a level, however faulty, and not as some other TOML file.
    pub fn is_meant_as_level(file: &[u8]) -> bool {
        let text = encoding::decode(file).unwrap_or_else(|fault| fault.before);
        let is_telling = |key: &str| key.trim().eq_ignore_ascii_case("pieces");
        match Source::new(&text) {
            Ok(source) => syntax::parse(&source.toml).0.keys().any(|key| is_telling(key.get_ref())),
            Err(_) => {
                text.lines().filter_map(|line| line.split_once('=')).any(|(key, _)| is_telling(key))
            }
        }
    }

    pub fn set_limit(&mut self, limit: Limit) {
        (self.moves, self.seconds) = match limit {
            Limit::Moves(moves) => (Some(moves), None),
            Limit::Seconds(seconds) => (None, Some(seconds)),
        };
    }

    pub fn set_goal(&mut self, target: Target, amount: Option<Amount>) {
        self.goals.iter_mut().filter(|goal| goal.0 == target).for_each(|goal| goal.1 = amount);
    }

    /// Whether a goal can be [`Amount::All`] of `target`.
    pub fn can_ask_for_all(target: Target) -> bool {
        super::draft::ELEMENT_GOALS.contains(&target)
    }

    pub fn pieces(&self) -> Grid<Token> {
        self.grid(|square| square.token)
    }

    /// Where acorns leave unless the file says otherwise. Empty if the level has no acorns.
    pub fn default_exits(&self) -> Vec<Cell> {
        let is_acorn = |(_, square): (_, &Square)| square.token == Token::Piece(Piece::ACORN);
        let has_acorns = !self.acorns_due.is_empty() || self.squares.iter().any(is_acorn);
        if has_acorns { ground::default_exits(&self.pieces(), &self.portals) } else { Vec::new() }
    }

    /// Every cell on the way along `corners`.
    pub fn cells_along(corners: &[Cell]) -> Vec<Cell> {
        let steps = corners.windows(2).flat_map(|pair| ground::steps(pair[0], pair[1]));
        corners.first().copied().into_iter().chain(steps).collect()
    }

    fn grid<T>(&self, value: impl Fn(Square) -> T) -> Grid<T> {
        Grid::from_fn(self.squares.columns(), self.squares.rows(), |cell| value(self.squares[cell]))
    }

    /// `None` unless there is a board, and all grids have its size.
    fn from_draft(draft: &Draft) -> Option<Self> {
        let pieces = draft.pieces.value()?;
        let size = (pieces.columns(), pieces.rows());
        let sizes = [draft.ice.value().map(size_of), draft.vines.value().map(size_of)];
        if sizes.into_iter().flatten().any(|other| other != size) {
            return None;
        }
        let square = |cell| Square {
            token: word(&draft.pieces, cell).unwrap_or(Token::Random),
            ice: word(&draft.ice, cell).map_or(0, |layers| layers.0),
            vine: word(&draft.vines, cell).is_some_and(|vine| vine.0),
        };
        Some(Self {
            name: draft.name.value().cloned().unwrap_or_default(),
            tip: draft.tip.value().cloned().unwrap_or_default(),
            moves: draft.moves.value().copied(),
            seconds: draft.seconds.value().copied(),
            colors: draft.color_count(),
            stars: draft.stars.value().cloned(),
            squares: Grid::from_fn(size.0, size.1, square),
            countdowns: by_cell(&draft.countdowns),
            portals: items(&draft.portals).unwrap_or_default(),
            conveyors: items(&draft.conveyors).unwrap_or_default(),
            spawners: by_cell(&draft.spawners),
            exits: items(&draft.acorns.exits),
            entries: items(&draft.acorns.entries).unwrap_or_default(),
            acorns_due: items(&draft.acorns.after_moves).unwrap_or_default(),
            goals: draft
                .goals
                .iter()
                .map(|(target, goal)| (*target, goal.value().copied()))
                .collect(),
            refill: draft.rules.refills(),
            specials: draft.rules.has_specials(),
            propellers: draft.rules.has_propellers(),
            run_scores: draft.rules.run_scores.value().cloned(),
        })
    }
}

fn size_of<T>(grid: &Grid<T>) -> (u8, u8) {
    (grid.columns(), grid.rows())
}

fn word<T: Copy>(grid: &Field<TypedGrid<T>>, cell: Cell) -> Option<T> {
    *grid.value()?.get(cell)?.get_ref()
}

fn items<T: Clone>(field: &Field<Items<T>>) -> Option<Vec<T>> {
    Some(field.value()?.iter().map(Spanned::get_ref).cloned().collect())
}

fn by_cell<T: Copy>(field: &Field<ByCell<T>>) -> BTreeMap<Cell, T> {
    field.value().into_iter().flatten().map(|(cell, value)| (*cell.get_ref(), *value)).collect()
}

/// In reading order, each once.
fn sorted(cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    cells.into_iter().collect::<BTreeSet<_>>().into_iter().collect()
}
