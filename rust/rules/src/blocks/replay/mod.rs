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
    pub fn resume(&self) -> Playthrough {
        let mut playthrough = self.watch();
        while !playthrough.is_over() {
            playthrough.tick(&mut |_| {});
        }
        Playthrough { watched: None, ..playthrough }
    }

    /// Its start, from which it plays by itself.
    pub fn watch(&self) -> Playthrough {
        let History { start, seed, .. } = &self.history;
        let watched = Some(Watched { next: 0, claim: self.claim });
        Playthrough {
            history: self.history.clone(),
            watched,
            ..Playthrough::new(start.clone(), *seed)
        }
    }
}

/// A game with its inputs: those that it has taken, or those of a replay.
#[derive(Clone, Debug)]
pub struct Playthrough {
    game: Game,
    history: History<Way>,
    /// The ticks that had passed by the last input.
    last_input: u32,
    watched: Option<Watched>,
}

#[derive(Clone, Copy, Debug)]
struct Watched {
    /// The index of the input to come.
    next: usize,
    claim: Outcome,
}

impl Playthrough {
    pub fn new(way: Way, seed: u64) -> Self {
        let game = Game::new(way.clone(), seed);
        Self { game, history: History::new(way, seed), last_input: 0, watched: None }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_replay(&self) -> bool {
        self.watched.is_some()
    }

    /// Whether the game has ended, or the replay of an unfinished one.
    pub fn is_over(&self) -> bool {
        let is_spent = |Watched { next, claim }| {
            next == self.history.inputs.len() && self.game.outcome().ticks >= claim.ticks
        };
        self.watched.is_some_and(is_spent) || self.game.status() != Status::Playing
    }

    /// A replay takes none.
    pub fn input(&mut self, input: Input, tell: &mut impl FnMut(Event)) {
        let changes_nothing = match input {
            Input::Press(button) => self.game.is_down(button),
            Input::Release(button) => !self.game.is_down(button),
            Input::Adjust(handling) => handling == self.game.handling(),
        };
        if !(self.is_replay() || self.is_over() || changes_nothing) {
            let now = self.game.outcome().ticks;
            let wait = now - std::mem::replace(&mut self.last_input, now);
            self.history.inputs.push(Timed { wait, input });
            self.game.input(input, tell);
        }
    }

    /// Lets a tick pass, after the inputs of a replay that are due.
    pub fn tick(&mut self, tell: &mut impl FnMut(Event)) {
        while let Some(Watched { next, .. }) = &mut self.watched
            && let Some(&Timed { wait, input }) = self.history.inputs.get(*next)
            && wait <= self.game.outcome().ticks - self.last_input
        {
            self.game.input(input, tell);
            (*next, self.last_input) = (*next + 1, self.last_input + wait);
        }
        if !self.is_over() {
            self.game.tick(tell);
        }
    }

    /// The game so far, or all of the replay that is being watched.
    pub fn replay(&self) -> Replay {
        let claim = self.watched.map_or_else(|| self.game.outcome(), |it| it.claim);
        Replay { history: self.history.clone(), claim }
    }
}
