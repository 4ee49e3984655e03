//! Records a game as it is played, and plays it again.

mod file;

use super::{Event, Game, Input, Outcome, Status, Way};

/// A game as its start and its inputs. It prints as a replay file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    way: Way,
    seed: u64,
    /// Each with the ticks that had passed before it, in order.
    inputs: Vec<(u32, Input)>,
    claim: Outcome,
}

impl Replay {
    /// Raise it with any change that makes the same inputs give another game.
    pub(crate) const RULES_VERSION: u32 = 1;

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How the file says that the game ended.
    pub fn claim(&self) -> Outcome {
        self.claim
    }

    /// The game after all of it.
    pub fn play(&self) -> Game {
        let mut playback = Playback::new(self.clone());
        while !playback.is_over() {
            playback.tick(&mut |_| {});
        }
        playback.game
    }
}

/// A game that remembers its inputs.
#[derive(Clone, Debug)]
pub struct Recorder {
    game: Game,
    seed: u64,
    inputs: Vec<(u32, Input)>,
}

impl Recorder {
    pub fn new(way: Way, seed: u64) -> Self {
        Self { game: Game::new(way, seed), seed, inputs: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn input(&mut self, input: Input, tell: &mut impl FnMut(Event)) {
        let changes_nothing = match input {
            Input::Press(button) => self.game.is_down(button),
            Input::Release(button) => !self.game.is_down(button),
            Input::Adjust(handling) => handling == self.game.handling(),
        };
        if self.game.status() == Status::Playing && !changes_nothing {
            self.inputs.push((self.game.outcome().ticks, input));
            self.game.input(input, tell);
        }
    }

    pub fn tick(&mut self, tell: &mut impl FnMut(Event)) {
        self.game.tick(tell);
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        let (way, inputs) = (self.game.way().clone(), self.inputs.clone());
        Replay { way, seed: self.seed, inputs, claim: self.game.outcome() }
    }
}

/// A replay being played.
#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    replay: Replay,
    /// The index of the input to come.
    next: usize,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        Self { game: Game::new(replay.way.clone(), replay.seed), replay, next: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Whether the game has ended, or the recording of an unfinished one.
    pub fn is_over(&self) -> bool {
        let is_spent = self.next == self.replay.inputs.len()
            && self.game.outcome().ticks >= self.replay.claim.ticks;
        is_spent || self.game.status() != Status::Playing
    }

    /// Gives the inputs that are due, and lets a tick pass.
    pub fn tick(&mut self, tell: &mut impl FnMut(Event)) {
        while let Some(&(tick, input)) = self.replay.inputs.get(self.next)
            && tick <= self.game.outcome().ticks
        {
            self.game.input(input, tell);
            self.next += 1;
        }
        if !self.is_over() {
            self.game.tick(tell);
        }
    }
}
