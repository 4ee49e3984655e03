//! Swap mode once more, slowly and plainly, sharing no code with the engine. What is up to chance
//! it takes from the engine's events, after checking that the rules allow it.

mod board;
mod chain;
mod fall;
mod groups;
pub mod promises;
mod round;

use std::collections::{BTreeSet, HashMap, VecDeque};

use matchthree_rules::swap::{
    Event, Goal, Input, Kind, Level, Limit, Loss, Position, Status, Swap, Target, Token, Totals,
};

pub use self::board::Board;
use self::fall::Ways;

/// The `[rules]` of a level.
#[derive(Clone, Debug)]
pub struct Rules {
    pub refill: bool,
    pub specials: bool,
    pub propellers: bool,
    pub run_scores: Vec<u64>,
}

impl Rules {
    pub fn of(level: &Level) -> Self {
        let file: toml::Table = level.text().parse().unwrap();
        let key = |key| file.get("rules").and_then(|rules| rules.get(key));
        let switch = |name, default| key(name).map_or(default, |value| value.as_bool().unwrap());
        let scores = key("run_scores").map(|scores| scores.clone().try_into().unwrap());
        Self {
            refill: switch("refill", true),
            specials: switch("specials", true),
            propellers: switch("propellers", false),
            run_scores: scores.unwrap_or(vec![50, 150, 300, 500, 750]),
        }
    }
}

#[derive(Clone)]
pub struct Model {
    level: Level,
    rules: Rules,
    ways: Ways,
    pub board: Board,
    counts: HashMap<Target, u64>,
    moss_grown: u64,
    acorns_entered: usize,
    /// In moves, or in seconds.
    pub limit_left: u32,
    pub status: Status,
    pub totals: Totals,
    /// The number of the round, within a move.
    round: u64,
    /// The engine's ticks and random choices that the model has yet to come to.
    told: VecDeque<Event>,
}

impl Model {
    pub fn new(level: &Level, deal: Position) -> Self {
        let rules = Rules::of(level);
        let (Limit::Moves(limit_left) | Limit::Seconds(limit_left)) = level.limit();
        let mut model = Self {
            level: level.clone(),
            ways: Ways::new(level, rules.refill),
            board: Board::new(deal, rules.propellers),
            rules,
            counts: HashMap::new(),
            moss_grown: 0,
            acorns_entered: 0,
            limit_left,
            status: Status::Playing,
            totals: Totals::default(),
            round: 0,
            told: VecDeque::new(),
        };
        promises::check_deal(level, model.rules.refill, &model.board);
        model.judge();
        model
    }

    pub fn legal_swaps(&self) -> BTreeSet<Swap> {
        if self.status == Status::Playing { self.board.legal_swaps() } else { BTreeSet::new() }
    }

    pub fn count(&self, target: Target) -> u64 {
        self.counts.get(&target).copied().unwrap_or(0)
    }

    fn add(&mut self, target: Target, amount: u64) {
        *self.counts.entry(target).or_default() += amount;
    }

    pub fn progress(&self, goal: Goal) -> u64 {
        self.count(goal.target).min(goal.amount + if goal.grows { self.moss_grown } else { 0 })
    }

    fn meets(&self, goal: Goal) -> bool {
        match goal.grows {
            true => self.board.grid.iter().all(|(_, &token)| token != Token::Moss),
            false => self.count(goal.target) >= goal.amount,
        }
    }

    /// Takes an input that the engine took, and for which it reported `events`.
    pub fn apply(&mut self, input: Input, events: &[Event]) {
        let events = events.iter().take_while(|event| !matches!(event, Event::FinaleBegan(_)));
        self.told = events.filter_map(left_to_check).collect();
        self.round = 0;
        match input {
            Input::Swap(swap) => self.play(swap),
            Input::FreeSwap(swap) => self.exchange(swap),
            Input::Hammer(cell) => {
                self.round(None, &[cell]);
                self.cascade();
            }
            Input::Hit(area) => {
                let cells: Vec<_> = area.cells().filter(|&at| self.board.can_be_hit(at)).collect();
                self.round(None, &cells);
                self.cascade();
            }
            Input::Set(area, piece) => {
                for cell in area.cells() {
                    if self.board.can_be_replaced(cell) {
                        self.board.grid[cell] = Token::Piece(piece);
                        self.board.countdowns.remove(&cell);
                    }
                }
                self.resolve();
            }
            Input::Shuffle => assert!(self.shuffle(), "no shuffle was told"),
            Input::MoreMoves => {
                self.limit_left += 5 * self.move_cost();
                self.status = Status::Playing;
            }
            Input::Undo | Input::Wait(_) => unreachable!("the model has no history or clock"),
        }
        if self.status == Status::Playing {
            self.judge();
        }
        assert_eq!(self.told, [], "the engine did more, after\n{}", self.board.grid);
    }

    fn move_cost(&self) -> u32 {
        if matches!(self.level.limit(), Limit::Moves(_)) { 1 } else { 2 }
    }

    fn exchange(&mut self, swap: Swap) {
        let is_legal = self.board.is_legal(swap);
        self.board = self.board.swapped(swap);
        if is_legal {
            self.round(Some(swap), &[]);
            self.cascade();
        } else {
            self.resolve();
        }
    }

    fn play(&mut self, swap: Swap) {
        let moss_cleared = self.count(Target::Moss);
        self.exchange(swap);
        let belts = &self.level.ground().conveyors;
        if !belts.is_empty() {
            let steps = belts.iter().flat_map(|belt| belt.iter().zip(belt.iter().cycle().skip(1)));
            let steps = steps.filter(|&(&from, _)| self.board.piece(from).is_some());
            self.board.carry(&steps.map(|(&from, &to)| (from, to)).collect());
            self.resolve();
        }
        self.totals.moves += 1;
        self.limit_left = self.limit_left.saturating_sub(self.move_cost());
        if self.is_won() {
            return;
        }
        if self.count(Target::Moss) == moss_cleared {
            self.spread_moss();
        }
        self.board.countdowns.values_mut().for_each(|left| *left -= 1);
        if self.board.countdowns.values().any(|&left| left == 0) {
            self.status = Status::Lost(Loss::Countdown);
        }
    }

    fn spread_moss(&mut self) {
        let board = &self.board;
        let prey = board.filled(|cell| {
            board.piece(cell).unwrap().kind() == Kind::Plain
                && board.is_shuffled(cell)
                && !self.level.ground().conveyors.iter().any(|belt| belt.contains(&cell))
                && board.grid.iter().any(|(at, &it)| it == Token::Moss && at.distance(cell) == 1)
        });
        if !prey.is_empty() {
            let Some(Event::MossSpread { to, .. }) = self.told.pop_front() else {
                panic!("the moss did not spread on\n{}", board.grid)
            };
            assert!(prey.contains(&to), "the moss took {to} on\n{}", board.grid);
            self.board.grid[to] = Token::Moss;
            self.moss_grown += 1;
        }
    }

    fn is_won(&self) -> bool {
        let goals = self.level.goals();
        goals.iter().all(|&goal| self.meets(goal)) && (self.limit_left == 0 || !goals.is_empty())
    }

    fn judge(&mut self) {
        self.status = if self.is_won() {
            Status::Won
        } else if self.limit_left == 0 {
            Status::Lost(match self.level.limit() {
                Limit::Moves(_) => Loss::OutOfMoves,
                Limit::Seconds(_) => Loss::OutOfTime,
            })
        } else if !self.board.legal_swaps().is_empty() || (self.rules.refill && self.shuffle()) {
            Status::Playing
        } else {
            if self.rules.refill {
                promises::check_hopeless(&self.level, &self.board);
            }
            Status::Lost(Loss::NoSwaps)
        };
    }

    /// Returns whether the engine shuffled.
    fn shuffle(&mut self) -> bool {
        let Some(Event::Shuffled(pieces)) = self.told.front() else { return false };
        let before = self.board.clone();
        pieces.iter().for_each(|&(cell, piece)| self.board.grid[cell] = Token::Piece(piece));
        promises::check_shuffle(&self.level, &before, &self.board);
        self.totals.shuffles += 1;
        self.told.pop_front();
        true
    }
}

/// The events that the model follows, with their lists in reading order.
fn left_to_check(event: &Event) -> Option<Event> {
    let mut event = event.clone();
    match &mut event {
        Event::Fell { steps, entered } => {
            steps.sort();
            entered.sort();
        }
        Event::Dealt(pieces) if !pieces.is_empty() => {}
        Event::MossSpread { .. } | Event::Shuffled(_) => {}
        _ => return None,
    }
    Some(event)
}
