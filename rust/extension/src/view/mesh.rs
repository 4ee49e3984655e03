//! Flat shapes as triangles, which take one draw call however many they are. Lengths are in cells.

use std::f32::consts::TAU;

use godot::classes::{CanvasItem, RenderingServer};
use godot::prelude::*;

/// About a pixel, over which a curved edge fades.
const FEATHER: f32 = 0.016;
const DISC_SIDES: u8 = 24;

#[derive(Default)]
pub struct Mesh {
    points: Vec<Vector2>,
    colors: Vec<Color>,
}

impl Mesh {
    pub fn rect(&mut self, rect: Rect2, color: Color) {
        let (start, end) = (rect.position, rect.end());
        let corners = [start, Vector2::new(end.x, start.y), end, Vector2::new(start.x, end.y)];
        self.quad(corners, [color; 4]);
    }

    pub fn disc(&mut self, center: Vector2, radius: f32, color: Color) {
        let (inner, outer) = (radius - FEATHER / 2.0, radius + FEATHER / 2.0);
        let clear = color.with_alpha(0.0);
        for side in 0..DISC_SIDES {
            let [a, b] = [side, side + 1]
                .map(|side| Vector2::from_angle(TAU * f32::from(side) / f32::from(DISC_SIDES)));
            let rim = [a * inner, b * inner, b * outer, a * outer].map(|point| center + point);
            self.points.extend([center, rim[0], rim[1]]);
            self.colors.extend([color; 3]);
            self.quad(rim, [color, color, clear, clear]);
        }
    }

    /// A line through `path`, with square ends.
    pub fn stroke(&mut self, path: &[Vector2], width: f32, color: Color) {
        let across = |index: usize| {
            let way = path[(index + 1).min(path.len() - 1)] - path[index.saturating_sub(1)];
            way.normalized_or_zero().orthogonal()
        };
        let (inner, outer, clear) =
            ((width - FEATHER) / 2.0, (width + FEATHER) / 2.0, color.with_alpha(0.0));
        let edges = [(-outer, clear), (-inner, color), (inner, color), (outer, clear)];
        for index in 1..path.len() {
            let at = |index: usize, aside: f32| path[index] + across(index) * aside;
            for band in edges.windows(2) {
                let ((a, first), (b, second)) = (band[0], band[1]);
                let corners = [at(index - 1, a), at(index, a), at(index, b), at(index - 1, b)];
                self.quad(corners, [first, first, second, second]);
            }
        }
    }

    /// A straight line with round ends.
    pub fn bar(&mut self, from: Vector2, to: Vector2, width: f32, color: Color) {
        self.stroke(&[from, to], width, color);
        [from, to].into_iter().for_each(|end| self.disc(end, width / 2.0, color));
    }

    /// Call it while `canvas` is drawing.
    pub fn draw(self, canvas: &CanvasItem, tile_size: f32) {
        if !self.points.is_empty() {
            RenderingServer::singleton().canvas_item_add_triangle_array(
                canvas.get_canvas_item(),
                &(0..self.points.len() as i32).collect(),
                &self.points.iter().map(|&point| point * tile_size).collect(),
                &self.colors.as_slice().into(),
            );
        }
    }

    fn quad(&mut self, corners: [Vector2; 4], colors: [Color; 4]) {
        for index in [0, 1, 2, 0, 2, 3] {
            self.points.push(corners[index]);
            self.colors.push(colors[index]);
        }
    }
}
