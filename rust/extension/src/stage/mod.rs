//! The nodes that show a game. The stage knows no rule and no order of events: it does as told.

mod blockers;
mod effects;
mod frame;
mod ground;
mod labels;
mod layout;
mod orbs;
mod spares;
mod travel;

use std::collections::HashMap;

use godot::classes::canvas_item::TextureFilter;
use godot::classes::control::MouseFilter;
use godot::classes::{Control, Label, Sprite2D};
use godot::prelude::*;
use matchthree_rules::swap::{self, Blocker, Level, Swap, Token};
use matchthree_rules::{Cell, Grid};

pub use blockers::SPREAD_SECONDS;
pub use effects::FLIGHT_SECONDS;
pub use layout::Layout;
pub use orbs::{OrbStage, orb_layout, orb_piece, route_seconds};
use spares::Spares;
pub use travel::{CONVEY_SECONDS, Ways};

use crate::piece::{APPEAR_SECONDS, Animate, Piece};
use crate::pool::PiecePool;
use crate::skin::{Look, Tile};
use crate::tweens::TweenSlot;

/// How much later a piece scales in for each row and column from the top left.
const RIPPLE_SECONDS: f64 = 0.02;

/// How long `pieces` take to scale in.
pub fn ripple_seconds(pieces: &[(Cell, swap::Piece)]) -> f64 {
    APPEAR_SECONDS + pieces.iter().map(|&(cell, _)| ripple_delay(cell)).fold(0.0, f64::max)
}

fn ripple_delay(cell: Cell) -> f64 {
    RIPPLE_SECONDS * f64::from(cell.row + cell.column)
}

pub struct Stage {
    pub speed: f32,
    look: Look,
    layout: Layout,
    pool: Gd<PiecePool>,
    /// Scaled so that a cell is one tile of the atlas. Labels lie outside it, to stay sharp.
    world: Gd<Node2D>,
    frame: Gd<Node2D>,
    /// Conveyors and ice.
    under_layer: Gd<Node2D>,
    piece_layer: Gd<Node2D>,
    /// Crates, moss and vines.
    over_layer: Gd<Node2D>,
    /// Portals, spawners and exits.
    mark_layer: Gd<Node2D>,
    selection: Gd<Sprite2D>,
    sprites: Spares<Sprite2D>,
    labels: Spares<Label>,
    pieces: HashMap<Cell, Shown>,
    covers: HashMap<(Blocker, Cell), blockers::Cover>,
    /// Cleared pieces that are still fading.
    leaving: Vec<Gd<Piece>>,
    /// A refused swap or a hint, whose motion may be cut short.
    teased: Option<Swap>,
    traveling: TweenSlot,
}

struct Shown {
    piece: swap::Piece,
    node: Gd<Piece>,
}

impl Stage {
    /// Builds the stage under `board`, with no pieces yet.
    pub fn new(board: Gd<Control>, level: &Level, look: Look, pool: Gd<PiecePool>) -> Self {
        let mut stage = Self::bare(board, level.pieces(), look, pool);
        stage.lay_ground(level.ground());
        stage
    }

    fn bare(mut board: Gd<Control>, shape: &Grid<Token>, look: Look, pool: Gd<PiecePool>) -> Self {
        let mut world = Node2D::new_alloc();
        world.set_texture_filter(TextureFilter::LINEAR_WITH_MIPMAPS);
        let frame = frame::new(shape, &look);
        let [under_layer, piece_layer, over_layer, mark_layer, effect_layer] =
            std::array::from_fn(|_| Node2D::new_alloc());
        // A theme reaches the labels only through controls.
        let mut label_layer = Control::new_alloc();
        label_layer.set_mouse_filter(MouseFilter::IGNORE);
        let mut selection = Sprite2D::new_alloc();
        look.paint(&mut selection, Tile::SELECTION);
        selection.hide();
        let marker = selection.clone().upcast();
        for layer in
            [&frame, &under_layer, &marker, &piece_layer, &over_layer, &mark_layer, &effect_layer]
        {
            world.add_child(layer);
        }

        let mut stage = Self {
            speed: 1.0,
            layout: Layout::new(shape, &look),
            look,
            pool,
            world: world.clone(),
            frame,
            under_layer,
            piece_layer,
            over_layer,
            mark_layer,
            selection,
            sprites: Spares::new(effect_layer.upcast()),
            labels: Spares::new(label_layer.clone().upcast()),
            pieces: HashMap::new(),
            leaving: Vec::new(),
            covers: HashMap::new(),
            teased: None,
            traveling: TweenSlot::default(),
        };
        stage.fit(board.get_size());
        board.add_child(&world);
        board.add_child(&label_layer);
        stage
    }

    /// Whether no script has freed a part of it.
    pub fn is_whole(&self) -> bool {
        [
            &self.world,
            &self.frame,
            &self.under_layer,
            &self.piece_layer,
            &self.over_layer,
            &self.mark_layer,
        ]
        .iter()
        .all(|node| node.is_instance_valid())
            && self.selection.is_instance_valid()
            && self.sprites.is_whole()
            && self.labels.is_whole()
    }

    /// Gives the pieces back and frees the rest.
    pub fn strike(mut self) {
        self.traveling.stop();
        self.leaving.extend(self.pieces.drain().map(|(_, shown)| shown.node));
        self.sweep();
        if self.world.is_instance_valid() {
            self.world.free();
        }
        self.labels.free();
    }

    pub fn fit(&mut self, room: Vector2) {
        self.layout.room = room;
        self.world.set_position(self.layout.origin());
        self.world.set_scale(Vector2::splat(self.layout.cell_size() / self.look.tile_size));
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Gd<Piece>> {
        self.pieces
            .get(&cell)
            .map(|shown| &shown.node)
            .filter(|node| node.is_instance_valid())
            .cloned()
    }

    pub fn select(&mut self, cell: Option<Cell>) {
        self.end_teasing();
        self.selection.set_visible(cell.is_some());
        if let Some(cell) = cell {
            let center = self.center(cell);
            self.selection.set_position(center);
            self.each(&[cell], Animate::pop);
        }
    }

    /// Scales pieces in from the top left, in place of what their cells hold.
    pub fn ripple_in(&mut self, pieces: &[(Cell, swap::Piece)]) {
        for &(cell, piece) in pieces {
            self.put(cell, piece).appear(ripple_delay(cell), self.speed);
        }
    }

    /// Shows pieces that have just been made, in place of what their cells hold.
    pub fn create(&mut self, cell: Cell, piece: swap::Piece) {
        self.put(cell, piece).pop(self.speed);
        self.halo(cell, self.look.tint(piece.color()));
    }

    pub fn swap(&mut self, Swap { from, to }: Swap) {
        self.end_teasing();
        let moved = [(self.pieces.remove(&from), to), (self.pieces.remove(&to), from)];
        for (shown, cell) in moved {
            self.pieces.extend(shown.map(|shown| (cell, shown)));
            if let Some(mut node) = self.node(cell) {
                node.slide(self.center(cell), self.speed);
            }
        }
        self.bring_to_front(to);
    }

    pub fn slide_back(&mut self, swap: Swap) {
        self.end_teasing();
        self.teased = Some(swap);
        for Swap { from, to } in [swap, swap.reversed()] {
            if let Some(mut node) = self.node(from) {
                node.slide_and_return(self.center(to), self.center(from), self.speed);
            }
        }
        self.bring_to_front(swap.from);
    }

    pub fn hint(&mut self, swap: Swap) {
        self.end_teasing();
        self.teased = Some(swap);
        for Swap { from, to } in [swap, swap.reversed()] {
            if let Some(mut node) = self.node(from) {
                node.beckon(self.center(from), self.center(to), self.speed);
            }
        }
    }

    pub fn show_countdowns(&mut self, countdowns: &[(Cell, u8)]) {
        for &(cell, left) in countdowns {
            if let Some(mut node) = self.node(cell) {
                node.show_countdown(left, &self.look);
            }
        }
    }

    /// Starts an animation on the piece in each of `cells`.
    pub fn each(&mut self, cells: &[Cell], animation: fn(&mut Gd<Piece>, f32)) {
        for &cell in cells {
            if let Some(mut node) = self.node(cell) {
                node.set_position(self.center(cell));
                animation(&mut node, self.speed);
            }
        }
    }

    /// Fades pieces out. They stay until [`Self::sweep`].
    pub fn clear(&mut self, cells: &[Cell]) {
        for &cell in cells {
            if let Some(piece) = self.let_go(cell, Animate::vanish) {
                self.burst(cell, self.look.tint(piece.color()), cells.len());
            }
        }
    }

    /// Drops acorns out of the board. They stay until [`Self::sweep`].
    pub fn collect(&mut self, cells: &[Cell]) {
        for &cell in cells {
            let below = self.center(cell) + Vector2::DOWN * self.look.tile_size;
            self.let_go(cell, |node, speed| node.leave(below, speed));
            self.burst(cell, Color::GOLD, cells.len());
        }
    }

    /// Starts the last animation of the piece in `cell`, and returns what it was.
    fn let_go(
        &mut self,
        cell: Cell,
        animation: impl FnOnce(&mut Gd<Piece>, f32),
    ) -> Option<swap::Piece> {
        let mut node = self.node(cell)?;
        node.set_position(self.center(cell));
        animation(&mut node, self.speed);
        self.leaving.push(node);
        self.pieces.remove(&cell).map(|shown| shown.piece)
    }

    pub fn sweep(&mut self) {
        for node in std::mem::take(&mut self.leaving).into_iter().filter(Gd::is_instance_valid) {
            if self.pool.is_instance_valid() {
                PiecePool::return_piece(self.pool.clone(), Some(node));
            } else {
                node.free();
            }
        }
    }

    fn end_teasing(&mut self) {
        if let Some(Swap { from, to }) = self.teased.take() {
            self.each(&[from, to], |node, _| node.rest());
        }
    }

    fn bring_to_front(&mut self, cell: Cell) {
        if let Some(mut node) = self.node(cell) {
            node.move_to_front();
        }
    }

    /// The node of the piece in `cell`, made anew if a script has freed it.
    fn node(&mut self, cell: Cell) -> Option<Gd<Piece>> {
        let piece = self.pieces.get(&cell)?.piece;
        Some(self.piece_at(cell).unwrap_or_else(|| self.put(cell, piece)))
    }

    fn put(&mut self, cell: Cell, piece: swap::Piece) -> Gd<Piece> {
        let mut node = self.piece_at(cell).unwrap_or_else(|| self.borrow_piece());
        node.dress(piece, &self.look);
        node.set_position(self.center(cell));
        self.pieces.insert(cell, Shown { piece, node: node.clone() });
        node
    }

    fn borrow_piece(&mut self) -> Gd<Piece> {
        let node = if self.pool.is_instance_valid() {
            PiecePool::get_piece(self.pool.clone())
        } else {
            Piece::new_alloc()
        };
        self.piece_layer.add_child(&node);
        node
    }

    /// In the units of `world`.
    fn center(&self, cell: Cell) -> Vector2 {
        layout::center(cell) * self.look.tile_size
    }
}
