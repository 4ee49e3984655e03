use super::controls::Controls;
use super::dealer::Dealer;
use super::falling::Falling;
use super::scoring::Scoring;
use super::{
    Button, Event, Goal, Handling, Input, Piece, Shape, TICKS_PER_SECOND, Turn, Way, Well,
};
use crate::status::Status;

/// In microseconds, rounded up so that a second is never more than its ticks.
const TICK: u32 = 1_000_000_u32.div_ceil(TICKS_PER_SECOND);

/// How a game stands, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub status: Status,
    pub score: u64,
    pub rows: u32,
    pub ticks: u32,
}

impl Outcome {
    pub fn milliseconds(&self) -> u64 {
        u64::from(self.ticks) * 1000 / u64::from(TICKS_PER_SECOND)
    }
}

/// One game. Neither a tick nor an input allocates.
///
/// ```
/// # use matchthree_rules::blocks::*;
/// let mut game = Game::new(Way::Sprint(RuleSet::Modern), 1);
/// game.input(Input::Press(Button::HardDrop), &mut |_| {});
/// assert_eq!(game.outcome().score, 2 * 19);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    way: Way,
    well: Well,
    dealer: Dealer,
    /// `None` once the game is over.
    falling: Option<Falling>,
    held: Option<Shape>,
    has_held: bool,
    controls: Controls,
    scoring: Scoring,
    rows: u32,
    pieces: u32,
    ticks: u32,
}

impl Game {
    pub fn new(way: Way, seed: u64) -> Self {
        let rules = way.rules();
        let well = way.stage().map_or_else(Well::default, |stage| stage.well);
        let first = way.stage().map_or(&[][..], |stage| &stage.first_pieces);
        let mut dealer = Dealer::new(rules, seed, first);
        Self {
            falling: Falling::enter(dealer.deal(), &well, rules),
            way,
            well,
            dealer,
            held: None,
            has_held: false,
            controls: Controls::default(),
            scoring: Scoring::new(rules),
            rows: 0,
            pieces: 0,
            ticks: 0,
        }
    }

    /// Takes effect at once. A button acts once for each press, however short.
    pub fn input(&mut self, input: Input, tell: &mut impl FnMut(Event)) {
        match input {
            Input::Press(button) if self.controls.press(button) => self.act(button, tell),
            Input::Press(_) => {}
            Input::Release(button) => self.controls.release(button),
            Input::Adjust(handling) => self.controls.handling = handling,
        }
    }

    /// Lets a sixtieth of a second pass, unless the game is over.
    pub fn tick(&mut self, tell: &mut impl FnMut(Event)) {
        let Some(falling) = &mut self.falling else { return };
        self.ticks += 1;
        if falling.shift(&self.well, self.controls.tick()) {
            tell(Event::Shifted);
        }
        let is_soft = self.controls.is_down(Button::SoftDrop);
        let time = TICK * if is_soft { self.controls.handling.soft_drop } else { 1 };
        let rows = falling.fall(&self.well, time, self.way.row_time(self.rows));
        if is_soft {
            self.scoring.soft_drop(rows);
        }
        // The tick in which it lands is not part of its lock delay.
        if rows == 0 && falling.rest(&self.well) {
            self.lock(tell);
        }
        self.end_if_decided(tell);
    }

    pub fn way(&self) -> &Way {
        &self.way
    }

    pub fn well(&self) -> &Well {
        &self.well
    }

    /// The piece in play; `None` once the game is over.
    pub fn piece(&self) -> Option<Piece> {
        self.falling.map(|falling| falling.piece)
    }

    /// Where the piece would land, if the rules show that.
    pub fn ghost(&self) -> Option<Piece> {
        self.piece().filter(|_| self.way.rules().has_ghost()).map(|piece| self.well.landing(piece))
    }

    /// How much of the piece's lock delay has passed, from 0 to 1.
    pub fn lock_progress(&self) -> f32 {
        self.falling.map_or(0.0, |falling| falling.lock_progress())
    }

    pub fn previews(&self) -> impl Iterator<Item = Shape> {
        self.dealer.previews()
    }

    pub fn held(&self) -> Option<Shape> {
        self.held
    }

    pub fn can_hold(&self) -> bool {
        self.way.rules().has_hold() && !self.has_held
    }

    pub(super) fn handling(&self) -> Handling {
        self.controls.handling
    }

    pub(super) fn is_down(&self, button: Button) -> bool {
        self.controls.is_down(button)
    }

    pub fn level(&self) -> u32 {
        self.way.level(self.rows)
    }

    /// How many pieces have locked.
    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    pub fn status(&self) -> Status {
        match self.falling {
            Some(_) => Status::Playing,
            None if self.is_goal_met() => Status::Won,
            None => Status::Lost,
        }
    }

    pub fn outcome(&self) -> Outcome {
        let Self { rows, ticks, .. } = *self;
        Outcome { status: self.status(), score: self.scoring.score, rows, ticks }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.way.time_limit().is_some_and(|limit| self.ticks >= limit)
    }

    fn act(&mut self, button: Button, tell: &mut impl FnMut(Event)) {
        let can_hold = self.can_hold();
        let Some(falling) = &mut self.falling else { return };
        let well = &self.well;
        match button {
            Button::Left if falling.shift(well, -1) => tell(Event::Shifted),
            Button::Right if falling.shift(well, 1) => tell(Event::Shifted),
            Button::Clockwise if falling.turn(well, Turn::Clockwise) => tell(Event::Turned),
            Button::Counterclockwise if falling.turn(well, Turn::Counterclockwise) => {
                tell(Event::Turned);
            }
            Button::SoftDrop => self.scoring.soft_drop(falling.descend(well, 1)),
            Button::HardDrop => {
                let rows = falling.descend(well, u32::MAX);
                self.scoring.hard_drop(rows);
                tell(Event::Dropped { piece: falling.piece, rows });
                self.lock(tell);
            }
            Button::Hold if can_hold => {
                let next = self.held.replace(falling.piece.shape());
                self.has_held = true;
                tell(Event::Held);
                self.bring_in(next, tell);
            }
            _ => {}
        }
        self.end_if_decided(tell);
    }

    fn lock(&mut self, tell: &mut impl FnMut(Event)) {
        let Some(falling) = self.falling.take() else { return };
        let (spin, level) = (falling.spin(&self.well), self.level());
        self.well.add(falling.piece);
        self.pieces += 1;
        self.has_held = false;
        tell(Event::Locked(falling.piece));

        let filled = self.well;
        let cleared = self.well.clear_full_rows();
        for (row, &blocks) in (0..).zip(filled.rows()).filter(|(row, _)| cleared >> row & 1 == 1) {
            tell(Event::RowCleared { row, blocks });
        }
        self.rows += cleared.count_ones();
        let clear = self.scoring.lock(cleared.count_ones(), spin, self.well.height() == 0, level);
        if clear.points > 0 {
            tell(Event::Scored(clear));
        }
        if self.level() > level {
            tell(Event::LevelReached(self.level()));
        }
        if self.is_goal_met() { tell(Event::Ended) } else { self.bring_in(None, tell) }
    }

    /// Brings in `shape`, or else the next piece.
    fn bring_in(&mut self, shape: Option<Shape>, tell: &mut impl FnMut(Event)) {
        let shape = shape.unwrap_or_else(|| self.dealer.deal());
        self.falling = Falling::enter(shape, &self.well, self.way.rules());
        if self.falling.is_none() {
            tell(Event::Ended);
        }
    }

    /// A soft drop can reach a score, and the time can run out, with a piece in the air.
    fn end_if_decided(&mut self, tell: &mut impl FnMut(Event)) {
        if (self.is_goal_met() || self.is_out_of_time()) && self.falling.take().is_some() {
            tell(Event::Ended);
        }
    }

    fn is_goal_met(&self) -> bool {
        match self.way.goal() {
            Goal::Rows(rows) => self.rows >= rows,
            Goal::Score(score) => self.scoring.score >= score,
        }
    }
}
