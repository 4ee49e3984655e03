//! Looking back on a lost game for the one move that would have helped most.
//!
//! The expert and the greedy bot each propose a move wherever the player made one. Both moves are
//! then played to the end many times, with refills that are not the game's, and the proposals that
//! gain least drop out in heats.

use std::cmp::Reverse;

use matchthree_rules::swap::{Game, Input, MOVE_MILLISECONDS, Playthrough, Replay, Status, Swap};

use super::{expert, greedy};

/// How many proposals stay in, the most games that each gets, and the work that the heat may take,
/// in moves and rounds. The last picks nothing, so its figures are not flattered by the picking.
const HEATS: [(usize, u32, u64); 5] = [
    (usize::MAX, 64, 160_000),
    (16, 128, 120_000),
    (6, 256, 100_000),
    (2, 512, 60_000),
    (1, 1500, 80_000),
];
/// Only so many of a game's last moves are looked at.
const MOST_MOMENTS: usize = 60;
/// A game that is not won within this much work counts as lost, as a level may have no limit.
const LONGEST_GAME: u64 = 600;
/// A smaller gain in the chance of winning is not worth telling of.
const LEAST_GAIN: f32 = 0.03;
/// Nor is one within so many standard errors of none.
const LEAST_CERTAINTY: f32 = 2.0;
/// The milliseconds that a move on the clock is taken to last, at least and at most.
const PACE: (u64, u64) = (1000, 6000);

/// A search that goes in small steps, so that it can run between frames.
///
/// ```
/// # use matchthree_bots::swap::Coach;
/// # use matchthree_rules::swap::{Level, Playthrough};
/// # let level = Level::parse("moves = 5\npieces = '''\n. . . .\n. . . .\n. . . .\n'''").unwrap();
/// let mut coach = Coach::new(&Playthrough::new(&level, 1, false).replay());
/// while !coach.step() {}
/// assert!(coach.advice().is_none(), "no move was made");
/// ```
pub struct Coach {
    inputs: Vec<Input>,
    /// The game as far as the inputs have been read.
    reading: Playthrough,
    read: usize,
    /// The index of the first input that is looked at.
    first: usize,
    /// The time of a move, in a game on the clock.
    pace: Option<u32>,
    moments: Vec<Moment>,
    /// How many of them the bots have seen.
    proposed: usize,
    proposals: Vec<Proposal>,
    heat: usize,
    /// The pairs of games played in this heat, and their work.
    turn: usize,
    work: u64,
}

/// A move of the player's.
struct Moment {
    before: Playthrough,
    played: Swap,
}

struct Proposal {
    moment: usize,
    better: Swap,
    games: u32,
    /// The games won after the player's move, after this one, and after only one of them.
    played_wins: u32,
    better_wins: u32,
    splits: u32,
}

pub struct Advice<'a> {
    /// The game before the move.
    pub before: &'a Playthrough,
    pub played: Swap,
    pub better: Swap,
    /// From 0 to 1: how often the greedy bot goes on to win after each.
    pub played_chance: f32,
    pub better_chance: f32,
}

impl Coach {
    pub fn new(replay: &Replay) -> Self {
        let (inputs, reading) = (replay.inputs().to_vec(), replay.start());
        let swaps = || inputs.iter().enumerate().filter(|(_, it)| matches!(it, Input::Swap(_)));
        let wait = |input: &Input| if let Input::Wait(time) = *input { time.into() } else { 0_u64 };
        let pace = (inputs.iter().map(wait).sum::<u64>())
            .checked_div(swaps().count() as u64)
            .map_or(MOVE_MILLISECONDS, |pace| pace.clamp(PACE.0, PACE.1) as u32);
        let is_on_the_clock = reading.is_real_time() && reading.game().seconds_left().is_some();
        Self {
            first: swaps().nth_back(MOST_MOMENTS - 1).map_or(0, |(index, _)| index),
            pace: is_on_the_clock.then_some(pace),
            inputs,
            reading,
            read: 0,
            moments: Vec::new(),
            proposed: 0,
            proposals: Vec::new(),
            heat: 0,
            turn: 0,
            work: 0,
        }
    }

    /// Reads one input, asks the bots about one position, or plays one pair of games. Returns
    /// whether the search is over.
    pub fn step(&mut self) -> bool {
        if let Some(&input) = self.inputs.get(self.read) {
            self.read_input(input);
        } else if self.proposed < self.moments.len() {
            self.propose();
        } else if self.proposals.is_empty() {
            self.heat = HEATS.len();
        } else if self.heat < HEATS.len() {
            self.compare();
        }
        self.heat == HEATS.len()
    }

    /// From 0 to 1. It never falls.
    pub fn progress(&self) -> f32 {
        let within = HEATS.get(self.heat).map_or(0.0, |_| self.heat_progress().min(1.0));
        (self.heat as f32 + within) / HEATS.len() as f32
    }

    /// `None` until the search is over, and then if no single move mattered.
    pub fn advice(&self) -> Option<Advice<'_>> {
        let best = self.proposals.first().filter(|_| self.heat == HEATS.len())?;
        let share = |count: u32| count as f32 / best.games.max(1) as f32;
        let (played_chance, better_chance) = (share(best.played_wins), share(best.better_wins));
        let error = (best.splits as f32).sqrt() * share(1);
        let Moment { before, played } = &self.moments[best.moment];
        (better_chance - played_chance >= LEAST_GAIN.max(error * LEAST_CERTAINTY)).then_some(
            Advice { before, played: *played, better: best.better, played_chance, better_chance },
        )
    }

    fn read_input(&mut self, input: Input) {
        let moment = match input {
            Input::Swap(played) if self.read >= self.first => {
                Some(Moment { before: self.reading.clone(), played })
            }
            _ => None,
        };
        if self.reading.apply(input, &mut ()).is_err() {
            self.read = self.inputs.len();
            return;
        }
        self.read += 1;
        self.moments.extend(moment);
        // A move that was taken back has lost nothing.
        let moves = self.reading.game().totals().moves;
        self.moments.pop_if(|moment| moment.before.game().totals().moves >= moves);
    }

    fn propose(&mut self) {
        let moment = self.proposed;
        self.proposed += 1;
        let Moment { before, played } = &self.moments[moment];
        let is_same = |a: Swap, b: Swap| a == b || a == b.reversed();
        let forced = before.game().tutorial_step().and_then(|step| step.swap);
        if forced.is_some_and(|forced| is_same(forced, *played)) {
            return;
        }
        let mut known = vec![*played];
        for better in [expert(before.game()), greedy(before.game())].into_iter().flatten() {
            if !known.iter().any(|&it| is_same(it, better)) {
                known.push(better);
                self.proposals.push(Proposal::new(moment, better));
            }
        }
    }

    fn compare(&mut self) {
        let count = self.proposals.len();
        // Both moves meet the same chance, which no other heat or turn has.
        let seed = ((self.heat as u64 + 1) << 40) + self.turn as u64;
        let proposal = &mut self.proposals[self.turn % count];
        let Moment { before, played } = &self.moments[proposal.moment];
        let [played, better] = [*played, proposal.better].map(|swap| {
            let (is_won, work) = play_out(before.game(), swap, seed, self.pace);
            self.work += work;
            u32::from(is_won)
        });
        proposal.games += 1;
        proposal.played_wins += played;
        proposal.better_wins += better;
        proposal.splits += played ^ better;
        self.turn += 1;
        if self.turn.is_multiple_of(count) && self.heat_progress() >= 1.0 {
            self.next_heat();
        }
    }

    fn heat_progress(&self) -> f32 {
        let (_, games, work) = HEATS[self.heat];
        let turns = games as f32 * self.proposals.len().max(1) as f32;
        (self.turn as f32 / turns).max(self.work as f32 / work as f32)
    }

    fn next_heat(&mut self) {
        (self.heat, self.turn, self.work) = (self.heat + 1, 0, 0);
        let Some(&(entrants, ..)) = HEATS.get(self.heat) else { return };
        let gain = |it: &Proposal| i64::from(it.better_wins) - i64::from(it.played_wins);
        self.proposals.sort_by_key(|it| Reverse(gain(it)));
        self.proposals.truncate(entrants);
        if self.heat == HEATS.len() - 1 {
            self.proposals.iter_mut().for_each(|it| *it = Proposal::new(it.moment, it.better));
        }
    }
}

impl Proposal {
    fn new(moment: usize, better: Swap) -> Self {
        Self { moment, better, games: 0, played_wins: 0, better_wins: 0, splits: 0 }
    }
}

/// Whether the greedy bot wins after `first`, with other pieces to come; and the work of that.
fn play_out(from: &Game, first: Swap, seed: u64, pace: Option<u32>) -> (bool, u64) {
    let mut game = from.clone();
    game.reseed(seed);
    let count = |game: &Game| game.totals().moves.saturating_add(game.totals().rounds);
    let work = |game: &Game| count(game).saturating_sub(count(from));
    let mut next = Some(first);
    while next.is_some_and(|swap| game.play(swap, &mut ()).is_ok()) {
        if let Some(pace) = pace.filter(|_| game.status() == Status::Playing) {
            game.pass_time(pace, &mut ());
        }
        next = if work(&game) < LONGEST_GAME { greedy(&game) } else { None };
    }
    (game.status() == Status::Won, work(&game))
}

#[cfg(test)]
mod tests {
    use matchthree_rules::swap::Level;

    use super::*;

    const LEVEL: &str = "moves = 10\npieces = '''\n. . . . . .\n. . . . . .\n. . . . . .\n\
        . . . . . .\n. . . . . .\n'''\n[goal]\ncollect = { red = 9 }";

    /// A sample that used the game's own chance would end the same way under every seed, and
    /// otherwise for a game with other pieces to come.
    #[test]
    fn a_sample_has_its_own_chance_and_none_of_the_games() {
        let game = Game::new(&Level::parse(LEVEL).unwrap(), 5);
        let mut other = game.clone();
        other.reseed(99);
        let swap = game.legal_swap(0).unwrap();
        let samples = |game| (0..40).map(|seed| play_out(game, swap, seed, None)).collect();
        let [own, others]: [Vec<_>; 2] = [&game, &other].map(samples);
        assert_eq!(own, others);
        assert!(own.iter().any(|it| it.0) && own.iter().any(|it| !it.0), "{own:?}");
    }
}
