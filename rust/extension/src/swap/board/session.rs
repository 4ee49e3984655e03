//! A game on a board, with its clock and all that waits to be done to it. It needs no Godot.

use std::collections::VecDeque;

use matchthree_rules::swap::{Booster, Event, Game, Input, Playthrough, Refusal, Status, Tally};

pub const TICK_MILLISECONDS: u32 = 100;

pub struct Session {
    pub playthrough: Playthrough,
    /// The inputs still to come, if this is a replay.
    pub replay: Option<VecDeque<Input>>,
    /// Whether it comes from `restore_snapshot`.
    pub is_restored: bool,
    pub aimed: Option<Booster>,
    /// Whether a GameManager pays for the booster that was last asked for.
    pub is_from_stock: bool,
    /// Those from a GameManager's stock that have taken effect since it last counted them.
    pub used: Vec<Booster>,
    /// What scripts have asked for while a move was playing. `None` would do nothing.
    pub edits: VecDeque<Option<Input>>,
    /// The game as it will be after those.
    foreseen: Option<Playthrough>,
}

/// What an input has led to, from the counts `before`.
pub struct Outcome {
    pub input: Input,
    pub before: Tally,
    pub events: Vec<Event>,
}

impl Session {
    pub fn new(playthrough: Playthrough) -> Self {
        Self {
            playthrough,
            replay: None,
            is_restored: false,
            aimed: None,
            is_from_stock: false,
            used: Vec::new(),
            edits: VecDeque::new(),
            foreseen: None,
        }
    }

    pub fn game(&self) -> &Game {
        self.playthrough.game()
    }

    /// Whether it is being played, and is no replay.
    pub fn is_live(&self) -> bool {
        self.replay.is_none() && self.game().status() == Status::Playing
    }

    /// Whether no input waits to go before the player's next.
    pub fn is_open(&self) -> bool {
        self.replay.is_none() && self.edits.is_empty()
    }

    pub fn apply(&mut self, input: Input) -> Result<Outcome, Refusal> {
        let (mut events, before) = (Vec::new(), *self.game().tally());
        self.playthrough.apply(input, &mut events)?;
        if self.edits.pop_front_if(|edit| *edit == Some(Input::Keep)).is_some() {
            self.playthrough.apply(Input::Keep, &mut ())?;
        }
        Ok(Outcome { input, before, events })
    }

    /// It has nothing to show, so it goes with the edit before it, or at once.
    pub fn clear_undo(&mut self) {
        match self.edits.iter().rposition(Option::is_some) {
            Some(last) if self.edits[last] == Some(Input::Keep) => {}
            Some(last) => self.edits.insert(last + 1, Some(Input::Keep)),
            None => _ = self.playthrough.apply(Input::Keep, &mut ()),
        }
    }

    /// Adds an edit to those that wait. Returns whether it will change the game, or why it is a
    /// mistake.
    pub fn postpone(&mut self, input: Input) -> Result<bool, Refusal> {
        let waiting = self.foreseen.as_ref().filter(|_| !self.edits.is_empty());
        let before = waiting.unwrap_or(&self.playthrough);
        let after = match before.edited(input) {
            // An edit that waits will have ended it.
            Err(Refusal::GameOver) if self.is_live() => None,
            other => other?,
        };
        let changes = after.is_some();
        self.foreseen = Some(after.unwrap_or_else(|| before.clone()));
        self.edits.push_back(changes.then_some(input));
        Ok(changes)
    }

    /// The edit that is next, if the game is lost and that one lets it go on.
    pub fn take_rescue(&mut self) -> Option<Input> {
        let is_rescue = |edit: &Option<Input>| matches!(edit, Some(Input::AddMoves(_)));
        let index = self.edits.iter().position(is_rescue).filter(|_| !self.is_live())?;
        self.edits.drain(..=index).next_back()?
    }

    pub fn is_on_the_clock(&self) -> bool {
        self.is_live() && self.playthrough.is_real_time() && self.game().seconds_left().is_some()
    }

    /// Returns the seconds left if they have changed.
    pub fn tick(&mut self) -> Option<u32> {
        let before = self.game().seconds_left();
        self.playthrough.apply(Input::Wait(TICK_MILLISECONDS), &mut ()).ok()?;
        self.game().seconds_left().filter(|&after| Some(after) != before)
    }
}
