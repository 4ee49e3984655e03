//! The search for the limit that gives a wanted win rate.

use std::ops::Range;

use matchthree_rules::Problems;
use matchthree_rules::swap::level::design::Design;
use matchthree_rules::swap::{Level, Library, Limit, Loss, MOVE_MILLISECONDS};

use super::report::wilson;
use super::{Playtest, Report};

const SECONDS_PER_MOVE: u32 = MOVE_MILLISECONDS / 1000;
/// A limit is first judged after this many games, then each time that they have doubled.
const FIRST_LOOK: u64 = 16;
/// By how many standard deviations a rate must miss the wanted one for a trial to end early.
const CERTAIN: f64 = 4.0;

/// Finds the lowest limit with which a bot wins at least a wanted share of its games, by doubling
/// and then halving. The result does not depend on how the work is sliced.
///
/// ```
/// # use matchthree_bots::swap::{Bot, Playtest, Tuner};
/// # use matchthree_rules::swap::Level;
/// let text = "moves = 1\ngoal.score = 900\npieces = '''\n. . . .\n. . . .\n. . . .\n'''";
/// let playtest = Playtest { level: Level::parse(text)?, bot: Bot::Greedy, seed: 0 };
/// let mut tuner = Tuner::new(playtest, 200, 0.7);
/// let tuning = loop {
///     // Between two slices of 50 games, draw a frame or give up.
///     if let Some(tuning) = tuner.advance(50, Playtest::play)? {
///         break tuning;
///     }
/// };
/// assert!(tuning.is_reached && tuning.report.win_rate() >= 0.7);
/// let file = tuning.written(text.as_bytes(), &Default::default())?;
/// assert_eq!(Level::from_bytes(&file, &Default::default())?.limit(), tuning.limit);
/// # Ok::<(), matchthree_rules::Problems>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tuner {
    games: u64,
    wanted_rate: f64,
    /// The level with the limit that is on trial, and its games so far.
    trial: Playtest,
    report: Report,
    /// The most moves that are known to fall short.
    too_few: u32,
    /// The fewest moves that are known to be enough, and their games.
    enough: Option<(u32, Report)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// If not, no limit reaches the rate, and `limit` is one beyond which more does not help.
    pub is_reached: bool,
    /// A level with no goal keeps its limit, as spending that is what wins it.
    pub limit: Limit,
    /// The games with that limit: all that were asked for, if the rate is reached.
    pub report: Report,
}

impl Tuning {
    /// The level's `file` with this limit, and the stars that its games propose.
    pub fn written(&self, file: &[u8], library: &Library) -> Result<Vec<u8>, Problems> {
        Design::edit(file, library, |design| {
            design.set_limit(self.limit);
            design.stars = self.report.proposed_stars().map(Vec::from).or(design.stars.take());
        })
    }
}

impl Tuner {
    /// `games` is how many the limit found is judged by, and `wanted_rate` is from 0 to 1.
    pub fn new(playtest: Playtest, games: u64, wanted_rate: f64) -> Self {
        let report = Report::new(&playtest.level);
        Self { games: games.max(1), wanted_rate, trial: playtest, report, too_few: 0, enough: None }
    }

    /// The limit that is being tried.
    pub fn limit(&self) -> Limit {
        self.trial.level.limit()
    }

    /// Has `play` play at most `most_games` more, and returns the result once there is one.
    /// Fails only if a longer number would make the level's file too large.
    pub fn advance(
        &mut self,
        most_games: u64,
        play: impl FnOnce(&Playtest, Range<u64>) -> Report,
    ) -> Result<Option<Tuning>, Problems> {
        let played = self.report.games();
        let look = (played + 1).next_power_of_two().max(FIRST_LOOK).min(self.games);
        let end = look.min(played.saturating_add(most_games.max(1)));
        self.report.merge(&play(&self.trial, played..end));
        match self.verdict() {
            Some(is_enough) if end == look => self.conclude(is_enough),
            _ => Ok(None),
        }
    }

    /// Whether the limit on trial is enough, once that is clear.
    fn verdict(&self) -> Option<bool> {
        if self.report.games() == self.games {
            return Some(self.report.win_rate() >= self.wanted_rate);
        }
        let (low, high) = wilson(self.report.wins(), self.report.games(), CERTAIN);
        let is_clear = low > self.wanted_rate || high < self.wanted_rate;
        (is_clear && !self.is_last_trial()).then_some(low > self.wanted_rate)
    }

    /// Whether this trial's games are those of the result, if they reach the rate.
    fn is_last_trial(&self) -> bool {
        self.trial.level.goals().is_empty()
            || self.enough.as_ref().is_some_and(|&(moves, _)| moves == self.moves())
    }

    fn conclude(&mut self, is_enough: bool) -> Result<Option<Tuning>, Problems> {
        let moves = self.moves();
        let is_hopeless = moves == Level::MAX_MOVES || self.losses_by_limit() == 0;
        if self.trial.level.goals().is_empty()
            || (!is_enough && self.enough.is_none() && is_hopeless)
        {
            let report = self.report.clone();
            return Ok(Some(Tuning { is_reached: is_enough, limit: self.limit(), report }));
        }
        if is_enough {
            self.enough = Some((moves, self.report.clone()));
        } else {
            self.too_few = moves;
            self.enough.take_if(|(enough, _)| *enough == moves);
        }

        let (next, report) = match self.enough.clone() {
            None => ((moves * 2).min(Level::MAX_MOVES), None),
            Some((enough, report)) if enough == self.too_few + 1 => (enough, Some(report)),
            Some((enough, _)) => (enough.midpoint(self.too_few), None),
        };
        let limit = match self.limit() {
            Limit::Moves(_) => Limit::Moves(next),
            Limit::Seconds(_) => Limit::Seconds(next * SECONDS_PER_MOVE),
        };
        self.trial.level = self.trial.level.edited(|design| design.set_limit(limit))?;
        self.report = report.unwrap_or_else(|| Report::new(&self.trial.level));
        let is_done = self.report.games() == self.games;
        Ok(is_done.then(|| Tuning { is_reached: true, limit, report: self.report.clone() }))
    }

    fn moves(&self) -> u32 {
        match self.limit() {
            Limit::Moves(moves) => moves,
            Limit::Seconds(seconds) => seconds.div_ceil(SECONDS_PER_MOVE),
        }
    }

    /// The games that a higher limit might have saved.
    fn losses_by_limit(&self) -> u64 {
        let is_by_limit = |loss| matches!(loss, Loss::OutOfMoves | Loss::OutOfTime);
        self.report.losses.iter().filter(|&&(loss, _)| is_by_limit(loss)).map(|(_, n)| n).sum()
    }
}
