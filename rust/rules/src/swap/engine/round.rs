//! The rounds of a move, and their score.

use super::Turn;
use super::create::specials_left;
use super::pieces::Pieces;
use super::runs::Runs;
use crate::bits::{Cells, Word};
use crate::swap::{Event, Sink, Swap, Target};

/// For each cleared piece that is in no run.
const BLAST_POINTS: u64 = 20;
const MAX_MULTIPLIER: u32 = 4;
/// From this round on new pieces avoid completing runs, so that every move ends.
const CALM_ROUND: u32 = 30;

/// What sets a round off, beside its runs.
#[derive(Clone, Copy, Default)]
pub(super) struct Spark<W: Word> {
    /// The swap that has just been made.
    pub swap: Option<Swap>,
    pub hit: Cells<W>,
    /// Specials that are hit but do not fire by themselves.
    pub spent: Cells<W>,
}

impl<W: Word, S: Sink> Turn<'_, W, S> {
    /// Plays rounds until Match finds nothing. There is always a first.
    #[inline(always)]
    pub(super) fn cascade(&mut self, mut spark: Spark<W>) {
        let mut runs = Runs::find(&self.state.pieces);
        for round in 1.. {
            self.clear(round, runs, std::mem::take(&mut spark));
            self.fall();
            self.refill(round >= CALM_ROUND);
            runs = Runs::find(&self.state.pieces);
            if runs.is_empty() {
                break;
            }
        }
    }

    /// A round up to its Fall.
    #[inline(always)]
    pub(super) fn clear(&mut self, round: u32, runs: Runs<W>, mut spark: Spark<W>) {
        let level = &self.setup.level;
        let multiplier = u64::from(round.min(MAX_MULTIPLIER));
        let run_points = |run: Cells<W>| {
            let index = (run.len() as usize - 3).min(level.run_scores.len() - 1);
            u64::from(level.run_scores[index]) * multiplier
        };
        let before = self.state.pieces;
        self.sink.report(|| Event::RoundBegan(round));
        self.sink.report_all(|| {
            runs.each().filter_map(|run| {
                let color = before.color(run.first())?;
                Some(Event::Matched { cells: run.to_vec(), color, points: run_points(run) })
            })
        });

        let swapped =
            spark.swap.map_or(Cells::NONE, |swap| Cells::at(swap.from) | Cells::at(swap.to));
        if let Some(swap) = spark.swap.filter(|_| before.specials().overlaps(swapped)) {
            self.fire_pair(swap, &mut spark);
        }
        let matched = runs.cells();
        let mut hit = matched | spark.hit;
        let live = self.state.pieces.specials() - spark.spent;
        if hit.overlaps(live) {
            hit = self.chain(hit, live);
        }
        let cleared = hit & before.occupied();
        self.sink.report(|| Event::Cleared(self.state.pieces.list(cleared)));
        self.state.pieces.remove(cleared);

        let blasted = u64::from((cleared - matched).len());
        let points = runs.each().map(run_points).sum::<u64>() + blasted * BLAST_POINTS * multiplier;
        self.count(&before, cleared, points);

        if level.specials {
            let made = specials_left(&before, runs, swapped);
            self.sink.report_all(|| {
                made.list(made.occupied())
                    .into_iter()
                    .map(|(cell, piece)| Event::Created(cell, piece))
            });
            self.state.pieces.add(&made);
        }
    }

    #[inline(always)]
    fn count(&mut self, before: &Pieces<W>, cleared: Cells<W>, points: u64) {
        let state = &mut *self.state;
        state.totals.rounds += 1;
        state.totals.cleared += u64::from(cleared.len());
        state.tally.add(Target::Score, points);
        for goal in &self.setup.level.goals {
            if let Target::Collect(color) = goal.target {
                state.tally.add(goal.target, (cleared & before.of_color(color)).len().into());
            }
        }
        self.sink.report(|| Event::Scored { points, tally: state.tally });
    }
}
