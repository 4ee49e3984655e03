//! Records a game as it is played, and plays it again.

mod file;

use super::{Event, Game, Input, Outcome, Status, Way};
use crate::history::History;

/// A game as its start and its inputs. It prints as a replay file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    history: History<Way>,
    claim: Outcome,
}

/// An input, after so many ticks since the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timed {
    wait: u32,
    input: Input,
}

impl Replay {
    pub fn seed(&self) -> u64 {
        self.history.seed
    }

    /// How the file says that the game ended.
    pub fn claim(&self) -> Outcome {
        self.claim
    }

    /// The game after all of it.
    pub fn play(&self) -> Game {
        self.resume().game
    }

    /// The same, to be played on.
    pub fn resume(&self) -> Recorder {
        let mut playback = Playback::new(self.clone());
        while !playback.is_over() {
            playback.tick(&mut |_| {});
        }
        let Playback { game, replay: Self { history, .. }, last_input, .. } = playback;
        Recorder { game, history, last_input }
    }
}

/// A game that remembers its inputs.
#[derive(Clone, Debug)]
pub struct Recorder {
    game: Game,
    history: History<Way>,
    /// The ticks that had passed by then.
    last_input: u32,
}

impl Recorder {
    pub fn new(way: Way, seed: u64) -> Self {
        Self { game: Game::new(way.clone(), seed), history: History::new(way, seed), last_input: 0 }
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
            let now = self.game.outcome().ticks;
            let wait = now - std::mem::replace(&mut self.last_input, now);
            self.history.inputs.push(Timed { wait, input });
            self.game.input(input, tell);
        }
    }

    pub fn tick(&mut self, tell: &mut impl FnMut(Event)) {
        self.game.tick(tell);
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        Replay { history: self.history.clone(), claim: self.game.outcome() }
    }
}

/// A replay being played.
#[derive(Clone, Debug)]
pub struct Playback {
    game: Game,
    replay: Replay,
    /// The index of the input to come.
    next: usize,
    /// The ticks that had passed by the one before.
    last_input: u32,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        let game = Game::new(replay.history.start.clone(), replay.seed());
        Self { game, replay, next: 0, last_input: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Whether the game has ended, or the recording of an unfinished one.
    pub fn is_over(&self) -> bool {
        let is_spent = self.next == self.replay.history.inputs.len()
            && self.game.outcome().ticks >= self.replay.claim.ticks;
        is_spent || self.game.status() != Status::Playing
    }

    /// Gives the inputs that are due, and lets a tick pass.
    pub fn tick(&mut self, tell: &mut impl FnMut(Event)) {
        while let Some(&Timed { wait, input }) = self.replay.history.inputs.get(self.next)
            && wait <= self.game.outcome().ticks - self.last_input
        {
            self.game.input(input, tell);
            (self.next, self.last_input) = (self.next + 1, self.last_input + wait);
        }
        if !self.is_over() {
            self.game.tick(tell);
        }
    }
}
