//! Where a file puts an element that is no block: in a grid, by cell, or over rectangles.

use super::element_values::{ByCell, Items, by_cell, items, rectangle};
use super::typed_grid::{self, TypedGrid, Vocabulary};
use crate::swap::{Element, ElementKind};
use crate::toml_file::table::Value;
use crate::toml_file::values::{Converted, number};
use crate::{Cell, Problem};

/// The keys at a file's top that place built-in elements, and those elements.
pub(super) const SHORTHANDS: [(&str, &str); 3] =
    [("ice", "ice"), ("vines", "vine"), ("countdowns", "countdown")];

pub(super) enum Placement {
    /// Layers, 0 being none.
    Grid(TypedGrid<u8>),
    ByCell(ByCell<u8>),
    /// The top left and the bottom right of each. They have all the element's layers.
    Rectangles(Items<(Cell, Cell)>),
}

impl Placement {
    /// Takes whichever form the value has. A grid with wrong words adds to `problems`.
    pub(super) fn read(
        file: &str,
        key: &str,
        value: &Value,
        element: &Element,
        problems: &mut Vec<Problem>,
    ) -> Converted<Self> {
        let refusal = |cause: String, help: String| {
            Err(vec![Problem::new(value.span(), cause).with_help(help)])
        };
        let is_grid = value.get_ref().as_str().is_some_and(|text| text.contains('\n'));
        match element.kind {
            ElementKind::Block => refusal(
                format!("`{key}` is a block, and has no place in [layout]"),
                format!("write {} in `pieces`", element.token),
            ),
            ElementKind::Buried if is_grid || value.get_ref().is_table() => refusal(
                format!("`{key}` is buried, and lies in rectangles"),
                format!("list them, as in {key} = [\"b3:b5\"]"),
            ),
            _ if value.get_ref().is_table() => Self::by_cell(key, value, element),
            _ if is_grid => Self::grid(file, key, value, element, problems),
            _ => items(rectangle)(key, value).map(Self::Rectangles),
        }
    }

    /// Takes the one form that a key of [`SHORTHANDS`] has.
    pub(super) fn read_shorthand(
        file: &str,
        key: &str,
        value: &Value,
        element: &Element,
        problems: &mut Vec<Problem>,
    ) -> Converted<Self> {
        match element.kind {
            ElementKind::Mark => Self::by_cell(key, value, element),
            _ => Self::grid(file, key, value, element, problems),
        }
    }

    fn by_cell(key: &str, value: &Value, element: &Element) -> Converted<Self> {
        let example = format!("c2 = {}", element.layers.min(12));
        let layers = |key: &str, value: &Value| {
            let help = format!("`{}` has `layers = {}`", element.name, element.layers);
            let advised = |it: Problem| if it.help.is_some() { it } else { it.with_help(&help) };
            number(1..=element.layers)(key, value)
                .map_err(|found| found.into_iter().map(advised).collect())
        };
        by_cell(&example, layers)(key, value).map(Self::ByCell)
    }

    fn grid(
        file: &str,
        key: &str,
        value: &Value,
        element: &Element,
        problems: &mut Vec<Problem>,
    ) -> Converted<Self> {
        let (name, most) = (element.name, element.layers);
        let vocabulary = Vocabulary {
            noun: &format!("{name}"),
            read: &|word| match word {
                // So that a copy of an open board is an empty grid.
                "." | "0" | "_" | "#" => Some(0),
                "X" | "×" => Some(most),
                _ => (1..=most).find(|layers| layers.to_string() == word),
            },
            help: &|_| match most {
                1 => format!("write x where there is {name}, or . for none"),
                _ => format!("write 1 to {most} for its layers, or . for none"),
            },
        };
        typed_grid::read(file, key, value, &vocabulary, problems)
            .map(Self::Grid)
            .ok_or_else(Vec::new)
    }
}
