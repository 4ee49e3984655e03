//! What bots may ask of a game.

use std::sync::Arc;

use super::board::Board;
use super::setup::Setup;
use super::{Engine, Turn};
use crate::bits::{Cells, Word};
use crate::swap::{Kind, Preview, Specials, Swap, Target};

impl<W: Word> Engine<W> {
    /// `swap` must be legal.
    #[inline(always)]
    pub fn preview(&self, swap: Swap) -> Preview {
        let mut state = self.state.clone();
        let mut turn = Turn { setup: &self.setup, state: &mut state, sink: &mut () };
        let spark = turn.exchange(swap);
        turn.clear(1, turn.runs(), spark);

        let board = &state.board;
        let mut preview =
            Preview { tally: state.tally, specials: specials(board), ..Preview::default() };
        if self.setup.has_elements {
            for acorn in board.acorns().singles() {
                preview.acorns += 1;
                preview.acorn_obstacles += obstacles(&self.setup, board, acorn);
            }
            for at in board.countdowns.nonzero().singles() {
                preview.urgency += 1.0 / (board.countdowns.get(at) - 1).max(1) as f32;
            }
        }
        preview
    }

    #[inline(always)]
    pub fn each_preview(&self, mut visit: impl FnMut(Swap, &Preview)) {
        let specials = self.state.board.pieces.specials();
        for swap in self.state.legal.each() {
            let is_pair = (Cells::at(swap.from) | Cells::at(swap.to)) - specials == Cells::NONE;
            for turned in 0..1 + u8::from(is_pair) {
                let way = if turned > 0 { swap.reversed() } else { swap };
                visit(way, &self.preview(way));
            }
        }
    }

    pub fn cells_left(&self, target: Target) -> Cells<W> {
        self.state.board.holding(target)
    }

    pub fn copy_from(&mut self, other: &Self) {
        if !Arc::ptr_eq(&self.setup, &other.setup) {
            self.setup = Arc::clone(&other.setup);
        }
        self.state.clone_from(&other.state);
    }
}

#[inline(always)]
fn specials<W: Word>(board: &Board<W>) -> Specials {
    let all = board.pieces.specials();
    if all.is_empty() {
        return Specials::default();
    }
    let beside = all.shifted(1, 0) | all.shifted(-1, 0) | all.shifted(0, 1) | all.shifted(0, -1);
    Specials {
        all: all.len(),
        bombs: board.pieces.of_kind(Kind::Bomb).len(),
        rainbows: board.pieces.of_kind(Kind::Rainbow).len(),
        paired: (all & beside).len(),
    }
}

fn obstacles<W: Word>(setup: &Setup<W>, board: &Board<W>, acorn: Cells<W>) -> u32 {
    let lane = setup.lanes.downstream(acorn, setup.cells);
    let exits = lane & setup.exits;
    let way = lane - (setup.lanes.downstream(exits, setup.cells) - exits);
    let detour = if exits.any() { 0 } else { setup.level.pieces.rows().into() };
    (way & board.vulnerable()).len() + detour
}
