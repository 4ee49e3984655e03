//! Bursts, beams and shock waves. A blast lights the ground of just the cells that it hits, as it
//! reaches them, and they stay lit until the round's pieces leave.

use std::f32::consts::TAU;

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{self, Area, Blast, Kind};

use super::layout::center;
use super::particles::Particle;
use super::{Shown, View};
use crate::piece::animate;
use crate::skin::{Tile, Timing};

/// Shared among the pieces that leave together, so that a big clear is no blizzard.
pub(super) const CHIPS_PER_CLEAR: usize = 250;
const CHIPS_PER_PIECE: usize = 8;
pub const FLIGHT_SECONDS: f64 = 0.45;
/// Longer than any chain keeps a cell waiting.
const LIT_SECONDS: f32 = 30.0;
/// Stretched, the beam tile's ends would blur into its neighbors in the atlas.
const BEAM_MIDDLE: Rect2 = Rect2::new(Vector2::new(0.25, 0.0), Vector2::new(0.5, 1.0));

/// How long a blast takes to reach its last cell. Those of a rainbow are worth a longer look.
pub fn blast_seconds(blast: Blast, timing: Timing) -> f64 {
    timing.chain * if matches!(blast, Blast::Color(_) | Blast::Board) { 2.2 } else { 1.0 }
}

impl View {
    /// Shows a special that goes off at `origin`, and the `cells` that it hits.
    pub fn blast(&mut self, origin: Cell, blast: Blast, cells: &[Cell]) {
        let color = match blast {
            Blast::Color(color) => Some(color),
            _ => self.pieces.get(&origin).and_then(Shown::color),
        };
        self.blast_from([origin; 2], self.look.tint(color), blast, cells);
    }

    /// The same for what fills the cells from `origin` to `last`.
    pub(super) fn blast_from(
        &mut self,
        [origin, last]: [Cell; 2],
        tint: Color,
        blast: Blast,
        cells: &[Cell],
    ) {
        let from = (center(origin) + center(last)) / 2.0;
        let seconds = 0.8 * blast_seconds(blast, self.tempo.timing) as f32;
        let reach = cells.iter().map(|&cell| center(cell).distance_to(from)).fold(1.0, f32::max);
        let arrival = |cell: Cell| seconds * center(cell).distance_to(from) / reach;
        cells.iter().for_each(|&cell| self.light(cell, tint, arrival(cell)));

        let (rows, columns) = match blast {
            Blast::Row => (Some(0), None),
            Blast::Column => (None, Some(0)),
            Blast::Cross { reach } => (Some(reach), Some(reach)),
            _ => (None, None),
        };
        let around = |first: u8, last: u8, reach: Option<u8>| {
            reach.into_iter().flat_map(move |reach| first.saturating_sub(reach)..=last + reach)
        };
        for row in around(origin.row, last.row, rows) {
            let line = cells.iter().filter(|cell| cell.row == row);
            self.line(Cell::new(origin.column, row), line, tint, seconds / reach);
        }
        for column in around(origin.column, last.column, columns) {
            let line = cells.iter().filter(|cell| cell.column == column);
            self.line(Cell::new(column, origin.row), line, tint, seconds / reach);
        }
        match blast {
            Blast::Diamond { .. } | Blast::Board => self.shock_wave(from, reach, tint, seconds),
            Blast::Color(_) | Blast::Pattern => {
                for &cell in cells {
                    self.ray(from, center(cell), 0.36, tint, arrival(cell));
                    let star = Particle::new(Tile::SPARK, center(cell), Color::WHITE, 0.3);
                    self.flourish(star.growing(1.3, 0.4).after(arrival(cell)));
                }
            }
            _ => {}
        }
        self.flourish(Particle::new(Tile::GLOW, from, Color::WHITE, 0.25).growing(1.2, 2.4));
        self.each(&[origin], animate::pop);
    }

    /// Marks a cell that a booster or a propeller is about to hit.
    pub fn target(&mut self, cell: Cell) {
        self.light(cell, Color::WHITE, 0.0);
        self.halo(cell, Color::WHITE);
    }

    /// The glow and chips of one of `among` pieces that are cleared together.
    pub(super) fn burst(&mut self, cell: Cell, tint: Color, among: usize) {
        let from = center(cell);
        // Short, as a color that fades over the dark ground turns muddy.
        self.show(Particle::new(Tile::GLOW, from, tint.lightened(0.4), 0.16).growing(0.7, 1.5));
        self.scatter(from, 1.0, &[tint], among);
    }

    /// Throws chips about `reach` cells far, in each of `tints` by turns.
    pub(super) fn scatter(&mut self, from: Vector2, reach: f32, tints: &[Color], among: usize) {
        let chips = (CHIPS_PER_CLEAR / among).min(CHIPS_PER_PIECE);
        for (index, &tint) in tints.iter().cycle().take(chips).enumerate() {
            // Varied by the place, as Godot's own random numbers belong to the developer's scripts.
            let turn = index as f32 / chips as f32 + (from.y * 3.0 + from.x * 7.0) * 0.137;
            let way = Vector2::from_angle(turn * TAU) * (0.7 + 0.2 * (index % 3) as f32) * reach;
            let chip = if index % 4 == 3 {
                Particle::new(Tile::SPARK, from, tint.lightened(0.7), 0.45).growing(0.8, 0.3)
            } else {
                Particle::new(Tile::PLATE, from, tint, 0.5).growing(0.3, 0.14)
            };
            self.flourish(Particle {
                place: [from + way * 0.25, from + way + Vector2::DOWN * 0.35],
                arc: 0.3,
                turn: [turn * TAU, turn * TAU + way.x * 5.0],
                ease: |time| time * (2.0 - time),
                fade: |time| 4.0 * (1.0 - time),
                ..chip
            });
        }
    }

    /// Flies a propeller in an arc, and marks where it will come down.
    pub fn fly(&mut self, from: Cell, to: Cell) {
        let shown = self.pieces.get(&from).and_then(Shown::color);
        let color = shown.unwrap_or(swap::Color::Yellow);
        let piece = shown.map_or(swap::Piece::colorless(Kind::Propeller), |it| {
            swap::Piece::new(it, Kind::Propeller)
        });
        self.each(&[from], |node, _| {
            animate::rest(node);
            node.set_scale(Vector2::ZERO);
        });
        let (tint, seconds) = (self.look.tint(Some(color)), FLIGHT_SECONDS as f32);
        self.light(to, tint, seconds / 2.0);
        let ring = Particle::new(Tile::RING, center(to), tint.lightened(0.5), seconds);
        self.show(Particle { fade: |time| 3.0 * time, ..ring.growing(2.2, 1.0) });
        let tile = Tile::from(piece);
        self.show(Particle {
            place: [center(from), center(to)],
            arc: 1.0,
            turn: [0.0, if self.tempo.is_motion_reduced { 0.0 } else { TAU }],
            ease: |time| time * time * (3.0 - 2.0 * time),
            fade: |_| 1.0,
            ..Particle::new(tile, center(from), Color::WHITE, seconds).growing(1.4, 1.1)
        });
    }

    /// A ring that closes on a cell.
    pub fn halo(&mut self, cell: Cell, tint: Color) {
        let ring = Particle::new(Tile::RING, center(cell), tint.lightened(0.5), 0.3);
        self.show(ring.growing(2.0, 0.8));
    }

    fn light(&mut self, cell: Cell, tint: Color, delay: f32) {
        if !self.lit.overlaps(Area::at(cell)) {
            self.lit |= Area::at(cell);
            let plate = Particle::new(Tile::PLATE, center(cell), tint.lightened(0.6), LIT_SECONDS);
            self.lights.add(Particle { fade: |_| 1.0, ..plate.after(delay) }, self.tempo.speed);
        }
    }

    /// Fades those of `cells` that are lit.
    pub fn dim(&mut self, cells: Area) {
        let places: Vec<Vector2> = self.lit.take(cells).cells().map(center).collect();
        for Particle { place, tint, .. } in self.lights.take(|it| places.contains(&it.place[0])) {
            let plate = Particle::new(Tile::PLATE, place[0], tint, self.tempo.timing.clear as f32);
            self.lights.add(Particle { fade: |time| 1.0 - time, ..plate }, self.tempo.speed);
        }
    }

    fn shock_wave(&mut self, from: Vector2, reach: f32, tint: Color, seconds: f32) {
        for (tint, delay) in [(tint, seconds * 0.25), (Color::WHITE, 0.0)] {
            let ring = Particle::new(Tile::RING, from, tint, seconds * 1.5).after(delay);
            self.show(ring.growing(0.6, 2.0 * reach + 1.0));
        }
    }

    /// Beams from `origin` to both ends of a row or column, which take `pace` seconds a cell.
    fn line<'a>(
        &mut self,
        origin: Cell,
        cells: impl Iterator<Item = &'a Cell> + Clone,
        tint: Color,
        pace: f32,
    ) {
        let (from, ends) = (center(origin), [cells.clone().min(), cells.max()]);
        for end in ends.into_iter().flatten().filter(|&&end| end != origin) {
            let to = center(*end) + (center(*end) - from).normalized_or_zero() / 2.0;
            let seconds = pace * from.distance_to(to);
            self.ray(from, to, 1.0, tint, seconds);
            let head = Particle::new(Tile::SPARK, from, Color::WHITE, seconds).growing(0.9, 1.6);
            self.flourish(Particle { place: [from, to], ease: |time| time, fade: |_| 1.0, ..head });
        }
    }

    /// A beam with a white core, which shoots to `to` in `seconds` and then thins out.
    fn ray(&mut self, from: Vector2, to: Vector2, width: f32, tint: Color, seconds: f32) {
        let (middle, length) = ((from + to) / 2.0, from.distance_to(to) / BEAM_MIDDLE.size.x);
        for (tint, width) in [(tint, width * 1.3), (Color::WHITE, width * 0.55)] {
            let full = Vector2::new(length, width);
            let beam = Particle {
                part: BEAM_MIDDLE,
                turn: [(to - from).angle(); 2],
                scale: [full, Vector2::new(length, 0.0)],
                ease: |time| time * time,
                ..Particle::new(Tile::BEAM, middle, tint, 0.25).after(seconds)
            };
            self.show(beam);
            self.show(Particle {
                place: [from, middle],
                scale: [Vector2::new(0.0, width), full],
                delay: 0.0,
                seconds: seconds.max(f32::EPSILON),
                ease: |time| time,
                fade: |_| 1.0,
                ..beam
            });
        }
    }

    pub(super) fn show(&mut self, particle: Particle) {
        self.particles.add(particle, self.tempo.speed);
    }

    /// Shows what tells the player nothing, unless motion is reduced.
    pub(super) fn flourish(&mut self, particle: Particle) {
        if !self.tempo.is_motion_reduced {
            self.show(particle);
        }
    }
}
