//! A level as typed: each key read by itself, with its place in the file.
//!
//! A plain value is a row in [`settings`](super::settings), and any other key a field here and a
//! line in [`Draft::from_table`]. Unknown keys, suggestions and error messages follow from that.

use std::collections::BTreeSet;

use toml::Spanned;
use toml::de::DeTable;

use super::Level;
use super::element_values::{
    Amount, ByCell, Items, Weights, by_cell, cell, count, count_or_all, items, path, portal,
    weights,
};
use super::placement::{Placement, SHORTHANDS};
use super::settings::TypedSettings;
use super::tutorial::TypedStep;
use super::typed_grid::{self, TypedGrid, Vocabulary};
use crate::swap::elements::{Definitions, token};
use crate::swap::{Color, Element, ElementKind, Elements, Ground, Library, Name, Token};
use crate::toml_file::table::{Field, Findings, Table};
use crate::toml_file::values::{free_table, number};
use crate::{Cell, Problem};

const MAX_DROP_PERIOD: u16 = 1000;

pub(super) struct Draft {
    pub(super) settings: TypedSettings,
    pub(super) pieces: Field<TypedGrid<Token>>,
    /// All that it could use: its library's and its own.
    pub(super) elements: Elements,
    pub(super) own_elements: Vec<Name>,
    pub(super) folder: String,
    pub(super) layout: Vec<Laid>,
    pub(super) portals: Field<Items<(Cell, Cell)>>,
    /// The corners of each.
    pub(super) conveyors: Field<Items<Vec<Cell>>>,
    pub(super) spawners: Field<ByCell<Weights>>,
    pub(super) exits: Field<Items<Cell>>,
    /// Those of `[acorns]` come first.
    pub(super) drops: Vec<TypedDrops>,
    /// By its label, every goal that it could have.
    pub(super) goals: Vec<(Name, Field<Amount>)>,
    pub(super) tutorial: Vec<TypedStep>,
    pub(super) custom: Field<toml::Table>,
}

/// A key that places an element.
pub(super) struct Laid {
    pub(super) key: String,
    pub(super) name: Name,
    pub(super) placement: Field<Placement>,
}

pub(super) struct TypedDrops {
    pub(super) at: Field<Items<Cell>>,
    pub(super) tokens: Field<Items<Token>>,
    pub(super) every: Field<u16>,
    pub(super) after_moves: Field<Items<u32>>,
}

impl Draft {
    /// Reads what it can of `table`, which was parsed from `file`.
    pub(super) fn read(file: &str, table: &DeTable, library: &Library) -> (Self, Vec<Problem>) {
        let findings = Findings::default();
        let mut problems = Vec::new();
        let draft = Table::read(table, &findings, |top| {
            Self::from_table(file, top, library, &mut problems)
        });
        problems.extend(findings.into_problems());
        (draft, problems)
    }

    pub(super) fn goal(&self, label: &str) -> Option<&Field<Amount>> {
        self.goals.iter().find(|goal| &goal.0 == label).map(|goal| &goal.1)
    }

    fn from_table(
        file: &str,
        top: &mut Table,
        library: &Library,
        problems: &mut Vec<Problem>,
    ) -> Self {
        let own = Definitions::of_level(top);
        let elements = own.over(library.elements(), problems);
        let (exits, acorns) = top.section("acorns", |table| acorns(table, &elements));
        let settings = TypedSettings::read(top);
        Self {
            pieces: pieces(file, top, &elements, settings.values.power_ups, problems),
            settings,
            layout: layout(file, top, &elements, problems),
            portals: top.field("portals", items(portal)),
            conveyors: top.field("conveyors", items(path)),
            spawners: top.field("spawners", by_cell("c2 = { red = 3, blue = 1 }", weights)),
            exits,
            drops: [acorns].into_iter().chain(drops(top)).collect(),
            goals: top.section("goal", |table| goals(table, &elements)),
            tutorial: TypedStep::read_all(top),
            custom: top.field("custom", free_table),
            own_elements: own.names().collect(),
            folder: library.folder().into(),
            elements,
        }
    }
}

/// Only the problems of the level's definitions, if they have any: its tokens, layout and goals
/// would each be blamed for those too.
pub(super) fn without_echoes(level: &DeTable, mut problems: Vec<Problem>) -> Vec<Problem> {
    let elements = level.iter().filter(|(key, _)| {
        ["elements", "specials"].iter().any(|it| key.get_ref().eq_ignore_ascii_case(it))
    });
    let definitions = elements.filter_map(|(_, value)| value.get_ref().as_table()).flatten();
    let entries = definitions.flat_map(|whole| {
        [whole].into_iter().chain(whole.1.get_ref().as_table().into_iter().flatten())
    });
    let places: Vec<_> = entries.flat_map(|(key, value)| [key.span(), value.span()]).collect();
    let is_theirs = |it: &Problem| places.iter().any(|place| place.contains(&it.span.start));
    if problems.iter().any(is_theirs) {
        problems.retain(is_theirs);
    }
    problems
}

fn goals(goal: &mut Table, elements: &Elements) -> Vec<(Name, Field<Amount>)> {
    let label = |text: &str| Name::from(text).unwrap_or_default();
    let mut goals = vec![(label("score"), goal.field("score", count))];
    goal.section("collect", |collect| {
        goals.extend(Color::ALL.map(|it| (label(it.name()), collect.field(it.name(), count))));
    });
    let mut keys: BTreeSet<Name> = elements.iter().map(|(_, element)| element.goal).collect();
    let names = keys.clone();
    for (_, element) in elements.iter().filter(|(_, element)| keys.remove(&element.goal)) {
        // A goal with a key of its own may be asked for by its element's name too.
        let is_by_name = goal.has(&element.name) && !names.contains(&element.name);
        let key = if is_by_name { element.name } else { element.goal };
        goals.push((element.goal, goal.field(&key, count_or_all)));
    }
    goals.push((label("specials"), goal.field("specials", count)));
    goals
}

fn pieces(
    file: &str,
    top: &mut Table,
    elements: &Elements,
    power_ups: bool,
    problems: &mut Vec<Problem>,
) -> Field<TypedGrid<Token>> {
    let is_stray_power_up = |token: Token| !power_ups && token.fitted(false) != token;
    let is_known = |&it: &Token| elements.knows(it) && !is_stray_power_up(it);
    let vocabulary = Vocabulary {
        noun: "a piece",
        read: &|word| Token::parse(word).filter(is_known),
        help: &|word| {
            let pieces = "write R O Y G B P T W or . for a random piece (then - | * or + for a \
                special), @ for a rainbow, _ for an empty cell or # for a hole";
            let token = Token::parse(word).unwrap_or(Token::Empty);
            if token.is_piece() && !elements.knows(token) {
                return format!(
                    "no special has that sign; define one under [specials], or {pieces}"
                );
            } else if is_stray_power_up(token) {
                return format!(
                    "write R{word} or .{word}, or else `power_ups = true` under [rules]"
                );
            }
            elements
                .too_many_layers(token)
                .unwrap_or_else(|| format!("{pieces}; {}", elements.advice(token)))
        },
    };
    top.field("pieces", |key, value| {
        typed_grid::read(file, key, value, &vocabulary, problems).ok_or_else(Vec::new)
    })
}

fn layout(
    file: &str,
    top: &mut Table,
    elements: &Elements,
    problems: &mut Vec<Problem>,
) -> Vec<Laid> {
    let mut all = Vec::new();
    for (key, element) in
        SHORTHANDS.iter().filter_map(|(key, name)| Some((key, elements.named(name)?)))
    {
        let placement =
            top.field(key, |key, it| Placement::read_shorthand(file, key, it, element, problems));
        all.push(Laid { key: key.to_string(), name: element.name, placement });
    }
    top.section("layout", |layout| {
        for (_, element @ &Element { name, kind, .. }) in elements.iter() {
            if kind != ElementKind::Block || layout.has(&name) {
                let placement = layout
                    .field(&name, |key, it| Placement::read(file, key, it, element, problems));
                all.push(Laid { key: format!("layout.{name}"), name, placement });
            }
        }
    });
    all.retain(|laid| !matches!(laid.placement, Field::Absent));
    all
}

/// The exits, and the acorns that are to enter.
fn acorns(table: &mut Table, elements: &Elements) -> (Field<Items<Cell>>, TypedDrops) {
    let exits = table.field("exits", items(cell));
    let at = table.field("entries", items(cell));
    let after_moves = match table.field("after_moves", items(number(1..=Level::MAX_MOVES))) {
        given @ Field::Given(_) => given,
        _ => Field::Given(Spanned::new(0..0, Vec::new())),
    };
    let token = elements.named("acorn").map(|acorn| acorn.token_with(acorn.layers));
    let tokens = token.into_iter().map(|token| Spanned::new(after_moves.span(), token)).collect();
    let tokens = Field::Given(Spanned::new(after_moves.span(), tokens));
    (exits, TypedDrops { at, tokens, every: Field::Absent, after_moves })
}

fn drops(top: &mut Table) -> Vec<TypedDrops> {
    let read = |drops: &mut Table| {
        Some(TypedDrops {
            at: drops.field("at", items(cell)),
            tokens: drops.required("tokens", "[\".-\"]", items(token)),
            every: drops.field("every", number(1..=MAX_DROP_PERIOD)),
            after_moves: drops.field("after_moves", items(number(1..=Level::MAX_MOVES))),
        })
    };
    top.optional_sections("drops", Ground::MAX_DROPS - 1, read)
}
