//! Ice, crates, moss and vines: one sprite each, which shows its layers.

use godot::classes::Sprite2D;
use godot::classes::tween::TransitionType;
use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{Blocker, Position, Token};

use super::Stage;
use super::ground::Fixture;
use crate::skin::Tile;
use crate::tweens::Motion;

pub const SPREAD_SECONDS: f64 = 0.3;

pub(super) struct Cover {
    layers: u8,
    sprite: Gd<Sprite2D>,
}

/// Each blocker with its cell and its layers.
pub(super) fn covers(Position { board, overlays }: &Position) -> Vec<(Blocker, Cell, u8)> {
    let walls = board.iter().filter_map(|(cell, token)| match *token {
        Token::Crate(layers) => Some((Blocker::Crate, cell, layers)),
        Token::Moss => Some((Blocker::Moss, cell, 1)),
        _ => None,
    });
    let ice = overlays.ice.iter().map(|&(cell, layers)| (Blocker::Ice, cell, layers));
    walls.chain(ice).chain(overlays.vines.iter().map(|&cell| (Blocker::Vine, cell, 1))).collect()
}

impl Stage {
    pub fn cover(&mut self, position: &Position) {
        for (blocker, cell, layers) in covers(position) {
            self.add_cover(blocker, cell, layers);
        }
    }

    /// Knocks a layer off the blocker in each of `cells`.
    pub fn wear(&mut self, blocker: Blocker, cells: &[Cell]) {
        for &cell in cells {
            let Some(Cover { layers, mut sprite }) = self.covers.remove(&(blocker, cell)) else {
                continue;
            };
            self.shatter(cell, Tile::of_blocker(blocker, layers), cells.len());
            if !sprite.is_instance_valid() {
                continue;
            }
            if layers > 1 {
                self.look.paint(&mut sprite, Tile::of_blocker(blocker, layers - 1));
                self.covers.insert((blocker, cell), Cover { layers: layers - 1, sprite });
            } else {
                sprite.free();
            }
        }
    }

    /// Moss creeps over the piece at `to`, which stays until [`Self::sweep`].
    pub fn spread_moss(&mut self, from: Cell, to: Cell) {
        self.vanish(&[to]);
        self.let_go(to);
        let mut sprite = self.add_cover(Blocker::Moss, to, 1);
        sprite.set_position(self.center(from));
        sprite.set_scale(Vector2::splat(0.4));
        let mut motion = Motion::new(&sprite, self.tempo.speed);
        motion.ease_out("position", self.center(to), SPREAD_SECONDS, TransitionType::QUAD);
        motion.ease_out("scale", Vector2::ONE, SPREAD_SECONDS, self.tempo.spring());
    }

    fn add_cover(&mut self, blocker: Blocker, cell: Cell, layers: u8) -> Gd<Sprite2D> {
        let layer = if blocker == Blocker::Ice { &self.under_layer } else { &self.over_layer };
        let sprite = self.fix(layer, Fixture::cover(blocker, cell, layers, &self.belts));
        self.covers.insert((blocker, cell), Cover { layers, sprite: sprite.clone() });
        sprite
    }
}
