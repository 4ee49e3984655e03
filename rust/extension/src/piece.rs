use godot::classes::tween::TransitionType;
use godot::prelude::*;
use matchthree_rules::swap::{self, Kind};

use crate::badge::Badge;
use crate::convert;
use crate::skin::Look;
use crate::tweens::{Motion, TweenSlot};

pub const SLIDE_SECONDS: f64 = 0.12;
pub const VANISH_SECONDS: f64 = 0.2;
pub const APPEAR_SECONDS: f64 = 0.3;

/// One piece on a GameBoard. Pieces come from a PiecePool, and the board gives them their
/// pictures and moves them. To add nodes to every piece, inherit `addons/matchthree/piece.tscn`.
#[derive(GodotClass)]
#[class(init, base = Sprite2D)]
pub struct Piece {
    /// 0 to 5 for red, orange, yellow, green, blue and purple; -1 for a piece without color.
    #[var(no_set, get = get_color)]
    color: PhantomVar<i64>,

    /// One of the `KIND_` constants.
    #[var(no_set, get = get_kind)]
    kind: PhantomVar<i64>,

    shown: Option<swap::Piece>,
    badge: Option<Badge>,
    motion: TweenSlot,
}

#[godot_api]
impl Piece {
    /// No special.
    #[constant]
    const KIND_PLAIN: i32 = Kind::Plain as i32;
    /// Clears its row.
    #[constant]
    const KIND_ROW: i32 = Kind::RowClearer as i32;
    /// Clears its column.
    #[constant]
    const KIND_COLUMN: i32 = Kind::ColumnClearer as i32;
    /// Clears the cells at most two steps away.
    #[constant]
    const KIND_BOMB: i32 = Kind::Bomb as i32;
    /// Clears a color, and has none itself.
    #[constant]
    const KIND_RAINBOW: i32 = Kind::Rainbow as i32;
    /// Flies to a cell that serves the goal.
    #[constant]
    const KIND_PROPELLER: i32 = Kind::Propeller as i32;
    /// Never matches, and is collected at an exit. It has no color and is no special.
    #[constant]
    const KIND_ACORN: i32 = Kind::Acorn as i32;

    /// The piece as a level file writes it, such as `R`, `B*` or `@`. Empty if no board shows it.
    #[func]
    fn get_token(&self) -> String {
        self.shown.map(|piece| piece.to_string()).unwrap_or_default()
    }

    /// See `color`.
    #[func]
    fn get_color(&self) -> i64 {
        convert::color(self.shown.and_then(swap::Piece::color))
    }

    /// See `kind`.
    #[func]
    fn get_kind(&self) -> i64 {
        self.shown.map_or(Kind::Plain, swap::Piece::kind) as i64
    }
}

/// What the board and the pool do to a piece. Each animation replaces the one before.
pub trait Animate {
    fn dress(&mut self, piece: swap::Piece, look: &Look);
    fn show_countdown(&mut self, left: u8, look: &Look);
    /// Ends the animation and takes up the resting pose.
    fn rest(&mut self);
    /// Becomes as new.
    fn wipe(&mut self);
    fn animate(&mut self, speed: f32) -> Motion;

    fn slide(&mut self, to: Vector2, speed: f32) {
        self.animate(speed).ease_out("position", to, SLIDE_SECONDS, TransitionType::QUAD);
    }

    fn slide_and_return(&mut self, to: Vector2, home: Vector2, speed: f32) {
        let mut motion = self.animate(speed);
        motion.ease_out("position", to, SLIDE_SECONDS, TransitionType::QUAD);
        motion.then().ease_out("position", home, SLIDE_SECONDS * 1.5, TransitionType::BACK);
    }

    fn appear(&mut self, delay: f64, speed: f32);

    fn vanish(&mut self, speed: f32);

    /// Swells for a moment, to draw the eye.
    fn pop(&mut self, speed: f32) {
        let mut motion = self.animate(speed);
        motion.ease_out("scale", Vector2::splat(1.22), 0.06, TransitionType::QUAD);
        motion.then().ease_out("scale", Vector2::ONE, 0.25, TransitionType::BACK);
    }

    /// Leans toward `toward` twice, to suggest a swap.
    fn beckon(&mut self, home: Vector2, toward: Vector2, speed: f32) {
        let mut motion = self.animate(speed);
        for _ in 0..2 {
            motion.then().ease_out("position", home.lerp(toward, 0.22), 0.2, TransitionType::SINE);
            motion.ease_out("scale", Vector2::splat(1.12), 0.2, TransitionType::SINE);
            motion.then().ease_in("position", home, 0.2, TransitionType::SINE);
            motion.ease_in("scale", Vector2::ONE, 0.2, TransitionType::SINE);
        }
    }

    /// Drops out through the bottom of its cell, to `below`.
    fn leave(&mut self, below: Vector2, speed: f32) {
        let mut motion = self.animate(speed);
        motion.ease_in("position", below, VANISH_SECONDS, TransitionType::BACK);
        motion.ease_in("modulate:a", 0.0, VANISH_SECONDS, TransitionType::CUBIC);
    }

    fn land(&mut self, speed: f32) {
        let mut motion = self.animate(speed);
        motion.ease_out("scale", Vector2::new(1.13, 0.84), 0.05, TransitionType::QUAD);
        motion.then().ease_out("scale", Vector2::ONE, 0.2, TransitionType::BACK);
    }
}

impl Animate for Gd<Piece> {
    fn dress(&mut self, piece: swap::Piece, look: &Look) {
        self.bind_mut().shown = Some(piece);
        look.paint(self, piece.into());
    }

    fn show_countdown(&mut self, left: u8, look: &Look) {
        let known = self.bind_mut().badge.take();
        let mut badge = known.unwrap_or_else(|| {
            let badge = Badge::new(look);
            self.add_child(&badge.dial);
            badge
        });
        badge.show(left);
        self.bind_mut().badge = Some(badge);
    }

    fn rest(&mut self) {
        self.bind_mut().motion.stop();
        self.set_scale(Vector2::ONE);
        self.set_modulate(Color::WHITE);
    }

    fn wipe(&mut self) {
        self.rest();
        self.bind_mut().shown = None;
        let badge = self.bind_mut().badge.take();
        badge.into_iter().for_each(Badge::free);
        self.set_transform(Transform2D::IDENTITY);
        self.set_self_modulate(Color::WHITE);
        self.set_z_index(0);
        self.set_offset(Vector2::ZERO);
        self.set_flip_h(false);
        self.set_flip_v(false);
        self.set_texture(Gd::null_arg());
    }

    fn animate(&mut self, speed: f32) -> Motion {
        self.rest();
        let motion = Motion::new(self, speed);
        self.bind_mut().motion.hold(motion.tween());
        motion
    }

    fn appear(&mut self, delay: f64, speed: f32) {
        let mut motion = self.animate(speed);
        self.set_scale(Vector2::ZERO);
        motion
            .ease_out("scale", Vector2::ONE, APPEAR_SECONDS, TransitionType::BACK)
            .set_delay(delay);
    }

    fn vanish(&mut self, speed: f32) {
        let swollen = self.get_scale();
        let mut motion = self.animate(speed);
        self.set_scale(swollen);
        motion.ease_in("scale", Vector2::ZERO, VANISH_SECONDS, TransitionType::QUAD);
        motion.ease_in("modulate:a", 0.0, VANISH_SECONDS, TransitionType::QUAD);
    }
}
