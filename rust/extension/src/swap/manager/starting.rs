//! Putting a game on the board.

use godot::global::{Error, randi};
use godot::prelude::*;
use matchthree_rules::swap::Level;

use super::GameManager;
use super::attempt::Attempt;
use super::dealing::place_all;
use super::effort::Effort;
use super::source::Source;
use crate::files::replay;
use crate::files::{self, Failure};
use crate::glue::convert::NONE;
use crate::swap::board::GameBoard;

impl GameManager {
    pub(super) fn start(mut this: Gd<Self>, source: Source) -> Error {
        let (level, own_seed): (Result<Level, Failure>, _) = match &source {
            Source::Campaign(number) => (this.bind_mut().levels().read((*number).into()), None),
            Source::File(path) => (files::read_level(path), None),
            Source::Challenge(challenge) => {
                let level = challenge.level(matchthree_bots::greedy).map_err(|problems| {
                    Failure::new(Error::ERR_BUG, problems.report(&challenge.to_string()))
                });
                (level, challenge.seed().map(i64::from))
            }
            Source::Replay(path) => {
                let replay = replay::read_as(path);
                return Self::open(this, source, replay, None, |board, replay| {
                    board.watch(Ok(replay))
                });
            }
        };
        let seed = Some(this.bind().seed).filter(|&seed| seed != NONE);
        let own_seed = own_seed.or_else(|| level.as_ref().ok()?.seed);
        let seed = seed.or(own_seed).unwrap_or_else(randi);
        let pieces = Some(this.bind().starting_pieces.clone()).filter(|_| source.takes_boosters());
        Self::open(this, source, level, None, |board, level| {
            let mut game = board.deal(&level, seed);
            place_all(&mut game, &pieces.unwrap_or_default(), "starting_pieces");
            board.open(Ok(game))
        })
    }

    /// Leaves the last game for one that `show` makes of `read`, unless that is an error. A game
    /// that is resumed comes with the `effort` that it has taken.
    pub(super) fn open<T>(
        mut this: Gd<Self>,
        source: Source,
        read: Result<T, Failure>,
        effort: Option<Effort>,
        show: impl FnOnce(&mut GameBoard, T) -> Error,
    ) -> Error {
        let read = this.bind_mut().failure.note(read);
        let Some(read) = read else { return this.bind().failure.code() };
        let is_same = this.bind().saved_name() == this.bind().name_of(&source);
        Self::leave(&mut this, is_same && effort.is_some());
        if effort.is_none() {
            Self::give_up(&mut this, &source);
        }
        let mut board = Self::wired_board(&mut this);
        let code = show(&mut board.bind_mut(), read);
        Self::take_on(this, source, &board, effort.unwrap_or_default());
        code
    }

    /// Makes the game that is `on` a board this manager's.
    pub(super) fn take_on(mut this: Gd<Self>, source: Source, on: &Gd<GameBoard>, effort: Effort) {
        let attempt = Attempt::new(&this.bind(), source, on, effort);
        this.bind_mut().begin(Some(attempt));
        Self::checkpoint(this.clone());
        let number = this.bind().level;
        this.signals().level_started().emit(number);
    }

    pub(super) fn begin(&mut self, attempt: Option<Attempt>) {
        (self.level, self.challenge) =
            attempt.as_ref().map(|it| it.source.described()).unwrap_or_default();
        (self.attempt, self.score) = (attempt, 0);
        self.set_paused(false);
    }

    /// The board, if it still holds the game that this manager started.
    pub(super) fn own_board(&self) -> Option<Gd<GameBoard>> {
        self.attempt.as_ref()?.board()
    }
}
