//! The rounds of a move, and their score.

use super::create::specials_left;
use super::legal::Swapped;
use super::pieces::Pieces;
use super::rule::Group;
use super::runs::{Runs, run_score};
use super::strike::Strike;
use super::wear::Hits;
use super::{Turn, apart};
use crate::bits::{Cells, Word};
use crate::swap::{Event, Sink, Target};

/// For each cleared piece that is in no run.
const BLAST_POINTS: u64 = 20;
const MAX_MULTIPLIER: u32 = 4;
/// From this round on new pieces avoid completing runs, so that every move ends.
const WIND_DOWN_ROUND: u32 = 30;

/// What starts a round whether or not there is a run.
#[derive(Clone, Copy, Default)]
pub(super) struct Spark<W: Word> {
    /// The legal swap that has just been made.
    pub swapped: Swapped<W>,
    pub blasted: Cells<W>,
    /// The elements of which every one is hit.
    pub opened: Group,
}

impl<W: Word> Spark<W> {
    pub fn blast(blasted: Cells<W>) -> Self {
        Self { blasted, ..Self::default() }
    }
}

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// [`Self::cascade`] for all but the common case, so that its code stands only twice.
    #[inline]
    pub(super) fn resolve(&mut self, round: u32, spark: Spark<W>) -> u32 {
        apart!(self => cascade(round, spark))
    }

    /// Plays the rounds after `round` until Match finds nothing, and returns the last one's
    /// number. Pieces fall even if there is none.
    #[inline(always)]
    pub(super) fn cascade(&mut self, mut round: u32, mut spark: Spark<W>) -> u32 {
        let mut has_fallen = false;
        loop {
            let runs = self.runs();
            if !runs.is_empty()
                || spark.opened != 0
                || (spark.swapped.from | spark.blasted | self.state.board.leaving(self.setup)).any()
            {
                round += 1;
                self.clear(round, runs, std::mem::take(&mut spark));
            } else if has_fallen {
                return round;
            }
            let blanks = self.fall(round >= WIND_DOWN_ROUND);
            self.refill(blanks, round >= WIND_DOWN_ROUND);
            has_fallen = true;
            if W::HAS_EXTRAS && !self.state.echoes.is_empty() {
                spark = Spark::blast(self.apart(|turn| turn.echo()));
            }
        }
    }

    #[inline]
    pub(super) fn runs(&self) -> Runs<W> {
        Runs::find(&self.state.board.matching(&self.setup.rules), self.setup.level.propellers)
    }

    /// A round up to its Fall.
    #[inline(always)]
    pub(super) fn clear(&mut self, round: u32, runs: Runs<W>, spark: Spark<W>) {
        let level = &self.setup.level;
        let multiplier = u64::from(round.min(MAX_MULTIPLIER));
        let run_points = |run: Cells<W>| run_score(&level.run_scores, run.len()) * multiplier;
        let board = &self.state.board;
        let (before, covered, present) = (board.pieces, board.covered, board.present);
        self.sink.report(|| Event::RoundBegan(round));
        self.sink.report_all(|| {
            let matches = runs
                .each()
                .map(|run| (run, run_points(run)))
                .chain(runs.each_square().map(|square| (square, 0)));
            matches.filter_map(|(cells, points)| {
                Some(Event::Matched {
                    cells: cells.to_vec(),
                    color: before.color(cells.first())?,
                    points,
                })
            })
        });

        let swapped = spark.swapped.both();
        let mut strike = Strike {
            matched: runs.cells(),
            blasted: spark.blasted,
            opened: spark.opened,
            loose: board.loose(),
            sheltered: board.sheltered(),
        };
        if before.specials().overlaps(strike.hit() | swapped)
            || present & self.setup.rules.explosive != 0
        {
            let so_far = strike;
            (strike.blasted, strike.opened) = apart!(self => chain(so_far, spark.swapped));
        }
        let cleared = strike.cleared();
        self.sink.report(|| Event::Cleared(self.state.board.pieces.list(cleared)));
        self.state.board.pieces.remove(cleared);

        let mut loose_points = u64::from((cleared - runs.lined()).len()) * BLAST_POINTS;
        for &(color, points) in &self.setup.color_points {
            loose_points += u64::from((cleared & before.of_color(color)).len()) * points;
        }
        let mut hits = Hits::new();
        if present != 0 {
            loose_points += self.wear_down(&strike, &before, &mut hits);
        }
        self.count(&before, cleared, (runs.points(&level.run_scores) + loose_points) * multiplier);

        if level.specials && runs.large().any() {
            let made = specials_left(level, &before, runs, swapped, covered);
            self.sink.report_all(|| {
                made.list(made.occupied())
                    .into_iter()
                    .map(|(cell, piece)| Event::Created(cell, piece))
            });
            self.state.board.pieces.add(&made);
        }
        if !hits.is_empty() {
            self.apart(|turn| turn.react(&hits, round >= WIND_DOWN_ROUND));
        }
    }

    #[inline]
    fn count(&mut self, before: &Pieces<W>, cleared: Cells<W>, points: u64) {
        let state = &mut *self.state;
        state.totals.rounds += 1;
        state.totals.cleared += u64::from(cleared.len());
        state.tally.add(Target::Score, points);
        for &color in &self.setup.collected {
            let count = (cleared & before.of_color(color)).len();
            state.tally.add(Target::Collect(color), count.into());
        }
        self.sink.report(|| Event::Scored { points, tally: state.tally.into() });
    }
}
