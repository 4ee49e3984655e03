//! Plays cues, one at a time and only ever from a tween's callback. A handler that starts a new
//! game thus only replaces the queue, and no signal comes from inside a script's call.

use std::collections::VecDeque;

use godot::prelude::*;
use matchthree_rules::swap::Status;

use super::actions::Postponed;
use super::cues::Cue;
use super::{GameBoard, Phase};
use crate::glue::nodes::alive;
use crate::glue::tweens::{self, TweenSlot};
use crate::view::View;

/// Fast enough that every wait ends within a frame.
const SKIP_SPEED: f32 = 1000.0;

#[derive(Default)]
pub struct Playback {
    cues: VecDeque<Cue>,
    timer: TweenSlot,
    /// Whether `settled` is still to come.
    is_busy: bool,
    /// Whether all that plays is a refused swap, which the next swap may cut short.
    pub is_refusal: bool,
    /// Whether the pieces are already bound for the cells where they will settle.
    is_steady: bool,
    pace: f32,
    is_skippable: bool,
    is_skipping: bool,
    announced_phase: Option<Phase>,
}

impl Playback {
    pub fn takes_swaps(&self) -> bool {
        !self.is_busy || self.is_refusal
    }

    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    pub fn is_steady(&self) -> bool {
        self.is_steady && self.is_busy
    }

    pub fn play_next(&mut self, cue: Cue) {
        self.cues.push_front(cue);
    }

    pub fn skip_show(&mut self) {
        if self.is_skippable {
            self.is_skipping = true;
            self.timer.set_speed(SKIP_SPEED);
        }
    }
}

impl GameBoard {
    /// Plays `cues` in place of whatever is playing, starting in this frame or the next.
    pub(super) fn play(&mut self, cues: Vec<Cue>) {
        self.playback.timer.stop();
        self.hint.stop();
        let announced_phase = self.playback.announced_phase;
        self.playback = Playback {
            cues: cues.into(),
            is_busy: true,
            pace: 1.0,
            announced_phase,
            ..Playback::default()
        };
        self.shown_phase = Phase::Animate;
        self.wait(0.0);
    }

    fn wait(&mut self, seconds: f64) {
        let this = self.to_gd();
        let mut timer = tweens::after(&self.to_gd(), seconds, move || Self::resume(this.clone()));
        self.playback.timer.hold(timer.set_speed_scale(self.speed()));
    }

    fn speed(&self) -> f32 {
        if self.playback.is_skipping {
            SKIP_SPEED
        } else {
            self.animation_speed * self.playback.pace
        }
    }

    fn resume(mut this: Gd<Self>) {
        this.bind_mut().playback.timer.stop();
        // A timer that is held again is a wait, or the start of what a handler asked for.
        while this.is_instance_valid() && !this.bind().playback.timer.is_held() {
            let Some(cue) = this.bind_mut().next_cue() else { return };
            match cue {
                Cue::Rebuild => Self::rebuild(&mut this),
                Cue::Phase(phase) => Self::enter(&mut this, phase),
                Cue::Pace(pace) => this.bind_mut().playback.pace = pace,
                Cue::Skippable => this.bind_mut().playback.is_skippable = true,
                Cue::Steady => this.bind_mut().playback.is_steady = true,
                Cue::Sound(name, step) => Self::sound(&mut this, &name, step),
                Cue::Show(show) => Self::on_view(&this, show),
                Cue::Emit(emit) => emit(&this),
                Cue::Wait(seconds) => this.bind_mut().wait(seconds),
            }
        }
    }

    fn next_cue(&mut self) -> Option<Cue> {
        if self.playback.cues.is_empty() && self.playback.is_busy {
            let replayed = self.replay_next();
            self.playback.is_busy = replayed.is_some();
            self.playback.cues = replayed.unwrap_or_else(|| self.ending()).into();
        }
        self.playback.cues.pop_front()
    }

    /// Written only now, as the clock may have ended the game while its last move was playing.
    fn ending(&mut self) -> Vec<Cue> {
        let emit = |emit: fn(&Gd<Self>)| Cue::Emit(Box::new(emit));
        let settled = emit(|board| board.signals().settled().emit());
        match self.game().map(|game| game.status()) {
            None => vec![Cue::Phase(Phase::Over)],
            Some(Status::Playing) => {
                self.start_clock();
                self.schedule_hint();
                vec![
                    Cue::Phase(Phase::Play),
                    settled,
                    emit(|board| board.clone().bind_mut().do_postponed()),
                ]
            }
            Some(status) => {
                // Left waiting, they would bar the boosters that can rescue a game.
                self.postponed = Postponed::default();
                vec![
                    Cue::Show(Box::new(|view| view.select(None))),
                    Cue::Phase(Phase::Over),
                    Cue::Emit(Box::new(move |board| {
                        board.signals().game_ended().emit(status == Status::Won)
                    })),
                    settled,
                ]
            }
        }
    }

    fn enter(this: &mut Gd<Self>, phase: Phase) {
        this.bind_mut().shown_phase = phase;
        if matches!(phase, Phase::Animate | Phase::Play | Phase::Over) {
            let mut board = this.bind_mut();
            board.show_cursor();
            board.touch_view(|view| {
                view.enliven(phase == Phase::Animate);
                view.sharpen();
            });
        }
        let announced = this.bind_mut().playback.announced_phase.replace(phase);
        if announced != Some(phase) {
            this.signals().phase_changed().emit(phase as i64);
        }
    }

    /// Runs `show` with the board not borrowed.
    pub(super) fn on_view(this: &Gd<Self>, show: impl FnOnce(&mut View)) {
        let board = this.bind();
        let (theater, speed, is_motion_reduced) =
            (board.theater.clone(), board.speed(), board.reduced_motion);
        drop(board);
        theater.show(speed, is_motion_reduced, show);
    }

    /// Like [`Self::on_view`], for what runs no script.
    pub(super) fn touch_view(&self, touch: impl FnOnce(&mut View)) {
        self.theater.show(self.speed(), self.reduced_motion, touch);
    }

    fn rebuild(this: &mut Gd<Self>) {
        let theater = this.bind().theater.clone();
        theater.strike();
        this.update_minimum_size();
        let next = this
            .bind()
            .session
            .as_ref()
            .map(|session| (session.playthrough.game().level().clone(), session.art.clone()));
        let Some((level, art)) = next else { return };
        let given = alive(&this.bind().pool);
        theater
            .build(this.clone().upcast(), given, |board, pool| View::new(board, &level, art, pool));
    }
}
