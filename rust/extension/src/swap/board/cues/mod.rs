//! Turns the rules' events into cues: what to show, what to emit, and how long to wait between.
//! A whole move is written in one frame, so what is costly is left for the cues to do.
//!
//! Without overlap a move is one cue on the whole board. With it, the swap, each round's burst,
//! each column's fall and what elements then do are cues of their own, each on its own cells.

/// Writes a step that emits one of the board's signals.
macro_rules! emit {
    ($writer:ident.$signal:ident($($argument:expr),*)) => {
        $writer.call(move |board| board.signals().$signal().emit($($argument),*))
    };
}

mod acts;
mod elements;
mod round;

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{self, Area, Event, Game, Input, Playthrough, Swap, Tally, Token};

pub use acts::{
    Cue, booster_missed, booster_used, emptying, ending, mark_selection, replay_pause, sound,
};

use super::session::Outcome;
use super::{GameBoard, Phase};
use crate::art::Art;
use crate::boards::queue::Step;
use crate::boards::rig::Board;
use crate::glue::convert::vector;
use crate::skin::Look;
use crate::view::{CONVEY_SECONDS, Paths, View, loose, ripple_seconds};

const NOTICE_SECONDS: f64 = 0.7;
/// How long a booster's cells show before its round.
const BOOSTER_SECONDS: f64 = 0.25;

/// Writes the cues that bring the screen up to `game`.
pub struct CueWriter<'a> {
    game: &'a Game,
    art: &'a Art,
    look: &'a Look,
    /// Tells this move from others on the screen.
    number: usize,
    overlaps: bool,
    written: Vec<Cue>,
    /// The cells of those.
    touched: Area,
    cue: Cue,
    pace: f32,
    round: round::Round,
    /// The counts that have been told.
    tally: Tally,
    /// Whether what elements have done is on show, and has not been waited for.
    is_acting: bool,
}

impl<'a> CueWriter<'a> {
    pub fn new(playthrough: &'a Playthrough, art: &'a Art, overlaps: bool) -> Self {
        Self {
            game: playthrough.game(),
            art,
            look: &art.look,
            number: playthrough.inputs().len(),
            overlaps,
            written: Vec::new(),
            touched: Area::NONE,
            cue: Cue::new(Area::ALL.only_if(!overlaps), []),
            pace: 1.0,
            round: round::Round::default(),
            tally: *playthrough.game().tally(),
            is_acting: false,
        }
    }

    pub fn intro(mut self) -> Vec<Cue> {
        self.call(acts::rebuild);
        self.phase(Phase::Animate);
        emit!(self.started());
        self.emit_limit();
        self.cue.steps.push_back(Step::Skippable);
        self.lay_out();
        vec![self.cue]
    }

    pub fn refusal(mut self, swap: Swap) -> Vec<Cue> {
        self.cue.cells |= cells_of(&Event::Swapped(swap));
        self.phase(Phase::Animate);
        self.show(move |view| view.slide_back(swap));
        self.sound("rejected");
        emit!(self.swap_rejected(vector(swap.from), vector(swap.to)));
        self.wait(self.look.timing.swap * 2.5);
        vec![self.cue.giving_way()]
    }

    pub fn outcome(mut self, Outcome { input, before, events }: Outcome) -> Vec<Cue> {
        self.tally = before;
        // No other input is taken while a move is shown, so nothing is held up.
        self.cue.cells |= Area::ALL.only_if(!matches!(input, Input::Swap(_)));
        self.phase(Phase::Animate);
        emit!(self.input_played(&GString::from(&input.to_string())));
        self.emit_limit();
        events.into_iter().for_each(|event| self.add(event, input));
        self.end_hits();
        self.end_acts();
        let number = self.number;
        self.call(move |board| _ = board.bind_mut().scoreboard.rounds.remove(&number));
        self.cue.after = self.touched;
        self.written.push(self.cue);
        self.written
    }

    /// With overlap, what follows is another cue. One with no cells waits for all before it.
    fn end_cue(&mut self) {
        if self.overlaps {
            let next = Cue::new(Area::NONE, [Step::Pace(self.pace)]);
            let mut cue = std::mem::replace(&mut self.cue, next);
            cue.after |= self.touched.only_if(cue.cells.is_empty());
            self.touched |= cue.cells;
            self.written.push(cue);
        }
    }

    /// What follows comes when the cascade is over, and at the usual pace.
    fn end_cascade(&mut self) {
        self.cue.after = self.touched;
        self.set_pace(1.0);
    }

    fn add(&mut self, event: Event, input: Input) {
        if !matches!(event, Event::Worn(..)) {
            self.end_hits();
        }
        if !is_act(&event) {
            self.end_acts();
        }
        self.cue.cells |= cells_of(&event);
        match event {
            Event::Swapped(swap) => {
                self.show(move |view| view.swap(swap));
                self.sound("swap");
                emit!(self.swapped(vector(swap.from), vector(swap.to)));
                self.wait(if swap.is_tap() { 0.0 } else { self.look.timing.swap });
                self.end_cue();
            }
            Event::Hammered(cell) => {
                self.show(move |view| view.target(cell));
                self.round.pause = BOOSTER_SECONDS;
            }
            Event::Replaced(pieces) => {
                self.act(BOOSTER_SECONDS, move |view| {
                    pieces.into_iter().for_each(|(cell, token)| view.replace(cell, token))
                });
                self.sound("special_created");
            }
            Event::Undone => {
                self.call(acts::rebuild);
                self.lay_out();
            }
            Event::RoundBegan(number) => self.begin_round(number),
            Event::Matched { cells, color, points } => self.matched(cells, color, points),
            Event::PairFired { swap, blast, cells } => self.pair_fired(swap.to, blast, cells),
            Event::Transformed(pieces) => self.transformed(pieces),
            Event::Fired { cell, kind, blast, cells, wave } => {
                self.fired(cell, kind, blast, cells, wave)
            }
            Event::Flew { from, to, wave } => self.flew(from, to, wave),
            Event::Cleared(pieces) => self.cleared(pieces),
            Event::Burst { thing, blast, cells, wave } => self.burst(thing, blast, cells, wave),
            Event::Worn(element, things) => self.round.hits.push((element, things)),
            Event::Scored { points, tally } => self.scored(points, *tally),
            Event::Created(cell, piece) => self.created(cell, piece),
            Event::Fell { steps, entered } => self.fell(steps, entered),
            Event::Dealt(pieces) => self.dealt(pieces),
            Event::Conveyed(steps) => {
                let mut paths = Paths::default();
                paths.add_tick(steps, Vec::new(), |from, to| from.distance(to) > 1);
                self.end_cascade();
                self.show(move |view| view.convey(paths));
                self.sound("conveyor");
                emit!(self.conveyors_moved());
                self.wait(CONVEY_SECONDS);
                self.end_cue();
            }
            Event::Appeared { from, thing } => self.appeared(from, thing),
            Event::Changed(old, new) => self.changed(old, new),
            Event::Moved(swap) => self.moved(swap),
            Event::Gave(thing, target, amount) => self.gave(thing, target, amount),
            Event::Ticked(marks) => self.ticked(marks),
            Event::Expired(marks) => self.expired(marks),
            Event::Counted(tally) if *tally == self.tally => {}
            Event::Counted(tally) => self.emit_counts(*tally),
            Event::Shuffled(pieces) => self.shuffled(tokens(pieces), input == Input::Shuffle),
            Event::FinaleBegan(tally) => {
                self.overlaps = false;
                self.end_cascade();
                self.cue.steps.push_back(Step::Skippable);
                self.phase(Phase::Animate);
                self.show(|view| view.announce("Bonus!", NOTICE_SECONDS / 2.0));
                self.sound("bonus");
                emit!(self.finale_started());
                self.wait(NOTICE_SECONDS);
                self.emit_counts(*tally);
                if self.game.moves_left().is_some() {
                    emit!(self.moves_changed(0));
                }
            }
        }
    }

    /// Fills an empty view.
    fn lay_out(&mut self) {
        let position = self.game.position();
        let seconds = ripple_seconds(&loose(&position, self.art.elements()), self.look.timing);
        let tally = *self.game.tally();
        self.tally = tally;
        self.call(move |board| board.bind_mut().scoreboard.tally = tally);
        self.emit_counts(tally);
        self.show(move |view| view.lay_out(&position));
        self.wait(seconds);
    }

    fn shuffled(&mut self, pieces: Vec<(Cell, Token)>, was_asked_for: bool) {
        let notice = if was_asked_for { "Shuffle!" } else { "No moves. Shuffling!" };
        self.end_cascade();
        self.phase(Phase::Shuffle);
        self.show(|view| view.announce(notice, NOTICE_SECONDS));
        self.sound("shuffle");
        emit!(self.shuffle_started());
        self.wait(NOTICE_SECONDS);
        let cells: Vec<Cell> = pieces.iter().map(|&(cell, _)| cell).collect();
        self.show(move |view| view.vanish(&cells));
        self.wait(self.look.timing.clear);
        let seconds = ripple_seconds(&pieces, self.look.timing);
        self.show(move |view| view.ripple_in(&pieces));
        self.wait(seconds);
    }

    fn emit_counts(&mut self, tally: Tally) {
        let before = std::mem::replace(&mut self.tally, tally);
        self.call(move |board| acts::count(board, &before, &tally));
    }

    fn emit_limit(&mut self) {
        if let Some(moves) = self.game.moves_left() {
            emit!(self.moves_changed(i64::from(moves)));
        }
        if let Some(seconds) = self.game.seconds_left() {
            emit!(self.time_changed(i64::from(seconds)));
        }
    }

    fn set_pace(&mut self, pace: f32) {
        self.pace = pace;
        self.cue.steps.push_back(Step::Pace(pace));
    }

    fn wait(&mut self, seconds: f64) {
        self.cue.steps.push_back(Step::Wait(seconds));
    }

    fn phase(&mut self, phase: Phase) {
        self.call(move |board| acts::enter(board, phase));
    }

    fn sound(&mut self, name: &str) {
        let name = name.to_owned();
        self.call(move |board| sound(board, &name, 0));
    }

    fn show(&mut self, show: impl FnOnce(&mut View) + 'static) {
        self.call(|board| _ = GameBoard::on_view(board, show));
    }

    fn call(&mut self, call: impl FnOnce(&mut Gd<GameBoard>) + 'static) {
        self.cue.steps.push_back(acts::act(call));
    }
}

/// The cells where an event shows. Those of a fall go to its own cues.
fn cells_of(event: &Event) -> Area {
    fn firsts<T>(pairs: &[(Cell, T)]) -> Area {
        pairs.iter().map(|&(cell, _)| cell).collect()
    }
    let all = |cells: &[Cell]| cells.iter().copied().collect::<Area>();
    let under = |things: &[swap::Thing]| things.iter().flat_map(|it| it.cells()).collect::<Area>();
    match event {
        Event::Swapped(swap) | Event::Moved(swap) => all(&[swap.from, swap.to]),
        Event::Hammered(cell) | Event::Created(cell, _) => Area::at(*cell),
        Event::Replaced(tokens) => firsts(tokens),
        Event::Matched { cells, .. } => all(cells),
        Event::PairFired { swap, cells, .. } => all(&[swap.from, swap.to]) | all(cells),
        Event::Fired { cell, cells, .. } => Area::at(*cell) | all(cells),
        Event::Flew { from, to, .. } => all(&[*from, *to]),
        Event::Burst { thing, cells, .. } => under(&[*thing]) | all(cells),
        Event::Transformed(pieces) | Event::Cleared(pieces) => firsts(pieces),
        Event::Conveyed(steps) => steps.iter().flat_map(|&(from, to)| [from, to]).collect(),
        Event::Worn(_, things) | Event::Ticked(things) | Event::Expired(things) => under(things),
        Event::Appeared { thing, .. } | Event::Gave(thing, ..) => under(&[*thing]),
        Event::Changed(old, new) => under(&[*old, *new]),
        Event::Undone | Event::Shuffled(_) | Event::FinaleBegan(_) => Area::ALL,
        Event::RoundBegan(_) | Event::Scored { .. } | Event::Counted(_) => Area::NONE,
        Event::Fell { .. } | Event::Dealt(_) => Area::NONE,
    }
}

/// Whether it may be one of several things that elements do in a row.
fn is_act(event: &Event) -> bool {
    use Event::{Appeared, Changed, Counted, Expired, Gave, Moved, Replaced, Transformed};
    matches!(
        event,
        Appeared { .. }
            | Changed(..)
            | Counted(_)
            | Expired(_)
            | Gave(..)
            | Moved(_)
            | Replaced(_)
            | Transformed(_)
    )
}

fn tokens(pieces: Vec<(Cell, swap::Piece)>) -> Vec<(Cell, Token)> {
    pieces.into_iter().map(|(cell, piece)| (cell, Token::Piece(piece))).collect()
}
