//! The ground under the pieces, and a frame that follows any shape of board.

use godot::classes::CanvasItem;
use godot::prelude::*;
use matchthree_rules::swap::Token;
use matchthree_rules::{Cell, Grid};

use super::mesh::Mesh;
use crate::glue::convert;
use crate::skin::Look;

/// How far the frame reaches beyond the cells, in cells.
pub const WIDTH: f32 = 0.2;

pub fn new(shape: &Grid<Token>, look: &Look) -> Gd<Node2D> {
    let (shape, look) = (shape.clone(), look.clone());
    let node = Node2D::new_alloc();
    let draw = move |mut node: Gd<Node2D>| draw(&mut node, &shape, &look);
    node.signals().draw().builder().connect_self_gd(draw);
    node
}

/// All but the holes.
pub fn cells(shape: &Grid<Token>) -> impl Iterator<Item = Cell> {
    shape.iter().filter(|(_, token)| **token != Token::Hole).map(|(cell, _)| cell)
}

pub fn draw(canvas: &mut CanvasItem, shape: &Grid<Token>, look: &Look) {
    let cells: &[Vector2i] = &Vec::from_iter(cells(shape).map(convert::vector));
    let tile = |cell: Vector2i| Rect2::new(cell.to_vector2(), Vector2::ONE);
    let corners = outer_corners(cells);
    let drop = Vector2::new(0.0, 0.07);
    let bands = [
        (WIDTH, drop, look.frame_edge_color.darkened(0.35)),
        (WIDTH, Vector2::ZERO, look.frame_edge_color),
        (WIDTH * 0.8, Vector2::ZERO, look.frame_color),
        (WIDTH * 0.3, Vector2::ZERO, look.tile_colors[0].darkened(0.3)),
    ];
    // Each band is the board's shape grown by its reach, with round corners.
    let mut mesh = Mesh::default();
    for (reach, offset, color) in bands {
        for &cell in cells {
            let rect = Rect2::new(tile(cell).position + offset, tile(cell).size);
            mesh.rect(rect.grow_individual(reach, 0.0, reach, 0.0), color);
            mesh.rect(rect.grow_individual(0.0, reach, 0.0, reach), color);
        }
        for corner in &corners {
            mesh.disc(*corner + offset, reach, color);
        }
    }
    for &cell in cells {
        mesh.rect(tile(cell), look.tile_colors[usize::from((cell.x + cell.y) % 2 == 0)]);
    }
    mesh.draw(canvas, look.tile_size);
}

fn outer_corners(cells: &[Vector2i]) -> Vec<Vector2> {
    let mut corners = Vec::new();
    for &cell in cells {
        for way in [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(Vector2i::from_tuple) {
            let is_open = |side| !cells.contains(&(cell + way * side));
            if is_open(Vector2i::RIGHT) && is_open(Vector2i::DOWN) {
                corners.push(cell.to_vector2() + (way.to_vector2() + Vector2::ONE) / 2.0);
            }
        }
    }
    corners
}
