//! Where the well is in its control, and how it is drawn. No cell has a node: each frame is drawn
//! whole from the rules' state, so a piece cannot show in part.

use godot::classes::{Control, StyleBoxFlat};
use godot::prelude::*;
use matchthree_rules::blocks::{Block, Game, Piece, Status, Well};

use super::atlas::{Atlas, Tile};
use crate::skin::Look;

/// In cells.
const FRAME: f32 = 0.3;
/// The rim glows when blocks are this near it.
const DANGER_ROWS: usize = 4;
const DANGER: Color = Color::from_rgb(1.0, 0.25, 0.25);
/// How dark a piece is when its lock delay ends.
const LOCK_SHADE: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct Layout {
    /// The floor's left end.
    origin: Vector2,
    cell: f32,
}

impl Layout {
    /// Whole pixels keep all blocks alike.
    pub fn fit(room: Vector2) -> Self {
        let cells = Vector2::new(Well::COLUMNS.into(), Well::CEILING.into());
        let fitting = room / (cells + Vector2::splat(2.0 * FRAME));
        let cell = fitting.x.min(fitting.y).floor().max(1.0);
        let corner = Vector2::new(-cells.x, cells.y) * cell;
        Self { origin: ((room + corner) / 2.0).round(), cell }
    }

    /// The rectangle of `size` cells whose lower left cell is `x` from the wall and `y` up.
    pub fn rect(self, x: impl Into<f32>, y: impl Into<f32>, size: Vector2) -> Rect2 {
        let corner = Vector2::new(x.into(), -y.into() - size.y);
        Rect2::new(self.origin + corner * self.cell, size * self.cell)
    }
}

/// What drawing needs that outlasts a frame.
#[derive(Clone)]
pub struct Paints {
    atlas: Atlas,
    frame: Gd<StyleBoxFlat>,
    ground: [Color; 2],
}

impl Paints {
    pub fn new(atlas: Atlas, look: &Look) -> Self {
        let mut frame = StyleBoxFlat::new_gd();
        frame.set_bg_color(look.frame_color);
        frame.set_border_color(look.frame_edge_color);
        frame.set_border_width_all(2);
        frame.set_corner_radius_all(9);
        frame.set_shadow_size(6);
        frame.set_shadow_color(Color::BLACK.with_alpha(0.18));
        frame.set_shadow_offset(Vector2::new(0.0, 3.0));
        Self { atlas, frame, ground: look.tile_colors.map(|color| color.darkened(0.25)) }
    }
}

pub struct Canvas<'a> {
    pub control: Gd<Control>,
    pub paints: &'a Paints,
    pub layout: Layout,
}

impl Canvas<'_> {
    pub fn draw_empty_well(&mut self) {
        let Self { control, paints, layout } = self;
        let (columns, rows) = (f32::from(Well::COLUMNS), f32::from(Well::ROWS));
        let inside = layout.rect(0.0_f32, 0.0_f32, Vector2::new(columns, Well::CEILING.into()));
        control.draw_style_box(&paints.frame, inside.grow((FRAME * layout.cell).round()));
        // Pieces enter above the rim, in the dark.
        control.draw_rect(inside, paints.ground[0].darkened(0.35));
        for x in 0..Well::COLUMNS {
            let stripe = layout.rect(x, 0.0_f32, Vector2::new(1.0, rows));
            control.draw_rect(stripe, paints.ground[x as usize % 2]);
            let dash = layout.rect(f32::from(x) + 0.2, rows, Vector2::new(0.6, 0.08));
            control.draw_rect(dash, Color::WHITE.with_alpha(0.4));
        }
        for y in 1..Well::ROWS {
            let line = layout.rect(0.0_f32, y, Vector2::new(columns, 1.0 / layout.cell));
            control.draw_rect(line, Color::WHITE.with_alpha(0.045));
        }
    }

    pub fn draw_danger(&mut self, game: &Game) {
        if game.status() == Status::Playing
            && game.well().height() + DANGER_ROWS > Well::ROWS as usize
        {
            let glow = Vector2::new(Well::COLUMNS.into(), DANGER_ROWS as f32);
            let mut place = self.layout.rect(0.0_f32, Well::ROWS - DANGER_ROWS as i8, glow);
            // A negative height turns the tile over.
            place.size.y = -place.size.y;
            self.paints.atlas.draw(&mut self.control, Tile::FADE, place, DANGER.with_alpha(0.6));
        }
    }

    pub fn draw_piece_in_play(&mut self, game: &Game) {
        if let Some(piece) = game.piece() {
            let shade = 1.0 - LOCK_SHADE * game.lock_progress();
            let tint = Color::from_rgb(shade, shade, shade);
            self.piece(piece, Block::Of(piece.shape()).into(), tint);
        }
    }

    pub fn piece(&mut self, piece: Piece, tile: Tile, tint: Color) {
        for (x, y) in piece.cells() {
            self.tile(tile, x.into(), y.into(), 1.0, tint);
        }
    }

    /// Draws `tile` at `scale` times a cell's size, about the center of the cell at `x`, `y`.
    pub fn tile(&mut self, tile: Tile, x: f32, y: f32, scale: f32, tint: Color) {
        let inset = (1.0 - scale) / 2.0;
        self.stretch(tile, x + inset, y + inset, Vector2::splat(scale), tint);
    }

    pub fn stretch(&mut self, tile: Tile, x: f32, y: f32, size: Vector2, tint: Color) {
        self.paints.atlas.draw(&mut self.control, tile, self.layout.rect(x, y, size), tint);
    }
}
