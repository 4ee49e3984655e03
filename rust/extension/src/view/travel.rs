//! Pieces on their way: falling with weight, and riding conveyors. The rules move them in ticks
//! of one cell; in a fall, the ticks speed up.

use std::collections::BTreeMap;

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::Token;

use super::{Shown, View, layout};
use crate::glue::tweens;
use crate::piece::{Animate, Piece, Tempo};
use crate::skin::Timing;

pub const CONVEY_SECONDS: f64 = 0.3;

/// The ways that pieces take at one time.
#[derive(Default)]
pub struct Paths(Vec<Tick>);

struct Tick {
    /// From, to, and whether it is a jump.
    steps: Vec<(Cell, Cell, bool)>,
    entered: Vec<(Cell, Option<Token>)>,
}

struct Way {
    origin: Origin,
    steps: Vec<Step>,
}

#[derive(Clone, Copy)]
enum Origin {
    Cell(Cell),
    /// It has entered the board, and may not be dealt yet.
    New(Option<Token>),
}

struct Step {
    tick: u32,
    /// `None` for entering the board.
    from: Option<Cell>,
    to: Cell,
    /// Whether it fades out and in again, in place of crossing the board.
    is_jump: bool,
}

impl Paths {
    pub fn add_tick(
        &mut self,
        steps: Vec<(Cell, Cell)>,
        entered: Vec<(Cell, Option<Token>)>,
        is_jump: impl Fn(Cell, Cell) -> bool,
    ) {
        let steps = steps.into_iter().map(|(from, to)| (from, to, is_jump(from, to))).collect();
        self.0.push(Tick { steps, entered });
    }

    pub fn fall_seconds(&self, timing: Timing) -> f64 {
        timing.fall * (self.0.len() as f64).sqrt()
    }

    pub fn has_jump(&self) -> bool {
        self.0.iter().flat_map(|tick| &tick.steps).any(|&(.., is_jump)| is_jump)
    }

    /// Each piece's way, under the cell where it ends.
    fn trace(self) -> BTreeMap<Cell, Way> {
        let mut ways = BTreeMap::new();
        for (tick, Tick { steps, entered }) in (0..).zip(self.0) {
            let mut moved = Vec::new();
            for (from, to, is_jump) in steps {
                let start = || Way { origin: Origin::Cell(from), steps: Vec::new() };
                let mut way = ways.remove(&from).unwrap_or_else(start);
                way.steps.push(Step { tick, from: Some(from), to, is_jump });
                moved.push((to, way));
            }
            ways.extend(moved);
            for (to, piece) in entered {
                let steps = vec![Step { tick, from: None, to, is_jump: false }];
                ways.insert(to, Way { origin: Origin::New(piece), steps });
            }
        }
        ways
    }
}

impl Way {
    /// The place in cells and the opacity after `ticks`. Fading needs no mask, whatever the shape
    /// of the board; a piece drifts along `drift` as it fades.
    fn pose(&self, ticks: f32, drift: Vector2) -> (Vector2, f32) {
        let index = self.steps.partition_point(|step| step.tick as f32 <= ticks);
        let step = &self.steps[index.saturating_sub(1)];
        let done = (ticks - step.tick as f32).clamp(0.0, 1.0);
        let to = layout::center(step.to);
        match step.from.map(layout::center) {
            None => (to - drift * (1.0 - done), done * done),
            Some(from) if !step.is_jump => (from.lerp(to, done), 1.0),
            Some(from) if done < 0.5 => (from + drift * done, 1.0 - 2.0 * done),
            Some(_) => (to - drift * (1.0 - done), 2.0 * done - 1.0),
        }
    }

    fn is_over(&self, ticks: f32) -> bool {
        self.steps.last().is_none_or(|step| ticks >= (step.tick + 1) as f32)
    }
}

impl View {
    /// Drops the pieces along their ways, with `dealt` as the new ones.
    pub fn fall(&mut self, ways: Paths, dealt: &[(Cell, Token)]) {
        let seconds = ways.fall_seconds(self.tempo.timing);
        self.travel(ways, dealt, seconds, |time| time * time, Vector2::DOWN, Animate::land);
    }

    pub fn convey(&mut self, ways: Paths) {
        let ease = |time: f32| time * time * (3.0 - 2.0 * time);
        self.travel(ways, &[], CONVEY_SECONDS, ease, Vector2::ZERO, |node, _| node.rest());
    }

    fn travel(
        &mut self,
        ways: Paths,
        dealt: &[(Cell, Token)],
        seconds: f64,
        ease: fn(f32) -> f32,
        drift: Vector2,
        arrive: fn(&mut Gd<Piece>, Tempo),
    ) {
        let (ticks, ways) = (ways.0.len(), ways.trace());
        let (mut arrivals, mut new): (Vec<(Cell, Shown)>, Vec<_>) = (Vec::new(), dealt.to_vec());
        for (&cell, way) in &ways {
            match way.origin {
                Origin::Cell(from) => {
                    arrivals.extend(self.pieces.remove(&from).map(|shown| (cell, shown)))
                }
                Origin::New(piece) => {
                    new.extend(piece.filter(|it| !it.is_random()).map(|piece| (cell, piece)))
                }
            }
        }
        self.pieces.extend(arrivals);
        // Those that fade in together are neighbors in the tree, and so share a draw call.
        new.sort_by_key(|(cell, _)| ways.get(cell).map(|way| way.steps[0].tick));
        new.into_iter().for_each(|(cell, piece)| _ = self.put(cell, piece));

        let (tile_size, tempo) = (self.look.tile_size, self.tempo);
        let mut under_way: Vec<(Gd<Piece>, Way)> =
            ways.into_iter().filter_map(|(cell, way)| Some((self.node(cell)?, way))).collect();
        let mut pose = move |time: f32| {
            let now = ease(time) * ticks as f32;
            under_way.retain_mut(|(node, way)| {
                if !node.is_instance_valid() {
                    return false;
                }
                let (place, opacity) = way.pose(now, drift);
                node.set_position(place * tile_size);
                node.set_opacity(opacity);
                if way.is_over(now) {
                    arrive(node, tempo);
                }
                !way.is_over(now)
            });
        };
        pose(0.0);
        let mut tween = tweens::count(&self.world, 1.0, seconds, pose);
        self.traveling.hold(tween.set_speed_scale(tempo.speed));
    }
}
