use matchthree_rules::swap::{Game, Goal, Level, Loss, Status, Totals};
use matchthree_rules::{Cell, Grid};

use super::Histogram;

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
}

impl Report {
    /// The report of no games.
    pub fn new(level: &Level) -> Self {
        let losses = [Loss::OutOfMoves, Loss::OutOfTime, Loss::NoSwaps, Loss::Countdown];
        Self {
            stars: [0; 4],
            losses: losses.map(|loss| (loss, 0)),
            totals: Totals::default(),
            legal_moves: 0,
            shuffled_games: 0,
            scores: Histogram::default(),
            winning_scores: Histogram::default(),
            limit_left: Histogram::default(),
            shortfalls: level.goals().iter().map(|&goal| (goal, Histogram::default())).collect(),
            heat: Grid::from_fn(level.pieces().columns(), level.pieces().rows(), |_| 0),
        }
    }

    /// Adds the games of `other`, a report of the same level.
    pub fn merge(&mut self, other: &Self) {
        self.stars.iter_mut().zip(other.stars).for_each(|(own, other)| *own += other);
        self.losses.iter_mut().zip(other.losses).for_each(|(own, other)| own.1 += other.1);
        self.add_totals(other.totals);
        self.legal_moves += other.legal_moves;
        self.shuffled_games += other.shuffled_games;
        self.scores.merge(&other.scores);
        self.winning_scores.merge(&other.winning_scores);
        self.limit_left.merge(&other.limit_left);
        for ((_, own), (_, other)) in self.shortfalls.iter_mut().zip(&other.shortfalls) {
            own.merge(other);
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

    /// Round scores for 1, 2 and 3 stars that about 95%, 60% and 25% of the wins reach. `None` if
    /// no game was won.
    pub fn proposed_stars(&self) -> Option<[u64; 3]> {
        let [one, two, three] = [0.05, 0.4, 0.75].map(|share| {
            let score = self.winning_scores.quantile(share)?.min(i64::MAX.cast_unsigned());
            // Two digits, or three where the first is a 1 or a 2: never off by more than 4%.
            let unit = 10_u64.pow((score / 3).max(1).ilog10().saturating_sub(1));
            Some(score - score % unit)
        });
        Some([one?, two?, three?])
    }

    /// Counts a game that is over.
    pub(super) fn add(&mut self, game: &Game) {
        self.stars[usize::from(game.stars())] += 1;
        self.add_totals(game.totals());
        self.shuffled_games += u64::from(game.totals().shuffles > 0);
        self.scores.add(game.final_score());
        if let Status::Lost(loss) = game.status() {
            self.add_loss(game, loss);
        } else {
            self.limit_left.add(game.moves_left().or(game.seconds_left()).unwrap_or(0).into());
            self.winning_scores.add(game.final_score());
        }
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
