//! Falling with weight. The rules move pieces in ticks of one cell; here the ticks speed up.

use std::collections::HashMap;

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap;

use super::{Shown, Stage, layout};
use crate::piece::{Animate, Piece};

/// In ticks per second squared.
const GRAVITY: f64 = 90.0;

/// The ways that pieces take in one Fall, each under the cell that it has reached.
#[derive(Default)]
pub struct Falls {
    ways: HashMap<Cell, Way>,
    ticks: u32,
}

struct Way {
    /// `None` for a new piece.
    origin: Option<Cell>,
    steps: Vec<Step>,
}

/// In cells from the board's top left corner.
struct Step {
    tick: u32,
    from: Vector2,
    to: Vector2,
}

impl Falls {
    pub fn add_tick(&mut self, steps: &[(Cell, Cell)], entered: &[Cell]) {
        let tick = self.ticks;
        self.ticks += 1;
        let mut moved = Vec::new();
        for &(from, to) in steps {
            let mut way =
                self.ways.remove(&from).unwrap_or(Way { origin: Some(from), steps: Vec::new() });
            way.steps.push(Step { tick, from: layout::center(from), to: layout::center(to) });
            moved.push((to, way));
        }
        self.ways.extend(moved);
        for &cell in entered {
            let to = layout::center(cell);
            self.ways.insert(
                cell,
                Way { origin: None, steps: vec![Step { tick, from: to + Vector2::UP, to }] },
            );
        }
    }

    pub fn seconds(&self) -> f64 {
        (2.0 * f64::from(self.ticks) / GRAVITY).sqrt()
    }
}

impl Way {
    /// Shows `node` as it is after `ticks`. Returns whether it has arrived.
    fn pose(&self, node: &mut Gd<Piece>, ticks: f32, tile_size: f32) -> bool {
        let index = self.steps.partition_point(|step| step.tick as f32 <= ticks).saturating_sub(1);
        let step = &self.steps[index];
        let done = (ticks - step.tick as f32).clamp(0.0, 1.0);
        node.set_position(step.from.lerp(step.to, done) * tile_size);
        if self.origin.is_none() {
            // Fading in needs no mask, whatever the shape of the board.
            node.set_modulate(Color::WHITE.with_alpha(if index == 0 { done * done } else { 1.0 }));
        }
        index + 1 == self.steps.len() && done == 1.0
    }
}

impl Stage {
    /// Moves the pieces along their ways, with `dealt` as the new ones.
    pub fn fall(&mut self, falls: Falls, dealt: &[(Cell, swap::Piece)]) {
        let (seconds, ticks) = (falls.seconds(), falls.ticks as f32);
        let arrivals = falls
            .ways
            .iter()
            .filter_map(|(&cell, way)| Some((cell, self.pieces.remove(&way.origin?)?)));
        let arrivals: Vec<(Cell, Shown)> = arrivals.collect();
        self.pieces.extend(arrivals);
        for &(cell, piece) in dealt {
            self.put(cell, piece);
        }

        let (tile_size, speed) = (self.look.tile_size, self.speed);
        let ways = falls.ways.into_iter().filter_map(|(cell, way)| Some((self.node(cell)?, way)));
        let mut under_way: Vec<(Gd<Piece>, Way)> = ways.collect();
        let mut pose = move |time: f32| {
            under_way.retain_mut(|(node, way)| {
                let is_moving =
                    node.is_instance_valid() && !way.pose(node, time * time * ticks, tile_size);
                if !is_moving && node.is_instance_valid() {
                    node.land(speed);
                }
                is_moving
            });
        };
        pose(0.0);
        let step =
            Callable::from_fn("fall", move |arguments| pose(arguments[0].try_to().unwrap_or(1.0)));
        let mut tween = self.world.create_tween().set_speed_scale(speed);
        tween.tween_method(&step, &0.0.to_variant(), &1.0.to_variant(), seconds);
        self.falling.hold(tween);
    }
}
