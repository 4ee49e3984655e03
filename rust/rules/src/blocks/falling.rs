//! The piece in play: its moves, its fall and its lock delay.

use super::{Piece, RuleSet, Shape, Spin, TICKS_PER_SECOND, Turn, Well, kicks};

const LOCK_DELAY: u32 = TICKS_PER_SECOND / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Falling {
    pub(super) piece: Piece,
    rules: RuleSet,
    /// Microseconds toward the next row.
    fallen: u32,
    /// Ticks at rest since the lock delay last began.
    rested: u32,
    resets_left: u8,
    lowest_row: i8,
    /// The kick of its last move, if that was a turn.
    kick: Option<usize>,
}

impl Falling {
    /// A new piece, already a row down if it can be. `None` if it cannot enter.
    pub(super) fn enter(shape: Shape, well: &Well, rules: RuleSet) -> Option<Self> {
        let above = well.moved(Piece::entering(shape), (0, 0))?;
        let piece = well.moved(above, (0, -1)).unwrap_or(above);
        let (resets_left, lowest_row) = (rules.lock_resets(), piece.bottom());
        Some(Self { piece, rules, fallen: 0, rested: 0, resets_left, lowest_row, kick: None })
    }

    /// Moves up to `columns` to the right, or left if negative. Returns whether it moved at all.
    pub(super) fn shift(&mut self, well: &Well, columns: i8) -> bool {
        let step = |&piece: &Piece| well.moved(piece, (columns.signum(), 0));
        let path = std::iter::successors(step(&self.piece), step);
        let Some(end) = path.take(columns.unsigned_abs().into()).last() else { return false };
        self.steer(well, end, None, false);
        true
    }

    pub(super) fn turn(&mut self, well: &Well, turn: Turn) -> bool {
        let Some((turned, kick)) = well.turned(self.piece, turn, self.rules) else { return false };
        let is_lifted = kicks::of(self.piece, turn)[kick].1 > 0;
        // Else kicks could keep a piece in the air, where its lock delay does not run, for good.
        if is_lifted && self.resets_left == 0 {
            return false;
        }
        self.steer(well, turned, Some(kick), is_lifted);
        true
    }

    /// Lets `time` pass at `row_time` a row, both in microseconds. Returns the rows fallen.
    pub(super) fn fall(&mut self, well: &Well, time: u32, row_time: u32) -> u32 {
        let fallen = self.fallen + time;
        let rows = self.descend(well, fallen / row_time);
        self.fallen = if self.is_resting(well) { 0 } else { fallen % row_time };
        rows
    }

    /// Goes down by at most `rows`, and returns by how many.
    pub(super) fn descend(&mut self, well: &Well, rows: u32) -> u32 {
        let mut descended = 0;
        while descended < rows
            && let Some(lower) = well.moved(self.piece, (0, -1))
        {
            self.arrive(lower, None);
            self.fallen = 0;
            descended += 1;
        }
        descended
    }

    /// Counts a tick of the lock delay if it is at rest. Returns whether the delay is over.
    pub(super) fn rest(&mut self, well: &Well) -> bool {
        self.rested += u32::from(self.is_resting(well));
        self.rested >= LOCK_DELAY
    }

    /// How much of the lock delay has passed, from 0 to 1.
    pub(super) fn lock_progress(&self) -> f32 {
        self.rested as f32 / LOCK_DELAY as f32
    }

    /// What locking it here would count as, by the corners of a T's square.
    pub(super) fn spin(&self, well: &Well) -> Option<Spin> {
        let kick = self.kick.filter(|_| self.piece.shape() == Shape::T)?;
        let taken = |y| [0, 2].iter().filter(|&&x| !well.is_free(self.piece.place((x, y)))).count();
        let (front, back) = (taken(2), taken(0));
        let is_full = front == 2 || kick == kicks::COUNT - 1;
        (front + back >= 3).then_some(if is_full { Spin::Full } else { Spin::Mini })
    }

    fn is_resting(&self, well: &Well) -> bool {
        well.moved(self.piece, (0, -1)).is_none()
    }

    fn steer(&mut self, well: &Well, to: Piece, kick: Option<usize>, is_lifted: bool) {
        if self.resets_left > 0 && (is_lifted || self.is_resting(well)) {
            self.resets_left -= 1;
            self.rested = 0;
        }
        self.arrive(to, kick);
    }

    fn arrive(&mut self, piece: Piece, kick: Option<usize>) {
        (self.piece, self.kick) = (piece, kick);
        if piece.bottom() < self.lowest_row {
            self.lowest_row = piece.bottom();
            self.resets_left = self.rules.lock_resets();
            self.rested = 0;
        }
    }
}
