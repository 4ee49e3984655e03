//! Swap mode once more, slowly and plainly, sharing no code with the engine. What is up to chance
//! it takes from the engine's events, after checking that the rules allow it.

mod board;
pub mod promises;
mod round;

use std::collections::BTreeSet;

use matchthree_rules::swap::{
    Event, Goal, Level, Limit, Loss, Status, Swap, Target, Token, Totals,
};
use matchthree_rules::{Cell, Grid};

pub use self::board::Board;

/// The `[rules]` of a level.
#[derive(Clone, Debug)]
pub struct Rules {
    pub refill: bool,
    pub specials: bool,
    pub run_scores: Vec<u64>,
}

pub struct Model {
    level: Level,
    rules: Rules,
    pub board: Board,
    pub score: u64,
    collected: [u64; 6],
    pub status: Status,
    pub totals: Totals,
}

impl Model {
    pub fn new(level: &Level, rules: &Rules, deal: Grid<Token>) -> Self {
        let mut model = Self {
            level: level.clone(),
            rules: rules.clone(),
            board: Board(deal),
            score: 0,
            collected: [0; 6],
            status: Status::Playing,
            totals: Totals::default(),
        };
        promises::check_deal(level, rules.refill, &model.board);
        model.judge(None);
        model
    }

    pub fn legal_swaps(&self) -> BTreeSet<Swap> {
        if self.status == Status::Playing { self.board.legal_swaps() } else { BTreeSet::new() }
    }

    pub fn progress(&self, goal: Goal) -> u64 {
        goal.amount.min(match goal.target {
            Target::Score => self.score,
            Target::Collect(color) => self.collected[color as usize],
        })
    }

    /// In moves, or in seconds.
    pub fn limit_left(&self) -> u32 {
        let moves = u32::try_from(self.totals.moves).unwrap();
        match self.level.limit() {
            Limit::Moves(limit) => limit - moves,
            Limit::Seconds(limit) => limit.saturating_sub(2 * moves),
        }
    }

    /// Plays a legal swap, for which the engine reported `events`.
    pub fn play(&mut self, swap: Swap, events: &[Event]) {
        let events = events.split(|event| *event == Event::FinaleBegan).next().unwrap();
        let mut told = events.split(|event| matches!(event, Event::RoundBegan(_))).skip(1);
        self.board = self.board.swapped(swap);
        self.totals.moves += 1;
        self.round(1, Some(swap), told.next().expect("round 1 was not told"));
        for number in 2.. {
            if self.board.runs().is_empty() {
                break;
            }
            self.round(number, None, told.next().expect("the engine stopped with a run left"));
        }
        assert_eq!(told.next(), None, "the engine played a round too many");

        let shuffled = events.iter().find_map(|event| match event {
            Event::Shuffled(pieces) => {
                let mut board = self.board.clone();
                pieces.iter().for_each(|&(cell, piece)| board.0[cell] = Token::Piece(piece));
                Some(board)
            }
            _ => None,
        });
        self.judge(shuffled);
    }

    fn round(&mut self, number: u64, swap: Option<Swap>, events: &[Event]) {
        let runs = self.board.runs();
        let in_runs = self.board.cells_in_runs();
        let hit: BTreeSet<Cell> = round::hits(&mut self.board, &runs, swap);

        let scores = &self.rules.run_scores;
        let run_score = |length: usize| scores[(length - 3).min(scores.len() - 1)];
        let for_runs: u64 = runs.iter().map(|run| run_score(run.cells.len())).sum();
        self.score += (for_runs + 20 * hit.difference(&in_runs).count() as u64) * number.min(4);
        self.totals.rounds += 1;
        self.totals.cleared += hit.len() as u64;

        for cell in hit {
            if let Some(color) = self.board.color(cell) {
                self.collected[color as usize] += 1;
            }
            self.board.0[cell] = Token::Empty;
        }
        if self.rules.specials {
            for (cell, piece) in round::creations(&runs, swap) {
                self.board.0[cell] = Token::Piece(piece);
            }
        }
        self.board.fall();
        if self.rules.refill {
            let dealt = events.iter().flat_map(|event| match event {
                Event::Dealt(pieces) => pieces.clone(),
                _ => Vec::new(),
            });
            promises::refill(&self.level, number, &mut self.board, &dealt.collect::<Vec<_>>());
        }
    }

    fn judge(&mut self, mut shuffled: Option<Board>) {
        let goals = self.level.goals();
        let are_met = goals.iter().all(|&goal| self.progress(goal) == goal.amount);
        let is_spent = self.limit_left() == 0;
        self.status = if are_met && (is_spent || !goals.is_empty()) {
            Status::Won
        } else if is_spent {
            Status::Lost(match self.level.limit() {
                Limit::Moves(_) => Loss::OutOfMoves,
                Limit::Seconds(_) => Loss::OutOfTime,
            })
        } else if !self.board.legal_swaps().is_empty() {
            Status::Playing
        } else if !self.rules.refill {
            Status::Lost(Loss::NoSwaps)
        } else if let Some(board) = shuffled.take() {
            promises::check_shuffle(&self.level, &self.board, &board);
            self.board = board;
            self.totals.shuffles += 1;
            Status::Playing
        } else {
            promises::check_hopeless(&self.level, &self.board);
            Status::Lost(Loss::NoSwaps)
        };
        assert_eq!(shuffled, None, "the engine shuffled for no reason");
    }
}
