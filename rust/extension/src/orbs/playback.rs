//! Plays cues one at a time, and never from inside a script's call. A handler that starts a new
//! game thus only replaces the queue.

use std::collections::VecDeque;

use godot::prelude::*;

use super::board::OrbBoard;
use super::view::OrbView;
use crate::glue::nodes::alive;
use crate::glue::tweens::{self, TweenSlot};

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
    /// Queues a change on the view, which returns how long it lasts.
    pub(super) fn show_for(&mut self, show: impl FnOnce(&mut OrbView) -> f64 + 'static) {
        self.queue(Box::new(|this| Self::on_view(this, show).unwrap_or(0.0)));
    }

    pub(super) fn show(&mut self, show: impl FnOnce(&mut OrbView) + 'static) {
        self.emit(|this| _ = Self::on_view(this, show));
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

    /// Drops all that is queued, and builds the view anew.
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

    /// Runs `show` with the board not borrowed.
    pub(super) fn on_view<T>(this: &Gd<Self>, show: impl FnOnce(&mut OrbView) -> T) -> Option<T> {
        let board = this.bind();
        let (theater, speed, is_motion_reduced) =
            (board.theater.clone(), board.animation_speed, board.reduced_motion);
        drop(board);
        theater.show(speed, is_motion_reduced, show)
    }

    /// Like [`Self::on_view`], for what runs no script and need not wait its turn.
    pub(super) fn touch_view(&self, touch: impl FnOnce(&mut OrbView)) {
        self.theater.show(self.animation_speed, self.reduced_motion, touch);
    }

    fn queue(&mut self, cue: Cue) {
        self.playback.cues.push_back(cue);
        if !self.playback.timer.is_held() {
            self.resume_after(0.0);
        }
    }

    fn resume_after(&mut self, seconds: f64) {
        let this = self.to_gd();
        let mut timer = tweens::after(&self.to_gd(), seconds, move || Self::resume(this.clone()));
        self.playback.timer.hold(timer.set_speed_scale(self.animation_speed));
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
        let theater = this.bind().theater.clone();
        theater.strike();
        this.update_minimum_size();
        let next = this.bind().session.as_ref().map(|it| (*it.game.board(), it.look.clone()));
        let Some((board, look)) = next else { return };
        let given = alive(&this.bind().pool);
        theater.build(this.clone().upcast(), given, |control, pool| {
            OrbView::new(control, &board, look, pool)
        });
    }
}
