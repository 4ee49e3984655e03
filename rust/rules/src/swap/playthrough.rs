use super::{Booster, Event, Game, Input, Level, Listener, Opening, Refusal, Status};
use crate::history::History;

/// A game with its history: what undo, saving and replays need and bots do not.
#[derive(Clone, Debug)]
pub struct Playthrough {
    pub(super) game: Game,
    pub(super) history: History<Opening>,
    /// What undo goes back to.
    pub(super) previous: Option<Game>,
}

impl Playthrough {
    /// In real time the moves of a timed level take no time, and only [`Input::Wait`] does.
    pub fn new(level: &Level, seed: u64, is_real_time: bool) -> Self {
        let mut game = Game::new(level, seed);
        if is_real_time {
            game.use_real_time();
        }
        let history = History::new(Opening { level: level.clone(), is_real_time }, seed);
        Self { game, history, previous: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seed(&self) -> u64 {
        self.history.seed
    }

    pub fn is_real_time(&self) -> bool {
        self.history.start.is_real_time
    }

    pub fn inputs(&self) -> &[Input] {
        &self.history.inputs
    }

    /// How far the game has come. Time that has passed does not count, nor what it started with.
    pub fn steps(&self) -> usize {
        let is_step = |it: &&Input| !matches!(it, Input::Wait(_) | Input::Place(_) | Input::Keep);
        self.inputs().iter().filter(is_step).count()
    }

    /// The inputs so far, with spaces between them.
    pub fn inputs_text(&self) -> String {
        self.history.inputs.iter().map(Input::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Resolves `input`, telling `listener` each step. One that is refused changes nothing.
    pub fn apply(&mut self, input: Input, listener: &mut dyn Listener) -> Result<(), Refusal> {
        let mut game = self.game.clone();
        match input {
            Input::Swap(swap) => game.play(swap, listener)?,
            Input::Hammer(cell) => game.hammer(cell, listener)?,
            Input::FreeSwap(swap) => game.free_swap(swap, listener)?,
            Input::Shuffle if game.status() != Status::Playing => {
                return Err(Refusal::GameOver);
            }
            Input::Shuffle => game.shuffle(listener).then_some(()).ok_or(Refusal::NoOtherOrder)?,
            Input::MoreMoves => game.extend(listener)?,
            Input::Undo => {
                game = self.undone()?.clone();
                listener.events().into_iter().for_each(|told| told.push(Event::Undone));
            }
            Input::Wait(milliseconds) => {
                self.wait(milliseconds);
                return Ok(());
            }
            edit => game.edit(edit, listener)?,
        }
        let before = std::mem::replace(&mut self.game, game);
        let is_final = matches!(
            input,
            Input::Undo | Input::MoreMoves | Input::Place(_) | Input::End(_) | Input::Keep
        );
        self.previous = Some(before).filter(|_| !is_final);
        self.history.inputs.push(input);
        Ok(())
    }

    /// Whether a player would see `input` change anything. [`Self::apply`] also takes a free swap
    /// of equal pieces, as replays hold such swaps.
    pub fn is_worth_a_booster(&self, input: Input) -> bool {
        let (mut trial, seen) = (self.clone(), |game: &Game| (game.position(), game.score()));
        trial.apply(input, &mut ()).is_ok() && seen(&trial.game) != seen(&self.game)
    }

    /// The game after a script's `edit`, or `None` if that would change nothing.
    pub fn edited(&self, edit: Input) -> Result<Option<Self>, Refusal> {
        let (mut after, seen) =
            (self.clone(), |game: &Game| (game.position(), game.totals().rounds));
        let may_miss = matches!(edit, Input::Hit(_) | Input::Set(..));
        match after.apply(edit, &mut ()) {
            Ok(()) => Ok(Some(after).filter(|it| !may_miss || seen(&it.game) != seen(&self.game))),
            Err(Refusal::NoEffect | Refusal::NoOtherOrder) => Ok(None),
            Err(mistake) => Err(mistake),
        }
    }

    /// Whether the player may still choose specials to start with: nothing has happened, and they
    /// cannot spoil the level.
    pub fn can_deal_again(&self) -> bool {
        let level = self.game.level();
        let is_designed = level.seed.is_some() || self.game.tutorial_step().is_some();
        let is_untouched = self.inputs().iter().all(|input| matches!(input, Input::Place(_)));
        is_untouched && level.refill && level.specials && !is_designed
    }

    /// Whether the game is in a state to take `booster`.
    pub fn allows(&self, booster: Booster) -> bool {
        match booster {
            Booster::Undo => self.undone().is_ok(),
            Booster::MoreMoves => self.game.clone().extend(&mut ()).is_ok(),
            _ => self.game.status() == Status::Playing,
        }
    }

    fn undone(&self) -> Result<&Game, Refusal> {
        if self.game.status() == Status::Won {
            return Err(Refusal::GameOver);
        }
        self.previous
            .as_ref()
            .filter(|game| game.status() == Status::Playing)
            .ok_or(Refusal::NothingToUndo)
    }

    fn wait(&mut self, milliseconds: u32) {
        if self.game.status() != Status::Playing || self.game.milliseconds_left().is_none() {
            return;
        }
        for game in self.previous.iter_mut().chain([&mut self.game]) {
            game.pass_time(milliseconds, &mut ());
        }
        match self.history.inputs.last_mut() {
            Some(Input::Wait(earlier)) => *earlier = earlier.saturating_add(milliseconds),
            _ => self.history.inputs.push(Input::Wait(milliseconds)),
        }
    }
}
