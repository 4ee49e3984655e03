//! Reads drags and taps as swaps. Positions are in cells from the board's top left corner.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::Swap;

use crate::convert;
use crate::pointer::{Action, Pointer, Source};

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

    fn begin(
        &mut self,
        Pointer { source, position, .. }: Pointer,
        has_piece: impl Fn(Cell) -> bool,
    ) {
        // A further finger is ignored. Any other press takes over, in case a release was lost.
        if let (Some(Source::Finger(held)), Source::Finger(new)) =
            (self.press.map(|press| press.source), source)
            && new > held
        {
            return;
        }
        let cell = convert::cell(position.floor().to_vector2i()).filter(|&cell| has_piece(cell));
        let previous = std::mem::replace(&mut self.selected, cell);
        self.press = cell.map(|cell| Press { source, cell, position, previous });
    }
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
