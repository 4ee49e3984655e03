//! What shows for a moment after an event. The rules never wait for it.

use godot::prelude::*;
use matchthree_rules::blocks::{Block, Event, Game, Piece, Row, Well};

use super::atlas::Tile;
use super::canvas::Canvas;

const TRAIL_SECONDS: f32 = 0.18;
const GLINT_SECONDS: f32 = 0.16;
/// A cleared block turns white, and then pops: the middle one first, and each next one later.
const FLASH_SECONDS: f32 = 0.06;
const STAGGER_SECONDS: f32 = 0.014;
const POP_SECONDS: f32 = 0.08;
const SPARK_SECONDS: f32 = 0.5;
/// The rows above wait for that, and fall.
const HANG_SECONDS: f32 = 0.12;
const SETTLE_SECONDS: f32 = 0.12;
const WILT_ROWS_PER_SECOND: f32 = 36.0;
/// By then every effect is over.
const LONGEST_SECONDS: f32 = 0.8;
const ROWS: usize = Well::CEILING as usize;

/// Each effect has the seconds since it began.
#[derive(Default)]
pub struct Effects {
    trail: Option<(Piece, u32, f32)>,
    glint: Option<(Piece, f32)>,
    bursts: [Option<(Row, f32)>; ROWS],
    /// The rows that the last piece cleared, a bit each.
    settling: Option<(u32, f32)>,
    wilting: Option<f32>,
    /// Seconds for which something may still move.
    remaining: f32,
}

impl Effects {
    pub fn begin(&mut self, event: Event) {
        self.remaining = LONGEST_SECONDS;
        match event {
            Event::Dropped { piece, rows } => self.trail = Some((piece, rows, 0.0)),
            Event::Locked(piece) => (self.glint, self.settling) = (Some((piece, 0.0)), None),
            Event::RowCleared { row, blocks } => {
                self.bursts[row as usize] = Some((blocks, 0.0));
                self.settling.get_or_insert((0, 0.0)).0 |= 1 << row;
                self.glint = None;
            }
            _ => {}
        }
    }

    /// Grays the blocks of a lost game, from the floor up.
    pub fn wilt(&mut self) {
        (self.wilting, self.remaining) = (Some(0.0), LONGEST_SECONDS);
    }

    /// Returns whether anything may have moved.
    pub fn pass(&mut self, seconds: f32) -> bool {
        let was_moving = self.remaining > 0.0;
        self.remaining -= seconds;
        let ages = (self.trail.iter_mut().map(|trail| &mut trail.2))
            .chain(self.glint.iter_mut().map(|glint| &mut glint.1))
            .chain(self.bursts.iter_mut().flatten().map(|burst| &mut burst.1))
            .chain(self.settling.iter_mut().map(|settling| &mut settling.1))
            .chain(&mut self.wilting);
        ages.for_each(|age| *age += seconds);
        was_moving
    }

    /// Draws the blocks at rest and the ghost, among the effects.
    pub fn draw(&self, canvas: &mut Canvas, game: &Game, is_motion_reduced: bool) {
        if !is_motion_reduced {
            self.draw_below(canvas);
        }
        if let Some(ghost) = game.ghost() {
            canvas.piece(ghost, Tile::from(Block::Of(ghost.shape())).ghost(), Color::WHITE);
        }
        for (y, row) in (0..).zip(game.well().rows()) {
            for (x, block) in (0_i8..).zip(row) {
                let Some(block) = *block else { continue };
                let tile = if self.has_wilted(y) { Tile::WILTED } else { block.into() };
                canvas.tile(tile, x.into(), f32::from(y) + self.lift(y), 1.0, Color::WHITE);
            }
        }
        if !is_motion_reduced {
            self.draw_above(canvas);
        }
    }

    /// How many cells above its place the row `y` is shown.
    fn lift(&self, y: i8) -> f32 {
        let Some((cleared, age)) = self.settling else { return 0.0 };
        let before = (0_i8..32).filter(|row| cleared >> row & 1 == 0).nth(y as usize).unwrap_or(y);
        f32::from(before - y) * (1.0 - part(age - HANG_SECONDS, SETTLE_SECONDS).powi(2))
    }

    fn has_wilted(&self, y: i8) -> bool {
        self.wilting.is_some_and(|age| age * WILT_ROWS_PER_SECOND > y.into())
    }

    fn draw_below(&self, canvas: &mut Canvas) {
        let Some((piece, rows, age)) = self.trail.filter(|trail| trail.2 < TRAIL_SECONDS) else {
            return;
        };
        let left = 1.0 - part(age, TRAIL_SECONDS);
        let cells = piece.cells();
        for (x, y) in cells.into_iter().filter(|&(x, y)| !cells.contains(&(x, y + 1))) {
            let size = Vector2::new(1.0, rows as f32 * left);
            canvas.stretch(Tile::FADE, x.into(), f32::from(y) + 0.8, size, white(0.4 * left));
        }
    }

    fn draw_above(&self, canvas: &mut Canvas) {
        if let Some((piece, age)) = self.glint.filter(|glint| glint.1 < GLINT_SECONDS) {
            canvas.piece(piece, Tile::FLASH, white(0.55 * (1.0 - part(age, GLINT_SECONDS))));
        }
        for (y, burst) in (0_u8..).zip(&self.bursts) {
            let Some((blocks, age)) = burst.filter(|burst| burst.1 < LONGEST_SECONDS) else {
                continue;
            };
            for (x, block) in (0_u8..).zip(blocks.into_iter().flatten()) {
                draw_burst(canvas, block.into(), x, y, age);
            }
        }
    }
}

fn draw_burst(canvas: &mut Canvas, tile: Tile, column: u8, row: u8, age: f32) {
    let (x, y) = (f32::from(column), f32::from(row));
    let outward = x - f32::from(Well::COLUMNS - 1) / 2.0;
    let popped = age - FLASH_SECONDS - outward.abs() * STAGGER_SECONDS;
    let scale = 1.0 - part(popped, POP_SECONDS);
    if scale > 0.0 {
        canvas.tile(tile, x, y, scale, Color::WHITE);
        canvas.tile(Tile::FLASH, x, y, scale, white(0.35 + 0.55 * part(age, FLASH_SECONDS)));
    }
    if (0.0..SPARK_SECONDS).contains(&popped) {
        let left = 1.0 - part(popped, SPARK_SECONDS).powi(2);
        // Scattered by place, so that no two neighbors fly alike.
        let scatter = |salt: u8| f32::from((column * 7 + row * 3 + salt) % 5) / 4.0;
        let flight =
            |sideways: f32, up: f32| (x + sideways * popped, y + (up - 22.0 * popped) * popped);
        let (chip_x, chip_y) =
            flight(outward * 0.7 + 3.0 * scatter(0) - 1.5, 6.0 + 6.0 * scatter(2));
        canvas.tile(tile, chip_x, chip_y, 0.45 * left, Color::WHITE);
        let (star_x, star_y) = flight(1.5 - 3.0 * scatter(1), 9.0 + 7.0 * scatter(4));
        canvas.tile(Tile::SPARK, star_x, star_y, (0.4 + 0.5 * scatter(3)) * left, Color::WHITE);
    }
}

/// How much of `whole` seconds has passed at `age`: 0 to 1.
fn part(age: f32, whole: f32) -> f32 {
    (age / whole).clamp(0.0, 1.0)
}

fn white(alpha: f32) -> Color {
    Color::WHITE.with_alpha(alpha)
}
