use matchthree_rules::swap::Challenge;

/// Where a game comes from, which decides what is saved of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Campaign(u32),
    Challenge(Challenge),
    /// The path of a loose level, which is read again on a restart.
    File(String),
    Replay(String),
}

impl Source {
    /// The game's name in the save; `None` if nothing of it is saved.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Campaign(number) => Some(number.to_string()),
            Self::Challenge(challenge) => Some(challenge.to_string()),
            Self::File(_) | Self::Replay(_) => None,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        name.parse().map(Self::Campaign).ok().or_else(|| name.parse().map(Self::Challenge).ok())
    }

    pub fn takes_boosters(&self) -> bool {
        match self {
            Self::Campaign(_) | Self::File(_) => true,
            Self::Challenge(challenge) => challenge.takes_boosters(),
            Self::Replay(_) => false,
        }
    }
}
