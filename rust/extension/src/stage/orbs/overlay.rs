//! What is drawn over the orbs: the drag's timer, and a route.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use godot::prelude::*;
use matchthree_rules::Cell;

use crate::stage::labels::OUTLINE;
use crate::stage::layout;
use crate::tweens::TweenSlot;

const TIMER_COLORS: [Color; 3] = [
    Color::from_rgb(0.96, 0.28, 0.25),
    Color::from_rgb(1.0, 0.82, 0.23),
    Color::from_rgb(0.44, 0.85, 0.22),
];
const ROUTE_END_COLOR: Color = Color::from_rgb(1.0, 0.72, 0.1);
/// The gap between two passes along one row or column, in cells.
const LANE: f32 = 0.17;

/// How long a route of `cells` takes to draw.
pub fn route_seconds(cells: usize) -> f64 {
    (0.04 * cells as f64).min(1.5)
}

/// Lengths are in cells.
#[derive(Default)]
struct Picture {
    /// The share of the drag's time that is left.
    timer: Option<f32>,
    route: Vec<Vector2>,
    /// The share of the route that has been drawn.
    drawn: f32,
}

pub struct Overlay {
    canvas: Gd<Node2D>,
    picture: Rc<RefCell<Picture>>,
    drawing: TweenSlot,
}

impl Overlay {
    pub(super) fn new(world: &mut Gd<Node2D>, columns: u8, tile_size: f32) -> Self {
        let (canvas, picture) = (Node2D::new_alloc(), Rc::<RefCell<Picture>>::default());
        let seen = picture.clone();
        canvas.signals().draw().builder().connect_self_gd(move |canvas: Gd<Node2D>| {
            let (mut pen, picture) = (Pen { canvas, tile_size }, seen.borrow());
            pen.route(&picture.route, picture.drawn);
            picture.timer.into_iter().for_each(|left| pen.timer(left, columns.into()));
        });
        world.add_child(&canvas);
        Self { canvas, picture, drawing: TweenSlot::default() }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.canvas.is_instance_valid()
    }

    pub fn show_timer(&mut self, left: f32) {
        self.picture.borrow_mut().timer = Some(left);
        self.canvas.queue_redraw();
    }

    pub(super) fn stop_timer(&mut self) {
        self.picture.borrow_mut().timer = None;
        self.canvas.queue_redraw();
    }

    /// Draws a route from its start, in place of any other.
    pub fn show_route(&mut self, cells: &[Cell], speed: f32) {
        self.picture.borrow_mut().route = corners(cells);
        let (picture, mut canvas) = (self.picture.clone(), self.canvas.clone());
        let mut grow = move |drawn: f32| {
            picture.borrow_mut().drawn = drawn;
            canvas.queue_redraw();
        };
        grow(0.0);
        let step =
            self.canvas.linked_callable("grow", move |at| grow(at[0].try_to().unwrap_or(1.0)));
        let mut tween = self.canvas.create_tween().set_speed_scale(speed);
        tween.tween_method(&step, &0.0.to_variant(), &1.0.to_variant(), route_seconds(cells.len()));
        self.drawing.hold(tween);
    }
}

/// The ends and turns of a route. Where it passes along a row or column again, it takes another
/// lane, so that the eye can follow it.
fn corners(cells: &[Cell]) -> Vec<Vector2> {
    let centers: Vec<Vector2> = cells.iter().copied().map(layout::center).collect();
    let steps: Vec<(Vector2, Vector2)> = centers.windows(2).map(|at| (at[0], at[1])).collect();
    let mut lanes: HashMap<(Vector2i, bool), u32> = HashMap::new();
    let mut corners: Vec<Vector2> = centers.first().copied().into_iter().collect();
    for straight in steps.chunk_by(|one, next| one.1 - one.0 == next.1 - next.0) {
        let (from, to) = (straight[0].0, straight[straight.len() - 1].1);
        let is_level = from.y == to.y;
        let passed = || straight.iter().map(|step| step.1).chain([from]);
        let keys = || passed().map(|center| (center.to_vector2i(), is_level));
        let taken = keys().filter_map(|key| lanes.get(&key)).fold(0, |all, lane| all | lane);
        let lane = taken.trailing_ones() % 5;
        keys().for_each(|key| *lanes.entry(key).or_default() |= 1 << lane);
        let aside = [0.0, 1.0, -1.0, 2.0, -2.0][lane as usize] * LANE;
        let shift = if is_level { Vector2::new(0.0, aside) } else { Vector2::new(aside, 0.0) };
        corners.last_mut().into_iter().for_each(|corner| *corner += shift);
        corners.push(to + shift);
    }
    corners
}

/// Draws in cells.
struct Pen {
    canvas: Gd<Node2D>,
    tile_size: f32,
}

impl Pen {
    /// A bar along the top of the frame.
    fn timer(&mut self, left: f32, columns: f32) {
        let (start, end) = (Vector2::new(0.1, -0.12), Vector2::new(columns - 0.1, -0.12));
        let color = TIMER_COLORS[usize::from(left > 0.2) + usize::from(left > 0.45)];
        self.line(start, end, 0.26, OUTLINE);
        self.line(start, start.lerp(end, left), 0.17, color);
    }

    fn route(&mut self, corners: &[Vector2], drawn: f32) {
        let Some(&start) = corners.first() else { return };
        let length: f32 = corners.windows(2).map(|at| at[0].distance_to(at[1])).sum();
        let (mut covered, mut last) = (0.0, None);
        self.dot(start, 0.23, OUTLINE);
        for at in corners.windows(2) {
            if covered > length * drawn {
                break;
            }
            let end = at[0].move_toward(at[1], length * drawn - covered);
            let color = Color::WHITE.lerp(ROUTE_END_COLOR, (covered / length).into());
            // Each stretch has its own edge, so that a later one is seen to cross an earlier.
            self.line(at[0].move_toward(end, 0.1), end, 0.15, OUTLINE);
            self.dot(at[0], 0.075, OUTLINE);
            if let Some((corner, heading, color)) = last {
                self.line(corner - heading * 0.12, corner, 0.08, color);
            }
            self.line(at[0], end, 0.08, color);
            covered += at[0].distance_to(at[1]);
            last = Some((end, (at[1] - at[0]).normalized_or_zero(), color));
        }
        self.dot(start, 0.19, Color::WHITE);
        self.dot(start, 0.11, TIMER_COLORS[2]);
        if let Some((tip, heading, color)) = last {
            for (width, color) in [(0.17, OUTLINE), (0.1, color)] {
                for turn in [-0.7, 0.7] {
                    self.line(tip, tip - heading.rotated(turn) * 0.24, width, color);
                }
            }
        }
    }

    fn line(&mut self, from: Vector2, to: Vector2, width: f32, color: Color) {
        let size = self.tile_size;
        let line = self.canvas.draw_line_ex(from * size, to * size, color);
        line.width(width * size).antialiased(true).done();
        [from, to].into_iter().for_each(|end| self.dot(end, width / 2.0, color));
    }

    fn dot(&mut self, center: Vector2, radius: f32, color: Color) {
        let size = self.tile_size;
        self.canvas.draw_circle_ex(center * size, radius * size, color).antialiased(true).done();
    }
}
