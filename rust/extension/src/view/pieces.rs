//! Which node shows which piece, from the pool and back.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{self, Area, Elements, Kind, Position, Swap, Token};

use super::{View, layout};
use crate::art::{Depth, Patch, Picture};
use crate::glue::nodes::living;
use crate::piece::pool::{self, PiecePool};
use crate::piece::{Piece, Tempo, animate};
use crate::skin::{Tile, Timing};

/// How much later a piece scales in for each row and column from the top left.
const RIPPLE_SECONDS: f64 = 0.02;

/// What the pieces' nodes show of a position: pieces, and blocks that fall.
pub fn loose(position: &Position, elements: &Elements) -> Vec<(Cell, Token)> {
    let tokens = position.board.iter().map(|(cell, &token)| (cell, token));
    tokens.filter(|&(_, token)| elements.is_loose(token)).collect()
}

/// How long `pieces` take to scale in.
pub fn ripple_seconds(pieces: &[(Cell, Token)], timing: Timing) -> f64 {
    timing.appear + pieces.iter().map(|&(cell, _)| ripple_delay(cell)).fold(0.0, f64::max)
}

fn ripple_delay(cell: Cell) -> f64 {
    RIPPLE_SECONDS * f64::from(cell.row + cell.column)
}

pub(super) struct Shown {
    pub token: Token,
    pub node: Gd<Piece>,
    serial: u64,
}

/// One piece in one cell. Nodes are used again, so they do not tell pieces apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grip {
    pub cell: Cell,
    pub serial: u64,
}

impl Shown {
    pub fn color(&self) -> Option<swap::Color> {
        self.token.piece()?.color()
    }
}

impl View {
    pub fn piece_at(&self, cell: Cell) -> Option<Gd<Piece>> {
        living(&self.pieces.get(&cell)?.node)
    }

    /// The piece that is in `cell` or on its way there.
    pub fn grip(&self, cell: Cell) -> Option<Grip> {
        self.pieces.get(&cell).map(|shown| Grip { cell, serial: shown.serial })
    }

    pub fn is_special(&self, cell: Cell) -> bool {
        self.pieces.get(&cell).is_some_and(|shown| shown.token.is_special())
    }

    /// The cell of the piece that is drawn nearest to `point`, which is in cells.
    pub fn nearest_piece(&self, point: Vector2) -> Option<Cell> {
        let point = point * self.look.tile_size;
        let distance =
            |cell| Some((self.piece_at(cell)?.get_position().distance_to(point) as u32, cell));
        self.pieces.keys().copied().filter_map(distance).min().map(|(_, cell)| cell)
    }

    /// Whether every piece is bound for the cell where `position` has it.
    pub fn is_bound_for(&self, position: &Position) -> bool {
        let is_bound = |(cell, token)| self.pieces.get(&cell).is_some_and(|it| it.token == token);
        loose(position, self.art.elements()).into_iter().all(is_bound)
    }

    /// Plays what each piece is doing at `speed`.
    pub fn hurry(&mut self, speed: f32) {
        let nodes = self.pieces.values_mut().map(|shown| &mut shown.node);
        nodes.filter(|node| node.is_instance_valid()).for_each(|node| animate::hurry(node, speed));
    }

    /// Scales pieces in from the top left, in place of what their cells hold.
    pub fn ripple_in(&mut self, pieces: &[(Cell, Token)]) {
        for &(cell, piece) in pieces {
            animate::appear(&mut self.put(cell, piece), ripple_delay(cell), self.tempo);
        }
    }

    /// Shows pieces that have just been made, in place of what their cells hold.
    pub fn create(&mut self, cell: Cell, piece: Token) {
        animate::pop(&mut self.put(cell, piece), self.tempo);
        self.halo(cell, self.look.tint(piece.piece().and_then(swap::Piece::color)));
    }

    /// Shows a piece that has taken another's place, an empty cell or a hole.
    pub fn replace(&mut self, cell: Cell, piece: Token) {
        if piece == Token::Hole {
            self.frame.change(|shape| shape[cell] = piece);
        }
        if matches!(piece, Token::Empty | Token::Hole) {
            return self.clear(&[cell]);
        }
        self.attach(cell, &[]);
        self.create(cell, piece);
    }

    pub fn swap(&mut self, Swap { from, to }: Swap) {
        self.exchange(from, to);
        for cell in [to, from] {
            if let Some(mut node) = self.node(cell) {
                animate::slide(&mut node, self.center(cell), self.tempo);
            }
        }
        self.bring_to_front(to);
    }

    /// Notes that two pieces have traded cells, and leaves their nodes where they are.
    pub fn exchange(&mut self, from: Cell, to: Cell) {
        for (shown, cell) in [(self.pieces.remove(&from), to), (self.pieces.remove(&to), from)] {
            self.pieces.extend(shown.map(|shown| (cell, shown)));
        }
    }

    /// Has `patches`, which are placed for `cell`, move with its piece from now on.
    pub(super) fn attach(&mut self, cell: Cell, patches: &[Patch]) {
        let Some(mut node) = self.node(cell).filter(Gd::is_instance_valid) else { return };
        let from_middle = |it: &Patch| Patch { center: it.center - layout::center(cell), ..*it };
        animate::carry(
            &mut node,
            patches.iter().map(|patch| self.add_sprite(from_middle(patch))).collect(),
        );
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

    /// Fades pieces out. They stay until it is set aside.
    pub fn clear(&mut self, cells: &[Cell]) {
        self.vanish(cells);
        for &cell in cells {
            if let Some(shown) = self.let_go(cell) {
                self.burst(cell, self.look.tint(shown.color()), cells.len());
            }
        }
    }

    /// Fades pieces out, and leaves them in their cells.
    pub fn vanish(&mut self, cells: &[Cell]) {
        let mut nodes = Vec::new();
        for &cell in cells {
            let Some(mut node) = self.node(cell) else { continue };
            node.set_position(self.center(cell));
            // Each change of opacity from one node to the next costs a draw call.
            node.move_to_front();
            nodes.push(node);
        }
        animate::vanish(nodes, &self.piece_layer, self.tempo);
    }

    /// Drops one `among` several blocks out of the board. It stays until it is set aside.
    pub(super) fn collect(&mut self, cell: Cell, among: usize) {
        let below = self.center(cell) + Vector2::DOWN * self.look.tile_size;
        if let Some(mut node) = self.node(cell) {
            node.set_position(self.center(cell));
            node.move_to_front();
            animate::leave(&mut node, below, self.tempo);
        }
        self.let_go(cell);
        self.burst(cell, Color::GOLD, among);
    }

    /// Takes the piece out of `cell`. Its node stays until it is set aside.
    pub(super) fn let_go(&mut self, cell: Cell) -> Option<Shown> {
        self.piece_at(cell).iter_mut().for_each(|node| animate::carry(node, Vec::new()));
        let shown = self.pieces.remove(&cell)?;
        self.leaving.push((cell, shown.node.clone()));
        Some(shown)
    }

    /// Hides the pieces that have left `cells`, for the fall to come to use again. By way of the
    /// pool they would enter the tree twice, which for a whole board is half a frame.
    pub fn set_aside(&mut self, cells: Area) {
        let left = self.leaving.extract_if(.., |(cell, _)| cells.overlaps(Area::at(*cell)));
        pool::reset(left.map(|(_, node)| node).collect(), |piece| self.aside.push(piece));
    }

    /// Gives the pieces that are set aside back to the pool.
    pub fn sweep(&mut self) {
        let leaving = std::mem::take(&mut self.aside);
        if self.pool.is_instance_valid() {
            PiecePool::take_back(self.pool.clone(), leaving);
        } else {
            leaving.into_iter().filter(Gd::is_instance_valid).for_each(Gd::free);
        }
    }

    pub(super) fn bring_to_front(&mut self, cell: Cell) {
        if let Some(mut node) = self.node(cell) {
            node.move_to_front();
        }
    }

    /// The node of the piece in `cell`, made anew if a script has freed it.
    pub fn node(&mut self, cell: Cell) -> Option<Gd<Piece>> {
        let piece = self.pieces.get(&cell)?.token;
        Some(self.piece_at(cell).unwrap_or_else(|| self.put(cell, piece)))
    }

    pub(super) fn put(&mut self, cell: Cell, token: Token) -> Gd<Piece> {
        let patches = self.art.cell(cell, token, &[]);
        let body = patches.first().copied().unwrap_or(Patch::new(Tile::PLATE, cell, Depth::Piece));
        let is_tile = matches!(body.picture, Picture::Tile(_));
        let layer = if is_tile { self.piece_layer.clone() } else { self.over.get(body.layer()) };
        let is_elsewhere = |node: &Gd<Piece>| node.get_parent() != Some(layer.clone().upcast());
        // Its riders are its own, and not a mark's, which stay.
        let has_riders =
            |it: Token| matches!(it, Token::Block(_)) || matches!(it.kind(), Some(Kind::Own(_)));
        let is_unusual =
            has_riders(token) || self.pieces.get(&cell).is_some_and(|it| has_riders(it.token));
        if let Some(mut old) = self.piece_at(cell).filter(|it| is_unusual && is_elsewhere(it)) {
            old.hide();
            self.let_go(cell);
        }
        let mut node = self.piece_at(cell).unwrap_or_else(|| self.borrow_piece(layer));
        node.set_position(self.center(cell));
        animate::dress(&mut node, token, body.picture, &self.art);
        self.pieces_put += 1;
        self.pieces.insert(cell, Shown { token, node: node.clone(), serial: self.pieces_put });
        if is_unusual && node.is_instance_valid() {
            self.attach(cell, patches.get(1..).unwrap_or_default());
        }
        node
    }

    fn borrow_piece(&mut self, mut parent: Gd<Node2D>) -> Gd<Piece> {
        let layer = Some(parent.clone().upcast());
        let is_at_hand = |node: &Gd<Piece>| pool::is_usable(node) && node.get_parent() == layer;
        if let Some(index) = self.aside.iter().rposition(is_at_hand) {
            let mut node = self.aside.remove(index);
            node.move_to_front();
            node.show();
            return node;
        }
        let node = if self.pool.is_instance_valid() {
            PiecePool::get_piece(self.pool.clone())
        } else {
            Piece::new_alloc()
        };
        parent.add_child(&node);
        node
    }
}
