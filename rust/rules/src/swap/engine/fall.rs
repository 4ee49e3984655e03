//! Fall: gravity, slides around blockers, and new pieces entering.

use super::{Turn, apart};
use crate::bits::{Cells, Word};
use crate::swap::{Event, Sink, Token};

/// The pieces that slide diagonally down in one tick.
#[derive(Clone, Copy, Default)]
struct Slides<W: Word> {
    right: Cells<W>,
    left: Cells<W>,
}

impl<W: Word> Slides<W> {
    #[inline]
    fn cells(self) -> Cells<W> {
        self.right | self.left
    }

    /// Where the sliding pieces among `set` land.
    #[inline]
    fn advance(self, set: Cells<W>) -> Cells<W> {
        (set & self.right).shifted(1, 1) | (set & self.left).shifted(-1, 1)
    }
}

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// Moves everything that can fall one cell at a time, until all is at rest. New pieces are
    /// left blank, unless a drop or a spawner decides them. Returns the blanks.
    #[inline(always)]
    pub(super) fn fall(&mut self, must_end: bool) -> Cells<W> {
        let board = &self.state.board;
        let room = self.setup.cells - board.walls;
        let empty = room - board.pieces.occupied();
        // Only what lies above an empty cell has a part in a fall.
        let unusual = board.walls | board.covered | self.setup.detours;
        if !S::IS_QUIET || (unusual.any() && unusual.flooded_down(Cells::ALL).overlaps(empty)) {
            apart!(self => fall_among_elements(must_end));
            self.state.board.blanks(&self.setup.rules)
        } else {
            self.fall_straight(room, empty)
        }
    }

    /// What [`Self::fall_among_elements`] comes to where nothing is in the way. It fills each
    /// column's gaps from the top down, so that the others stay where they are.
    #[inline(always)]
    fn fall_straight(&mut self, room: Cells<W>, empty: Cells<W>) -> Cells<W> {
        let setup = self.setup;
        let steps = || empty.above_each_layer().map(|above| above & room);
        if self.state.board.present & setup.rules.carried != 0 {
            for falling in steps() {
                self.carry(falling, |set| setup.lanes.lower(set, falling));
            }
        }
        let blanks = self.state.board.blanks(&setup.rules);
        // In place: a copy's wide loads would wait for the narrow stores of the round before.
        let pieces = &mut self.state.board.pieces;
        let lowerings = steps().map(|falling| move |set| setup.lanes.lower(set, falling));
        let known = if pieces.are_ordinary() {
            pieces.rearrange_ordinary(lowerings);
            pieces.occupied()
        } else {
            let mut known = pieces.occupied() - blanks;
            for lower in lowerings {
                pieces.rearrange(lower);
                known = lower(known);
            }
            known
        };
        let filled = if setup.level.refill { room } else { pieces.occupied() };
        pieces.put_blanks(filled - pieces.occupied());
        filled - known
    }

    #[inline(always)]
    fn fall_among_elements(&mut self, must_end: bool) {
        let setup = self.setup;
        let walls = self.state.board.walls;
        let (room, stops) = (setup.cells - walls, walls | self.state.board.covered);
        loop {
            let board = &self.state.board;
            let empty = room - board.pieces.occupied();
            if empty.is_empty() {
                return;
            }
            let movable = board.movable() - board.leaving(setup);
            let falling = setup.lanes.upstream(empty, movable) & movable;
            let slides = if stops.any() {
                self.slides(stops, empty, movable - falling)
            } else {
                Slides::default()
            };
            let moving = falling | slides.cells();
            let entering = setup.entries & (empty | moving);
            if (moving | entering).is_empty() {
                return;
            }

            let advance = |set| setup.lanes.advance(set & falling) | slides.advance(set);
            if slides.cells().any() || falling.overlaps(setup.lanes.entrances) {
                self.rearrange(moving, |set| (set - moving) | advance(set));
            } else {
                self.rearrange(moving, |set| setup.lanes.lower(set, moving));
            }
            self.state.board.pieces.put_blanks(entering);
            if entering.overlaps(setup.gates) {
                self.apart(move |turn| turn.admit(entering, must_end));
            }
            let token = |at| self.state.board.token(&setup.rules, at);
            self.sink.report(|| tick(moving, advance, entering, token));
        }
    }

    /// The `resting` pieces that slide into the shadow of `stops`.
    #[inline]
    fn slides(&self, stops: Cells<W>, empty: Cells<W>, resting: Cells<W>) -> Slides<W> {
        let lanes = &self.setup.lanes;
        let shadow = lanes.downstream(stops, empty) & empty;
        if shadow.is_empty() {
            return Slides::default();
        }
        let right = resting & lanes.right_slides & shadow.shifted(-1, -1);
        let unclaimed = shadow - right.shifted(1, 1);
        Slides { right, left: (resting - right) & lanes.left_slides & unclaimed.shifted(1, -1) }
    }
}

fn tick<W: Word>(
    moving: Cells<W>,
    advance: impl Fn(Cells<W>) -> Cells<W>,
    entering: Cells<W>,
    token: impl Fn(Cells<W>) -> Option<Token>,
) -> Event {
    Event::Fell {
        steps: moving.singles().map(|at| (at.cell(), advance(at).cell())).collect(),
        entered: entering.singles().map(|at| (at.cell(), token(at))).collect(),
    }
}
