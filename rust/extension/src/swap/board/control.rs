//! What is done to a game. Each input changes the rules' state at once, and queues the cues that
//! show it.

use godot::global::Error;
use godot::prelude::*;
use matchthree_rules::swap::{
    Area, Booster, Game, Input, Level, Playthrough, Refusal, Replay, Status, Swap,
};

use super::cues::{Cue, CueWriter};
use super::gestures::Gestures;
use super::hint::Hint;
use super::scoreboard::Scoreboard;
use super::session::{Session, TICK_MILLISECONDS};
use super::{GameBoard, Phase, cues};
use crate::art::Art;
use crate::boards::queue::Queue;
use crate::boards::rig::Board;
use crate::files::{Failure, LastFailure};
use crate::glue::tweens;
use crate::skin::Look;
use crate::view::{Layout, cells};

impl GameBoard {
    pub(crate) fn playthrough(&self) -> Option<&Playthrough> {
        self.session.as_ref().map(|session| &session.playthrough)
    }

    pub(crate) fn is_live(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_live)
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        self.session.as_ref().map(Session::game)
    }

    pub(crate) fn look(&self) -> Look {
        Look::of(self.skin.clone())
    }

    pub(crate) fn start(&mut self, level: Result<Level, Failure>, seed: i64) -> Error {
        self.open(level.map(|level| self.deal(&level, seed)))
    }

    pub(crate) fn deal(&self, level: &Level, seed: i64) -> Playthrough {
        Playthrough::new(level, seed.cast_unsigned(), self.real_time)
    }

    /// Opens a game that plays by itself.
    pub(crate) fn watch(&mut self, replay: Result<Replay, Failure>) -> Error {
        let inputs = replay.as_ref().map(|replay| replay.inputs().to_vec().into()).ok();
        let code = self.open(replay.map(|replay| replay.start()));
        if let Some(session) = self.session.as_mut().filter(|_| code == Error::OK) {
            session.replay = inputs;
        }
        code
    }

    /// Shows a game, new or resumed. One that could not be read changes nothing but the error on
    /// record.
    pub(crate) fn open(&mut self, playthrough: Result<Playthrough, Failure>) -> Error {
        let Some(playthrough) = self.failure.note(playthrough) else { return self.failure.code() };
        let level = playthrough.game().level();
        let mut art = Art::of_game(self.look(), level);
        if self.sound_enabled {
            art.look.sounds.load_for(level);
        }
        self.replace(CueWriter::new(&playthrough, &art, false).intro());
        self.rig.cursor.keep_within(cells(&playthrough.game().board()));
        self.rig.layout = Some(Layout::new(level.pieces(), &art.look));
        (self.session, self.art) = (Some(Session::new(playthrough)), Some(art));
        Error::OK
    }

    /// Leaves the game and empties the board.
    pub(crate) fn stop(&mut self) {
        self.replace(vec![cues::emptying()]);
        self.shown_phase = Phase::Over;
    }

    fn replace(&mut self, cues: Vec<Cue>) {
        (self.session, self.art, self.rig.layout) = (None, None, None);
        (self.rig.queue, self.scoreboard) = (Queue::default(), Scoreboard::default());
        self.sessions += 1;
        self.failure = LastFailure::default();
        self.clock.stop();
        self.show(cues, false);
    }

    /// A move that `overlaps` others leaves the player's next gesture alone.
    fn show(&mut self, cues: Vec<Cue>, overlaps: bool) {
        self.session.iter_mut().for_each(|session| session.aimed = None);
        (self.shown_phase, self.is_busy) = (Phase::Animate, true);
        self.hint.cancel();
        if overlaps {
            self.play_at_once(cues);
        } else {
            self.gestures = Gestures::default();
            self.play(cues);
        }
    }

    /// Whether any input would be taken now.
    pub(super) fn is_open(&self) -> bool {
        self.rig.queue.is_clear() && self.is_open_at(Area::NONE)
    }

    fn is_open_at(&self, cells: Area) -> bool {
        let is_open = self.session.as_ref().is_some_and(Session::is_open);
        is_open && !self.is_paused() && !self.rig.queue.holds(cells)
    }

    pub(super) fn takes(&self, Swap { from, to }: Swap) -> bool {
        self.is_open() || self.overlap_moves && self.is_open_at(Area::at(from) | Area::at(to))
    }

    /// Plays a swap, or slides an illegal one back. Returns whether it was played.
    pub(super) fn swap(&mut self, swap: Swap) -> bool {
        let (cues, is_played) = match self.takes(swap).then(|| self.apply(Input::Swap(swap))) {
            Some(Ok(cues)) => (Some(cues), true),
            Some(Err(Refusal::NoRun)) => (self.writer().map(|writer| writer.refusal(swap)), false),
            _ => (None, false),
        };
        cues.into_iter().for_each(|cues| self.show(cues, self.overlap_moves));
        is_played
    }

    pub(crate) fn allows(&self, booster: Booster) -> bool {
        self.is_open() && self.playthrough().is_some_and(|it| it.allows(booster))
    }

    /// Uses or aims a booster, which a GameManager pays for if it `is_from_stock`.
    pub(crate) fn take_booster(&mut self, booster: Booster, is_from_stock: bool) -> bool {
        let is_allowed = self.allows(booster);
        let Some(session) = self.session.as_mut().filter(|_| is_allowed) else { return false };
        session.is_from_stock = is_from_stock;
        if let Some(input) = booster.input() {
            return self.boost(booster, input);
        }
        session.aimed = Some(booster);
        true
    }

    /// Spends an aimed booster on the player's `input`, unless that would change nothing.
    pub(super) fn use_aimed(&mut self, booster: Booster, input: Input) {
        let Some(session) = self.session.as_ref().filter(|_| self.is_open()) else { return };
        if session.playthrough.is_worth_a_booster(input) {
            self.boost(booster, input);
        } else {
            self.play(vec![cues::booster_missed(booster)]);
        }
    }

    fn boost(&mut self, booster: Booster, input: Input) -> bool {
        let Some((mut cues, session)) = self.apply(input).ok().zip(self.session.as_mut()) else {
            return false;
        };
        session.used.extend(session.is_from_stock.then_some(booster));
        cues.insert(0, cues::booster_used(booster));
        self.show(cues, false);
        true
    }

    /// The swap or the tap that a script means, or an error naming its `method`.
    pub(super) fn named_swap(&self, method: &str, from: Vector2i, to: Vector2i) -> Option<Swap> {
        let swap = Swap::new(self.cell(method, from)?, self.cell(method, to)?);
        let is_move =
            swap.from.distance(swap.to) == 1 || (swap.is_tap() && self.game()?.level().power_ups);
        if !is_move {
            godot_error!("GameBoard.{method}: {from} and {to} are not neighbors");
        }
        is_move.then_some(swap)
    }

    pub(super) fn edit(&mut self, method: &str, input: Input) -> bool {
        let session = self.session.as_mut().filter(|session| session.replay.is_none());
        let is_next = !self.is_busy && session.as_ref().is_some_and(|it| it.edits.is_empty());
        let changes = session.map_or(Err(Refusal::GameOver), |it| it.postpone(input));
        match changes {
            Err(Refusal::GameOver) => godot_error!("GameBoard.{method}: no game is being played"),
            Err(cause) => godot_error!("GameBoard.{method}: {cause}"),
            Ok(_) if is_next => self.make_edit(),
            Ok(_) => {}
        }
        changes == Ok(true)
    }

    fn make_edit(&mut self) {
        if let Some(edit) = self.session.as_mut().and_then(|session| session.edits.pop_front()) {
            // With no cues it still settles, for a script that waits for that.
            let cues = edit.and_then(|edit| self.apply(edit).ok());
            self.show(cues.unwrap_or_else(|| vec![Cue::new(Area::ALL, [])]), false);
        }
    }

    fn apply(&mut self, input: Input) -> Result<Vec<Cue>, Refusal> {
        let outcome = self.session.as_mut().ok_or(Refusal::GameOver)?.apply(input)?;
        Ok(self.writer().map(|writer| writer.outcome(outcome)).unwrap_or_default())
    }

    fn writer(&self) -> Option<CueWriter<'_>> {
        let (session, art) = self.session.as_ref().zip(self.art.as_ref())?;
        Some(CueWriter::new(&session.playthrough, art, self.overlap_moves))
    }

    /// Queues what follows when all has played: a replay's next input, the ending, or an edit.
    pub(super) fn go_on(&mut self) {
        if !self.is_busy {
            return self.make_edit();
        }
        let replayed = self.session.as_mut().and_then(|it| it.replay.as_mut()?.pop_front());
        let cues = replayed.and_then(|input| {
            let refuse = |cause| godot_error!("the replay ends at `{input}`: {cause}");
            let cues = self.apply(input).map_err(refuse).ok()?;
            Some(cues::replay_pause(input).into_iter().chain(cues).collect())
        });
        let rescue = self.session.as_mut().and_then(Session::take_rescue);
        let cues = cues.or_else(|| self.apply(rescue?).ok()).unwrap_or_else(|| vec![self.end()]);
        self.rig.queue.push(cues);
        self.rig.queue.pass(0.0);
    }

    /// Written only now, as the clock may have ended the game while its last move was playing.
    fn end(&mut self) -> Cue {
        self.is_busy = false;
        self.start_clock();
        self.schedule_hint();
        if let Some(session) = self.session.as_mut().filter(|session| !session.is_live()) {
            // Left waiting, they would bar the boosters that can rescue a game.
            session.edits.clear();
            self.gestures = Gestures::default();
        }
        cues::ending(self.game().map(Game::status))
    }

    /// The clock is a tween, so it stops whenever the board does.
    fn start_clock(&mut self) {
        if self.session.as_ref().is_some_and(Session::is_on_the_clock) && !self.clock.is_held() {
            let (mut this, seconds) = (self.to_gd(), f64::from(TICK_MILLISECONDS) / 1000.0);
            let mut clock = tweens::after(&self.to_gd(), seconds, move || {
                let Some(seconds) = this.bind_mut().tick() else { return };
                this.signals().time_changed().emit(i64::from(seconds));
            });
            self.clock.hold(clock.set_loops());
        }
    }

    fn tick(&mut self) -> Option<u32> {
        let is_visible = self.base().is_visible_in_tree();
        let session = self.session.as_mut().filter(|_| is_visible)?;
        let changed = session.tick();
        if session.game().status() != Status::Playing {
            self.clock.stop();
            if !self.is_busy && changed.is_some() {
                self.show(vec![Cue::new(Area::ALL, [])], false);
            }
        }
        changed
    }

    /// On a paused board, the wait begins when play goes on.
    pub(super) fn schedule_hint(&mut self) {
        let is_due = self.rig.queue.is_clear() && self.is_live();
        let (this, delay) = (self.to_gd(), if is_due { self.hint_delay } else { 0.0 });
        self.hint.schedule(&this.clone().upcast(), delay, move || {
            let board = this.bind();
            let is_wanted = board.shown_phase == Phase::Play && board.input_enabled;
            let swap = board.session.as_ref().filter(|_| is_wanted).and_then(Hint::swap);
            let swap = swap.map(|good| board.forced_swap().unwrap_or(good));
            drop(board);
            Self::on_view(&this, |view| swap.into_iter().for_each(|swap| view.hint(swap)));
        });
    }
}
