use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use matchthree_rules::Chance;
use matchthree_rules::swap::{Game, Level};

use super::{Bot, Report};

/// An endless, numbered series of games of one level by one bot. Each game depends only on the
/// seed and its number, so ranges may be played in any order and on any thread.
///
/// ```
/// # use matchthree_bots::swap::{Bot, Playtest};
/// # use matchthree_rules::swap::Level;
/// let level = Level::parse("moves = 5\npieces = '''\n. . . .\n. . . .\n. . . .\n'''").unwrap();
/// let playtest = Playtest { level, bot: Bot::Greedy, seed: 0 };
/// let mut report = playtest.play(30..100);
/// report.merge(&playtest.play(0..30));
/// assert_eq!(report, playtest.play(0..100));
/// ```
#[derive(Clone, Debug)]
pub struct Playtest {
    pub level: Level,
    pub bot: Bot,
    pub seed: u64,
}

impl Playtest {
    pub fn play(&self, games: Range<u64>) -> Report {
        self.play_until(games, &AtomicBool::new(false))
    }

    /// Like [`Self::play`], but ends within a move once `stop` is set, with the games it finished.
    pub fn play_until(&self, games: Range<u64>, stop: &AtomicBool) -> Report {
        let mut report = Report::new(&self.level);
        let mut game = Game::new(&self.level, 0);
        for number in games {
            let seed = self.seed_of(number);
            game.restart(seed);
            let mut whim = Chance::new(!seed);
            loop {
                if stop.load(Ordering::Relaxed) {
                    return report;
                }
                let offered = game.legal_swap_count();
                let Some(swap) = self.bot.choose(&game, &mut whim) else { break };
                let played = game.play(swap, &mut ());
                assert!(played.is_ok(), "bots choose among the legal swaps");
                report.legal_moves += u64::from(offered);
            }
            report.add(&game);
        }
        report
    }

    /// Steps by 2⁶⁴ / φ, so that the series of nearby seeds share no game.
    fn seed_of(&self, number: u64) -> u64 {
        self.seed.wrapping_add(number.wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }
}
