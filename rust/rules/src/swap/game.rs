use super::engine::{Engine, SavedState};
use super::{
    Goal, Input, Level, Limit, Listener, Palette, Position, Preview, Refusal, Status, Swap, Tally,
    Target, Token, Totals,
};
use crate::bits::{Medium, Word};
use crate::{Cell, Chance, Grid};

/// One game of a level. It is always settled: a move resolves at once.
#[derive(Clone, Debug)]
pub struct Game(Width);

/// The same engine at three widths, as the widest takes twice as long. That one also plays all
/// games with white, power-ups or own specials.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a box would put a pointer before every move")]
enum Width {
    Small(Engine<u64>),
    Medium(Engine<Medium>),
    Large(Engine<u128>),
}

macro_rules! with_engine {
    ($width:expr, $engine:ident => $body:expr) => {
        match $width {
            Width::Small($engine) => $body,
            Width::Medium($engine) => $body,
            Width::Large($engine) => $body,
        }
    };
}

impl Game {
    pub fn new(level: &Level, seed: u64) -> Self {
        let side = u32::from(level.pieces.columns().max(level.pieces.rows()));
        let side = if level.has_extras() { u128::SIDE } else { side };
        Self(if side <= u64::SIDE {
            Width::Small(Engine::new(level, seed))
        } else if side <= Medium::SIDE {
            Width::Medium(Engine::new(level, seed))
        } else {
            Width::Large(Engine::new(level, seed))
        })
    }

    /// Becomes a new game of the same level, without allocating.
    pub fn restart(&mut self, seed: u64) {
        with_engine!(&mut self.0, engine => engine.state.start(&engine.setup, seed));
    }

    /// From now on the moves of a timed level take no time: only [`Self::pass_time`] does.
    pub fn use_real_time(&mut self) {
        if let Limit::Seconds(_) = self.level().limit {
            with_engine!(&mut self.0, engine => engine.state.move_cost = 0);
        }
    }

    /// Resolves `swap`, telling `listener` each step. An illegal swap changes nothing.
    #[inline]
    pub fn play(&mut self, swap: Swap, listener: &mut dyn Listener) -> Result<(), Refusal> {
        match listener.events() {
            None => with_engine!(&mut self.0, engine => engine.play(swap, &mut ())),
            mut told => with_engine!(&mut self.0, engine => engine.play(swap, &mut told)),
        }
    }

    /// Runs the clock of a timed level, which may end it.
    pub fn pass_time(&mut self, milliseconds: u32, listener: &mut dyn Listener) {
        with_engine!(&mut self.0, engine => engine.turn(&mut listener.events()).pass_time(milliseconds));
    }

    /// Shuffles at no cost. Returns false, leaving the pieces as they are, if the game is over
    /// or no playable order is found.
    pub fn shuffle(&mut self, listener: &mut dyn Listener) -> bool {
        self.status() == Status::Playing
            && with_engine!(&mut self.0, engine => engine.turn(&mut listener.events()).shuffle())
    }

    /// Hits one cell, at no cost.
    pub(super) fn hammer(
        &mut self,
        cell: Cell,
        listener: &mut dyn Listener,
    ) -> Result<(), Refusal> {
        with_engine!(&mut self.0, engine => engine.turn(&mut listener.events()).hammer(cell))
    }

    /// Makes a script's change.
    pub(super) fn edit(&mut self, edit: Input, listener: &mut dyn Listener) -> Result<(), Refusal> {
        let may_bring_white = matches!(edit, Input::Set(..) | Input::Lay(..) | Input::Colors(_));
        if may_bring_white && !matches!(self.0, Width::Large(_)) {
            // A state that this engine has saved is sound.
            _ = self.widened(self.save()).map(|wide| *self = wide);
        }
        with_engine!(&mut self.0, engine => engine.edit(edit, &mut listener.events()))
    }

    /// This game's level in the state `saved`, on the engine that can hold anything.
    fn widened(&self, saved: SavedState) -> Result<Self, &'static str> {
        let mut wide = Engine::<u128>::new(self.level(), 0);
        wide.state.move_cost = with_engine!(&self.0, engine => engine.state.move_cost);
        wide.load(saved).map(|()| Self(Width::Large(wide)))
    }

    pub(super) fn free_swap(
        &mut self,
        swap: Swap,
        listener: &mut dyn Listener,
    ) -> Result<(), Refusal> {
        with_engine!(&mut self.0, engine => engine.turn(&mut listener.events()).free_swap(swap))
    }

    /// Adds five moves, or their time, also to a game that was lost for want of them.
    pub fn extend(&mut self, listener: &mut dyn Listener) -> Result<(), Refusal> {
        with_engine!(&mut self.0, engine => engine.turn(&mut listener.events()).extend())
    }

    pub(super) fn save(&self) -> SavedState {
        with_engine!(&self.0, engine => engine.save())
    }

    pub(super) fn load(&mut self, saved: SavedState) -> Result<(), &'static str> {
        self.widened(saved).map(|wide| *self = wide)
    }

    /// Replaces all that is left to chance from here on, so that a bot can try a move on a copy
    /// without learning the pieces to come.
    pub fn reseed(&mut self, seed: u64) {
        with_engine!(&mut self.0, engine => engine.state.chance = Chance::new(seed));
    }

    /// Previews every move that differs: each legal swap, and a pair of specials both ways.
    pub fn each_preview(&self, visit: impl FnMut(Swap, &Preview)) {
        with_engine!(&self.0, engine => engine.each_preview(true, visit));
    }

    /// Like [`Self::each_preview`], but may leave out a move if a later one has the same preview.
    pub fn each_distinct_preview(&self, visit: impl FnMut(Swap, &Preview)) {
        with_engine!(&self.0, engine => engine.each_preview(false, visit));
    }

    /// Names the cells that still hold something for the goal of `target`. No cell holds score.
    pub fn each_cell_left(&self, target: Target, visit: impl FnMut(Cell)) {
        with_engine!(&self.0, engine => engine.cells_left(target).cells().for_each(visit));
    }

    /// Becomes a copy of `other`: faster than cloning if it was cloned from the same game.
    pub fn copy_from(&mut self, other: &Self) {
        match (&mut self.0, &other.0) {
            (Width::Small(own), Width::Small(other)) => own.copy_from(other),
            (Width::Medium(own), Width::Medium(other)) => own.copy_from(other),
            (Width::Large(own), Width::Large(other)) => own.copy_from(other),
            _ => *self = other.clone(),
        }
    }

    pub fn level(&self) -> &Level {
        with_engine!(&self.0, engine => &engine.setup.level)
    }

    pub fn board(&self) -> Grid<Token> {
        self.position().board
    }

    pub fn position(&self) -> Position {
        with_engine!(&self.0, engine => engine.position())
    }

    /// Each legal pair once, the upper or left cell first, and then each tap. None is legal once the game is over.
    pub fn legal_swaps(&self) -> impl Iterator<Item = Swap> {
        (0..).map_while(|index| self.legal_swap(index))
    }

    /// The swap at `index` of [`Self::legal_swaps`].
    #[inline]
    pub fn legal_swap(&self, index: u32) -> Option<Swap> {
        with_engine!(&self.0, engine => engine.state.legal.get(index))
    }

    #[inline]
    pub fn legal_swap_count(&self) -> u32 {
        with_engine!(&self.0, engine => engine.state.legal.len())
    }

    /// Whether the pieces as they lie allow no swap, whatever the status.
    pub fn is_deadlocked(&self) -> bool {
        with_engine!(&self.0, engine => engine.is_deadlocked())
    }

    /// What is dealt now.
    pub fn palette(&self) -> Palette {
        with_engine!(&self.0, engine => engine.state.palette)
    }

    pub fn status(&self) -> Status {
        with_engine!(&self.0, engine => engine.state.status)
    }

    pub fn tally(&self) -> &Tally {
        with_engine!(&self.0, engine => &engine.state.tally)
    }

    pub fn totals(&self) -> Totals {
        with_engine!(&self.0, engine => engine.state.totals)
    }

    /// The count toward `goal`, at most its amount.
    pub fn progress(&self, goal: Goal) -> u64 {
        self.tally().progress(goal)
    }

    /// The score before the bonus.
    pub fn score(&self) -> u64 {
        self.tally().count(Target::Score)
    }

    pub fn bonus(&self) -> u64 {
        with_engine!(&self.0, engine => engine.state.bonus)
    }

    /// Score and bonus: what stars and records count.
    pub fn final_score(&self) -> u64 {
        self.score().saturating_add(self.bonus())
    }

    /// From 1 to 3 for a won game, else 0.
    pub fn stars(&self) -> u8 {
        let reached = |scores: [u64; 3]| {
            scores.map(|score| u8::from(self.final_score() >= score)).iter().sum()
        };
        let stars = self.level().stars.map_or(crate::MOST_STARS, reached);
        if self.status() == Status::Won { stars.max(1) } else { 0 }
    }

    /// `None` unless the level counts moves.
    pub fn moves_left(&self) -> Option<u32> {
        matches!(self.level().limit, Limit::Moves(_)).then(|| self.limit_left())
    }

    /// `None` unless the level is timed.
    pub fn milliseconds_left(&self) -> Option<u32> {
        matches!(self.level().limit, Limit::Seconds(_)).then(|| self.limit_left())
    }

    /// Rounded up, so that it is 0 only when the time is up.
    pub fn seconds_left(&self) -> Option<u32> {
        self.milliseconds_left().map(|left| left.div_ceil(1000))
    }

    fn limit_left(&self) -> u32 {
        with_engine!(&self.0, engine => engine.state.limit_left)
    }
}
