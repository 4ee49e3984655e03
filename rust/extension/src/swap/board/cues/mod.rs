//! Turns the rules' events into cues: what to show, what to emit, and how long to wait between.
//! A whole move is written in one frame, so what is costly is left for the cues to do.

mod elements;
mod round;

use godot::prelude::*;
use matchthree_rules::Cell;
use matchthree_rules::swap::{self, Event, Game, Input, Swap, Tally, Target, Token};

use super::{GameBoard, Phase};
use crate::art::Art;
use crate::glue::convert::{int, vector};
use crate::skin::Look;
use crate::swap::describe;
use crate::view::{CONVEY_SECONDS, Paths, View, loose, ripple_seconds};

const NOTICE_SECONDS: f64 = 0.7;
/// How long a booster's cells show before its round.
const BOOSTER_SECONDS: f64 = 0.25;

type Emission = Box<dyn FnOnce(&Gd<GameBoard>)>;

pub enum Cue {
    /// Takes down the view, and builds one for the game if there is any.
    Rebuild,
    Phase(Phase),
    /// How much faster than usual the following cues play.
    Pace(f32),
    /// What follows is only a show, which a tap may skip.
    Skippable,
    /// No piece will move again but those that are about to.
    Steady,
    /// A sound's name, and how many notes up the scale it is.
    Sound(String, u32),
    Show(Box<dyn FnOnce(&mut View)>),
    Emit(Emission),
    Wait(f64),
}

/// Writes the cues that bring the screen up to `game`.
pub struct CueWriter<'a> {
    game: &'a Game,
    art: &'a Art,
    look: &'a Look,
    cues: Vec<Cue>,
    round: round::Round,
    /// The counts on show.
    tally: Tally,
    /// Where in `cues` the last fall or shift begins, unless all pieces change after it.
    last_travel: Option<usize>,
    /// Whether what elements have done is on show, and has not been waited for.
    is_acting: bool,
}

impl<'a> CueWriter<'a> {
    pub fn new(game: &'a Game, art: &'a Art) -> Self {
        let (round, tally) = (round::Round::default(), *game.tally());
        let (look, cues) = (&art.look, Vec::new());
        Self { game, art, look, cues, round, tally, last_travel: None, is_acting: false }
    }

    pub fn intro(mut self) -> Vec<Cue> {
        self.cues.extend([Cue::Rebuild, Cue::Phase(Phase::Animate)]);
        self.emit(|board| board.signals().started().emit());
        self.emit_limit();
        self.lay_out();
        self.cues
    }

    pub fn refusal(mut self, swap: Swap) -> Vec<Cue> {
        self.cues.push(Cue::Phase(Phase::Animate));
        self.show(move |view| view.slide_back(swap));
        self.sound("rejected");
        self.emit(move |board| {
            board.signals().swap_rejected().emit(vector(swap.from), vector(swap.to))
        });
        self.cues.push(Cue::Wait(self.look.timing.swap * 2.5));
        self.cues
    }

    /// `events` are what `input` has led to, from the counts `before`.
    pub fn outcome(mut self, before: Tally, input: Input, events: Vec<Event>) -> Vec<Cue> {
        self.tally = before;
        self.cues.push(Cue::Phase(Phase::Animate));
        self.emit(move |board| {
            board.signals().input_played().emit(&GString::from(&input.to_string()))
        });
        self.emit_limit();
        events.into_iter().for_each(|event| self.add(event, input));
        self.end_acts();
        self.last_travel.into_iter().for_each(|index| self.cues.insert(index, Cue::Steady));
        self.cues
    }

    fn add(&mut self, event: Event, input: Input) {
        if !is_act(&event) {
            self.end_acts();
        }
        match event {
            Event::Swapped(swap) => {
                self.show(move |view| view.swap(swap));
                self.sound("swap");
                self.emit(move |board| {
                    board.signals().swapped().emit(vector(swap.from), vector(swap.to))
                });
                self.cues.push(Cue::Wait(self.look.timing.swap));
            }
            Event::Hammered(cell) => {
                self.show(move |view| view.target(cell));
                self.round.pause = BOOSTER_SECONDS;
            }
            Event::Replaced(pieces) => {
                self.last_travel = None;
                self.act(BOOSTER_SECONDS, move |view| {
                    pieces.into_iter().for_each(|(cell, token)| view.replace(cell, token))
                });
                self.sound("special_created");
            }
            Event::Undone => {
                self.tally = *self.game.tally();
                self.cues.push(Cue::Rebuild);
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
            Event::Worn(element, things) => self.worn(element, things),
            Event::Scored { points, tally } => self.scored(points, *tally),
            Event::Created(cell, piece) => self.created(cell, piece),
            Event::Fell { steps, entered } => self.fell(steps, entered),
            Event::Dealt(pieces) => self.dealt(pieces),
            Event::Conveyed(steps) => {
                let mut ways = Paths::default();
                ways.add_tick(steps, Vec::new(), |from, to| from.distance(to) > 1);
                self.cues.push(Cue::Pace(1.0));
                self.last_travel = Some(self.cues.len());
                self.show(move |view| view.convey(ways));
                self.sound("conveyor");
                self.emit(|board| board.signals().conveyors_moved().emit());
                self.cues.push(Cue::Wait(CONVEY_SECONDS));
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
                self.cues.extend([Cue::Pace(1.0), Cue::Skippable, Cue::Phase(Phase::Animate)]);
                self.show(|view| view.announce("Bonus!", NOTICE_SECONDS / 2.0));
                self.sound("bonus");
                self.emit(|board| board.signals().finale_started().emit());
                self.cues.push(Cue::Wait(NOTICE_SECONDS));
                self.emit_counts(*tally);
                if self.game.moves_left().is_some() {
                    self.emit(|board| board.signals().moves_changed().emit(0));
                }
            }
        }
    }

    /// Fills an empty view.
    fn lay_out(&mut self) {
        let position = self.game.position();
        let seconds = ripple_seconds(&loose(&position, self.art.elements()), self.look.timing);
        self.emit_counts(*self.game.tally());
        self.show(move |view| view.lay_out(&position));
        self.cues.push(Cue::Wait(seconds));
    }

    fn shuffled(&mut self, pieces: Vec<(Cell, Token)>, was_asked_for: bool) {
        let notice = if was_asked_for { "Shuffle!" } else { "No moves. Shuffling!" };
        self.cues.extend([Cue::Pace(1.0), Cue::Phase(Phase::Shuffle)]);
        self.show(|view| view.announce(notice, NOTICE_SECONDS));
        self.sound("shuffle");
        self.last_travel = None;
        self.emit(|board| board.signals().shuffle_started().emit());
        self.cues.push(Cue::Wait(NOTICE_SECONDS));
        let cells: Vec<Cell> = pieces.iter().map(|&(cell, _)| cell).collect();
        self.show(move |view| view.vanish(&cells));
        self.cues.push(Cue::Wait(self.look.timing.clear));
        let seconds = ripple_seconds(&pieces, self.look.timing);
        self.show(move |view| view.ripple_in(&pieces));
        self.cues.push(Cue::Wait(seconds));
    }

    fn emit_counts(&mut self, tally: Tally) {
        self.emit(move |board| {
            board.signals().score_changed().emit(int(tally.count(Target::Score)))
        });
        self.emit(move |board| {
            let goals = board.bind().session.as_ref().map(|session| {
                describe::goals(session.playthrough.game().level(), &tally, &session.art)
            });
            board.signals().goals_changed().emit(&goals.unwrap_or_default())
        });
        let before = std::mem::replace(&mut self.tally, tally);
        for &goal in self.game.level().goals() {
            if tally.meets(goal) && !before.meets(goal) {
                let goal = describe::goal(goal, &tally, self.art);
                self.emit(move |board| board.signals().goal_met().emit(&goal));
            }
        }
    }

    fn emit_limit(&mut self) {
        if let Some(moves) = self.game.moves_left() {
            self.emit(move |board| board.signals().moves_changed().emit(i64::from(moves)));
        }
        if let Some(seconds) = super::clock::seconds_left(self.game) {
            self.emit(move |board| board.signals().time_changed().emit(seconds));
        }
    }

    fn sound(&mut self, name: &str) {
        self.cues.push(Cue::Sound(name.into(), 0));
    }

    fn show(&mut self, show: impl FnOnce(&mut View) + 'static) {
        self.cues.push(Cue::Show(Box::new(show)));
    }

    fn emit(&mut self, emit: impl FnOnce(&Gd<GameBoard>) + 'static) {
        self.cues.push(Cue::Emit(Box::new(emit)));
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
