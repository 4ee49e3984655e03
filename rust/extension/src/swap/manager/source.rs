use godot::builtin::GString;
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

    /// The same among the games of all campaigns. Challenges belong to none.
    pub fn name_in(&self, progress_name: &str) -> Option<String> {
        match self {
            Self::Campaign(number) if !progress_name.is_empty() => {
                Some(format!("{progress_name}/{number}"))
            }
            _ => self.name(),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        name.parse().map(Self::Campaign).ok().or_else(|| name.parse().map(Self::Challenge).ok())
    }

    /// As the manager's `level` and `challenge`.
    pub fn described(&self) -> (i64, GString) {
        match self {
            &Self::Campaign(number) => (number.into(), GString::new()),
            Self::Challenge(challenge) => (0, GString::from(&challenge.to_string())),
            _ => (0, GString::new()),
        }
    }

    pub fn takes_boosters(&self) -> bool {
        match self {
            Self::Campaign(_) | Self::File(_) => true,
            Self::Challenge(challenge) => challenge.takes_boosters(),
            Self::Replay(_) => false,
        }
    }
}
