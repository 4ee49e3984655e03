//! Pieces on their way: falling with weight, and riding conveyors.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::Token;

use super::{Paths, View};
use crate::glue::tweens;
use crate::piece::{Piece, Tempo, animate};

pub const CONVEY_SECONDS: f64 = 0.3;

impl View {
    /// Drops the pieces along their paths, with `dealt` as the new ones.
    pub fn fall(&mut self, paths: Paths, dealt: &[(Cell, Token)]) {
        let seconds = paths.fall_seconds(self.tempo.timing.fall);
        self.travel(paths, dealt, seconds, |time| time * time, Vector2::DOWN, animate::land);
    }

    pub fn convey(&mut self, paths: Paths) {
        let ease = |time: f32| time * time * (3.0 - 2.0 * time);
        self.travel(paths, &[], CONVEY_SECONDS, ease, Vector2::ZERO, |node, _| animate::rest(node));
    }

    fn travel(
        &mut self,
        paths: Paths,
        dealt: &[(Cell, Token)],
        seconds: f64,
        ease: fn(f32) -> f32,
        drift: Vector2,
        arrive: fn(&mut Gd<Piece>, Tempo),
    ) {
        let (ticks, paths) = (paths.ticks(), paths.trace());
        let (mut arrivals, mut new) = (Vec::new(), dealt.to_vec());
        for (&cell, path) in &paths {
            let (from, token) = (path.0[0].from, path.0[0].token);
            arrivals.extend(from.and_then(|it| self.pieces.remove(&it)).map(|it| (cell, it)));
            new.extend(token.filter(|it| !it.is_random()).map(|token| (cell, token)));
        }
        self.pieces.extend(arrivals);
        // Those that fade in together are neighbors in the tree, and so share a draw call.
        new.sort_by_key(|(cell, _)| paths.get(cell).map(|path| path.0[0].tick));
        new.into_iter().for_each(|(cell, piece)| _ = self.put(cell, piece));

        let (tile_size, tempo) = (self.look.tile_size, self.tempo);
        let set_off =
            |(cell, path)| self.node(cell).map(|mut node| (animate::join(&mut node), node, path));
        let mut under_way: Vec<_> = paths.into_iter().filter_map(set_off).collect();
        let mut pose = move |time: f32| {
            let now = ease(time) * ticks as f32;
            under_way.retain_mut(|(is_joined, node, path)| {
                if !is_joined() {
                    return false;
                }
                let (place, opacity) = path.pose(now, drift);
                node.set_position(place * tile_size);
                animate::set_opacity(node, opacity);
                if path.is_over(now) {
                    arrive(node, tempo);
                }
                !path.is_over(now)
            });
        };
        pose(0.0);
        tweens::count(&self.world, 1.0, seconds, pose).set_speed_scale(tempo.speed);
    }
}
