//! The view as orb mode uses it: an orb in the hand, and others that swing around it.

mod overlay;
mod route;

use std::f32::consts::{FRAC_PI_2, PI};

use godot::classes::tween::TransitionType;
use godot::classes::{Control, Sprite2D};
use godot::prelude::*;
use matchthree_rules::orbs::{Board, Combo, Orb};
use matchthree_rules::swap::{self, Token};
use matchthree_rules::{Cell, Grid};

use overlay::Overlay;
pub use overlay::route_seconds;

use crate::art::Art;
use crate::piece::Animate;
use crate::piece::pool::PiecePool;
use crate::skin::Look;
use crate::view::{Layout, ModeView, View, labels};

pub const SWING_SECONDS: f64 = 0.14;
const HELD_SCALE: f32 = 1.22;
const GHOST_ALPHA: f32 = 0.28;

pub struct OrbView {
    pub view: View,
    pub overlay: Overlay,
    /// Marks the cell that the held orb would drop into.
    ghost: Gd<Sprite2D>,
}

/// An orb is shown as a plain piece, from a row of the atlas that the look chooses.
pub fn orb_piece(orb: Orb) -> swap::Piece {
    swap::Piece::plain(swap::Color::ALL[orb as usize])
}

pub fn orb_layout(board: &Board, look: &Look) -> Layout {
    Layout::new(&shape(board), look)
}

fn shape(board: &Board) -> Grid<Token> {
    Grid::from_fn(board.columns(), board.rows(), |_| Token::Empty)
}

pub fn pieces(orbs: &[(Cell, Orb)]) -> Vec<(Cell, Token)> {
    orbs.iter().map(|&(cell, orb)| (cell, Token::Piece(orb_piece(orb)))).collect()
}

impl ModeView for OrbView {
    fn view(&mut self) -> &mut View {
        &mut self.view
    }

    fn is_whole(&self) -> bool {
        self.view.is_whole()
            && self.overlay.picture.node.is_instance_valid()
            && self.ghost.is_instance_valid()
    }
}

impl OrbView {
    pub fn new(control: Gd<Control>, board: &Board, look: Look, pool: Gd<PiecePool>) -> Self {
        let mut view = View::bare(control, &shape(board), Art::new(look, Default::default()), pool);
        let mut ghost = Sprite2D::new_alloc();
        ghost.set_modulate(Color::WHITE.with_alpha(GHOST_ALPHA));
        ghost.set_region_enabled(true);
        ghost.hide();
        view.piece_layer.add_child(&ghost);
        let cells = Vector2::new(board.columns().into(), board.rows().into());
        let overlay = Overlay::new(&mut view.world, cells, view.look.tile_size);
        Self { view, overlay, ghost }
    }

    pub fn lift(&mut self, cell: Cell) {
        let Some(mut node) = self.view.node(cell) else { return };
        node.rest();
        node.set_scale(Vector2::splat(HELD_SCALE));
        node.move_to_front();
        self.ghost.set_texture(node.get_texture().as_ref());
        self.ghost.set_region_rect(node.get_region_rect());
        self.ghost.set_position(self.view.center(cell));
        self.ghost.show();
        self.overlay.picture.change(|picture| picture.route.lift(cell));
    }

    /// Puts the orb that is held over `cell` at `point`, which is in cells. It is not eased, so
    /// that it never trails the finger.
    pub fn carry(&mut self, cell: Cell, point: Vector2) {
        if let Some(mut node) = self.view.node(cell) {
            node.set_position(point * self.view.look.tile_size);
        }
    }

    /// Moves the held orb to the middle of its `cell`, where no finger leads it.
    pub fn glide(&mut self, cell: Cell, seconds: f64) {
        if let Some(mut node) = self.view.node(cell) {
            node.animate(self.view.tempo).to("position", self.view.center(cell), seconds);
            node.set_scale(Vector2::splat(HELD_SCALE));
        }
    }

    /// The held orb passes from one cell to the next, whose orb swings back around it.
    pub fn trade(&mut self, from: Cell, to: Cell) {
        self.view.exchange(from, to);
        self.overlay.picture.change(|picture| picture.route.step(to));
        self.ghost.set_position(self.view.center(to));
        let Some(mut node) = self.view.node(from) else { return };
        let (start, end) = (node.get_position(), self.view.center(from));
        let bulge = (end - self.view.center(to)).normalized_or_zero().orthogonal()
            * (0.36 * self.view.look.tile_size);
        node.animate(self.view.tempo).count(1.0, SWING_SECONDS, move |time| {
            let done = (time * FRAC_PI_2).sin();
            let height = if time < 1.0 { (done * PI).sin() } else { 0.0 };
            node.set_position(start.lerp(end, done) + bulge * height);
        });
    }

    /// Settles the held orb into its `cell`.
    pub fn put_down(&mut self, cell: Cell) {
        self.ghost.hide();
        self.overlay.picture.change(|picture| {
            picture.timer = None;
            picture.route.put_down();
        });
        if let Some(mut node) = self.view.node(cell) {
            let mut motion = node.animate(self.view.tempo);
            node.set_scale(Vector2::splat(HELD_SCALE));
            let curve = TransitionType::CUBIC;
            motion.ease_out("position", self.view.center(cell), SWING_SECONDS, curve);
            motion.ease_out("scale", Vector2::ONE, SWING_SECONDS, curve);
        }
    }

    /// Clears a combo and leaves its `number` in its place for `seconds`.
    pub fn clear(&mut self, combo: Combo, number: usize, seconds: f64) {
        let (view, cells) = (&mut self.view, combo.cells.to_vec());
        view.clear(&cells);
        // The middle of a bent combo may lie in another, so the number goes on the nearest orb.
        let centers = || cells.iter().map(|&cell| view.layout.cell_center(cell));
        let middle = centers().sum::<Vector2>() / cells.len() as f32;
        let nearest = centers().min_by_key(|center| center.distance_to(middle) as i32);
        let tint = view.look.tint(orb_piece(combo.orb).color()).lightened(0.45);
        let size = (view.layout.cell_size() * 0.68) as i32;
        let spring = view.tempo.spring();
        view.labels.play(view.tempo.speed, |label, motion| {
            let text = GString::from(&number.to_string());
            labels::write(label, &text, size, tint, nearest.unwrap_or(middle));
            label.set_scale(Vector2::splat(0.3));
            motion.ease_out("scale", Vector2::ONE, 0.22, spring);
            motion.to("modulate:a", 0.0, 0.15).set_delay(seconds);
        });
    }
}
