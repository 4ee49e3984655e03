//! A level as an editor holds it: plain values, which need not make a sound level yet.

mod define;
mod paint;
mod region;
mod reshape;
mod sampler;
mod write;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Deref, DerefMut};

use toml::Spanned;

pub use self::paint::{Brush, Ink, Stroke, Tool};
pub use self::region::Corners;
pub use self::reshape::Axis;
use super::draft::Draft;
pub use super::element_values::{Amount, Weights};
use super::element_values::{ByCell, Items, MAX_WEIGHT};
use super::placement::Placement;
use super::settings::Settings;
use super::tutorial::TypedStep;
use super::{Level, Limit, ground};
use crate::swap::{Drops, ElementKind, Elements, Library, Name, Pace, Token, Way};
use crate::swap::{Ground, Position, Spawner, Step, Thing};
use crate::toml_file::retype::retype;
use crate::toml_file::source::Source;
use crate::toml_file::table::Field;
use crate::toml_file::{self, syntax};
use crate::{Cell, Grid, Problems, encoding};

/// What a level file says. Each value has the right form, but together they may be refused by
/// [`Level::parse`], as a vine on a crate is. Its [`Settings`] read as its own fields.
///
/// ```
/// # use matchthree_rules::swap::{Palette, level::design::Design};
/// let file = b"moves = 9 # tight\npieces = '''\n. . .\n. . .\n. . .\n'''\n";
/// let edited = Design::edit(file, &Default::default(), |design| design.colors = Palette::first(4))?;
/// assert!(edited.starts_with(b"moves = 9 # tight\ncolors = 4\npieces"));
/// # Ok::<(), matchthree_rules::Problems>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    pub settings: Settings,
    pub squares: Grid<Square>,
    /// Each with its top left and its bottom right, in the order of their names.
    pub buried: Vec<(Name, Cell, Cell)>,
    /// All that it could use: its library's and its own. They are not edited here.
    pub elements: Elements,
    /// The names of those that its own file defines.
    pub own_elements: Vec<Name>,
    /// Its library's.
    folder: String,
    pub portals: Vec<(Cell, Cell)>,
    /// The corners of each.
    pub conveyors: Vec<Vec<Cell>>,
    pub spawners: BTreeMap<Cell, Weights>,
    /// `None` for [`Self::default_exits`].
    pub exits: Option<Vec<Cell>>,
    pub entries: Vec<Cell>,
    pub acorns_due: Vec<u32>,
    /// Those under `[[drops]]`.
    pub drops: Vec<Drops>,
    /// By its label, every goal that it could have.
    pub goals: Vec<(Name, Option<Amount>)>,
    pub tutorial: Vec<Step>,
}

/// What the file's grids have in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// As it was typed.
    pub token: Token,
    /// An element's name and layers, for each of [`ElementKind::ALL`] that lies in one cell.
    laid: [Option<(Name, u8)>; ElementKind::ALL.len()],
}

impl Square {
    pub const OPEN: Self = Self { token: Token::Random, laid: [None; ElementKind::ALL.len()] };

    /// The name and the layers of its carpet, floor, mark or cover.
    pub fn laid(&self, kind: ElementKind) -> Option<(Name, u8)> {
        self.laid[kind as usize]
    }
}

impl Deref for Design {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.settings
    }
}

impl DerefMut for Design {
    fn deref_mut(&mut self) -> &mut Settings {
        &mut self.settings
    }
}

impl Design {
    /// A level to begin with.
    pub const STARTER: &str = include_str!("starter.toml");
    pub const SIDES: (u8, u8) = (Level::MIN_SIDE, Level::MAX_SIDE);
    pub const MAX_WEIGHT: u32 = MAX_WEIGHT;

    /// Fails if any part of the file cannot be understood, which an edit might then destroy.
    pub fn read(file: &[u8], library: &Library) -> Result<Self, Problems> {
        let text = Self::text_of(file)?;
        let source = Source::new(&text)?;
        let (table, errors) = syntax::parse(&source.toml);
        let (draft, mut problems) = Draft::read(&source.toml, &table, library);
        if errors.is_empty() && problems.is_empty() {
            if let Some(design) = Self::from_draft(&draft) {
                return Ok(design);
            }
            super::validate::validate(&draft, &text, &mut problems);
        }
        let problems = super::draft::without_echoes(&table, problems);
        Err(source.locate(syntax::merge(&source.toml, errors, problems)))
    }

    /// `file` with the keys that `change` changes written anew. Comments, the order of keys, line
    /// ends and encoding stay. Fails if the file cannot be [read](Self::read), before or after.
    pub fn edit(
        file: &[u8],
        library: &Library,
        change: impl FnOnce(&mut Self),
    ) -> Result<Vec<u8>, Problems> {
        let old = Self::read(file, library)?;
        let mut new = old.clone();
        change(&mut new);
        write::changes(file, library, &old, &new)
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
            Limit::None => (None, None),
        };
        self.unlimited = limit == Limit::None;
    }

    pub fn set_goal(&mut self, label: &str, amount: Option<Amount>) {
        self.goals.iter_mut().filter(|goal| &goal.0 == label).for_each(|goal| goal.1 = amount);
    }

    pub fn pieces(&self) -> Grid<Token> {
        self.grid(|square| square.token)
    }

    /// All the definitions that it could use.
    pub fn library(&self) -> Library {
        Library { elements: self.elements.clone(), folder: self.folder.clone() }
    }

    /// Every element on the board, whether or not it may be there. Each cell of a large block that
    /// does not fit counts as one.
    pub fn position(&self) -> Position {
        let board = self.grid(|square| square.token.fitted(self.power_ups));
        let (mut things, _) = Thing::blocks_on(&board, &self.elements);
        for (cell, square) in self.squares.iter() {
            let is_claimed = |thing: &Thing| thing.cells().any(|own| own == cell);
            let is_block = |it: &&Thing| self.elements[it.element].kind == ElementKind::Block;
            let stray = (self.elements.block(square.token))
                .filter(|_| !things.iter().filter(is_block).any(is_claimed));
            let laid = (square.laid.iter().flatten())
                .filter_map(|(name, layers)| Some((self.elements.find(name)?, *layers)));
            things.extend(laid.chain(stray).map(|(id, layers)| Thing::single(id, cell, layers)));
        }
        things.extend(self.buried.iter().filter_map(|&(name, cell, last)| {
            let size = (last.column - cell.column + 1, last.row - cell.row + 1);
            Some(Thing { element: self.elements.find(&name)?, cell, size, layers: 1 })
        }));
        things.sort_unstable();
        Position { board, things }
    }

    /// What of its ground lies on the board, whether or not it may be there.
    pub fn ground(&self) -> Ground {
        let has = |cell: &Cell| self.squares.contains(*cell);
        let belt = |corners: &Vec<Cell>| {
            let mut cells = Self::cells_along(corners);
            // A ring may be written back to its first cell.
            let first = cells.first().copied().filter(|_| cells.len() > 1);
            cells.pop_if(|last| Some(*last) == first);
            cells.into_iter().filter(has).collect()
        };
        let exits = self.exits.clone().unwrap_or_else(|| self.default_exits());
        let spawners = self.spawners.iter().map(|(&cell, &weights)| Spawner { cell, weights });
        Ground {
            portals: self.portals.iter().copied().filter(|it| has(&it.0) && has(&it.1)).collect(),
            conveyors: self.conveyors.iter().map(belt).collect(),
            spawners: spawners.filter(|it| has(&it.cell)).collect(),
            exits: exits.into_iter().filter(has).collect(),
            drops: self.drops.clone(),
        }
    }

    /// Where blocks leave unless the file says otherwise. Empty if the level has none that do.
    pub fn default_exits(&self) -> Vec<Cell> {
        let elements = &self.elements;
        let placed = self.squares.iter().map(|(_, square)| square.token);
        let dropped = self.drops.iter().flat_map(|drops| drops.tokens.iter().copied());
        let blocks = placed.chain(dropped).filter_map(|token| Some(elements.block(token)?.0));
        let mut in_play = elements.closure(blocks, |id| elements.made_by(id)).into_iter();
        if !self.acorns_due.is_empty() || in_play.any(|id| elements[id].hit_by.has(Way::Exit)) {
            return ground::default_exits(&self.pieces(), &self.portals);
        }
        Vec::new()
    }

    /// Every cell on the way along `corners`.
    pub fn cells_along(corners: &[Cell]) -> Vec<Cell> {
        let steps = corners.windows(2).flat_map(|pair| ground::steps(pair[0], pair[1]));
        corners.first().copied().into_iter().chain(steps).collect()
    }

    /// The cells of each block that has more than one.
    fn large_blocks(&self) -> Vec<Vec<Cell>> {
        let (blocks, _) = Thing::blocks_on(&self.pieces(), &self.elements);
        blocks.into_iter().filter(|it| it.size != (1, 1)).map(|it| it.cells().collect()).collect()
    }

    fn grid<T>(&self, value: impl Fn(&Square) -> T) -> Grid<T> {
        Grid::from_fn(self.squares.columns(), self.squares.rows(), |cell| {
            value(&self.squares[cell])
        })
    }

    /// `None` unless there is a board, and all that is laid on it has a place there.
    fn from_draft(draft: &Draft) -> Option<Self> {
        let pieces = draft.pieces.value()?;
        let square = |cell| Square {
            token: pieces[cell].get_ref().unwrap_or(Token::Random),
            ..Square::OPEN
        };
        let mut squares = Grid::from_fn(pieces.columns(), pieces.rows(), square);
        let mut buried = Vec::new();
        for laid in &draft.layout {
            let (name, element) = (laid.name, draft.elements.named(&laid.name)?);
            let cells: Vec<(Cell, u8)> = match laid.placement.value()? {
                Placement::Grid(grid) if size_of(grid) != size_of(pieces) => return None,
                Placement::Grid(grid) => {
                    grid.iter().map(|(at, it)| (at, it.get_ref().unwrap_or(0))).collect()
                }
                Placement::ByCell(cells) => {
                    cells.iter().map(|(at, it)| (*at.get_ref(), *it)).collect()
                }
                Placement::Rectangles(all) => {
                    let corners =
                        all.iter().map(|it| Some(*it.get_ref()).filter(|it| pieces.contains(it.1)));
                    let corners = corners.collect::<Option<Vec<_>>>()?.into_iter();
                    if element.kind == ElementKind::Buried {
                        buried.extend(corners.map(|(first, last)| (name, first, last)));
                        continue;
                    }
                    corners
                        .flat_map(|(first, last)| within(first, last))
                        .map(|at| (at, element.layers))
                        .collect()
                }
            };
            for (cell, layers) in cells.into_iter().filter(|&(_, layers)| layers > 0) {
                squares.get(cell)?.laid(element.kind).is_none().then_some(())?;
                squares[cell].laid[element.kind as usize] = Some((name, layers));
            }
        }
        let (acorns, drops) = draft.drops.split_first()?;
        let drops = drops.iter().map(|typed| {
            let pace = match (typed.every.value(), items(&typed.after_moves)) {
                (every, None) => Pace::Every(*every.unwrap_or(&1)),
                (None, Some(due)) => Pace::AfterMoves(due),
                (Some(_), Some(_)) => return None,
            };
            Some(Drops {
                at: items(&typed.at).unwrap_or_default(),
                tokens: items(&typed.tokens)?,
                pace,
            })
        });
        Some(Self {
            settings: draft.settings.values.clone(),
            tutorial: draft.tutorial.iter().map(TypedStep::step).collect(),
            squares,
            buried,
            elements: draft.elements.clone(),
            folder: draft.folder.clone(),
            own_elements: draft.own_elements.clone(),
            portals: items(&draft.portals).unwrap_or_default(),
            conveyors: items(&draft.conveyors).unwrap_or_default(),
            spawners: by_cell(&draft.spawners),
            exits: items(&draft.exits),
            entries: items(&acorns.at).unwrap_or_default(),
            acorns_due: items(&acorns.after_moves).unwrap_or_default(),
            drops: drops.collect::<Option<_>>()?,
            goals: draft
                .goals
                .iter()
                .map(|(label, goal)| (*label, goal.value().copied()))
                .collect(),
        })
    }
}

impl Level {
    /// This level after a [`Design::edit`] of its text.
    pub fn edited(&self, change: impl FnOnce(&mut Design)) -> Result<Self, Problems> {
        let library = self.library();
        Self::from_bytes(&Design::edit(self.text.as_bytes(), &library, change)?, &library)
    }
}

fn size_of<T>(grid: &Grid<T>) -> (u8, u8) {
    (grid.columns(), grid.rows())
}

/// The cells of the rectangle that has these opposite corners.
fn within(a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
    let between = |a: u8, b: u8| a.min(b)..=a.max(b);
    between(a.row, b.row)
        .flat_map(move |row| between(a.column, b.column).map(move |column| Cell::new(column, row)))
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
