//! What is drawn over the orbs: the drag's timer, and a route.

use std::f32::consts::TAU;

use godot::prelude::*;

use super::route::Route;
use crate::view::View;
use crate::view::drawing::Drawing;
use crate::view::labels::OUTLINE;
use crate::view::mesh::Mesh;

const TIMER_COLORS: [Color; 3] = [
    Color::from_rgb(0.96, 0.28, 0.25),
    Color::from_rgb(1.0, 0.82, 0.23),
    Color::from_rgb(0.44, 0.85, 0.22),
];

#[derive(Clone, Default)]
pub struct Overlay {
    /// The share of the drag's time that is left.
    pub timer: Option<f32>,
    pub route: Route,
}

pub fn add_to(view: &mut View) -> Drawing<Overlay> {
    let (cells, tile_size) = (view.layout.size().to_vector2(), view.look.tile_size);
    let drawing = Drawing::new(Overlay::default(), move |canvas, overlay| {
        let mut mesh = Mesh::default();
        overlay.route.draw(&mut mesh, Rect2::new(Vector2::ZERO, cells));
        overlay.timer.into_iter().for_each(|left| draw_timer(&mut mesh, left, cells.x));
        mesh.draw(canvas, tile_size);
    });
    view.world.add_child(&drawing.node);
    drawing
}

/// A bar along the top of the frame. A clock at its end tells it from a health bar.
fn draw_timer(mesh: &mut Mesh, left: f32, columns: f32) {
    let (start, end) = (Vector2::new(0.1, -0.12), Vector2::new(columns - 0.1, -0.12));
    let color = TIMER_COLORS[usize::from(left > 0.2) + usize::from(left > 0.45)];
    mesh.bar(start, end, 0.26, OUTLINE);
    mesh.bar(start, start.lerp(end, left), 0.17, color);
    // It hangs, to stay clear of what stands above the frame.
    let clock = start.lerp(end, left) + Vector2::DOWN * 0.1;
    mesh.disc(clock, 0.23, OUTLINE);
    mesh.disc(clock, 0.18, Color::WHITE);
    for hand in [Vector2::UP * 0.09, Vector2::UP.rotated(-left * TAU) * 0.13] {
        mesh.bar(clock, clock + hand, 0.045, OUTLINE);
    }
}
