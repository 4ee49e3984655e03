use matchthree_rules::swap::{Game, Goal, Level, Loss, Status, Totals};
use matchthree_rules::{Cell, Grid};

use super::Histogram;

const SHORTFALL_STEPS: usize = 20;

/// What happened in some games of one level. It holds only whole counts, so merging in any order
/// gives the same report, and its size does not grow with the games.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How many games earned 0 stars (the lost ones), 1, 2 and 3.
    pub stars: [u64; 4],
    /// How many games were lost in each way.
    pub losses: [(Loss, u64); 4],
    pub totals: Totals,
    /// The legal swaps offered before each move, summed.
    pub legal_moves: u64,
    /// The moves with which lost games were played on. The totals do not have them.
    pub overtime_moves: u64,
    /// The games with at least one shuffle.
    pub shuffled_games: u64,
    /// Score and bonus of all games.
    pub scores: Histogram,
    /// Score and bonus of the won games.
    pub winning_scores: Histogram,
    /// The moves, or in a timed level the seconds, that the won games had left.
    pub limit_left: Histogram,
    /// For each goal, how much was missing in the lost games that missed it.
    pub shortfalls: Vec<(Goal, Histogram)>,
    /// For each cell, the lost games that left there something for a goal that they missed.
    pub heat: Grid<u64>,
    /// The moves that the won games took.
    winning_moves: Histogram,
    /// How many lost games were played on, and how many of them the first more move won, the
    /// second, and so on.
    overtime: (u64, [u64; Self::OVERTIME]),
    /// The highest score of a win, and that game's seed.
    best_win: Option<(u64, u64)>,
    /// By the share of their goals that they missed: how many games were lost, and a seed of one.
    lost_by: [(u64, u64); SHORTFALL_STEPS + 1],
}

impl Report {
    /// For how many moves a lost game is played on.
    pub const OVERTIME: usize = 10;
    /// What fewer games have in common is chance, and not the level.
    pub const ENOUGH_GAMES: u64 = 30;

    /// The report of no games.
    pub fn new(level: &Level) -> Self {
        let losses = [Loss::OutOfMoves, Loss::OutOfTime, Loss::NoSwaps, Loss::Countdown];
        Self {
            stars: [0; 4],
            losses: losses.map(|loss| (loss, 0)),
            totals: Totals::default(),
            legal_moves: 0,
            overtime_moves: 0,
            shuffled_games: 0,
            scores: Histogram::default(),
            winning_scores: Histogram::default(),
            limit_left: Histogram::default(),
            shortfalls: level.goals().iter().map(|&goal| (goal, Histogram::default())).collect(),
            heat: Grid::from_fn(level.pieces().columns(), level.pieces().rows(), |_| 0),
            winning_moves: Histogram::default(),
            overtime: Default::default(),
            best_win: None,
            lost_by: Default::default(),
        }
    }

    /// Adds the games of `other`, a report of the same level.
    pub fn merge(&mut self, other: &Self) {
        self.stars.iter_mut().zip(other.stars).for_each(|(own, other)| *own += other);
        self.losses.iter_mut().zip(other.losses).for_each(|(own, other)| own.1 += other.1);
        self.add_totals(other.totals);
        self.legal_moves += other.legal_moves;
        self.overtime_moves += other.overtime_moves;
        self.shuffled_games += other.shuffled_games;
        self.scores.merge(&other.scores);
        self.winning_scores.merge(&other.winning_scores);
        self.limit_left.merge(&other.limit_left);
        for ((_, own), (_, other)) in self.shortfalls.iter_mut().zip(&other.shortfalls) {
            own.merge(other);
        }
        self.winning_moves.merge(&other.winning_moves);
        self.overtime.0 += other.overtime.0;
        self.overtime.1.iter_mut().zip(other.overtime.1).for_each(|(own, other)| *own += other);
        self.best_win = self.best_win.max(other.best_win);
        for (own, other) in self.lost_by.iter_mut().zip(other.lost_by) {
            *own = (own.0 + other.0, own.1.max(other.1));
        }
        for cell in self.heat.cells() {
            self.heat[cell] += other.heat.get(cell).unwrap_or(&0);
        }
    }

    pub fn games(&self) -> u64 {
        self.scores.count()
    }

    pub fn wins(&self) -> u64 {
        self.winning_scores.count()
    }

    pub fn lost(&self) -> u64 {
        self.games() - self.wins()
    }

    /// From 0 to 1; 0 if there are no games.
    pub fn win_rate(&self) -> f64 {
        self.wins() as f64 / self.games().max(1) as f64
    }

    /// Wilson's 95% interval for the win rate.
    pub fn interval(&self) -> (f64, f64) {
        wilson(self.wins(), self.games(), 1.959_964)
    }

    /// By how much the win rate is above that of `other`, and Newcombe's 95% interval for that.
    pub fn gain_over(&self, other: &Self) -> (f64, (f64, f64)) {
        let [(below, above), (under, over)] = [self, other].map(|report| {
            let (low, high) = report.interval();
            (report.win_rate() - low, high - report.win_rate())
        });
        let gain = self.win_rate() - other.win_rate();
        (gain, (gain - below.hypot(over), gain + above.hypot(under)))
    }

    /// How many games it takes to win one, on average. `None` if none was won.
    pub fn attempts_per_win(&self) -> Option<f64> {
        (self.wins() > 0).then(|| self.games() as f64 / self.wins() as f64)
    }

    /// The share of the lost games that so many `more` moves would have won, up to
    /// [`Self::OVERTIME`]. `None` if none was lost.
    pub fn saved_by(&self, more: usize) -> Option<f64> {
        let (followed, won) = self.overtime;
        (followed > 0).then(|| won.iter().take(more).sum::<u64>() as f64 / followed as f64)
    }

    /// The win rate with each limit from 1 move to [`Self::OVERTIME`] more than `level` has, which
    /// is the one that was played. Empty if it has no goal, as then spending any limit wins it.
    pub fn curve(&self, level: &Level) -> Vec<f64> {
        if level.goals().is_empty() || self.games() == 0 {
            return Vec::new();
        }
        let (rate, games) = (self.win_rate(), self.games() as f64);
        let within = self.winning_moves.counts_up_to(level.limit().moves().into());
        let saved = (1..=Self::OVERTIME).map(|more| self.saved_by(more).unwrap_or(0.0));
        let within = within.into_iter().skip(1).map(|wins| wins as f64 / games);
        within.chain(saved.map(|saved| rate + (1.0 - rate) * saved)).collect()
    }

    /// The seed of the won game with the highest score.
    pub fn best_win(&self) -> Option<u64> {
        self.best_win.map(|(_, seed)| seed)
    }

    /// The seed of a lost game that came as near to its goals as the middle one did.
    pub fn typical_loss(&self) -> Option<u64> {
        let mut seen = 0;
        self.lost_by.iter().find_map(|&(games, seed)| {
            seen += games;
            (games > 0 && seen * 2 >= self.lost()).then_some(seed)
        })
    }

    /// Whether enough games were lost for [`Self::heat`] to tell about the level.
    pub fn has_heat(&self) -> bool {
        self.lost() >= Self::ENOUGH_GAMES
    }

    /// Round scores for 1, 2 and 3 stars that about 95%, 60% and 25% of the wins reach. `None` if
    /// no game was won.
    pub fn proposed_stars(&self) -> Option<[u64; 3]> {
        self.stars_for(0.25)
    }

    /// Likewise, with three stars for this `share` of the wins. The other wins are divided in the
    /// same proportions.
    pub fn stars_for(&self, share: f64) -> Option<[u64; 3]> {
        let scale = (1.0 - share) / 0.75;
        let [one, two, three] = [0.05, 0.4, 0.75].map(|below| {
            let score = self.winning_scores.quantile(below * scale)?.min(i64::MAX.cast_unsigned());
            // Two digits, or three where the first is a 1 or a 2: never off by more than 4%.
            let unit = 10_u64.pow((score / 3).max(1).ilog10().saturating_sub(1));
            Some(score - score % unit)
        });
        Some([one?, two?, three?])
    }

    /// Counts a game that is over.
    pub(super) fn add(&mut self, game: &Game, seed: u64) {
        self.stars[usize::from(game.stars())] += 1;
        self.add_totals(game.totals());
        self.shuffled_games += u64::from(game.totals().shuffles > 0);
        self.scores.add(game.final_score());
        if let Status::Lost(loss) = game.status() {
            self.add_loss(game, loss);
            let (goals, tally) = (game.level().goals(), game.tally());
            let shares =
                goals.iter().map(|&it| tally.missing(it) as f64 / tally.wanted(it).max(1) as f64);
            let step = (shares.fold(0.0, f64::max) * SHORTFALL_STEPS as f64) as usize;
            let (games, known) = &mut self.lost_by[step.min(SHORTFALL_STEPS)];
            (*games, *known) = (*games + 1, seed.max(*known));
        } else {
            self.winning_moves.add(game.totals().moves);
            self.best_win = self.best_win.max(Some((game.final_score(), seed)));
            self.limit_left.add(game.moves_left().or(game.seconds_left()).unwrap_or(0).into());
            self.winning_scores.add(game.final_score());
        }
    }

    /// Counts a lost game that was played on, and won with so many more `moves` or not at all.
    pub(super) fn add_overtime(&mut self, moves: Option<usize>) {
        self.overtime.0 += 1;
        moves.into_iter().for_each(|moves| self.overtime.1[moves - 1] += 1);
    }

    fn add_loss(&mut self, game: &Game, loss: Loss) {
        self.losses.iter_mut().for_each(|(way, count)| *count += u64::from(*way == loss));
        // A cell counts once, though it may hold something for several goals.
        let mut counted = 0_u128;
        for (goal, shortfall) in &mut self.shortfalls {
            let missing = game.tally().missing(*goal);
            if missing > 0 {
                shortfall.add(missing);
                game.each_cell_left(goal.target, |cell @ Cell { column, row }| {
                    let bit = 1 << (row * self.heat.columns() + column);
                    self.heat[cell] += u64::from(counted & bit == 0);
                    counted |= bit;
                });
            }
        }
    }

    fn add_totals(&mut self, Totals { moves, rounds, cleared, shuffles }: Totals) {
        self.totals.moves += moves;
        self.totals.rounds += rounds;
        self.totals.cleared += cleared;
        self.totals.shuffles += shuffles;
    }
}

/// Wilson's score interval, `z` standard deviations wide on each side.
pub(super) fn wilson(wins: u64, games: u64, z: f64) -> (f64, f64) {
    let lowest = |wins: u64| {
        let spread = wins as f64 * (games - wins) as f64 / games.max(1) as f64;
        let bound = wins as f64 + z * z / 2.0 - z * (spread + z * z / 4.0).sqrt();
        if wins == 0 { 0.0 } else { bound / (games as f64 + z * z) }
    };
    (lowest(wins), 1.0 - lowest(games - wins))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        let cases = [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0.0, 0.1611)];
        for (wins, games, low, high) in cases.into_iter().chain([(0, 0, 0.0, 1.0)]) {
            let found = super::wilson(wins, games, 1.959_964);
            assert!((found.0 - low).abs() < 1e-4 && (found.1 - high).abs() < 1e-4, "{found:?}");
        }
    }
}
