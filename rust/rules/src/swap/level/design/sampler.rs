//! A small level to try an element on.

use super::{Brush, Design, Ink, Stroke, Tool};
use crate::swap::{Action, Element, ElementKind, Kind, Level, Library, Name, Token};
use crate::{Cell, Problems};

const OPEN: &str = "moves = 10000\npieces = '''\n. . .\n. . .\n. . .\n'''\n";
const SIDE: u8 = 6;
/// Few, so that there are many moves.
const COLORS: u8 = 4;
const MARK_NUMBER: u8 = 9;

impl Design {
    /// It has some of `element`, which is one of `library`, those that this opens, two specials and
    /// no goal.
    pub fn sampler(element: &Element, library: &Library) -> Result<Level, Problems> {
        let file = Self::edit(OPEN.as_bytes(), library, |design| {
            let side = |size: u8| (size + 4).clamp(SIDE, Self::SIDES.1);
            design.resize(side(element.size.0), side(element.size.1));
            design.colors = crate::swap::Palette::first(
                element.color.map_or(COLORS, |it| COLORS.max(it as u8 + 1)),
            );
            let (right, bottom) = (design.squares.columns() - 1, design.squares.rows() - 1);
            for (kind, column) in [(Kind::RowClearer, 0), (Kind::Bomb, right)] {
                design.dab(Brush::Token(Token::RandomSpecial(kind)), &[(column, 2)]);
            }
            let opened = element.actions().filter_map(|action| match action {
                Action::Open(name) => library.elements().named(&name),
                _ => None,
            });
            for (other, column) in opened.zip([0, right]) {
                design.dab(Brush::of(other, other.layers), &[(column, bottom)]);
            }
            design.scatter(element);
        })?;
        Level::from_bytes(&file, library)
    }

    fn scatter(&mut self, element: &Element) {
        let brush = Brush::of(element, element.layers.min(MARK_NUMBER));
        match element.kind {
            ElementKind::Block if element.size != (1, 1) => self.dab(brush, &[(2, 2)]),
            ElementKind::Block | ElementKind::Cover | ElementKind::Mark => {
                [(1, 2), (4, 2), (2, 4), (3, 4)].into_iter().for_each(|at| self.dab(brush, &[at]));
            }
            ElementKind::Floor => self.dab(brush, &[(1, 2), (4, 4)]),
            ElementKind::Carpet => self.dab(brush, &[(2, 2), (3, 3)]),
            ElementKind::Buried => {
                let ice = Brush::Laid(Name::from("ice").unwrap_or_default(), 1);
                [brush, ice].into_iter().for_each(|brush| self.dab(brush, &[(2, 2), (3, 3)]));
            }
        }
    }

    /// Paints the rectangle that has these corners, each a column and a row.
    fn dab(&mut self, brush: Brush, corners: &[(u8, u8)]) {
        let cells = corners.iter().map(|&(column, row)| Cell::new(column, row)).collect();
        let ink = Ink::Paint(brush);
        self.paint(&Stroke { ink, tool: Tool::Rectangle, cells, mirrors: Vec::new() });
    }
}
