//! The nodes that show a game. The view knows no rule and no order of events: it does as told.

mod debris;
pub mod drawing;
mod effects;
mod frame;
mod hand;
mod label_pool;
pub mod labels;
mod layers;
pub mod layout;
pub mod mesh;
mod particles;
mod paths;
mod pieces;
mod pointing;
mod slot;
mod still;
mod things;
mod travel;

use std::collections::HashMap;

use godot::classes::canvas_item::TextureFilter;
use godot::classes::{Control, Material, Sprite2D, Tween};
use godot::prelude::*;
use matchthree_rules::swap::{Area, ElementId, Game, Swap, Token};
use matchthree_rules::{Cell, Grid};

use drawing::Drawing;
pub use effects::{FLIGHT_SECONDS, blast_seconds};
pub use frame::cells;
pub use hand::SWING_SECONDS;
use label_pool::LabelPool;
use layers::Layers;
pub use layout::{Layout, middle};
use particles::Particles;
pub use paths::Paths;
use pieces::Shown;
pub use pieces::{Grip, loose, ripple_seconds};
pub use slot::ViewSlot;
pub use still::draw_still;
pub use things::ACT_SECONDS;
pub use travel::CONVEY_SECONDS;

use crate::art::{Art, Patch};
use crate::glue::nodes::{add_internal, living};
use crate::piece::pool::PiecePool;
use crate::piece::{Piece, Tempo};
use crate::skin::{Look, Tile};

pub struct View {
    tempo: Tempo,
    pub look: Look,
    art: Art,
    pub layout: Layout,
    pool: Gd<PiecePool>,
    /// Scaled so that a cell is one tile of the atlas. Labels lie outside it, to stay sharp.
    pub world: Gd<Node2D>,
    frame: Drawing<Grid<Token>>,
    /// What lies under the pieces.
    under: Layers,
    ground: Vec<Patch>,
    exits: Vec<Cell>,
    /// The ground of the cells in `lit`.
    lights: Particles,
    lit: Area,
    selection: Gd<Sprite2D>,
    piece_layer: Gd<Node2D>,
    /// What moves the specials, if this is a board that has any.
    material: Option<Gd<Material>>,
    /// What lies over them, and the blocks that fall and have no tile.
    over: Layers,
    cursor: Gd<Sprite2D>,
    particles: Particles,
    labels: LabelPool,
    pieces: HashMap<Cell, Shown>,
    /// Those that neither are a piece nor ride on one, by their top left cells.
    things: HashMap<(ElementId, Cell), things::Placed>,
    /// Cleared pieces that are still fading.
    leaving: Vec<(Cell, Gd<Piece>)>,
    /// Those that have faded, hidden and as new.
    aside: Vec<Gd<Piece>>,
    pieces_put: u64,
    hinted: Option<Swap>,
    /// The motion of the last praise or notice.
    banner: Option<Gd<Tween>>,
}

impl View {
    /// Builds the view under `board`, with no pieces yet.
    pub fn new(board: Gd<Control>, game: &Game, art: Art, pool: Gd<PiecePool>) -> Self {
        let (mut view, level) = (Self::bare(board, &game.board(), art, pool), game.level());
        view.material = view.look.material();
        (view.ground, view.exits) = (view.art.ground(level.ground()), level.ground().exits.clone());
        if view.is_whole() {
            view.ground.clone().into_iter().for_each(|patch| _ = view.add_sprite(patch));
            view.prepare_letters();
        }
        view
    }

    pub fn bare(
        mut board: Gd<Control>,
        shape: &Grid<Token>,
        art: Art,
        pool: Gd<PiecePool>,
    ) -> Self {
        let (mut world, look) = (Node2D::new_alloc(), art.look.clone());
        world.set_texture_filter(TextureFilter::LINEAR_WITH_MIPMAPS);
        let [selection, cursor] = std::array::from_fn(|_| {
            let mut marker = Sprite2D::new_alloc();
            art.paint(&mut marker, Tile::SELECTION.into());
            marker.hide();
            marker
        });
        let frame = Drawing::new(shape.clone(), move |node, shape| frame::draw(node, shape, &look));

        let mut view = Self {
            tempo: Tempo { speed: 1.0, is_motion_reduced: false, timing: art.look.timing },
            layout: Layout::new(shape, &art.look),
            pool,
            world: world.clone(),
            frame,
            under: Layers::new(),
            ground: Vec::new(),
            exits: Vec::new(),
            lights: Particles::new(&art),
            lit: Area::NONE,
            selection,
            piece_layer: Node2D::new_alloc(),
            material: None,
            over: Layers::new(),
            cursor,
            particles: Particles::new(&art),
            labels: LabelPool::new(),
            pieces: HashMap::new(),
            leaving: Vec::new(),
            aside: Vec::new(),
            things: HashMap::new(),
            pieces_put: 0,
            hinted: None,
            banner: None,
            look: art.look.clone(),
            art,
        };
        world.add_child(&view.frame.node);
        view.layers().into_iter().flatten().for_each(|layer| world.add_child(&layer));
        let room = board.get_size();
        add_internal(&mut board, &world);
        add_internal(&mut board, &view.labels.layer);
        if view.is_whole() {
            view.fit(room);
            view.sharpen_with_window();
        }
        view
    }

    /// Whether no script has freed a part of it.
    fn is_whole(&self) -> bool {
        let has_layers = self.layers().iter().all(Option::is_some);
        has_layers && self.world.is_instance_valid() && self.labels.layer.is_instance_valid()
    }

    /// What lies on the frame, from the bottom up; `None` for what a script has freed.
    fn layers(&self) -> [Option<Gd<Node2D>>; 7] {
        let sprite = |node: &Gd<Sprite2D>| living(node).map(Gd::upcast);
        [
            living(&self.under.root),
            living(&self.lights.canvas),
            sprite(&self.selection),
            living(&self.piece_layer),
            living(&self.over.root),
            sprite(&self.cursor),
            living(&self.particles.canvas),
        ]
    }

    fn take_down(mut self) {
        self.aside.extend(self.leaving.drain(..).map(|(_, node)| node));
        self.aside.extend(self.pieces.drain().map(|(_, shown)| shown.node));
        self.sweep();
        living(&self.world).into_iter().for_each(Gd::free);
        living(&self.labels.layer).into_iter().for_each(Gd::free);
    }

    pub fn fit(&mut self, room: Vector2) {
        self.layout.room = room;
        self.world.set_position(self.layout.origin());
        self.world.set_scale(Vector2::splat(self.layout.cell_size() / self.look.tile_size));
        self.sharpen();
    }

    /// Gives the atlas the pixels that the board now covers on the screen.
    pub fn sharpen(&self) {
        sharpen(&self.world, &self.look);
    }

    /// A stretched window changes the pixels of a cell, and not the board's size.
    fn sharpen_with_window(&self) {
        let (Some(viewport), look) = (self.world.get_viewport(), self.look.clone()) else { return };
        let follow = move |world: Gd<Node2D>| sharpen(&world, &look);
        viewport.signals().size_changed().builder().connect_other_gd(&self.world, follow);
    }

    /// Lets the specials move. A material that counts time keeps the screen redrawing, so a board
    /// at rest has it only if there is a special. A busy one always does, so that the shader is
    /// compiled as the game appears, and not in a cascade.
    pub fn animate_specials(&mut self, is_busy: bool) {
        let is_special = |shown: &Shown| shown.token.is_special();
        let moves =
            !self.tempo.is_motion_reduced && (is_busy || self.pieces.values().any(is_special));
        self.piece_layer.set_material(self.material.as_ref().filter(|_| moves));
    }

    /// In the units of `world`.
    pub fn center(&self, cell: Cell) -> Vector2 {
        layout::center(cell) * self.look.tile_size
    }
}

fn sharpen(world: &Gd<Node2D>, look: &Look) {
    if let Some(viewport) = world.get_viewport() {
        let to_screen = viewport.get_final_transform() * world.get_global_transform_with_canvas();
        look.sharpen(to_screen.a.length().max(to_screen.b.length()) * look.tile_size);
    }
}
