use super::codes::Codes;
use super::pieces::Pieces;
use crate::Grid;
use crate::bits::{Cells, Word};
use crate::swap::{Kind, Overlays, Position, Target, Token};

/// All that stands on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Board<W: Word> {
    pub pieces: Pieces<W>,
    pub ice: Codes<W, 2>,
    pub crates: Codes<W, 2>,
    pub moss: Cells<W>,
    pub vines: Cells<W>,
    /// The moves left plus one, so that a countdown at 0 is still there.
    pub countdowns: Codes<W, 7>,
}

impl<W: Word> Board<W> {
    /// Pieces that are to be dealt at random are blank.
    pub fn new(tokens: &Grid<Token>, overlays: &Overlays) -> Self {
        let mut board = Self {
            ice: overlays.ice.iter().copied().collect(),
            vines: overlays.vines.iter().copied().collect(),
            countdowns: overlays
                .countdowns
                .iter()
                .map(|&(cell, left)| (cell, left.saturating_add(1)))
                .collect(),
            ..Self::default()
        };
        for (cell, &token) in tokens.iter() {
            let at = Cells::at(cell);
            match token {
                Token::Hole | Token::Empty => {}
                Token::Random => board.pieces.put_blanks(at),
                Token::Piece(piece) => board.pieces.put(at, piece),
                Token::Crate(layers) => board.crates.fill(at, layers.into()),
                Token::Moss => board.moss |= at,
            }
        }
        board
    }

    /// `shape` tells holes from empty cells.
    pub fn position(&self, shape: &Grid<Token>) -> Position {
        let board = Grid::from_fn(shape.columns(), shape.rows(), |cell| {
            let at = Cells::at(cell);
            match (self.pieces.get(at), self.crates.get(at)) {
                (Some(piece), _) => Token::Piece(piece),
                (None, layers @ 1..) => Token::Crate(layers as u8),
                _ if self.moss.overlaps(at) => Token::Moss,
                _ if shape[cell] == Token::Hole => Token::Hole,
                _ => Token::Empty,
            }
        });
        let vines = shape.cells().filter(|&cell| self.vines.overlaps(Cells::at(cell))).collect();
        let overlays = Overlays {
            ice: self.ice.list(self.ice.nonzero()),
            vines,
            countdowns: self.list_countdowns(),
        };
        Position { board, overlays }
    }

    pub fn list_countdowns(&self) -> Vec<(crate::Cell, u8)> {
        let stored = self.countdowns.list(self.countdowns.nonzero());
        stored.into_iter().map(|(cell, code)| (cell, code - 1)).collect()
    }

    /// The cells that crates and moss fill.
    #[inline(always)]
    pub fn walls(&self) -> Cells<W> {
        self.crates.nonzero() | self.moss
    }

    #[inline(always)]
    pub fn acorns(&self) -> Cells<W> {
        self.pieces.of_kind(Kind::Acorn)
    }

    /// The pieces that no vine holds.
    #[inline(always)]
    pub fn movable(&self) -> Cells<W> {
        self.pieces.occupied() - self.vines
    }

    /// The plain pieces that no vine holds.
    #[inline(always)]
    pub fn loose_plain(&self) -> Cells<W> {
        self.pieces.of_kind(Kind::Plain) - self.vines
    }

    /// The cells that hold something for `target`. None holds score.
    pub fn holding(&self, target: Target) -> Cells<W> {
        match target {
            Target::Score => Cells::NONE,
            Target::Collect(color) => self.pieces.of_color(color),
            Target::Ice => self.ice.nonzero(),
            Target::Crates => self.crates.nonzero(),
            Target::Moss => self.moss,
            Target::Acorns => self.acorns(),
            Target::Specials => self.pieces.specials(),
        }
    }

    /// The cells where a hit does something.
    pub fn vulnerable(&self) -> Cells<W> {
        (self.pieces.occupied() - self.acorns()) | self.walls()
    }
}
