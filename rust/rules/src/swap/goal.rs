use super::Color;

/// Something that a game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Score,
    /// Cleared pieces of a color, specials too.
    Collect(Color),
    /// Layers removed.
    Ice,
    /// Layers removed.
    Crates,
    Moss,
    Acorns,
    /// Specials fired.
    Specials,
}

impl Target {
    const COUNT: usize = 6 + Color::ALL.len();

    /// Its key in a level's `[goal]`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Collect(_) => "collect",
            Self::Ice => "ice",
            Self::Crates => "crates",
            Self::Moss => "moss",
            Self::Acorns => "acorns",
            Self::Specials => "specials",
        }
    }

    /// [`Self::name`], or the color's for a color.
    pub fn label(self) -> &'static str {
        if let Self::Collect(color) = self { color.name() } else { self.name() }
    }

    #[inline(always)]
    fn index(self) -> usize {
        match self {
            Self::Score => 0,
            Self::Ice => 1,
            Self::Crates => 2,
            Self::Moss => 3,
            Self::Acorns => 4,
            Self::Specials => 5,
            Self::Collect(color) => 6 + color as usize,
        }
    }
}

/// A count that must be reached to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub target: Target,
    /// As the game starts; see [`Tally::wanted`].
    pub amount: u64,
    /// Whether the amount grows as moss spreads, so that none may be left.
    pub grows: bool,
}

/// How far a game has come. Colors are counted only where they are goals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Tally {
    counts: [u64; Target::COUNT],
    moss_grown: u32,
}

impl Tally {
    #[inline(always)]
    pub fn count(&self, target: Target) -> u64 {
        self.counts[target.index()]
    }

    /// The count that meets `goal` now.
    #[inline(always)]
    pub fn wanted(&self, goal: Goal) -> u64 {
        goal.amount + if goal.grows { self.moss_grown.into() } else { 0 }
    }

    /// The count toward `goal`, at most what is wanted.
    #[inline(always)]
    pub fn progress(&self, goal: Goal) -> u64 {
        self.count(goal.target).min(self.wanted(goal))
    }

    #[inline(always)]
    pub fn meets(&self, goal: Goal) -> bool {
        self.count(goal.target) >= self.wanted(goal)
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, target: Target, amount: u64) {
        let count = &mut self.counts[target.index()];
        *count = count.saturating_add(amount);
    }

    pub(crate) fn grow_moss(&mut self) {
        self.moss_grown = self.moss_grown.saturating_add(1);
    }
}
