use super::RuleSet;

/// A T that was turned into a place with three corners of its square taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    /// One of the corners beside its point is free.
    Mini,
    Full,
}

/// What a piece has earned by locking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    /// 0 to 4.
    pub rows: u32,
    pub spin: Option<Spin>,
    /// Whether both this clear and the one before it were four rows or a spin.
    pub back_to_back: bool,
    /// How many pieces on end have cleared rows just before this one, if it cleared any.
    pub combo: u32,
    /// Whether it left the well empty.
    pub all_clear: bool,
    pub points: u64,
}

/// Points by the number of rows.
const CLASSIC: [u64; 5] = [0, 10, 30, 60, 100];
const PLAIN: [u64; 5] = [0, 100, 300, 500, 800];
const MINI_SPIN: [u64; 3] = [100, 200, 400];
const FULL_SPIN: [u64; 4] = [400, 800, 1200, 1600];
const ALL_CLEAR: [u64; 5] = [0, 800, 1200, 1800, 2000];
const COMBO: u64 = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Scoring {
    rules: RuleSet,
    pub(super) score: u64,
    /// Pieces on end that have cleared rows.
    streak: u32,
    was_difficult: bool,
}

impl Scoring {
    pub(super) fn new(rules: RuleSet) -> Self {
        Self { rules, score: 0, streak: 0, was_difficult: false }
    }

    pub(super) fn soft_drop(&mut self, rows: u32) {
        if self.rules == RuleSet::Modern {
            self.score += u64::from(rows);
        }
    }

    pub(super) fn hard_drop(&mut self, rows: u32) {
        self.soft_drop(2 * rows);
    }

    pub(super) fn lock(
        &mut self,
        rows: u32,
        spin: Option<Spin>,
        is_empty: bool,
        level: u32,
    ) -> Clear {
        let clear = match self.rules {
            RuleSet::Classic => Clear { rows, points: CLASSIC[rows as usize], ..Clear::default() },
            RuleSet::Modern => self.modern(rows, spin, is_empty, level),
        };
        self.score += clear.points;
        clear
    }

    fn modern(&mut self, rows: u32, spin: Option<Spin>, all_clear: bool, level: u32) -> Clear {
        // Three rows leave no room for a mini, which needs a free corner in one of them.
        let mut points = match spin {
            None => PLAIN[rows as usize],
            Some(Spin::Mini) => MINI_SPIN[rows as usize],
            Some(Spin::Full) => FULL_SPIN[rows as usize],
        };
        let is_difficult = rows == 4 || spin.is_some();
        let back_to_back = rows > 0 && is_difficult && self.was_difficult;
        let combo = if rows > 0 { self.streak } else { 0 };
        if rows > 0 {
            self.streak += 1;
            self.was_difficult = is_difficult;
        } else {
            self.streak = 0;
        }
        points += if back_to_back { points / 2 } else { 0 };
        points += if all_clear { ALL_CLEAR[rows as usize] } else { 0 };
        points += COMBO * u64::from(combo);
        Clear { rows, spin, back_to_back, combo, all_clear, points: points * u64::from(level) }
    }
}
