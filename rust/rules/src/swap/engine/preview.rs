//! What bots may ask of a game.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::board::Board;
use super::legal::LegalSwaps;
use super::setup::Setup;
use super::{Engine, State, Turn, apart};
use crate::Chance;
use crate::bits::{Cells, Word};
use crate::swap::{Color, Effort, Elements, Kind, Preview, Specials, Swap, Target, Way};

const MAX_GOALS: usize = 2 + Color::ALL.len() + Elements::MAX;

impl<W: Word> Engine<W> {
    pub fn each_preview(&self, with_repeats: bool, visit: impl FnMut(Swap, &Preview)) {
        let (mut scratch, state) = (State::blank(), &self.state);
        let mut turn = Turn { setup: &self.setup, state: &mut scratch, sink: &mut () };
        apart!(turn => preview_each(state, with_repeats, visit));
    }

    pub fn cells_left(&self, target: Target) -> Cells<W> {
        let aim = self.setup.aims.iter().find(|aim| aim.goal.target == target);
        aim.map_or(Cells::NONE, |aim| aim.holding(&self.setup, &self.state.board))
    }

    pub fn copy_from(&mut self, other: &Self) {
        if Arc::ptr_eq(&self.setup, &other.setup) {
            self.state.copy_from(&other.state);
        } else {
            *self = other.clone();
        }
    }
}

impl<W: Word> Turn<'_, W, ()> {
    /// Plays the first round of each move of `from`, on a copy in this turn's state.
    #[inline(always)]
    fn preview_each(
        &mut self,
        from: &State<W>,
        with_repeats: bool,
        mut visit: impl FnMut(Swap, &Preview),
    ) {
        let (setup, rules) = (self.setup, &self.setup.rules);
        let specials = from.board.pieces.specials();
        let mut efforts = ArrayVec::<Effort, MAX_GOALS>::new();
        let swaps = if with_repeats { from.legal } else { without_repeats(setup, from) };
        for swapped in swaps.each() {
            let is_pair = (swapped.both() - specials).is_empty() && swapped.from != swapped.to;
            for turned in 0..1 + u8::from(is_pair) {
                let way = if turned > 0 { swapped.reversed() } else { swapped };
                self.state.board.copy_from(&from.board);
                self.state.tally.copy_from(&from.tally);
                // What elements do by chance must not give the game's own chance away.
                if from.board.present & rules.reacting != 0 {
                    (self.state.chance, self.state.palette) = (Chance::new(0), from.palette);
                }
                if W::HAS_EXTRAS {
                    self.state.echoes.clear();
                }
                let spark = self.exchange(way);
                self.clear(1, self.runs(), spark);

                let (board, tally) = (&self.state.board, &self.state.tally);
                let mut urgency = 0.0;
                efforts.clear();
                if board.present != 0 {
                    for aim in &setup.aims {
                        efforts.push(aim.effort(setup, board, tally));
                    }
                    for rule in rules.each(board.present & rules.deadly) {
                        for at in board.cells(rule).singles() {
                            urgency += 1.0 / f32::from(board[rule].layers(rule, at).max(1));
                        }
                    }
                }
                let specials = count_specials(board);
                visit(way.named(), &Preview { tally, specials, urgency, efforts: &efforts });
            }
        }
    }
}

/// About half of all swaps clear three plain pieces and do no more. Their previews are the same.
#[inline(always)]
fn without_repeats<W: Word>(setup: &Setup<W>, state: &State<W>) -> LegalSwaps<W> {
    let (rules, board) = (&setup.rules, &state.board);
    let mut calm = Cells::ALL - board.pieces.specials();
    for rule in rules.each(board.present) {
        let (own, ways) = (board.cells(rule), rule.element.hit_by);
        calm -= own | own.neighbors().only_if(ways.has(Way::Beside));
        calm = calm.only_if(!ways.has(Way::Anywhere));
        if ways.has(Way::Exit) {
            calm -= setup.lanes.downstream(own, setup.cells);
        }
    }
    let mut dull = calm;
    for &color in setup.collected.iter().chain(setup.color_points.iter().map(|it| &it.0)) {
        dull -= board.pieces.of_color(color);
    }
    state.legal.thinned(board, setup, dull, calm)
}

#[inline]
fn count_specials<W: Word>(board: &Board<W>) -> Specials {
    let all = board.pieces.specials();
    if all.is_empty() {
        return Specials::default();
    }
    Specials {
        all: all.len(),
        bombs: board.pieces.of_kind(Kind::Bomb).len(),
        rainbows: board.pieces.of_kind(Kind::Rainbow).len(),
        paired: (all & all.neighbors()).len(),
    }
}
