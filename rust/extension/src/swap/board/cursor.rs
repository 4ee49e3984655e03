//! Playing by keyboard and gamepad.

use godot::prelude::*;
use matchthree_rules::swap::{Booster, Input, Swap, Token};
use matchthree_rules::{Cell, Grid};

use super::GameBoard;
use crate::boards::cursor::{self, Cursor, Steered};
use crate::boards::keys::Key;
use crate::glue::convert;

impl Steered for GameBoard {
    fn cursor(&mut self) -> &mut Cursor {
        &mut self.cursor
    }

    fn has_game(&self) -> bool {
        self.session.is_some()
    }

    fn take_key(this: &mut Gd<Self>, key: Key) -> bool {
        Self::react(this, |board| {
            match (key, board.gesture.selected) {
                (Key::Cancel, None) => return false,
                (Key::Cancel | Key::Accept, Some(_)) => board.gesture.selected = None,
                (Key::Accept, None) => board.accept(),
                (Key::Arrow(arrow), Some(from)) if !arrow.is_echo => board.push(from, arrow.way),
                (Key::Arrow(_), Some(_)) => {}
                (Key::Arrow(arrow), None) => return board.step(arrow.way),
            }
            true
        })
    }

    fn wake(&mut self) {
        self.heed_press();
    }
}

impl GameBoard {
    fn accept(&mut self) {
        self.heed_press();
        let cell = self.cursor.cell;
        let Some(board) = self.board_in_reach() else { return };
        if self.aimed == Some(Booster::Hammer) {
            self.strike(Booster::Hammer, Input::Hammer(cell));
        } else if has_piece(&board, cell) {
            self.gesture.selected = Some(cell);
        }
    }

    fn push(&mut self, from: Cell, way: Vector2i) {
        let Some(board) = self.board_in_reach() else { return self.gesture.selected = None };
        let to = convert::cell(convert::vector(from) + way).filter(|&to| has_piece(&board, to));
        if let Some(to) = to {
            (self.gesture.selected, self.cursor.cell) = (None, to);
            self.offer(Swap::new(from, to));
        }
    }

    /// Returns whether there was a cell to go to.
    fn step(&mut self, way: Vector2i) -> bool {
        let next = self.game().and_then(|game| self.cursor.next(cells(game.level().pieces()), way));
        self.cursor.cell = next.unwrap_or(self.cursor.cell);
        next.is_some()
    }

    pub(super) fn show_cursor(&mut self) {
        let cell = cursor::is_shown(&self.base()).then_some(self.cursor.cell);
        let is_holding = self.gesture.selected.is_some();
        self.touch_view(|view| view.show_cursor(cell, is_holding));
        if self.base().has_focus() {
            let words = self.game().map(|game| self.describe(game)).unwrap_or_default();
            self.base_mut().set_accessibility_description(&words);
        }
    }
}

/// Those that the cursor can be on.
pub fn cells(shape: &Grid<Token>) -> impl Iterator<Item = Cell> {
    shape.iter().filter(|(_, token)| **token != Token::Hole).map(|(cell, _)| cell)
}

/// `board` is as [`GameBoard::board_in_reach`] gives it.
pub fn has_piece(board: &Grid<Token>, cell: Cell) -> bool {
    board.get(cell).is_some_and(|token| !matches!(token, Token::Hole | Token::Empty))
}
