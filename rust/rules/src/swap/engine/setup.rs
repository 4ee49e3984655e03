use super::pieces::Pieces;
use crate::bits::{Cells, Word};
use crate::swap::{Level, Token};

/// A level in the engine's terms: all that stays the same during a game.
#[derive(Debug)]
pub(in crate::swap) struct Setup<W: Word> {
    pub level: Level,
    /// The cells that are part of the board.
    pub(super) cells: Cells<W>,
    /// The holes that pieces pass over.
    pub(super) gaps: Cells<W>,
    /// Where new pieces enter.
    pub(super) entries: Cells<W>,
    pub(super) fixed: Pieces<W>,
    pub(super) random: Cells<W>,
}

impl<W: Word> Setup<W> {
    pub(super) fn new(level: &Level) -> Self {
        let having = |wanted: fn(Token) -> bool| -> Cells<W> {
            level.pieces.iter().filter(|&(_, &token)| wanted(token)).map(|(cell, _)| cell).collect()
        };
        let cells = having(|token| token != Token::Hole);
        let tops = (0..level.pieces.columns())
            .fold(Cells::NONE, |tops, column| tops | (cells & Cells::column(column)).first());
        let above_tops = tops.flooded_up(Cells::ALL);

        let mut fixed = Pieces::default();
        for (cell, piece) in
            level.pieces.iter().filter_map(|(cell, token)| Some((cell, token.piece()?)))
        {
            fixed.put(Cells::at(cell), piece);
        }
        Self {
            level: level.clone(),
            cells,
            gaps: cells.flooded_up(Cells::ALL) - cells - above_tops,
            entries: tops.only_if(level.refill),
            fixed,
            random: having(|token| token == Token::Random),
        }
    }
}
