//! Plays cues one at a time, and never from inside a script's call. A handler that starts a new
//! game thus only replaces the queue.

use std::collections::VecDeque;

use godot::prelude::*;

use super::board::OrbBoard;
use crate::convert::alive;
use crate::pool::PiecePool;
use crate::stage::OrbStage;
use crate::tweens::TweenSlot;

/// Runs with the board not borrowed, and returns how many seconds to wait after it.
type Cue = Box<dyn FnOnce(&mut Gd<OrbBoard>) -> f64>;

#[derive(Default)]
pub struct Playback {
    cues: VecDeque<Cue>,
    timer: TweenSlot,
    /// Whether `timer` is a cue's wait, which input must not cut short.
    is_waiting: bool,
    /// Whether `settled` is still to come.
    pub is_busy: bool,
}

impl OrbBoard {
    /// Queues a change on the stage, which returns how long it lasts.
    pub(super) fn show_for(&mut self, show: impl FnOnce(&mut OrbStage) -> f64 + 'static) {
        self.queue(Box::new(|this| Self::on_stage(this, show).unwrap_or(0.0)));
    }

    pub(super) fn show(&mut self, show: impl FnOnce(&mut OrbStage) + 'static) {
        self.emit(|this| _ = Self::on_stage(this, show));
    }

    pub(super) fn emit(&mut self, emit: impl FnOnce(&mut Gd<Self>) + 'static) {
        self.queue(Box::new(|this| {
            emit(this);
            0.0
        }));
    }

    pub(super) fn pause(&mut self, seconds: f64) {
        self.queue(Box::new(move |_| seconds));
    }

    /// Takes no input until all that is queued has played.
    pub(super) fn settle(&mut self) {
        self.playback.is_busy = true;
        self.emit(|this| {
            this.bind_mut().playback.is_busy = false;
            this.bind_mut().show_cursor();
            this.signals().settled().emit();
        });
    }

    /// Drops all that is queued, and builds the stage anew.
    pub(super) fn restage(&mut self) {
        self.playback.timer.stop();
        self.playback = Playback::default();
        self.emit(Self::rebuild);
    }

    /// Plays what input has queued without waiting for the next frame.
    pub(super) fn flush(this: Gd<Self>) {
        if !this.bind().playback.is_waiting {
            Self::resume(this);
        }
    }

    /// Runs `show` with the board not borrowed, as adding a piece runs the piece's script.
    pub(super) fn on_stage<T>(this: &Gd<Self>, show: impl FnOnce(&mut OrbStage) -> T) -> Option<T> {
        let (slot, speed) = (this.bind().stage.clone(), this.bind().animation_speed);
        let mut slot = slot.try_borrow_mut().ok()?;
        let orbs = slot.as_mut().filter(|orbs| orbs.is_whole())?;
        (orbs.stage.tempo.speed, orbs.stage.tempo.is_calm) = (speed, this.bind().reduced_motion);
        Some(show(orbs))
    }

    fn queue(&mut self, cue: Cue) {
        self.playback.cues.push_back(cue);
        if !self.playback.timer.is_held() {
            self.resume_after(0.0);
        }
    }

    fn resume_after(&mut self, seconds: f64) {
        let mut this = self.to_gd();
        let mut timer = this.create_tween().set_speed_scale(self.animation_speed);
        let resume = this.clone().linked_callable("resume", move |_| Self::resume(this.clone()));
        timer.tween_callback(&resume).set_delay(seconds);
        self.playback.timer.hold(timer);
        self.playback.is_waiting = seconds > 0.0;
    }

    fn resume(mut this: Gd<Self>) {
        while this.is_instance_valid() {
            let Some(cue) = this.bind_mut().next_cue() else { return };
            let seconds = cue(&mut this);
            if seconds > 0.0 && this.is_instance_valid() {
                return this.bind_mut().resume_after(seconds);
            }
        }
    }

    fn next_cue(&mut self) -> Option<Cue> {
        self.playback.timer.stop();
        self.playback.is_waiting = false;
        self.playback.cues.pop_front()
    }

    fn rebuild(this: &mut Gd<Self>) {
        let slot = this.bind().stage.clone();
        if let Some(old) = slot.try_borrow_mut().ok().and_then(|mut slot| slot.take()) {
            old.stage.strike();
        }
        this.update_minimum_size();
        let next = this.bind().session.as_ref().map(|it| (*it.game.board(), it.look.clone()));
        let Some((board, look)) = next else { return };
        let (given, own) = (alive(&this.bind().pool), alive(&this.bind().own_pool));
        let (pool, own) = PiecePool::serving(&mut this.clone().upcast(), given, own);
        this.bind_mut().own_pool = own;
        let stage = OrbStage::new(this.clone().upcast(), &board, look, pool);
        if let Ok(mut slot) = slot.try_borrow_mut() {
            *slot = Some(stage);
        }
    }
}
