//! The nodes that show a game. The stage knows no rule and no order of events: it does as told.

mod blockers;
mod effects;
mod frame;
mod ground;
mod labels;
mod layout;
mod orbs;
mod particles;
mod pointing;
mod spares;
mod still;
mod travel;

use std::collections::{HashMap, HashSet};

use godot::classes::canvas_item::TextureFilter;
use godot::classes::{Control, Material, Sprite2D};
use godot::prelude::*;
use matchthree_rules::swap::{self, Blocker, Kind, Level, Swap, Token};
use matchthree_rules::{Cell, Grid};

pub use blockers::SPREAD_SECONDS;
pub use effects::{FLIGHT_SECONDS, blast_seconds};
pub use layout::{Layout, middle};
pub use orbs::{OrbStage, orb_layout, orb_piece, route_seconds};
use particles::Particles;
use spares::Spares;
pub use still::draw_still;
pub use travel::{CONVEY_SECONDS, Ways};

use crate::convert::add_internal;
use crate::piece::{Animate, Piece, Tempo};
use crate::pool::PiecePool;
use crate::skin::{Look, Tile, Timing};
use crate::tweens::TweenSlot;

/// How much later a piece scales in for each row and column from the top left.
const RIPPLE_SECONDS: f64 = 0.02;

/// How long `pieces` take to scale in.
pub fn ripple_seconds(pieces: &[(Cell, swap::Piece)], timing: Timing) -> f64 {
    timing.appear + pieces.iter().map(|&(cell, _)| ripple_delay(cell)).fold(0.0, f64::max)
}

fn ripple_delay(cell: Cell) -> f64 {
    RIPPLE_SECONDS * f64::from(cell.row + cell.column)
}

pub struct Stage {
    pub tempo: Tempo,
    look: Look,
    layout: Layout,
    pool: Gd<PiecePool>,
    /// Scaled so that a cell is one tile of the atlas. Labels lie outside it, to stay sharp.
    world: Gd<Node2D>,
    /// Conveyors and ice.
    under_layer: Gd<Node2D>,
    belts: Vec<ground::Fixture>,
    /// The ground of the cells in `lit`.
    lights: Particles,
    lit: HashSet<Cell>,
    selection: Gd<Sprite2D>,
    piece_layer: Gd<Node2D>,
    /// What moves the specials, if this is a board that has any.
    material: Option<Gd<Material>>,
    /// Crates, moss and vines.
    over_layer: Gd<Node2D>,
    /// Portals, spawners and exits.
    mark_layer: Gd<Node2D>,
    cursor: Gd<Sprite2D>,
    particles: Particles,
    labels: Spares,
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
        stage.material = stage.look.material();
        stage.lay_ground(level.ground());
        stage
    }

    fn bare(mut board: Gd<Control>, shape: &Grid<Token>, look: Look, pool: Gd<PiecePool>) -> Self {
        let mut world = Node2D::new_alloc();
        world.set_texture_filter(TextureFilter::LINEAR_WITH_MIPMAPS);
        let [under_layer, piece_layer, over_layer, mark_layer] =
            std::array::from_fn(|_| Node2D::new_alloc());
        let [selection, cursor] = std::array::from_fn(|_| {
            let mut marker = Sprite2D::new_alloc();
            look.paint(&mut marker, Tile::SELECTION);
            marker.hide();
            marker
        });
        world.add_child(&frame::new(shape, &look));

        let mut stage = Self {
            tempo: Tempo { speed: 1.0, is_calm: false, timing: look.timing },
            layout: Layout::new(shape, &look),
            pool,
            world: world.clone(),
            under_layer,
            belts: Vec::new(),
            lights: Particles::new(&look),
            lit: HashSet::new(),
            selection,
            piece_layer,
            material: None,
            over_layer,
            mark_layer,
            cursor,
            particles: Particles::new(&look),
            labels: Spares::new(),
            pieces: HashMap::new(),
            leaving: Vec::new(),
            covers: HashMap::new(),
            teased: None,
            traveling: TweenSlot::default(),
            look,
        };
        stage.layers().into_iter().flatten().for_each(|layer| world.add_child(&layer));
        let room = board.get_size();
        add_internal(&mut board, &world);
        add_internal(&mut board, &stage.labels.layer);
        if stage.is_whole() {
            stage.fit(room);
        }
        stage
    }

    /// What lies on the frame, from the bottom up; `None` for what a script has freed.
    fn layers(&self) -> [Option<Gd<Node2D>>; 8] {
        let layer = |node: &Gd<Node2D>| node.is_instance_valid().then(|| node.clone());
        let sprite = |node: &Gd<Sprite2D>| node.is_instance_valid().then(|| node.clone().upcast());
        [
            layer(&self.under_layer),
            layer(&self.lights.canvas),
            sprite(&self.selection),
            layer(&self.piece_layer),
            layer(&self.over_layer),
            layer(&self.mark_layer),
            sprite(&self.cursor),
            layer(&self.particles.canvas),
        ]
    }

    /// Whether no script has freed a part of it.
    pub fn is_whole(&self) -> bool {
        self.world.is_instance_valid()
            && self.labels.layer.is_instance_valid()
            && self.layers().iter().all(Option::is_some)
    }

    /// Gives the pieces back and frees the rest.
    pub fn strike(mut self) {
        self.traveling.stop();
        self.leaving.extend(self.pieces.drain().map(|(_, shown)| shown.node));
        self.sweep();
        if self.world.is_instance_valid() {
            self.world.free();
        }
        if self.labels.layer.is_instance_valid() {
            self.labels.layer.free();
        }
    }

    pub fn fit(&mut self, room: Vector2) {
        self.layout.room = room;
        self.world.set_position(self.layout.origin());
        self.world.set_scale(Vector2::splat(self.layout.cell_size() / self.look.tile_size));
        self.sharpen();
    }

    /// Gives the atlas the pixels that the board now covers on the screen.
    pub fn sharpen(&self) {
        if let Some(viewport) = self.world.get_viewport() {
            let to_screen =
                viewport.get_final_transform() * self.world.get_global_transform_with_canvas();
            self.look.sharpen(to_screen.a.length().max(to_screen.b.length()) * self.look.tile_size);
        }
    }

    /// Lets the specials move. A material that counts time keeps the screen redrawing, so a board
    /// at rest has it only if there is a special. A busy one always does, so that the shader is
    /// compiled as the game appears, and not in a cascade.
    pub fn enliven(&mut self, is_busy: bool) {
        let is_special = |shown: &Shown| !matches!(shown.piece.kind(), Kind::Plain | Kind::Acorn);
        let moves = !self.tempo.is_calm && (is_busy || self.pieces.values().any(is_special));
        self.piece_layer.set_material(self.material.as_ref().filter(|_| moves));
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Gd<Piece>> {
        self.pieces
            .get(&cell)
            .map(|shown| &shown.node)
            .filter(|node| node.is_instance_valid())
            .cloned()
    }

    /// Scales pieces in from the top left, in place of what their cells hold.
    pub fn ripple_in(&mut self, pieces: &[(Cell, swap::Piece)]) {
        for &(cell, piece) in pieces {
            self.put(cell, piece).appear(ripple_delay(cell), self.tempo);
        }
    }

    /// Shows pieces that have just been made, in place of what their cells hold.
    pub fn create(&mut self, cell: Cell, piece: swap::Piece) {
        self.put(cell, piece).pop(self.tempo);
        self.halo(cell, self.look.tint(piece.color()));
    }

    /// Shows a piece that has taken another's place.
    pub fn replace(&mut self, cell: Cell, piece: swap::Piece) {
        self.piece_at(cell).iter_mut().for_each(Animate::drop_countdown);
        self.create(cell, piece);
    }

    pub fn swap(&mut self, Swap { from, to }: Swap) {
        self.end_teasing();
        let moved = [(self.pieces.remove(&from), to), (self.pieces.remove(&to), from)];
        for (shown, cell) in moved {
            self.pieces.extend(shown.map(|shown| (cell, shown)));
            if let Some(mut node) = self.node(cell) {
                node.slide(self.center(cell), self.tempo);
            }
        }
        self.bring_to_front(to);
    }

    pub fn show_countdowns(&mut self, countdowns: &[(Cell, u8)]) {
        for &(cell, left) in countdowns {
            if let Some(mut node) = self.node(cell) {
                node.show_countdown(left, &self.look);
            }
        }
    }

    /// Starts an animation on the piece in each of `cells`.
    pub fn each(&mut self, cells: &[Cell], animation: fn(&mut Gd<Piece>, Tempo)) {
        for &cell in cells {
            if let Some(mut node) = self.node(cell) {
                node.set_position(self.center(cell));
                animation(&mut node, self.tempo);
            }
        }
    }

    /// Fades pieces out. They stay until [`Self::sweep`].
    pub fn clear(&mut self, cells: &[Cell]) {
        self.dim();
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
            self.let_go(cell, |node, tempo| node.leave(below, tempo));
            self.burst(cell, Color::GOLD, cells.len());
        }
    }

    /// Starts the last animation of the piece in `cell`, and returns what it was.
    fn let_go(
        &mut self,
        cell: Cell,
        animation: impl FnOnce(&mut Gd<Piece>, Tempo),
    ) -> Option<swap::Piece> {
        let mut node = self.node(cell)?;
        node.set_position(self.center(cell));
        animation(&mut node, self.tempo);
        self.leaving.push(node);
        self.pieces.remove(&cell).map(|shown| shown.piece)
    }

    pub fn sweep(&mut self) {
        let leaving = std::mem::take(&mut self.leaving);
        if self.pool.is_instance_valid() {
            PiecePool::take_back(self.pool.clone(), leaving);
        } else {
            leaving.into_iter().filter(Gd::is_instance_valid).for_each(Gd::free);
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
        node.set_position(self.center(cell));
        node.dress(piece, &self.look);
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
