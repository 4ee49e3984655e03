//! Playing by keyboard and gamepad.

use godot::prelude::*;
use matchthree_rules::swap::{Booster, Input, Swap, Token};
use matchthree_rules::{Cell, Grid};

use super::GameBoard;
use crate::convert;
use crate::keys::{Arrow, Key};
use crate::tweens::{self, TweenSlot};

/// Before a held gamepad direction repeats for the first time, and each time after.
const REPEAT_SECONDS: (f64, f64) = (0.35, 0.11);

#[derive(Default)]
pub struct Cursor {
    pub cell: Cell,
    repeat: TweenSlot,
}

impl Cursor {
    /// Stays where it is if that is on the board.
    pub fn keep_within(&mut self, shape: &Grid<Token>) {
        if shape.get(self.cell).is_none_or(|&token| token == Token::Hole) {
            self.cell = nearest(shape, |cell| Some(cell.distance(self.cell))).unwrap_or_default();
        }
    }
}

impl GameBoard {
    /// Returns whether the key was for the board. An arrow that would leave it moves the focus.
    pub(super) fn take_key(&mut self, key: Key) -> bool {
        self.cursor.repeat.stop();
        let held = self.gesture.selected;
        match (key, held) {
            _ if self.session.is_none() => return false,
            (Key::Cancel, None) => return false,
            (Key::Cancel | Key::Accept, Some(_)) => self.gesture.selected = None,
            (Key::Accept, None) => self.accept(),
            (Key::Arrow(arrow), Some(from)) if !arrow.is_echo => self.push(from, arrow.way),
            (Key::Arrow(_), Some(_)) => {}
            (Key::Arrow(arrow), None) => {
                // A held key stops at the edge.
                return self.step(arrow, REPEAT_SECONDS.0) || arrow.is_echo;
            }
        }
        true
    }

    fn accept(&mut self) {
        self.heed_press();
        let cell = self.cursor.cell;
        let Some(board) = self.board_in_reach() else { return };
        if self.aimed == Some(Booster::Hammer) {
            self.boost(Booster::Hammer, Input::Hammer(cell));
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

    /// Moves the cursor, and again after `pause` if a gamepad holds the direction.
    fn step(&mut self, arrow: Arrow, pause: f64) -> bool {
        let next = |shape| next_cell(shape, self.cursor.cell, arrow.way);
        let Some(cell) = self.game().map(|game| game.level().pieces()).and_then(next) else {
            return false;
        };
        self.cursor.cell = cell;
        if !arrow.echoes {
            let mut this = self.to_gd();
            self.cursor.repeat.hold(tweens::after(&self.to_gd(), pause, move || {
                if arrow.is_held() && this.has_focus() {
                    Self::react(&mut this, |board| board.step(arrow, REPEAT_SECONDS.1));
                }
            }));
        }
        true
    }

    pub(super) fn has_visible_focus(&self) -> bool {
        self.base().has_focus_ex().ignore_hidden_focus(true).done()
    }

    pub(super) fn show_cursor(&mut self) {
        let cell = self.has_visible_focus().then_some(self.cursor.cell);
        let is_holding = self.gesture.selected.is_some();
        self.touch_stage(|stage| stage.show_cursor(cell, is_holding));
        if self.base().has_focus() {
            let words = self.game().map(|game| self.describe(&game.position())).unwrap_or_default();
            self.base_mut().set_accessibility_description(&words);
        }
    }
}

pub fn has_piece(board: &Grid<Token>, cell: Cell) -> bool {
    board.get(cell).is_some_and(|token| token.piece().is_some())
}

/// The next cell straight on, over any holes; if there is none, the nearest that lies that way.
fn next_cell(shape: &Grid<Token>, from: Cell, way: Vector2i) -> Option<Cell> {
    nearest(shape, |cell| {
        let step = convert::vector(cell) - convert::vector(from);
        let (ahead, aside) = (step.x * way.x + step.y * way.y, step.x * way.y + step.y * way.x);
        (ahead > 0).then_some((aside != 0, cell.distance(from)))
    })
}

fn nearest<T: Ord>(shape: &Grid<Token>, distance: impl Fn(Cell) -> Option<T>) -> Option<Cell> {
    let cells = shape.iter().filter(|(_, token)| **token != Token::Hole);
    cells.filter_map(|(cell, _)| Some((distance(cell)?, cell))).min().map(|(_, cell)| cell)
}
