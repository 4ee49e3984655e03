//! Putting a game on the board.

use godot::global::{Error, randi};
use godot::prelude::*;
use matchthree_rules::swap::{Level, Stock};

use super::GameManager;
use super::dealing::place_all;
use super::effort::Effort;
use super::source::Source;
use crate::files::replay;
use crate::files::{self, Failure};
use crate::glue::convert::NONE;
use crate::swap::board::GameBoard;

/// A game that this manager has started.
pub struct Attempt {
    pub source: Source,
    /// The manager's, as they were at the start.
    pub progress_name: String,
    pub levels_dir: GString,
    board: Gd<GameBoard>,
    /// The board's count of sessions at the start.
    session: u64,
    level: Option<Level>,
    /// The game's snapshot when it was last saved.
    pub written: Option<String>,
    pub rewards: Vec<String>,
    /// What a first win pays beside the usual.
    pub promised: Vec<String>,
    /// The boosters of a game that is not saved.
    pub lent: Stock,
    pub effort: Effort,
    /// Whether `attempt_ended` has been emitted for it.
    pub is_told: bool,
}

impl Attempt {
    /// Takes the game that `board` now holds for this one, if `level` is the same.
    pub fn go_on_with(&mut self, board: &Gd<GameBoard>, level: &Level) -> bool {
        let is_same = !matches!(self.source, Source::Replay(_))
            && self.level.as_ref().is_some_and(|own| own.text() == level.text());
        if is_same {
            (self.board, self.session) = (board.clone(), board.bind().sessions);
        }
        is_same
    }
}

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
        let read = this.bind_mut().note(read);
        let read = match read {
            Ok(read) => read,
            Err(code) => return code,
        };
        let is_same = this.bind().saved_name() == this.bind().name_of(&source);
        Self::leave(&mut this, is_same && effort.is_some());
        if effort.is_none() {
            Self::give_up(&mut this, &source);
        }
        let mut board = Self::wired_board(&mut this);
        let code = show(&mut board.bind_mut(), read);
        Self::take_on(&mut this, source, board, effort.unwrap_or_default());
        code
    }

    /// Makes the game that `board` holds this manager's.
    pub(super) fn take_on(
        this: &mut Gd<Self>,
        source: Source,
        board: Gd<GameBoard>,
        effort: Effort,
    ) {
        let session = board.bind().sessions;
        let level = board.bind().game().map(|game| game.level().clone());
        let (progress_name, levels_dir) =
            (this.bind().progress_name.to_string(), this.bind().levels_dir.clone());
        let lent = this.bind().to_lend.clone();
        this.bind_mut().begin(Some(Attempt {
            source,
            progress_name,
            levels_dir,
            board,
            session,
            level,
            written: None,
            rewards: Vec::new(),
            promised: Vec::new(),
            lent,
            effort,
            is_told: false,
        }));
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

    /// Keeps and reports the error of what could not be read.
    pub(super) fn note<T>(&mut self, read: Result<T, Failure>) -> Result<T, Error> {
        self.level_error =
            read.as_ref().err().map(|failure| failure.message.clone()).unwrap_or_default();
        read.map_err(|failure| failure.report())
    }

    /// The board, if it still holds the game that this manager started.
    pub(super) fn own_board(&self) -> Option<Gd<GameBoard>> {
        let Attempt { board, session, .. } = self.attempt.as_ref()?;
        (board.is_instance_valid() && board.bind().sessions == *session).then(|| board.clone())
    }
}
