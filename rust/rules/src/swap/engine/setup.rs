use super::board::Board;
use super::conveyors::Conveyors;
use super::lanes::Lanes;
use crate::bits::{Cells, Word};
use crate::swap::{Ground, Level, Token};

/// A level in the engine's terms: all that stays the same during a game.
#[derive(Debug)]
pub(in crate::swap) struct Setup<W: Word> {
    pub level: Level,
    /// The cells that are part of the board.
    pub(super) cells: Cells<W>,
    pub(super) start: Board<W>,
    pub(super) lanes: Lanes<W>,
    pub(super) conveyors: Conveyors<W>,
    /// Where new pieces enter.
    pub(super) entries: Cells<W>,
    pub(super) acorn_entries: Cells<W>,
    pub(super) exits: Cells<W>,
    /// Whether there is anything but pieces. Most levels can skip those rules.
    pub(super) has_elements: bool,
    pub(super) has_countdowns: bool,
}

impl<W: Word> Setup<W> {
    pub(super) fn new(level: &Level) -> Self {
        let ground = &level.ground;
        let cells =
            level.pieces.cells().filter(|&cell| level.pieces[cell] != Token::Hole).collect();
        let start = Board::new(&level.pieces, &level.overlays);
        let lanes = Lanes::new(cells, ground);
        let spawners: Cells<W> = ground.spawners.iter().map(|spawner| spawner.cell).collect();
        let entries = lanes.tops.only_if(level.refill) | spawners;
        let acorn_entries: Cells<W> = ground.acorn_entries.iter().copied().collect();
        Self {
            level: level.clone(),
            cells,
            start,
            lanes,
            conveyors: Conveyors::new(&ground.conveyors),
            entries,
            acorn_entries: if acorn_entries.any() { acorn_entries } else { entries },
            exits: ground.exits.iter().copied().collect(),
            has_elements: *ground != Ground::default()
                || start != Board { pieces: start.pieces, ..Board::default() },
            has_countdowns: start.countdowns.nonzero().any(),
        }
    }
}
