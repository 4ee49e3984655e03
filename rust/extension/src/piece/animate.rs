//! What the board and the pool do to a piece. Each animation replaces the one before.

use godot::classes::tween::TransitionType;
use godot::classes::{Sprite2D, Tween};
use godot::prelude::*;
use matchthree_rules::swap::Token;

use super::Piece;
use super::riders::Riders;
use crate::art::{Art, Picture};
use crate::glue::tweens::{self, Motion};
use crate::skin::Timing;

/// How things move at this moment.
#[derive(Clone, Copy)]
pub struct Tempo {
    pub speed: f32,
    /// Whether motion is reduced to what the game cannot be followed without.
    pub is_motion_reduced: bool,
    pub timing: Timing,
}

impl Tempo {
    /// Overshoots, unless motion is reduced.
    pub fn spring(self) -> TransitionType {
        if self.is_motion_reduced { TransitionType::QUAD } else { TransitionType::BACK }
    }
}

pub fn dress(piece: &mut Gd<Piece>, token: Token, picture: Picture, art: &Art) {
    piece.bind_mut().shown = Some(token);
    art.paint(piece, picture);
    let has_own_material = piece.get_material().is_some();
    piece.set_use_parent_material(!has_own_material);
    is_scripted(piece, "_dress", &[]);
}

/// Takes these sprites along from now on, and frees those that it had.
pub fn carry(piece: &mut Gd<Piece>, sprites: Vec<Gd<Sprite2D>>) {
    let new = Riders::new(piece.clone().upcast(), sprites);
    let old = std::mem::replace(&mut piece.bind_mut().riders, new);
    old.free();
}

/// Fades what it carries too.
pub fn set_opacity(piece: &mut Gd<Piece>, opacity: f32) {
    piece.set_modulate(Color::WHITE.with_alpha(opacity));
    piece.bind_mut().riders.fade(opacity);
}

/// Ends the animation and takes up the resting pose.
pub fn rest(piece: &mut Gd<Piece>) {
    piece.bind_mut().motion.stop();
    piece.bind_mut().animations += 1;
    piece.set_scale(Vector2::ONE);
    piece.set_rotation(0.0);
    set_opacity(piece, 1.0);
}

/// Rests, to be moved by a tween that it shares, for as long as the function says yes.
pub fn join(piece: &mut Gd<Piece>) -> impl Fn() -> bool + use<> {
    rest(piece);
    let (piece, joined) = (piece.clone(), piece.bind().animations);
    move || piece.is_instance_valid() && piece.bind().animations == joined
}

pub fn hurry(piece: &mut Gd<Piece>, speed: f32) {
    piece.bind_mut().motion.set_speed(speed);
}

/// Becomes as new.
pub fn wipe(piece: &mut Gd<Piece>) {
    rest(piece);
    piece.bind_mut().shown = None;
    carry(piece, Vec::new());
    piece.set_transform(Transform2D::IDENTITY);
    piece.set_self_modulate(Color::WHITE);
    piece.set_z_index(0);
    piece.set_offset(Vector2::ZERO);
    piece.set_flip_h(false);
    piece.set_flip_v(false);
    piece.set_texture(Gd::null_arg());
}

pub fn motion(piece: &mut Gd<Piece>, tempo: Tempo) -> Motion {
    let tween = begin(piece, tempo);
    Motion::after(piece, tween)
}

pub fn appear(piece: &mut Gd<Piece>, delay: f64, tempo: Tempo) {
    let (mut tween, seconds) = (begin(piece, tempo), tempo.timing.appear);
    tween.tween_interval(delay);
    if let Some(mut motion) = unless_scripted(piece, "_appear", tween, vslice![seconds]) {
        piece.set_scale(Vector2::ZERO);
        motion.ease_out("scale", Vector2::ONE, seconds, tempo.spring());
    }
}

pub fn slide(piece: &mut Gd<Piece>, to: Vector2, tempo: Tempo) {
    let (tween, seconds) = (begin(piece, tempo), tempo.timing.swap);
    if let Some(mut motion) = unless_scripted(piece, "_slide", tween, vslice![to, seconds]) {
        motion.ease_out("position", to, seconds, TransitionType::QUAD);
    }
}

/// Swells for a moment, to draw the eye.
pub fn pop(piece: &mut Gd<Piece>, tempo: Tempo) {
    if let Some(mut motion) = flourish(piece, "_highlight", tempo) {
        motion.ease_out("scale", Vector2::splat(1.22), 0.06, TransitionType::QUAD);
        motion.then().ease_out("scale", Vector2::ONE, 0.25, TransitionType::BACK);
    }
}

pub fn land(piece: &mut Gd<Piece>, tempo: Tempo) {
    if let Some(mut motion) = flourish(piece, "_land", tempo) {
        motion.ease_out("scale", Vector2::new(1.16, 0.8), 0.05, TransitionType::QUAD);
        motion.then().ease_out("scale", Vector2::ONE, 0.2, TransitionType::BACK);
    }
}

pub fn slide_and_return(piece: &mut Gd<Piece>, home: Vector2, to: Vector2, tempo: Tempo) {
    let mut motion = motion(piece, tempo);
    motion.ease_out("position", to, tempo.timing.swap, TransitionType::QUAD);
    motion.then().ease_out("position", home, tempo.timing.swap * 1.5, tempo.spring());
}

/// Leans toward `toward` twice, or only brightens, to suggest a swap.
pub fn beckon(piece: &mut Gd<Piece>, home: Vector2, toward: Vector2, tempo: Tempo) {
    let (mut motion, curve) = (motion(piece, tempo), TransitionType::SINE);
    if tempo.is_motion_reduced {
        motion.ease_out("modulate", Color::from_rgb(1.6, 1.6, 1.6), 0.4, curve);
        motion.then().ease_in("modulate", Color::WHITE, 0.4, curve);
        return;
    }
    for _ in 0..2 {
        motion.then().ease_out("position", home.lerp(toward, 0.22), 0.2, curve);
        motion.ease_out("scale", Vector2::splat(1.12), 0.2, curve);
        motion.then().ease_in("position", home, 0.2, curve);
        motion.ease_in("scale", Vector2::ONE, 0.2, curve);
    }
}

/// Drops out through the bottom of its cell, to `below`.
pub fn leave(piece: &mut Gd<Piece>, below: Vector2, tempo: Tempo) {
    let mut motion = motion(piece, tempo);
    motion.ease_in("position", below, tempo.timing.clear, tempo.spring());
    motion.ease_in("modulate:a", 0.0, tempo.timing.clear, TransitionType::CUBIC);
}

/// Shrinks and fades pieces. Those without a script for it share one tween, which belongs to
/// `layer`: a tween for each would cost a whole board a tenth of a frame.
pub fn vanish(pieces: Vec<Gd<Piece>>, layer: &Gd<Node2D>, tempo: Tempo) {
    let (seconds, mut swollen) = (tempo.timing.clear, Vec::new());
    for mut piece in pieces.into_iter().filter(Gd::is_instance_valid) {
        let scale = piece.get_scale();
        if piece.has_method("_vanish") {
            let tween = begin(&mut piece, tempo);
            unless_scripted(&mut piece, "_vanish", tween, vslice![seconds]);
        } else {
            swollen.push((piece.clone(), scale, join(&mut piece)));
            piece.set_scale(scale);
        }
    }
    let mut tween = tweens::count(layer, 1.0, seconds, move |time| {
        let left = 1.0 - time * time;
        for (piece, scale, _) in swollen.iter_mut().filter(|(.., is_joined)| is_joined()) {
            piece.set_scale(*scale * left);
            piece.set_modulate(Color::WHITE.with_alpha(left));
        }
    });
    tween.set_speed_scale(tempo.speed);
}

/// The tween of a new animation.
fn begin(piece: &mut Gd<Piece>, tempo: Tempo) -> Gd<Tween> {
    rest(piece);
    let tween = piece.create_tween().set_speed_scale(tempo.speed);
    piece.bind_mut().motion.hold(tween.clone());
    tween
}

/// Begins an animation that reduced motion does without.
fn flourish(piece: &mut Gd<Piece>, method: &str, tempo: Tempo) -> Option<Motion> {
    if tempo.is_motion_reduced {
        rest(piece);
        return None;
    }
    let tween = begin(piece, tempo);
    unless_scripted(piece, method, tween, &[])
}

/// Hands `tween` to the piece's script if that has `method`, and else back to the caller.
fn unless_scripted(
    piece: &mut Gd<Piece>,
    method: &str,
    mut tween: Gd<Tween>,
    others: &[Variant],
) -> Option<Motion> {
    if !is_scripted(piece, method, &[&[tween.to_variant()], others].concat()) {
        return Some(Motion::after(piece, tween));
    }
    // A script may well add nothing, which Godot would report.
    if tween.is_valid() {
        tween.tween_interval(0.0);
    }
    None
}

/// Calls `method` if the piece's script has it, and returns whether it did.
fn is_scripted(piece: &mut Gd<Piece>, method: &str, arguments: &[Variant]) -> bool {
    piece.has_method(method)
        && piece.try_call(method, arguments).map_err(|error| godot_error!("{error}")).is_ok()
}
