//! The picture of a route. A long one crosses itself often, so the orbs are dimmed under it, it
//! changes hue and shows arrows along its way, and a player who follows it sees only the next steps.

use std::collections::HashMap;

use godot::prelude::*;
use matchthree_rules::Cell;

use crate::view::labels::OUTLINE;
use crate::view::layout;
use crate::view::mesh::Mesh;

/// From its start to its end.
const HUES: [Color; 4] = [
    Color::from_rgb(0.55, 1.0, 0.75),
    Color::WHITE,
    Color::from_rgb(1.0, 0.85, 0.15),
    Color::from_rgb(1.0, 0.45, 0.6),
];
const SHADE: Color = Color::from_rgba(0.08, 0.05, 0.2, 0.4);
/// The gap between two passes along one row or column, in cells.
const LANE: f32 = 0.19;
const BEND: f32 = 0.26;
const BEND_POINTS: u8 = 6;
const STEPS_AHEAD: usize = 5;

#[derive(Clone, Default)]
pub struct Route {
    cells: Vec<Cell>,
    /// Where it passes each of them.
    points: Vec<Vector2>,
    /// The share of it that has been drawn.
    pub drawn: f32,
    /// How many steps of it the held orb has taken, unless that has strayed.
    pub followed: Option<usize>,
}

impl Route {
    pub fn new(cells: &[Cell]) -> Self {
        Self { cells: cells.to_vec(), points: points(cells), ..Self::default() }
    }

    pub fn lift(&mut self, cell: Cell) {
        self.followed = (self.cells.first() == Some(&cell)).then_some(0);
    }

    pub fn step(&mut self, to: Cell) {
        let mut steps =
            self.followed.into_iter().flat_map(|done| [done + 1, done.saturating_sub(1)]);
        self.followed = steps.find(|&step| self.cells.get(step) == Some(&to));
    }

    pub fn draw(&self, mesh: &mut Mesh, board: Rect2) {
        let Some(steps) = self.points.len().checked_sub(1) else { return };
        let first = self.followed.unwrap_or(0);
        let last = match self.followed {
            Some(done) => steps.min(done + STEPS_AHEAD),
            None => (steps as f32 * self.drawn) as usize,
        };
        if self.followed.is_none() {
            mesh.rect(board, SHADE);
        }
        let shown = &self.points[first..=last];
        let hue = |index: usize| hue((first + index) as f32 / steps.max(1) as f32);
        for index in 0..shown.len() {
            // Each stretch has its own edge, so that a later one is seen to cross an earlier.
            let stretch = stretch(shown, index);
            mesh.stroke(&stretch, 0.16, OUTLINE);
            mesh.stroke(&stretch, 0.09, hue(index));
            if index > 0 && (first + index) % 2 == 1 {
                let heading = shown[index] - shown[index - 1];
                arrow(mesh, stretch[0], heading, 0.7, hue(index));
            }
        }
        if let [.., before, tip] = *shown {
            arrow(mesh, tip, tip - before, 1.2, hue(shown.len() - 1));
        }
        if first == 0 {
            for (radius, color) in
                [(0.25, OUTLINE), (0.21, Color::WHITE), (0.14, Color::LIME_GREEN)]
            {
                mesh.disc(shown[0], radius, color);
            }
        }
    }
}

fn hue(share: f32) -> Color {
    let place = share * (HUES.len() - 1) as f32;
    let index = (place as usize).min(HUES.len() - 2);
    HUES[index].lerp(HUES[index + 1], (place - index as f32).into())
}

/// From halfway to the point before, round the bend at `index`, to halfway to the next.
fn stretch(points: &[Vector2], index: usize) -> Vec<Vector2> {
    let corner = points[index];
    let (before, after) =
        (points[index.saturating_sub(1)], *points.get(index + 1).unwrap_or(&corner));
    let (from, to) = (corner.move_toward(before, BEND), corner.move_toward(after, BEND));
    let bend = (0..=BEND_POINTS).map(|step| {
        let done = f32::from(step) / f32::from(BEND_POINTS);
        from.lerp(corner, done).lerp(corner.lerp(to, done), done)
    });
    let mut path = vec![corner.lerp(before, 0.5)];
    path.extend(bend.chain([corner.lerp(after, 0.5)]));
    path.dedup();
    path
}

fn arrow(mesh: &mut Mesh, middle: Vector2, heading: Vector2, size: f32, color: Color) {
    let heading = heading.normalized_or_zero() * 0.22 * size;
    let tip = middle + heading / 2.0;
    for (width, color) in [(0.09 * size + 0.06, OUTLINE), (0.09 * size, color)] {
        [-0.7, 0.7]
            .into_iter()
            .for_each(|turn| mesh.bar(tip, tip - heading.rotated(turn), width, color));
    }
}

/// Where a route passes along a row or column again, it takes another lane.
fn points(cells: &[Cell]) -> Vec<Vector2> {
    let centers: Vec<Vector2> = cells.iter().copied().map(layout::center).collect();
    let steps: Vec<(Vector2, Vector2)> = centers.windows(2).map(|at| (at[0], at[1])).collect();
    let mut lanes: HashMap<(Vector2i, bool), u32> = HashMap::new();
    let mut points: Vec<Vector2> = centers.first().copied().into_iter().collect();
    for straight in steps.chunk_by(|one, next| one.1 - one.0 == next.1 - next.0) {
        let (from, to) = straight[0];
        let is_level = from.y == to.y;
        let passed = || straight.iter().map(|step| step.1);
        let keys = || passed().chain([from]).map(|center| (center.to_vector2i(), is_level));
        let taken = keys().filter_map(|key| lanes.get(&key)).fold(0, |all, lane| all | lane);
        let lane = taken.trailing_ones() % 5;
        keys().for_each(|key| *lanes.entry(key).or_default() |= 1 << lane);
        let aside = [0.0, 1.0, -1.0, 2.0, -2.0][lane as usize] * LANE;
        let shift = if is_level { Vector2::new(0.0, aside) } else { Vector2::new(aside, 0.0) };
        points.last_mut().into_iter().for_each(|corner| *corner += shift);
        points.extend(passed().map(|center| center + shift));
    }
    points
}
