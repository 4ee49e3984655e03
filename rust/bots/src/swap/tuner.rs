//! The search for the limit, or the goals, that give a wanted win rate.

use std::ops::Range;

use matchthree_rules::Problems;
use matchthree_rules::swap::level::design::{Amount, Design};
use matchthree_rules::swap::{Goal, Level, Library, Limit, Loss, Target};

use super::report::wilson;
use super::{Playtest, Report};

/// A level is first judged after this many games, then each time that they have doubled.
const FIRST_LOOK: u64 = 16;
/// By how many standard deviations a rate must miss the wanted one for a trial to end early.
const CERTAIN: f64 = 4.0;
const MOST_EASE: u32 = Level::MAX_MOVES;
/// The ease of goals as they are. Twice the ease halves them.
const GOALS_AS_THEY_ARE: u32 = 400;
/// A level this near to its target is on it: chance moves a rate of 1,000 games as far.
const ON_TARGET: f64 = 0.03;

/// What a search may change. It proposes star scores in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    Limit,
    /// The amounts of the goals, all in proportion. A goal of "all" stays.
    Goals,
    Stars,
}

impl Knob {
    pub const ALL: [Self; 3] = [Self::Limit, Self::Goals, Self::Stars];

    pub fn name(self) -> &'static str {
        ["limit", "goals", "stars"][self as usize]
    }

    /// How it stands in `level`, in words.
    pub fn setting(self, level: &Level) -> String {
        if self != Self::Goals {
            return level.limit().to_string();
        }
        let goals = level.goals().iter().map(|goal| format!("{} {}", goal.label, goal.amount));
        goals.collect::<Vec<_>>().join(", ")
    }

    /// What it means that a search for this `rate` has failed.
    pub fn failure(self, rate: &str) -> String {
        match self {
            Self::Limit => format!("no limit reaches a win rate of {rate}"),
            Self::Goals => format!("no amounts reach a win rate of {rate}"),
            Self::Stars => "stars cannot be set without a win".into(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Aim {
    /// From 0 to 1.
    pub win_rate: f64,
    pub knob: Knob,
    /// Whether to take a rate under the wanted one where that is nearer.
    pub is_nearest: bool,
}

impl Aim {
    /// The lowest limit that reaches the rate.
    pub fn at_least(win_rate: f64) -> Self {
        Self { win_rate, knob: Knob::Limit, is_nearest: false }
    }

    /// What `search` finds for this aim, unless the level is near enough to it as it is.
    pub fn unless_met<E>(self, search: impl Fn(Self) -> Result<Tuning, E>) -> Result<Tuning, E> {
        let as_it_is = search(Self { knob: Knob::Stars, ..self })?;
        let miss = (as_it_is.report.win_rate() - self.win_rate).abs();
        if as_it_is.is_reached && miss <= ON_TARGET { Ok(as_it_is) } else { search(self) }
    }
}

/// Finds the hardest form of a level in which a bot wins at least a wanted share of its games, by
/// doubling its ease and then halving. The result does not depend on how the work is sliced.
///
/// ```
/// # use matchthree_bots::swap::{Aim, Bot, Playtest, Tuner};
/// # use matchthree_rules::swap::Level;
/// let text = "moves = 1\ngoal.score = 900\npieces = '''\n. . . .\n. . . .\n. . . .\n'''";
/// let playtest = Playtest { level: Level::parse(text)?, bot: Bot::Greedy, seed: 0 };
/// let mut tuner = Tuner::new(playtest, 200, Aim::at_least(0.7));
/// let tuning = loop {
///     // Between two slices of 50 games, draw a frame or give up.
///     if let Some(tuning) = tuner.advance(50, Playtest::play)? {
///         break tuning;
///     }
/// };
/// assert!(tuning.is_reached && tuning.report.win_rate() >= 0.7);
/// let file = tuning.written(text.as_bytes(), &Default::default())?;
/// assert_eq!(Level::from_bytes(&file, &Default::default())?.limit(), tuning.level.limit());
/// # Ok::<(), matchthree_rules::Problems>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tuner {
    games: u64,
    aim: Aim,
    /// Those of the level as it came whose amounts may change.
    counted: Vec<Goal>,
    /// The level that is on trial, its ease, and its games so far. The ease of a limit is its moves.
    trial: Playtest,
    ease: u32,
    report: Report,
    /// The most ease that is known to fall short.
    too_little: u32,
    /// The least that is known to be enough, and its games.
    enough: Option<(u32, Report)>,
    /// The result, while the level one step harder is played to see whether that is nearer.
    found: Option<Tuning>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    /// If not, nothing reaches the rate, and `level` is one beyond which more ease does not help.
    pub is_reached: bool,
    /// With the limit or the goals found. A level with no goal keeps its limit, as spending that is
    /// what wins it.
    pub level: Level,
    /// Its games: all that were asked for, if the rate is reached.
    pub report: Report,
}

impl Tuning {
    /// The level's `file` with this limit and these goals, and the stars that its games propose.
    pub fn written(&self, file: &[u8], library: &Library) -> Result<Vec<u8>, Problems> {
        self.written_with(self.report.proposed_stars(), file, library)
    }

    /// Likewise, with these `stars`, or else those that it has.
    pub fn written_with(
        &self,
        stars: Option<[u64; 3]>,
        file: &[u8],
        library: &Library,
    ) -> Result<Vec<u8>, Problems> {
        Design::edit(file, library, |design| {
            design.set_limit(self.level.limit());
            for goal in self.level.goals().iter().filter(|goal| !goal.is_all) {
                design.set_goal(&goal.label, Some(Amount::Count(goal.amount)));
            }
            design.stars = stars.map(Vec::from).or(design.stars.take());
        })
    }
}

impl Tuner {
    /// `games` is how many the result is judged by.
    pub fn new(trial: Playtest, games: u64, aim: Aim) -> Self {
        let (level, games) = (&trial.level, games.max(1));
        let counted = level.goals().iter().filter(|goal| !goal.is_all).copied().collect();
        let ease = if aim.knob == Knob::Goals { GOALS_AS_THEY_ARE } else { level.limit().moves() };
        let report = Report::new(level);
        Self { games, aim, counted, trial, ease, report, too_little: 0, enough: None, found: None }
    }

    /// The level that is being tried.
    pub fn level(&self) -> &Level {
        &self.trial.level
    }

    /// Why a search cannot change `level` by `knob`.
    pub fn obstacle(level: &Level, knob: Knob) -> Option<&'static str> {
        if level.limit() == Limit::None && knob == Knob::Limit {
            return Some("the level has no limit to set; tune its goals or its stars");
        }
        let is_stuck = knob == Knob::Goals && level.goals().iter().all(|goal| goal.is_all);
        is_stuck.then_some("no goal has an amount to set; give one a number, or tune the limit")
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

    /// Whether the level on trial is easy enough, once that is clear.
    fn verdict(&self) -> Option<bool> {
        let wanted = self.aim.win_rate;
        if self.report.games() == self.games {
            return Some(self.report.win_rate() >= wanted);
        }
        let (low, high) = wilson(self.report.wins(), self.report.games(), CERTAIN);
        let is_clear = low > wanted || high < wanted;
        (is_clear && !self.is_last_trial()).then_some(low > wanted)
    }

    /// Whether this trial's games may be those of the result.
    fn is_last_trial(&self) -> bool {
        self.is_fixed()
            || self.found.is_some()
            || self.enough.as_ref().is_some_and(|&(ease, _)| ease == self.ease)
    }

    fn is_fixed(&self) -> bool {
        match self.aim.knob {
            Knob::Limit => self.level().goals().is_empty(),
            Knob::Goals => self.counted.is_empty(),
            Knob::Stars => true,
        }
    }

    fn conclude(&mut self, is_enough: bool) -> Result<Option<Tuning>, Problems> {
        if let Some(found) = self.found.take() {
            let miss = |report: &Report| (report.win_rate() - self.aim.win_rate).abs();
            let is_nearer = miss(&self.report) < miss(&found.report) && self.report.wins() > 0;
            return Ok(Some(if is_nearer { self.result(true) } else { found }));
        }
        if self.aim.knob == Knob::Stars {
            return Ok(Some(self.result(self.report.wins() > 0)));
        }
        if self.is_fixed() || (!is_enough && self.enough.is_none() && self.is_hopeless()) {
            return Ok(Some(self.result(is_enough)));
        }
        if is_enough {
            self.enough = Some((self.ease, self.report.clone()));
        } else {
            self.too_little = self.ease;
            self.enough.take_if(|(enough, _)| *enough == self.ease);
        }

        let (next, report) = match self.enough.clone() {
            None => ((self.ease * 2).min(MOST_EASE), None),
            Some((enough, report)) if enough == self.too_little + 1 => (enough, Some(report)),
            Some((enough, _)) => (enough.midpoint(self.too_little), None),
        };
        self.try_ease(next)?;
        self.report = report.unwrap_or_else(|| Report::new(self.level()));
        if self.report.games() < self.games {
            return Ok(None);
        }
        if !self.aim.is_nearest || self.too_little == 0 {
            return Ok(Some(self.result(true)));
        }
        self.found = Some(self.result(true));
        self.try_ease(self.too_little)?;
        self.report = Report::new(self.level());
        Ok(None)
    }

    fn try_ease(&mut self, ease: u32) -> Result<(), Problems> {
        self.trial.level = self.level().edited(|design| match self.aim.knob {
            Knob::Goals => self.counted.iter().for_each(|goal| {
                design.set_goal(&goal.label, Some(Amount::Count(eased(goal, ease))));
            }),
            _ => design.set_limit(self.level().limit().with_moves(ease)),
        })?;
        self.ease = ease;
        Ok(())
    }

    fn result(&self, is_reached: bool) -> Tuning {
        Tuning { is_reached, level: self.level().clone(), report: self.report.clone() }
    }

    fn is_hopeless(&self) -> bool {
        let is_by_limit = |loss| matches!(loss, Loss::OutOfMoves | Loss::OutOfTime);
        let mut losses = self.report.losses.iter();
        self.ease == MOST_EASE
            || (self.aim.knob == Knob::Limit
                && losses.all(|&(loss, games)| !is_by_limit(loss) || games == 0))
    }
}

/// A score is kept round.
fn eased(goal: &Goal, ease: u32) -> u64 {
    let amount = (goal.amount.saturating_mul(GOALS_AS_THEY_ARE.into()) / u64::from(ease)).max(1);
    let digits = if goal.target == Target::Score { (amount / 3).max(1).ilog10() } else { 0 };
    (amount - amount % 10_u64.pow(digits.saturating_sub(1))).min(i64::MAX.cast_unsigned())
}
