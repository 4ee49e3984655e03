use super::Color;

/// Something that a game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Score,
    /// Cleared pieces of a color, specials too.
    Collect(Color),
}

/// A count that must be reached to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub target: Target,
    pub amount: u64,
}

impl Target {
    const COUNT: usize = 1 + Color::ALL.len();

    #[inline(always)]
    fn index(self) -> usize {
        match self {
            Self::Score => 0,
            Self::Collect(color) => 1 + color as usize,
        }
    }
}

/// How far a game has come. It always counts the score, and other targets where they are goals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u64; Target::COUNT]);

impl Tally {
    #[inline(always)]
    pub fn count(&self, target: Target) -> u64 {
        self.0[target.index()]
    }

    /// The count toward `goal`, at most its amount.
    #[inline(always)]
    pub fn progress(&self, goal: Goal) -> u64 {
        self.count(goal.target).min(goal.amount)
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, target: Target, amount: u64) {
        let count = &mut self.0[target.index()];
        *count = count.saturating_add(amount);
    }
}
