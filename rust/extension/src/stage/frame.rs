//! The ground under the pieces, and a frame that follows any shape of board.

use godot::prelude::*;
use matchthree_rules::Grid;
use matchthree_rules::swap::Token;

use crate::convert;
use crate::skin::Look;

/// How far the frame reaches beyond the cells, in cells.
pub const WIDTH: f32 = 0.2;

pub fn new(shape: &Grid<Token>, look: &Look) -> Gd<Node2D> {
    let cells = shape.iter().filter(|(_, token)| **token != Token::Hole);
    let cells: Vec<Vector2i> = cells.map(|(cell, _)| convert::vector(cell)).collect();
    let look = look.clone();
    let node = Node2D::new_alloc();
    node.signals()
        .draw()
        .builder()
        .connect_self_gd(move |mut node: Gd<Node2D>| draw(&mut node, &cells, &look));
    node
}

fn draw(canvas: &mut Node2D, cells: &[Vector2i], look: &Look) {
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
    // Each band is the board's shape grown by its reach: rectangles, which batch, and round corners.
    for (reach, offset, color) in bands {
        let reach = reach * size;
        for &cell in cells {
            let rect = Rect2::new(tile(cell).position + offset, tile(cell).size);
            canvas.draw_rect(rect.grow_individual(reach, 0.0, reach, 0.0), color);
            canvas.draw_rect(rect.grow_individual(0.0, reach, 0.0, reach), color);
        }
        for corner in &corners {
            canvas
                .draw_circle_ex(*corner * size + offset, reach - 1.0, color)
                .antialiased(true)
                .done();
        }
    }
    for &cell in cells {
        canvas.draw_rect(tile(cell), look.tile_colors[usize::from((cell.x + cell.y) % 2 == 0)]);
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
