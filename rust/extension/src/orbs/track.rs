//! The cells that a finger passes. Points are in cells from the board's top left corner.

use godot::prelude::*;
use matchthree_rules::Cell;

use crate::glue::convert;

/// A cell is entered this close to its center along each axis, so that a finger resting on an edge
/// does not flutter between two.
const REACH: f32 = 0.46;
/// The same for both axes together. It cuts off the corners, where a diagonal drag passes.
const DIAGONAL_REACH: f32 = 0.7;
const SAMPLES_PER_CELL: f32 = 16.0;
/// Limits the work for a point that is absurdly far away.
const MOST_SAMPLES: f32 = 4096.0;

/// The cells that an orb held over `held` enters as the finger moves straight between two points,
/// each touching the one before. Outside a board of `size`, the orb follows along the edge.
pub fn cells_passed(held: Cell, from: Vector2, to: Vector2, size: Vector2) -> Vec<Cell> {
    let samples = (from.distance_to(to) * SAMPLES_PER_CELL).ceil().clamp(1.0, MOST_SAMPLES);
    let mut at = convert::vector(held);
    let mut passed = Vec::new();
    for sample in 1..=samples as u32 {
        let point = within(from.lerp(to, sample as f32 / samples), size, 0.5);
        let off = (point - point.floor() - Vector2::splat(0.5)).abs();
        if off.x.max(off.y) <= REACH && off.x + off.y <= DIAGONAL_REACH {
            while at != point.to_vector2i() {
                at += (point.to_vector2i() - at).sign();
                passed.extend(convert::cell(at));
            }
        }
    }
    passed
}

/// The nearest point that is `margin` inside a board of `size`.
pub fn within(point: Vector2, size: Vector2, margin: f32) -> Vector2 {
    point.coord_min(size - Vector2::splat(margin)).coord_max(Vector2::splat(margin))
}
