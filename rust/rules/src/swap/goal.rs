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
