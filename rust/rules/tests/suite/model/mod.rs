//! Swap mode once more, slowly and plainly, sharing no code with the engine. What is up to chance
//! it takes from the engine's events, after checking that the rules allow it. It knows elements by
//! their traits alone.

mod actions;
mod aim;
mod blasts;
mod board;
mod chain;
mod entries;
mod fall;
mod goals;
mod groups;
pub mod promises;
mod round;
mod things;

use std::collections::{BTreeSet, HashMap, VecDeque};

use matchthree_rules::Cell;
use matchthree_rules::swap::{
    ElementId, Event, Input, Level, Limit, Loss, Name, Position, Status, Swap, Target, Thing,
    Token, Totals,
};

pub use self::board::Board;
use self::chain::Spark;
use self::fall::Ways;

/// From this round on, nothing is added to a cascade.
const WIND_DOWN_ROUND: u64 = 30;

/// The `[rules]` of a level.
#[derive(Clone, Debug)]
pub struct Rules {
    pub refill: bool,
    pub specials: bool,
    pub propellers: bool,
    pub power_ups: bool,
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
            power_ups: switch("power_ups", false),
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
    pub layers_removed: u32,
    /// For each goal of all carpet, the cells that it wanted at the start.
    to_carpet: HashMap<Target, u64>,
    /// The goal of each cell that has got a carpet.
    carpeted: Vec<Name>,
    /// The blocks that a booster has set.
    spares: Vec<Thing>,
    /// For each of the level's drops, how many it has brought, or how many pieces it has counted.
    dropped: Vec<usize>,
    /// What has happened, as a subject and what became of it.
    pub seen: BTreeSet<(&'static str, &'static str)>,
    /// In moves, or in seconds.
    pub limit_left: u32,
    pub status: Status,
    pub totals: Totals,
    /// The number of the round, within a move.
    round: u64,
    /// The elements of which this move has hit any.
    hit_elements: BTreeSet<ElementId>,
    /// The pieces that this round's broken blocks have left.
    left_behind: Vec<Cell>,
    /// What elements have blasted and opened after this move.
    spark: Spark,
    /// For each round to come, what own specials hit again.
    echoes: VecDeque<BTreeSet<Cell>>,
    /// Whether a mark loses the level, unless this move wins it.
    is_doomed: bool,
    /// The engine's ticks and random choices that the model has yet to come to.
    told: VecDeque<Event>,
}

impl Model {
    pub fn new(level: &Level, deal: Position) -> Self {
        let rules = Rules::of(level);
        let limit_left = match level.limit() {
            Limit::Moves(left) | Limit::Seconds(left) => left,
            Limit::None => 1,
        };
        let mut model = Self {
            level: level.clone(),
            ways: Ways::new(level, rules.refill),
            board: Board::new(level, deal),
            rules,
            counts: HashMap::new(),
            layers_removed: 0,
            to_carpet: HashMap::new(),
            carpeted: Vec::new(),
            spares: Vec::new(),
            dropped: vec![0; level.ground().drops.len()],
            seen: BTreeSet::new(),
            limit_left,
            status: Status::Playing,
            totals: Totals::default(),
            round: 0,
            hit_elements: BTreeSet::new(),
            left_behind: Vec::new(),
            spark: Spark::default(),
            echoes: VecDeque::new(),
            is_doomed: false,
            told: VecDeque::new(),
        };
        promises::check_deal(level, model.rules.refill, &model.board);
        model.measure_carpets();
        model.judge();
        model
    }

    pub fn legal_swaps(&self) -> BTreeSet<Swap> {
        if self.status == Status::Playing { self.board.legal_swaps() } else { BTreeSet::new() }
    }

    /// Takes an input that the engine took, and for which it reported `events`.
    pub fn apply(&mut self, input: Input, events: &[Event]) {
        let events = events.iter().take_while(|event| !matches!(event, Event::FinaleBegan(_)));
        self.told = events.filter_map(left_to_check).collect();
        self.round = 0;
        match input {
            Input::Swap(swap) => self.play(swap),
            Input::FreeSwap(swap) => self.exchange(swap),
            Input::Hammer(cell) => self.hit([cell].into()),
            Input::Hit(area) => self.hit(area.cells().collect()),
            Input::Set(area, token) => self.set(area.cells(), token.fitted(self.rules.power_ups)),
            Input::Shuffle => assert!(self.shuffle(), "no shuffle was told"),
            Input::MoreMoves => {
                self.limit_left += 5 * self.move_cost();
                self.status = Status::Playing;
            }
            _ => unreachable!("the model has no history or clock, and no script"),
        }
        if self.status == Status::Playing {
            self.judge();
        }
        assert_eq!(self.told, [], "the engine did more, after\n{}", self.board.grid);
    }

    fn move_cost(&self) -> u32 {
        match self.level.limit() {
            Limit::Moves(_) => 1,
            Limit::Seconds(_) => 2,
            Limit::None => 0,
        }
    }

    fn next_told(&mut self) -> Event {
        self.told
            .pop_front()
            .unwrap_or_else(|| panic!("the engine stopped at\n{}", self.board.grid))
    }

    fn hit(&mut self, blasted: BTreeSet<Cell>) {
        self.resolve(None, Spark { blasted, ..Spark::default() });
    }

    fn set(&mut self, cells: impl Iterator<Item = Cell>, token: Token) {
        assert!(matches!(self.next_told(), Event::Replaced(_)));
        for cell in cells {
            if self.board.is_bare_piece(cell) {
                self.board.take_mark(cell);
                self.board.put_token(cell, token);
                self.spares.extend(self.board.block(token, cell));
            }
        }
        self.resolve(None, Spark::default());
    }

    fn exchange(&mut self, swap: Swap) {
        let is_legal = self.board.is_legal(swap);
        self.board.exchange(swap);
        self.resolve(is_legal.then_some(swap), Spark::default());
    }

    fn play(&mut self, swap: Swap) {
        self.hit_elements.clear();
        self.board.things().into_iter().for_each(|thing| self.board.set_hit(thing, false));
        self.exchange(swap);

        let belts = self.level.ground().conveyors.iter();
        let steps = belts.flat_map(|belt| belt.iter().zip(belt.iter().cycle().skip(1)));
        let steps = steps.filter(|&(&from, _)| self.board.grid[from] != Token::Empty);
        self.board.carry(&steps.map(|(&from, &to)| (from, to)).collect());
        self.resolve(None, Spark::default());

        self.limit_left = self.limit_left.saturating_sub(self.move_cost());
        if !self.is_won() {
            self.after_move();
        }
        self.totals.moves += 1;
        if self.is_doomed && !self.is_won() {
            self.status = Status::Lost(Loss::Countdown);
        }
    }

    fn judge(&mut self) {
        self.status = if self.is_won() {
            Status::Won
        } else if self.limit_left == 0 {
            Status::Lost(match self.level.limit() {
                Limit::Moves(_) | Limit::None => Loss::OutOfMoves,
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
        Event::Appeared { .. } | Event::Replaced(_) | Event::Moved(_) | Event::Shuffled(_) => {}
        _ => return None,
    }
    Some(event)
}
