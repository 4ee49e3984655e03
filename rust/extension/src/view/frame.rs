//! The ground under the pieces, and a frame that follows any shape of board.

use godot::classes::{CanvasItem, Texture2D};
use godot::prelude::*;
use matchthree_rules::swap::Token;
use matchthree_rules::{Cell, Grid};

use super::mesh::Mesh;
use crate::glue::convert;
use crate::skin::Look;

/// How far the frame reaches beyond the cells, in cells.
pub const WIDTH: f32 = 0.2;

/// All but the holes.
pub fn cells(shape: &Grid<Token>) -> impl Iterator<Item = Cell> {
    shape.iter().filter(|(_, token)| **token != Token::Hole).map(|(cell, _)| cell)
}

pub fn draw(canvas: &mut CanvasItem, shape: &Grid<Token>, look: &Look) {
    let cells: &[Vector2i] = &Vec::from_iter(cells(shape).map(convert::vector));
    let mut mesh = Mesh::default();
    match &look.frame_picture {
        Some(picture) => draw_pictured(canvas, cells, picture, look.tile_size),
        None => add_bands(&mut mesh, cells, look),
    }
    let parity = |cell: Vector2i| usize::from((cell.x + cell.y) % 2 == 0);
    cells.iter().for_each(|&cell| mesh.rect(tile(cell), look.tile_colors[parity(cell)]));
    mesh.draw(canvas, look.tile_size);
    // One picture after the other, as each change between them costs a draw call.
    for (index, picture) in look.cell_pictures.iter().flatten().enumerate() {
        for &cell in cells.iter().filter(|&&cell| parity(cell) == index) {
            canvas.draw_texture_rect(picture, scaled(tile(cell), look.tile_size), false);
        }
    }
}

/// Each side and corner of a cell that has no neighbor there gets that ninth of `picture`.
fn draw_pictured(canvas: &mut CanvasItem, cells: &[Vector2i], picture: &Gd<Texture2D>, size: f32) {
    let (third, span) =
        (picture.get_size() / 3.0, |way| [(-WIDTH, WIDTH), (0.0, 1.0), (1.0, WIDTH)][way as usize]);
    for (&cell, ninth) in
        cells.iter().flat_map(|cell| (0..9).map(move |it| (cell, Vector2i::new(it % 3, it / 3))))
    {
        let way = ninth - Vector2i::ONE;
        let sides = [way * Vector2i::RIGHT, way * Vector2i::DOWN];
        let is_open = |&side: &Vector2i| side == Vector2i::ZERO || !cells.contains(&(cell + side));
        if way != Vector2i::ZERO && sides.iter().all(is_open) {
            let ((x, width), (y, height)) = (span(ninth.x), span(ninth.y));
            let place =
                Rect2::new(tile(cell).position + Vector2::new(x, y), Vector2::new(width, height));
            let part = Rect2::new(ninth.to_vector2() * third, third);
            canvas.draw_texture_rect_region(picture, scaled(place, size), part);
        }
    }
}

fn tile(cell: Vector2i) -> Rect2 {
    Rect2::new(cell.to_vector2(), Vector2::ONE)
}

fn scaled(rect: Rect2, scale: f32) -> Rect2 {
    Rect2::new(rect.position * scale, rect.size * scale)
}

fn add_bands(mesh: &mut Mesh, cells: &[Vector2i], look: &Look) {
    let corners = outer_corners(cells);
    let drop = Vector2::new(0.0, 0.07);
    let bands = [
        (WIDTH, drop, look.frame_edge_color.darkened(0.35)),
        (WIDTH, Vector2::ZERO, look.frame_edge_color),
        (WIDTH * 0.8, Vector2::ZERO, look.frame_color),
        (WIDTH * 0.3, Vector2::ZERO, look.tile_colors[0].darkened(0.3)),
    ];
    // Each band is the board's shape grown by its reach, with round corners.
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
