//! The keyboard's and gamepad's place on a board, in swap mode and in orb mode.

use godot::classes::{Control, InputEvent};
use godot::obj::WithBaseField;
use godot::prelude::*;
use matchthree_rules::Cell;

use crate::boards::keys::{Arrow, Key};
use crate::glue::convert;
use crate::glue::tweens::{self, TweenSlot};

/// Before a held gamepad direction repeats for the first time, and each time after.
const REPEAT_SECONDS: (f64, f64) = (0.35, 0.11);

#[derive(Default)]
pub struct Cursor {
    pub cell: Cell,
    repeat: TweenSlot,
}

/// A board that has a cursor.
pub trait Steered: WithBaseField + Inherits<Control> {
    fn cursor(&mut self) -> &mut Cursor;

    fn has_game(&self) -> bool;

    /// Returns whether the key was for the board. An arrow that is not moves the focus on.
    fn take_key(this: &mut Gd<Self>, key: Key) -> bool;

    /// Called for the key that only shows where the cursor is.
    fn wake(&mut self) {}
}

impl Cursor {
    /// Goes to the nearest of `cells`, which may be where it is.
    pub fn keep_within(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let nearest = cells.into_iter().min_by_key(|&cell| (cell.distance(self.cell), cell));
        self.cell = nearest.unwrap_or_default();
    }

    /// The next of `cells` straight on, over any gaps; if there is none, the nearest that way.
    pub fn next(&self, cells: impl IntoIterator<Item = Cell>, way: Vector2i) -> Option<Cell> {
        let rank = |cell| {
            let step = convert::vector(cell) - convert::vector(self.cell);
            let (ahead, aside) = (step.x * way.x + step.y * way.y, step.x * way.y + step.y * way.x);
            (ahead > 0).then_some((aside != 0, self.cell.distance(cell), cell))
        };
        cells.into_iter().filter_map(rank).min().map(|(.., cell)| cell)
    }

    /// For a screen reader: the cell, the `words` for what is in it, and whether that is held.
    pub fn describe(&self, board: &Gd<Control>, words: Vec<String>, is_holding: bool) -> String {
        let held = is_holding.then(|| board.tr("picked up").to_string());
        let all: Vec<_> = [self.cell.to_string()].into_iter().chain(words).chain(held).collect();
        all.join(", ")
    }
}

/// A click or a touch leaves a board focused, but hides that.
pub fn is_shown(board: &Gd<Control>) -> bool {
    board.has_focus_ex().ignore_hidden_focus(true).done()
}

/// Hands `event` to the board if it is a key. A gamepad's direction repeats as a keyboard's does.
pub fn steer<B: Steered>(board: &mut Gd<B>, event: &Gd<InputEvent>) {
    let Some(key) = Key::read(event).filter(|_| board.bind().has_game()) else { return };
    let mut control = board.clone().upcast::<Control>();
    // The key may lead a script to free the board.
    let viewport = control.get_viewport();
    let is_taken = if is_shown(&control) || matches!(key, Key::Cancel) {
        press(board, key, REPEAT_SECONDS.0)
    } else {
        board.bind_mut().wake();
        control.grab_focus();
        true
    };
    if let Some(mut viewport) = viewport.filter(|_| is_taken) {
        viewport.set_input_as_handled();
    }
}

fn press<B: Steered>(board: &mut Gd<B>, key: Key, pause: f64) -> bool {
    board.bind_mut().cursor().repeat.stop();
    let before = board.bind_mut().cursor().cell;
    let is_taken = B::take_key(board, key);
    let Key::Arrow(arrow) = key else { return is_taken };
    if !arrow.echoes && board.is_instance_valid() && board.bind_mut().cursor().cell != before {
        repeat(board, arrow, pause);
    }
    // A held key stops at the edge.
    is_taken || arrow.is_echo
}

fn repeat<B: Steered>(board: &mut Gd<B>, arrow: Arrow, pause: f64) {
    let (mut this, control) = (board.clone(), board.clone().upcast::<Control>());
    let timer = tweens::after(&control.clone(), pause, move || {
        if arrow.is_held() && is_shown(&control) {
            press(&mut this, Key::Arrow(arrow.echo()), REPEAT_SECONDS.1);
        }
    });
    board.bind_mut().cursor().repeat.hold(timer);
}
