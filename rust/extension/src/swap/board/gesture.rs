//! Reads drags and taps as swaps. Positions are in cells from the board's top left corner.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::Swap;

use crate::boards::pointer::{Action, Pointer, Source};
use crate::glue::convert;

/// How far a press must travel to be a drag, in cells.
const DRAG_DISTANCE: f32 = 0.35;

#[derive(Clone, Copy)]
struct Press {
    source: Source,
    cell: Cell,
    position: Vector2,
    /// The piece that was selected before this press.
    previous: Option<Cell>,
}

#[derive(Default)]
pub struct Gesture {
    press: Option<Press>,
    pub selected: Option<Cell>,
}

impl Gesture {
    /// Follows a pointer, and returns the swap that it completes.
    pub fn follow(&mut self, pointer: Pointer, has_piece: impl Fn(Cell) -> bool) -> Option<Swap> {
        if pointer.action == Action::Press {
            self.begin(pointer, has_piece);
            return None;
        }
        let press = self.press.filter(|press| press.source == pointer.source)?;
        let travel = pointer.position - press.position;
        let is_drag = travel.x.abs().max(travel.y.abs()) >= DRAG_DISTANCE;
        let swap = match pointer.action {
            Action::Cancel => None,
            _ if is_drag => neighbor(press.cell, travel)
                .filter(|&to| has_piece(to))
                .map(|to| Swap::new(press.cell, to)),
            Action::Release => match press.previous {
                Some(from) if from.distance(press.cell) == 1 => Some(Swap::new(from, press.cell)),
                Some(same) if same == press.cell => None,
                _ => {
                    self.press = None;
                    return None;
                }
            },
            _ => return None,
        };
        *self = Self::default();
        swap
    }

    /// Follows a pointer, and returns the cell on which it has both gone down and come up.
    pub fn tap(&mut self, Pointer { source, action, position }: Pointer) -> Option<Cell> {
        let cell = cell_at(position);
        if action == Action::Press && !self.is_further_finger(source) {
            self.press = cell.map(|cell| Press { source, cell, position, previous: None });
        }
        let is_over = matches!(action, Action::Release | Action::Cancel);
        let press = self.press.take_if(|press| is_over && press.source == source)?;
        cell.filter(|&cell| cell == press.cell && action == Action::Release)
    }

    /// Its press is ignored. Any other takes over, in case a release was lost.
    fn is_further_finger(&self, source: Source) -> bool {
        let held = self.press.map(|press| press.source);
        matches!((held, source), (Some(Source::Finger(held)), Source::Finger(new)) if new > held)
    }

    fn begin(
        &mut self,
        Pointer { source, position, .. }: Pointer,
        has_piece: impl Fn(Cell) -> bool,
    ) {
        if self.is_further_finger(source) {
            return;
        }
        let cell = cell_at(position).filter(|&cell| has_piece(cell));
        let previous = std::mem::replace(&mut self.selected, cell);
        self.press = cell.map(|cell| Press { source, cell, position, previous });
    }
}

fn cell_at(position: Vector2) -> Option<Cell> {
    convert::cell(position.floor().to_vector2i())
}

/// The cell next to `cell` in the main direction of `travel`, however far that goes.
fn neighbor(cell: Cell, travel: Vector2) -> Option<Cell> {
    let step = if travel.x.abs() > travel.y.abs() {
        Vector2::new(travel.x, 0.0)
    } else {
        Vector2::new(0.0, travel.y)
    };
    convert::cell(convert::vector(cell) + step.sign().to_vector2i())
}
