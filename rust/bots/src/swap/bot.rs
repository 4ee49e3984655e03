use std::fmt;

use matchthree_rules::Chance;
use matchthree_rules::swap::{Game, Swap};

use super::{expert, greedy, skill};

/// A player. It prints as a phrase, such as "the greedy bot".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Random,
    Greedy,
    Expert,
    /// One that errs as people do, with a skill from 0 to 100.
    Skilled(u8),
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Skilled(skill) => write!(f, "the bot of skill {skill}"),
            _ => write!(f, "the {} bot", self.name()),
        }
    }
}

impl Bot {
    /// Those that have a name alone, from the weakest to the strongest.
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Expert];
    pub const MAX_SKILL: u8 = skill::MAX_SKILL;
    /// What stands in for people, from the weakest to the strongest.
    pub const PLAYERS: [(&str, Self); 3] = [
        ("weak", Self::Skilled(20)),
        ("middling", Self::Skilled(50)),
        ("strong", Self::Skilled(80)),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Expert => "expert",
            Self::Skilled(_) => "skilled",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|bot| bot.name() == name)
    }

    /// Its next move, or `None` once the game is over. `whim` is the bot's own chance.
    #[inline]
    pub fn choose(self, game: &Game, whim: &mut Chance) -> Option<Swap> {
        self.choose_after(None, game, whim)
    }

    /// Like [`Self::choose`], for a bot that remembers its `last` move.
    #[inline(always)]
    pub fn choose_after(self, last: Option<Swap>, game: &Game, whim: &mut Chance) -> Option<Swap> {
        match self {
            Self::Skilled(level) => skill::skilled(game, level, last, whim),
            Self::Random => random(game, whim),
            Self::Greedy => greedy(game),
            Self::Expert => expert(game),
        }
    }
}

/// Any legal swap, each pair as likely as the others. `None` once the game is over.
#[inline]
pub fn random(game: &Game, whim: &mut Chance) -> Option<Swap> {
    game.legal_swap(whim.below(game.legal_swap_count()))
}
