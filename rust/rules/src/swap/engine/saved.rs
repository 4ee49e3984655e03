//! A game's state as plain data, and the checks on the way back.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::legal::LegalSwaps;
use super::runs::Runs;
use super::{Engine, State, Totals};
use crate::bits::{Cells, Word};
use crate::swap::{Blocker, Kind, Overlays, Status, Tally, Token};
use crate::{Cell, Chance, Grid};

/// No game comes near it, and counting on from it cannot overflow.
const MAX_TOTAL: u64 = 1 << 48;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::swap) struct SavedState {
    board: String,
    ice: Vec<(Cell, u8)>,
    vines: Vec<Cell>,
    countdowns: Vec<(Cell, u8)>,
    /// In hexadecimal, as TOML's integers are signed.
    chance: String,
    status: Status,
    limit_left: u32,
    bonus: u64,
    acorns_entered: usize,
    tally: Tally,
    totals: Totals,
}

impl<W: Word> Engine<W> {
    pub fn save(&self) -> SavedState {
        let State { tally, totals, status, bonus, acorns_entered, limit_left, .. } = self.state;
        let position = self.position();
        let Overlays { ice, vines, countdowns } = position.overlays;
        let (board, chance) = (position.board.to_string(), self.state.chance.to_text());
        SavedState {
            board,
            ice,
            vines,
            countdowns,
            chance,
            status,
            limit_left,
            bonus,
            acorns_entered,
            tally,
            totals,
        }
    }

    /// The error says why this level could never be in that state.
    pub fn load(&mut self, saved: SavedState) -> Result<(), &'static str> {
        let SavedState {
            board,
            ice,
            vines,
            countdowns,
            chance,
            status,
            limit_left,
            bonus,
            acorns_entered,
            tally,
            totals,
        } = saved;
        let tokens = self.read_tokens(&board).ok_or("its board does not have the level's shape")?;
        let overlays = Overlays { ice, vines, countdowns };
        let board = Board::new(&tokens, &overlays);
        if !self.could_hold(&board, &overlays) {
            return Err("its board could not come from the level");
        }
        if [totals.moves, totals.rounds, totals.cleared, totals.shuffles]
            .iter()
            .any(|&total| total > MAX_TOTAL)
        {
            return Err("its totals are too large");
        }
        let chance =
            Chance::from_text(&chance).ok_or("its `chance` is not 32 hexadecimal digits")?;
        let legal = LegalSwaps::find(&board, self.setup.level.propellers);
        if status == Status::Playing && legal.is_empty() {
            return Err("its board allows no swap");
        }
        let legal = if status == Status::Playing { legal } else { LegalSwaps::default() };
        let move_cost = self.state.move_cost;
        self.state = State {
            board,
            chance,
            legal,
            tally,
            totals,
            status,
            bonus,
            acorns_entered,
            limit_left,
            move_cost,
        };
        Ok(())
    }

    fn read_tokens(&self, text: &str) -> Option<Grid<Token>> {
        let shape = &self.setup.level.pieces;
        let mut words = text.split_whitespace();
        let mut tokens = shape.clone();
        for cell in shape.cells() {
            tokens[cell] = Token::parse(words.next()?).filter(|&token| {
                token != Token::Random && (token == Token::Hole) == (shape[cell] == Token::Hole)
            })?;
        }
        words.next().is_none().then_some(tokens)
    }

    fn could_hold(&self, board: &Board<W>, overlays: &Overlays) -> bool {
        let (setup, start) = (&self.setup, &self.setup.start);
        let within = |cells: Cells<W>, allowed: Cells<W>| (cells - allowed).is_empty();
        overlays.ice.iter().all(|&(_, layers)| layers <= Blocker::MAX_LAYERS)
            && overlays.countdowns.iter().all(|&(_, left)| left <= Overlays::MAX_COUNTDOWN)
            && within(board.ice.nonzero(), start.ice.nonzero())
            && within(board.crates.nonzero(), start.crates.nonzero())
            && within(board.vines, start.vines & board.pieces.colored())
            && within(board.moss, (setup.cells - setup.conveyors.cells).only_if(start.moss.any()))
            && within(
                board.countdowns.nonzero(),
                board.pieces.of_kind(Kind::Plain).only_if(setup.has_countdowns),
            )
            && Runs::find(&board.pieces, setup.level.propellers).is_empty()
    }
}
