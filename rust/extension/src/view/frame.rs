//! The ground under the pieces, and a frame that follows any shape of board.

use godot::classes::CanvasItem;
use godot::prelude::*;
use matchthree_rules::Grid;
use matchthree_rules::swap::Token;

use super::mesh::Mesh;
use crate::glue::convert;
use crate::skin::Look;

/// How far the frame reaches beyond the cells, in cells.
pub const WIDTH: f32 = 0.2;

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
