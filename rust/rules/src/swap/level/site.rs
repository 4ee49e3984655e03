//! The board as elements are placed on it, and the complaints that they share.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::swap::{ElementId, Elements, Kind, Token};
use crate::{Cell, Grid, Problem};

pub(super) struct Site<'a> {
    pub(super) pieces: &'a Grid<Token>,
    pub(super) elements: &'a Elements,
    pub(super) problems: &'a mut Vec<Problem>,
}

impl Site<'_> {
    pub(super) fn refuse(&mut self, span: Range<usize>, cells: &[Cell], cause: &str, help: &str) {
        self.problems.push(Problem::new(span, cause).with_help(help).with_cells(cells.to_vec()));
    }

    /// Whether `cell` is part of the board. If not, `what` is refused.
    pub(super) fn admits(&mut self, what: &str, cell: Cell, span: Range<usize>) -> bool {
        let last = Cell::new(self.pieces.columns() - 1, self.pieces.rows() - 1);
        match self.pieces.get(cell) {
            None => {
                let cause = format!("{what} at {cell} is off the board");
                self.refuse(span, &[], &cause, &format!("the cells are a1 to {last}"));
            }
            Some(Token::Hole) => {
                let cause = format!("{what} at {cell} is in a hole");
                self.refuse(span, &[cell], &cause, "move it, or write . there in `pieces`");
            }
            Some(_) => return true,
        }
        false
    }

    /// Like [`Self::admits`], for one of a kind of which a cell can have only one.
    pub(super) fn admits_once(
        &mut self,
        what: &str,
        cell: Cell,
        span: Range<usize>,
        taken: &mut BTreeSet<Cell>,
    ) -> bool {
        if !self.admits(what, cell, span.clone()) {
            return false;
        }
        let is_first = taken.insert(cell);
        if !is_first {
            let cause = format!("{what} at {cell} is given twice");
            self.refuse(span, &[cell], &cause, "a cell can have only one");
        }
        is_first
    }

    pub(super) fn title(&self, element: ElementId) -> String {
        format!("the {}", self.elements[element].name)
    }

    pub(super) fn described(&self, token: Token) -> String {
        let other = match token.kind() {
            Some(Kind::Plain) => "a plain piece",
            Some(Kind::Rainbow) => "a rainbow",
            Some(_) => "a special",
            None if token == Token::Hole => "a hole",
            None => "an empty cell",
        };
        self.elements.block(token).map_or(other.into(), |(id, _)| self.title(id))
    }
}
