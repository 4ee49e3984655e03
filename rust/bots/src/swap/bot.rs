use matchthree_rules::Chance;
use matchthree_rules::swap::{Game, Swap};

use super::{expert, greedy};

/// The players, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Random,
    Greedy,
    Expert,
}

impl Bot {
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Expert];

    pub fn name(self) -> &'static str {
        ["random", "greedy", "expert"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|bot| bot.name() == name)
    }

    /// Its next move, or `None` once the game is over. `whim` is the bot's own chance.
    #[inline]
    pub fn choose(self, game: &Game, whim: &mut Chance) -> Option<Swap> {
        match self {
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
