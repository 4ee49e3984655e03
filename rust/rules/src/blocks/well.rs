use std::fmt;

use super::{Piece, RuleSet, Shape, Spot, Turn, kicks};

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Of(Shape),
    /// Part of a stage from the start.
    Crate,
}

impl Block {
    pub fn letter(self) -> char {
        match self {
            Self::Of(shape) => shape.letter(),
            Self::Crate => '#',
        }
    }
}

pub type Row = [Option<Block>; Well::COLUMNS as usize];

/// The blocks at rest. It prints as its rows from the highest block down, with `.` for a gap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Well([Row; Well::CEILING as usize]);

impl Well {
    pub const COLUMNS: i8 = 10;
    pub const ROWS: i8 = 20;
    /// Pieces enter above the rim, and have room there to turn.
    pub const CEILING: i8 = Self::ROWS + 3;

    pub fn from_fn(block: impl Fn(Spot) -> Option<Block>) -> Self {
        Self(std::array::from_fn(|y| std::array::from_fn(|x| block((x as i8, y as i8)))))
    }

    /// From the floor to the ceiling.
    pub fn rows(&self) -> &[Row] {
        &self.0
    }

    /// The number of rows up to and with the highest block.
    pub fn height(&self) -> usize {
        self.0.iter().rposition(|row| row.iter().any(Option::is_some)).map_or(0, |top| top + 1)
    }

    /// The walls, the floor and the ceiling are not free.
    pub fn is_free(&self, (x, y): Spot) -> bool {
        let cell = || self.0.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?);
        cell() == Some(&None)
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|cell| self.is_free(cell))
    }

    /// `piece` one step on, if there is room.
    pub fn moved(&self, piece: Piece, step: Spot) -> Option<Piece> {
        Some(piece.moved(step)).filter(|&moved| self.fits(moved))
    }

    /// `piece` after a turn, if there is room, and which kick took it there: 0 for none.
    pub fn turned(&self, piece: Piece, turn: Turn, rules: RuleSet) -> Option<(Piece, usize)> {
        let kicks = kicks::of(piece, turn).into_iter().take(rules.kicks()).enumerate();
        kicks.filter_map(|(kick, step)| Some((self.moved(piece.turned(turn), step)?, kick))).next()
    }

    /// Where `piece` comes to rest if it falls straight down.
    pub fn landing(&self, mut piece: Piece) -> Piece {
        while let Some(lower) = self.moved(piece, (0, -1)) {
            piece = lower;
        }
        piece
    }

    /// Adds a piece, which must fit.
    pub fn add(&mut self, piece: Piece) {
        for (x, y) in piece.cells() {
            self.0[y as usize][x as usize] = Some(Block::Of(piece.shape()));
        }
    }

    /// Removes all full rows at once; the rest keep their order. Returns a bit for each row
    /// removed, the floor's lowest.
    pub fn clear_full_rows(&mut self) -> u32 {
        let (mut cleared, mut kept) = (0, 0);
        for (y, row) in std::mem::take(&mut self.0).into_iter().enumerate() {
            if row.iter().all(Option::is_some) {
                cleared |= 1 << y;
            } else {
                self.0[kept] = row;
                kept += 1;
            }
        }
        cleared
    }
}

impl fmt::Display for Well {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |row: &Row| row.iter().map(|cell| cell.map_or('.', Block::letter)).collect();
        let rows: Vec<String> = self.0[..self.height()].iter().rev().map(text).collect();
        f.write_str(&rows.join("\n"))
    }
}
