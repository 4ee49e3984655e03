use super::kicks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    /// Pieces at random, one preview, no hold, no ghost, no kicks, and points for rows alone.
    Classic,
    Modern,
}

impl RuleSet {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Modern];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Modern => "modern",
        }
    }

    /// How many of the pieces to come are shown.
    pub fn previews(self) -> usize {
        if self == Self::Modern { 5 } else { 1 }
    }

    pub fn has_hold(self) -> bool {
        self == Self::Modern
    }

    pub(super) fn has_ghost(self) -> bool {
        self == Self::Modern
    }

    pub(super) fn has_bag(self) -> bool {
        self == Self::Modern
    }

    /// How many places a turn tries, the unmoved one first.
    pub(super) fn kicks(self) -> usize {
        if self == Self::Modern { kicks::COUNT } else { 1 }
    }

    /// How often moving a piece at rest starts its lock delay anew.
    pub(super) fn lock_resets(self) -> u8 {
        if self == Self::Modern { 15 } else { 0 }
    }
}
