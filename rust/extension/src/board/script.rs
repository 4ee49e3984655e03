//! Turns the rules' events into cues: what to show, what to emit, and how long to wait between.

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{self, Event, Game, Swap, Tally, Target};

use super::{GameBoard, Phase};
use crate::convert::{self, int, vector, vectors};
use crate::piece::{Animate, SLIDE_SECONDS, VANISH_SECONDS};
use crate::skin::Look;
use crate::stage::{Falls, Stage, ripple_seconds};

const MATCH_SECONDS: f64 = 0.05;
/// Between one wave of a chain reaction and the next.
const WAVE_SECONDS: f64 = 0.16;
const TRANSFORM_SECONDS: f64 = 0.45;
const CREATE_SECONDS: f64 = 0.12;
const NOTICE_SECONDS: f64 = 0.7;

pub enum Cue {
    /// Takes down the stage, and builds one for the game if there is any.
    Rebuild,
    Phase(Phase),
    /// How much faster than usual the following cues play.
    Pace(f32),
    /// What follows is only a show, which a tap may skip.
    Skippable,
    Show(Box<dyn FnOnce(&mut Stage)>),
    Emit(Box<dyn FnOnce(&Gd<GameBoard>)>),
    Wait(f64),
}

/// Writes the cues that bring the screen up to `game`.
pub struct Script<'a> {
    game: &'a Game,
    look: &'a Look,
    cues: Vec<Cue>,
    round: Round,
}

/// What has been told of the current round.
#[derive(Default)]
struct Round {
    number: u32,
    is_clearing: bool,
    wave: u32,
    /// Whether a blast is on screen, which the next cue must wait for.
    is_blasting: bool,
    runs: Vec<(Vec<Cell>, swap::Color, u64)>,
    cleared: Vec<Cell>,
    has_created: bool,
    falls: Falls,
}

impl<'a> Script<'a> {
    pub fn new(game: &'a Game, look: &'a Look) -> Self {
        Self { game, look, cues: Vec::new(), round: Round::default() }
    }

    pub fn intro(mut self) -> Vec<Cue> {
        let board = self.game.board();
        let pieces =
            board.iter().filter_map(|(cell, token)| Some((cell, token.piece()?))).collect();
        self.cues.extend([Cue::Rebuild, Cue::Phase(Phase::Animate)]);
        self.emit(|board| board.signals().started().emit());
        self.emit_counts(*self.game.tally());
        self.emit_limit();
        self.ripple_in(pieces);
        self.cues
    }

    pub fn refusal(mut self, swap: Swap) -> Vec<Cue> {
        self.cues.push(Cue::Phase(Phase::Animate));
        self.show(move |stage| stage.slide_back(swap));
        self.emit(move |board| {
            board.signals().swap_rejected().emit(vector(swap.from), vector(swap.to))
        });
        self.cues.push(Cue::Wait(SLIDE_SECONDS * 2.5));
        self.cues
    }

    pub fn events(mut self, events: Vec<Event>) -> Vec<Cue> {
        events.into_iter().for_each(|event| self.add(event));
        self.cues
    }

    fn add(&mut self, event: Event) {
        match event {
            Event::Swapped(swap) => {
                self.cues.push(Cue::Phase(Phase::Animate));
                self.show(move |stage| stage.swap(swap));
                self.emit(move |board| {
                    board.signals().swapped().emit(vector(swap.from), vector(swap.to))
                });
                self.emit_limit();
                self.cues.push(Cue::Wait(SLIDE_SECONDS));
            }
            Event::RoundBegan(number) => {
                self.round = Round { number, ..Round::default() };
                // Long cascades speed up, to stay watchable.
                let pace = 1.0 + 0.15 * number.saturating_sub(4) as f32;
                self.cues.extend([Cue::Pace(pace.min(8.0)), Cue::Phase(Phase::Match)]);
            }
            Event::Matched { cells, color, points } => {
                self.round.runs.push((cells.clone(), color, points));
                let places = vectors(&cells);
                self.show(move |stage| stage.each(&cells, Animate::pop));
                self.emit(move |board| board.signals().run_matched().emit(&places, color as i64));
            }
            Event::PairFired { swap, blast, cells } => {
                self.begin_clearing();
                self.round.is_blasting = true;
                let places = vectors(&cells);
                self.show(move |stage| stage.blast(swap.to, blast, &cells));
                self.emit(move |board| board.signals().pair_fired().emit(vector(swap.to), &places));
            }
            Event::Transformed(pieces) => {
                self.wait_for_blast();
                self.show(move |stage| {
                    pieces.iter().for_each(|&(cell, piece)| stage.create(cell, piece))
                });
                self.cues.push(Cue::Wait(TRANSFORM_SECONDS));
            }
            Event::Fired { cell, kind, blast, cells, wave } => {
                self.begin_clearing();
                if std::mem::replace(&mut self.round.wave, wave + 1) != wave + 1 {
                    self.wait_for_blast();
                }
                self.round.is_blasting = true;
                let places = vectors(&cells);
                self.show(move |stage| stage.blast(cell, blast, &cells));
                self.emit(move |board| {
                    board.signals().special_fired().emit(vector(cell), kind as i64, &places)
                });
            }
            Event::Cleared(pieces) => self.clear(pieces),
            Event::Scored { points, tally } => self.score(points, tally),
            Event::Created(cell, piece) => {
                self.round.has_created = true;
                self.show(move |stage| stage.create(cell, piece));
                let (color, kind) = (convert::color(piece.color()), piece.kind() as i64);
                self.emit(move |board| {
                    board.signals().special_created().emit(vector(cell), color, kind)
                });
            }
            Event::Fell { steps, entered } => self.round.falls.add_tick(&steps, &entered),
            Event::Dealt(pieces) => self.fall(pieces),
            Event::Shuffled(pieces) => {
                self.cues.extend([Cue::Pace(1.0), Cue::Phase(Phase::Shuffle)]);
                self.show(|stage| stage.announce("No moves. Shuffling!", NOTICE_SECONDS));
                self.emit(|board| board.signals().shuffle_started().emit());
                self.cues.push(Cue::Wait(NOTICE_SECONDS));
                let cells: Vec<Cell> = pieces.iter().map(|&(cell, _)| cell).collect();
                self.show(move |stage| stage.each(&cells, Animate::vanish));
                self.cues.push(Cue::Wait(VANISH_SECONDS));
                self.ripple_in(pieces);
            }
            Event::FinaleBegan => {
                self.cues.extend([Cue::Pace(1.0), Cue::Skippable, Cue::Phase(Phase::Animate)]);
                self.show(|stage| stage.announce("Bonus!", NOTICE_SECONDS / 2.0));
                self.emit(|board| board.signals().finale_started().emit());
                self.cues.push(Cue::Wait(NOTICE_SECONDS));
            }
        }
    }

    fn begin_clearing(&mut self) {
        if !std::mem::replace(&mut self.round.is_clearing, true) {
            self.cues.extend([Cue::Wait(MATCH_SECONDS), Cue::Phase(Phase::Clear)]);
        }
    }

    fn wait_for_blast(&mut self) {
        if std::mem::take(&mut self.round.is_blasting) {
            self.cues.push(Cue::Wait(WAVE_SECONDS));
        }
    }

    fn clear(&mut self, pieces: Vec<(Cell, swap::Piece)>) {
        self.begin_clearing();
        self.wait_for_blast();
        self.round.cleared = pieces.iter().map(|&(cell, _)| cell).collect();
        let cells = self.round.cleared.clone();
        self.show(move |stage| stage.clear(&cells));
        for (cell, piece) in pieces {
            let (color, kind) = (convert::color(piece.color()), piece.kind() as i64);
            self.emit(move |board| board.signals().piece_cleared().emit(vector(cell), color, kind));
        }
    }

    fn score(&mut self, points: u64, tally: Tally) {
        let (round, runs) = (self.round.number, std::mem::take(&mut self.round.runs));
        let mut blasted = std::mem::take(&mut self.round.cleared);
        self.show(move |stage| {
            let mut blast_points = points;
            for (cells, color, run_points) in runs {
                stage.float_points(run_points, &cells, Some(color));
                blasted.retain(|cell| !cells.contains(cell));
                blast_points = blast_points.saturating_sub(run_points);
            }
            stage.float_points(blast_points, &blasted, None);
            stage.praise(round);
        });
        self.emit(move |board| board.signals().round_scored().emit(i64::from(round), int(points)));
        self.emit_counts(tally);
        self.cues.push(Cue::Wait(VANISH_SECONDS));
        self.show(Stage::sweep);
        self.cues.push(Cue::Phase(Phase::Create));
    }

    fn fall(&mut self, dealt: Vec<(Cell, swap::Piece)>) {
        if self.round.has_created {
            self.cues.push(Cue::Wait(CREATE_SECONDS));
        }
        self.cues.push(Cue::Phase(Phase::Fall));
        let falls = std::mem::take(&mut self.round.falls);
        let seconds = falls.seconds();
        if seconds > 0.0 {
            self.show(move |stage| stage.fall(falls, &dealt));
            self.cues.push(Cue::Wait(seconds));
            self.emit(|board| board.signals().pieces_landed().emit());
        }
    }

    fn ripple_in(&mut self, pieces: Vec<(Cell, swap::Piece)>) {
        let seconds = pieces.iter().map(|&(cell, _)| ripple_seconds(cell)).fold(0.0, f64::max);
        self.show(move |stage| stage.ripple_in(&pieces));
        self.cues.push(Cue::Wait(seconds));
    }

    fn emit_counts(&mut self, tally: Tally) {
        let goals = convert::goals(self.game.level(), &tally, self.look);
        self.emit(move |board| {
            board.signals().score_changed().emit(int(tally.count(Target::Score)))
        });
        self.emit(move |board| board.signals().goals_changed().emit(&goals));
    }

    fn emit_limit(&mut self) {
        if let Some(moves) = self.game.moves_left() {
            self.emit(move |board| board.signals().moves_changed().emit(i64::from(moves)));
        }
        if let Some(seconds) = super::clock::seconds_left(self.game) {
            self.emit(move |board| board.signals().time_changed().emit(seconds));
        }
    }

    fn show(&mut self, show: impl FnOnce(&mut Stage) + 'static) {
        self.cues.push(Cue::Show(Box::new(show)));
    }

    fn emit(&mut self, emit: impl FnOnce(&Gd<GameBoard>) + 'static) {
        self.cues.push(Cue::Emit(Box::new(emit)));
    }
}
