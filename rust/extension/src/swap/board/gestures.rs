//! Reads drags and taps as swaps, and keeps one until its pieces are at rest. Positions are in
//! cells from the board's top left corner.

use godot::builtin::Vector2;
use matchthree_rules::Cell;
use matchthree_rules::swap::Swap;

use crate::boards::pointer::{Action, Touch};
use crate::glue::convert;
use crate::view::Grip;

/// How far a press must travel to be a drag, in cells.
const DRAG_DISTANCE: f32 = 0.35;

#[derive(Clone, Copy)]
struct Press {
    piece: Grip,
    position: Vector2,
    /// The piece that was selected before this press.
    previous: Option<Grip>,
}

#[derive(Default)]
pub struct Gestures {
    pub selected: Option<Grip>,
    press: Option<Press>,
    tapped: Option<Cell>,
    /// With the time when it is forgotten.
    kept: Option<([Grip; 2], f64)>,
}

impl Gestures {
    pub fn press(&mut self, piece: Option<Grip>, position: Vector2) {
        let previous = std::mem::replace(&mut self.selected, piece);
        self.press = piece.map(|piece| Press { piece, position, previous });
    }

    pub fn is_pressing(&self) -> bool {
        self.press.is_some() || self.tapped.is_some()
    }

    pub fn let_go(&mut self) {
        (self.press, self.tapped) = (None, None);
    }

    /// Follows a press, and returns the two pieces of the swap that it completes.
    pub fn follow(
        &mut self,
        touch: Touch,
        grip: impl Fn(Cell) -> Option<Grip>,
    ) -> Option<[Grip; 2]> {
        let Press { piece, position, previous } = self.press?;
        let travel = touch.position - position;
        let is_drag = travel.x.abs().max(travel.y.abs()) >= DRAG_DISTANCE;
        let pair = match (touch.action, previous) {
            (Action::Cancel, _) => None,
            _ if is_drag => neighbor(piece.cell, travel).and_then(grip).map(|to| [piece, to]),
            (Action::Release, Some(it)) if it.cell.distance(piece.cell) == 1 => Some([it, piece]),
            (Action::Release, Some(same)) if same == piece => None,
            (Action::Release, _) => return self.press.take().and(None),
            _ => return None,
        };
        (self.press, self.selected) = (None, None);
        pair
    }

    /// Returns the cell on which the pointer has both gone down and come up.
    pub fn tap(&mut self, Touch { action, position, .. }: Touch) -> Option<Cell> {
        match action {
            Action::Press => self.tapped = cell_at(position),
            Action::Drag => {}
            Action::Cancel => self.tapped = None,
            Action::Release => {
                return self.tapped.take().filter(|&it| cell_at(position) == Some(it));
            }
        }
        None
    }

    pub fn keep(&mut self, pair: [Grip; 2], until: f64) {
        self.kept = Some((pair, until));
    }

    /// Forgets the pieces that have left their cells, and a swap whose time is past.
    pub fn forget(&mut self, now: f64, grip: impl Fn(Cell) -> Option<Grip>) {
        let is_there = |piece: &Grip| grip(piece.cell) == Some(*piece);
        self.selected = self.selected.filter(is_there);
        self.kept = self.kept.filter(|(pair, until)| now <= *until && pair.iter().all(is_there));
    }

    /// Gives up the swap that is kept, if it `can_go`.
    pub fn take_kept(&mut self, can_go: impl Fn(Swap) -> bool) -> Option<Swap> {
        let swap = self.kept.map(|([from, to], _)| Swap::new(from.cell, to.cell))?;
        self.kept.take_if(|_| can_go(swap)).and(Some(swap))
    }
}

pub fn cell_at(position: Vector2) -> Option<Cell> {
    convert::cell(position.floor().to_vector2i())
}

/// The cell next to `cell` in the main direction of `travel`, however far that goes.
fn neighbor(cell: Cell, travel: Vector2) -> Option<Cell> {
    let axis = if travel.x.abs() > travel.y.abs() { Vector2::RIGHT } else { Vector2::DOWN };
    convert::cell(convert::vector(cell) + (travel * axis).sign().to_vector2i())
}
