use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use matchthree_rules::Chance;
use matchthree_rules::swap::{Game, Level, Status, Swap};

use super::{Bot, Report};

/// Only the losses among so many games are played on, so that a long run does not pay for it.
const FOLLOWED_GAMES: u64 = 2000;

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
        let mut game = Game::new(&self.level.limited(), 0);
        for number in games {
            let seed = self.seed_of(number);
            game.restart(seed);
            let mut player = Player::new(self.bot, seed);
            loop {
                if stop.load(Ordering::Relaxed) {
                    return report;
                }
                let offered = game.legal_swap_count();
                // Asking for a move when there is none would spend chance that playing on needs.
                if offered == 0 || player.play(&mut game).is_none() {
                    break;
                }
                report.legal_moves += u64::from(offered);
            }
            report.add(&game, seed);
            if number < FOLLOWED_GAMES && matches!(game.status(), Status::Lost(_)) {
                let before = game.totals().moves;
                report.add_overtime(player.moves_to_win(&mut game));
                report.overtime_moves += game.totals().moves - before;
            }
        }
        report
    }

    /// The bot's moves in the game that has this seed, such as [`Report::best_win`].
    pub fn moves(&self, seed: u64) -> Vec<Swap> {
        let mut game = Game::new(&self.level.limited(), seed);
        let mut player = Player::new(self.bot, seed);
        std::iter::from_fn(|| player.play(&mut game)).collect()
    }

    /// Steps by 2⁶⁴ / φ, so that the series of nearby seeds share no game.
    fn seed_of(&self, number: u64) -> u64 {
        self.seed.wrapping_add(number.wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }
}

/// A bot in the course of one game.
struct Player {
    bot: Bot,
    whim: Chance,
    last: Option<Swap>,
}

impl Player {
    fn new(bot: Bot, seed: u64) -> Self {
        Self { bot, whim: Chance::new(!seed), last: None }
    }

    /// `None` once the game is over.
    #[inline(always)]
    fn play(&mut self, game: &mut Game) -> Option<Swap> {
        let swap = self.bot.choose_after(self.last, game, &mut self.whim)?;
        let played = game.play(swap, &mut ());
        assert!(played.is_ok(), "bots choose among the legal swaps");
        self.last = Some(swap);
        self.last
    }

    /// Plays a lost game on. `None` unless it is won within [`Report::OVERTIME`] more moves.
    fn moves_to_win(&mut self, game: &mut Game) -> Option<usize> {
        for more in 1..=Report::OVERTIME {
            if game.status() != Status::Playing {
                game.extend(&mut ()).ok()?;
            }
            self.play(game)?;
            if game.status() == Status::Won {
                return Some(more);
            }
        }
        None
    }
}
