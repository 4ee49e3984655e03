//! The ground under the pieces, and a frame that follows any shape of board.

use std::f32::consts::TAU;

use godot::classes::{CanvasItem, RenderingServer};
use godot::prelude::*;
use matchthree_rules::Grid;
use matchthree_rules::swap::Token;

use crate::convert;
use crate::skin::Look;

/// How far the frame reaches beyond the cells, in cells.
pub const WIDTH: f32 = 0.2;
/// About a pixel, in cells.
const FEATHER: f32 = 0.016;
const DISC_SIDES: u8 = 24;

pub fn new(shape: &Grid<Token>, look: &Look) -> Gd<Node2D> {
    let (cells, look) = (cells(shape), look.clone());
    let node = Node2D::new_alloc();
    node.signals()
        .draw()
        .builder()
        .connect_self_gd(move |mut node: Gd<Node2D>| draw(&mut node, &cells, &look));
    node
}

pub fn cells(shape: &Grid<Token>) -> Vec<Vector2i> {
    let cells = shape.iter().filter(|(_, token)| **token != Token::Hole);
    cells.map(|(cell, _)| convert::vector(cell)).collect()
}

pub fn draw(canvas: &mut CanvasItem, cells: &[Vector2i], look: &Look) {
    let size = look.tile_size;
    let tile = |cell: Vector2i| Rect2::new(cell.to_vector2() * size, Vector2::splat(size));
    let corners = outer_corners(cells);
    let drop = Vector2::new(0.0, 0.07 * size);
    let bands = [
        (WIDTH, drop, look.frame_edge_color.darkened(0.35)),
        (WIDTH, Vector2::ZERO, look.frame_edge_color),
        (WIDTH * 0.8, Vector2::ZERO, look.frame_color),
        (WIDTH * 0.3, Vector2::ZERO, look.tile_colors[0].darkened(0.3)),
    ];
    // Each band is the board's shape grown by its reach, with round corners.
    let mut mesh = Mesh::default();
    for (reach, offset, color) in bands {
        let reach = reach * size;
        for &cell in cells {
            let rect = Rect2::new(tile(cell).position + offset, tile(cell).size);
            mesh.rect(rect.grow_individual(reach, 0.0, reach, 0.0), color);
            mesh.rect(rect.grow_individual(0.0, reach, 0.0, reach), color);
        }
        for corner in &corners {
            mesh.disc(*corner * size + offset, reach, FEATHER * size, color);
        }
    }
    for &cell in cells {
        mesh.rect(tile(cell), look.tile_colors[usize::from((cell.x + cell.y) % 2 == 0)]);
    }
    RenderingServer::singleton().canvas_item_add_triangle_array(
        canvas.get_canvas_item(),
        &(0..mesh.points.len() as i32).collect(),
        &mesh.points.as_slice().into(),
        &mesh.colors.as_slice().into(),
    );
}

/// Triangles, which take one draw call whatever the board's shape.
#[derive(Default)]
struct Mesh {
    points: Vec<Vector2>,
    colors: Vec<Color>,
}

impl Mesh {
    fn rect(&mut self, rect: Rect2, color: Color) {
        let (start, end) = (rect.position, rect.end());
        let corners = [start, Vector2::new(end.x, start.y), end, Vector2::new(start.x, end.y)];
        self.quad(corners, [color; 4]);
    }

    /// Its edge fades over the width of `feather`.
    fn disc(&mut self, center: Vector2, radius: f32, feather: f32, color: Color) {
        let (inner, outer) = (radius - feather / 2.0, radius + feather / 2.0);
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

    fn quad(&mut self, corners: [Vector2; 4], colors: [Color; 4]) {
        for index in [0, 1, 2, 0, 2, 3] {
            self.points.push(corners[index]);
            self.colors.push(colors[index]);
        }
    }
}

fn outer_corners(cells: &[Vector2i]) -> Vec<Vector2> {
    let mut corners = Vec::new();
    for &cell in cells {
        for (x, y) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
            if [Vector2i::new(x, 0), Vector2i::new(0, y)]
                .iter()
                .all(|&side| !cells.contains(&(cell + side)))
            {
                corners.push(
                    cell.to_vector2() + (Vector2i::new(x, y).to_vector2() + Vector2::ONE) / 2.0,
                );
            }
        }
    }
    corners
}
