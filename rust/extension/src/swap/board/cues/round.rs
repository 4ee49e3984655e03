//! The cues of one round: Match, Clear, Create, Fall.

use godot::builtin::Vector2;
use matchthree_rules::Cell;
use matchthree_rules::swap::{self, Area, Blast, Kind, Tally, Token};

use super::{CueWriter, tokens};
use crate::glue::convert::{self, int, vector, vectors};
use crate::piece::animate;
use crate::swap::board::Phase;
use crate::view::{ACT_SECONDS, FLIGHT_SECONDS, Paths, View, blast_seconds, middle};

const MATCH_SECONDS: f64 = 0.05;
const TRANSFORM_SECONDS: f64 = 0.45;
const CREATE_SECONDS: f64 = 0.12;
/// After these, each round of a cascade plays so much faster than the last, to stay watchable.
const UNHURRIED_ROUNDS: u32 = 3;
const PACE_GAIN: f32 = 1.2;
const MAX_PACE: f32 = 10.0;
/// More labels could not be read, so the points of further runs share one.
const MAX_RUN_LABELS: usize = 4;
/// About the size of a label.
const LABEL_CELLS: Vector2 = Vector2::new(1.6, 0.7);

/// What has been told of the current round.
#[derive(Default)]
pub(super) struct Round {
    number: u32,
    pub is_clearing: bool,
    /// Whether its pieces have landed.
    pub is_over: bool,
    /// The wave on screen, and whether it is one of propellers.
    wave: Option<(u32, bool)>,
    /// How long what is on screen must be left there before the next step.
    pub pause: f64,
    runs: Vec<(Vec<Cell>, swap::Color, u64)>,
    /// Where the points that no run has earned come from.
    pub touched: Vec<Cell>,
    /// What has been hit, and is not yet shown so.
    pub hits: Vec<(swap::ElementId, Vec<swap::Thing>)>,
    paths: Paths,
}

impl CueWriter<'_> {
    pub(super) fn begin_round(&mut self, number: u32) {
        self.pause();
        self.round = Round { number, ..Round::default() };
        let pace = PACE_GAIN.powf(number.saturating_sub(UNHURRIED_ROUNDS) as f32);
        self.set_pace(pace.min(MAX_PACE));
        self.phase(Phase::Match);
    }

    pub(super) fn matched(&mut self, cells: Vec<Cell>, color: swap::Color, points: u64) {
        self.round.runs.push((cells.clone(), color, points));
        let places = cells.clone();
        self.show(move |view| view.each(&cells, animate::pop));
        emit!(self.run_matched(&vectors(&places), color as i64));
    }

    pub(super) fn pair_fired(&mut self, center: Cell, blast: Blast, cells: Vec<Cell>) {
        self.begin_wave(None, blast_seconds(blast, self.look.timing));
        let places = cells.clone();
        self.show(move |view| view.blast(center, blast, &cells));
        self.sound("pair");
        emit!(self.pair_fired(vector(center), &vectors(&places)));
    }

    pub(super) fn transformed(&mut self, pieces: Vec<(Cell, swap::Piece)>) {
        // Plain ones have been recolored by their marks.
        let is_armed = pieces.iter().all(|(_, piece)| piece.kind() != Kind::Plain);
        let create = move |view: &mut View| {
            tokens(pieces).into_iter().for_each(|(cell, token)| view.create(cell, token))
        };
        if is_armed {
            self.end_acts();
            self.pause();
            self.show(create);
            self.wait(TRANSFORM_SECONDS);
        } else {
            self.act(ACT_SECONDS, create);
        }
    }

    pub(super) fn fired(
        &mut self,
        cell: Cell,
        kind: Kind,
        blast: Blast,
        cells: Vec<Cell>,
        wave: u32,
    ) {
        self.begin_wave(Some((wave, false)), blast_seconds(blast, self.look.timing));
        let places = cells.clone();
        self.show(move |view| view.blast(cell, blast, &cells));
        self.sound(match kind {
            Kind::Bomb | Kind::Own(_) => "bomb",
            Kind::Rainbow => "rainbow",
            Kind::Propeller => "propeller",
            _ => "line",
        });
        emit!(self.special_fired(vector(cell), convert::kind(kind), &vectors(&places)));
    }

    pub(super) fn flew(&mut self, from: Cell, to: Cell, wave: u32) {
        self.begin_wave(Some((wave, true)), FLIGHT_SECONDS);
        self.show(move |view| view.fly(from, to));
        self.sound("propeller");
        emit!(self.propeller_flew(vector(from), vector(to)));
    }

    pub(super) fn cleared(&mut self, pieces: Vec<(Cell, swap::Piece)>) {
        self.begin_wave(None, 0.0);
        let cells: Vec<Cell> = pieces.iter().map(|&(cell, _)| cell).collect();
        self.round.touched.extend(&cells);
        let held = self.cue.cells;
        self.show(move |view| {
            view.dim(held);
            view.clear(&cells);
        });
        for (cell, piece) in pieces {
            let (color, kind) = (convert::color(piece.color()), convert::kind(piece.kind()));
            emit!(self.piece_cleared(vector(cell), color, kind));
        }
    }

    pub(super) fn scored(&mut self, points: u64, tally: Tally) {
        let (round, mut runs) = (self.round.number, std::mem::take(&mut self.round.runs));
        let mut others = std::mem::take(&mut self.round.touched);
        runs.retain(|&(_, _, points)| points > 0);
        runs.truncate(MAX_RUN_LABELS);
        others.retain(|cell| !runs.iter().any(|(cells, ..)| cells.contains(cell)));
        let rest = runs.iter().fold(points, |rest, &(_, _, points)| rest.saturating_sub(points));
        let is_covered = |cells: &[Cell]| {
            let gap = (middle(cells) - middle(&others)).abs();
            others.is_empty() || (gap.x < LABEL_CELLS.x && gap.y < LABEL_CELLS.y)
        };
        match runs.iter_mut().find(|(cells, ..)| is_covered(cells)) {
            // Points that would cover a run's label add to it.
            Some((_, _, points)) => *points += rest,
            _ => self.show(move |view| view.float_points(rest, &others, None)),
        }
        self.show(move |view| {
            runs.iter()
                .for_each(|(cells, color, points)| view.float_points(*points, cells, Some(*color)));
            view.praise(round);
        });
        let (number, held) = (self.number, self.cue.cells);
        self.call(move |board| {
            board.bind_mut().scoreboard.rounds.insert(number, round);
            super::sound(board, "match", round - 1);
        });
        if self.look.praise(round).is_some() {
            self.sound("praise");
        }
        emit!(self.round_scored(i64::from(round), int(points)));
        self.emit_counts(tally);
        self.wait(self.look.timing.clear);
        self.round.is_clearing = false;
        self.show(move |view| view.set_aside(held));
        self.phase(Phase::Create);
    }

    pub(super) fn created(&mut self, cell: Cell, piece: swap::Piece) {
        self.round.pause = CREATE_SECONDS;
        self.show(move |view| view.create(cell, Token::Piece(piece)));
        self.sound("special_created");
        let (color, kind) = (convert::color(piece.color()), convert::kind(piece.kind()));
        emit!(self.special_created(vector(cell), color, kind));
    }

    pub(super) fn fell(&mut self, steps: Vec<(Cell, Cell)>, entered: Vec<(Cell, Option<Token>)>) {
        let portals = &self.game.level().ground().portals;
        self.round.paths.add_tick(steps, entered, |from, to| portals.contains(&(from, to)));
    }

    pub(super) fn dealt(&mut self, pieces: Vec<(Cell, swap::Piece)>) {
        self.pause();
        self.round.is_over = true;
        self.phase(Phase::Fall);
        self.end_cue();
        let (paths, dealt) = (std::mem::take(&mut self.round.paths), tokens(pieces));
        let has_fallen = paths.ticks() > 0;
        let parts = if self.overlaps { paths.by_columns() } else { vec![paths] };
        for paths in parts.into_iter().filter(|paths| paths.ticks() > 0) {
            let (cells, seconds) = (paths.cells(), paths.fall_seconds(self.look.timing.fall));
            let own = dealt.iter().copied().filter(|&(cell, _)| cells.overlaps(Area::at(cell)));
            let dealt: Vec<_> = own.collect();
            self.cue.cells |= cells;
            if paths.has_jump() {
                self.sound("portal");
                emit!(self.portal_crossed());
            }
            self.show(move |view| view.fall(paths, &dealt));
            self.wait(seconds);
            self.end_cue();
        }
        self.show(View::sweep);
        if has_fallen {
            self.sound("land");
            emit!(self.pieces_landed());
        }
        self.end_cue();
    }

    /// What is of one wave shows at once, and stays for `seconds`. `None` is a step by itself.
    pub(super) fn begin_wave(&mut self, wave: Option<(u32, bool)>, seconds: f64) {
        if !std::mem::replace(&mut self.round.is_clearing, true) {
            self.wait(MATCH_SECONDS);
            self.phase(Phase::Clear);
        }
        if std::mem::replace(&mut self.round.wave, wave) != wave || wave.is_none() {
            self.pause();
        }
        self.round.pause = self.round.pause.max(seconds);
    }

    pub(super) fn pause(&mut self) {
        if self.round.pause > 0.0 {
            self.wait(self.round.pause);
            self.round.pause = 0.0;
        }
    }
}
