//! A game on the screen: its clock, its countdown, and what it has yet to tell.

use std::collections::VecDeque;

use matchthree_rules::blocks::{Button, Event, Game, Input, Playthrough, Status, TICKS_PER_SECOND};

use super::effects::Effects;

/// After a longer frame than this the game goes on from where it was, rather than lurch.
const MOST_TICKS_PER_FRAME: f64 = 60.0;

#[derive(Clone, Copy)]
pub enum News {
    Started,
    CountdownStarted,
    CountdownEnded,
    Rules(Event),
    Ended { won: bool },
}

pub struct Session {
    pub playthrough: Playthrough,
    pub effects: Effects,
    pub news: VecDeque<News>,
    /// The part of a tick that the last frame left over. It starts at a half, so that frames of
    /// about one tick do not come out as none and then two.
    ticks: f64,
    countdown: f64,
    /// Pressed during the countdown and still down, in order.
    waiting: Vec<Button>,
    has_ended: bool,
}

impl Session {
    pub fn new(playthrough: Playthrough) -> Self {
        Self {
            playthrough,
            effects: Effects::default(),
            news: [News::Started].into(),
            ticks: 0.5,
            countdown: 0.0,
            waiting: Vec::new(),
            has_ended: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.playthrough.game()
    }

    pub fn is_counting_down(&self) -> bool {
        self.countdown > 0.0
    }

    pub fn count_down(&mut self, seconds: f64) {
        if seconds > 0.0 && !self.playthrough.is_over() {
            self.countdown = seconds;
            self.news.push_back(News::CountdownStarted);
        }
    }

    pub fn input(&mut self, input: Input) {
        match input {
            Input::Press(button) if self.is_counting_down() => {
                if button.repeats() && !self.waiting.contains(&button) {
                    self.waiting.push(button);
                }
                return;
            }
            Input::Release(button) => self.waiting.retain(|&waiting| waiting != button),
            _ => {}
        }
        self.playthrough.input(input, &mut listener(&mut self.effects, &mut self.news));
    }

    pub fn release_all(&mut self) {
        Button::ALL.into_iter().for_each(|button| self.input(Input::Release(button)));
    }

    /// Lets a frame's time pass. Returns whether the picture may have changed.
    pub fn pass(&mut self, seconds: f64) -> bool {
        let pose = |game: &Game| (game.piece(), game.lock_progress());
        let (was_moving, before) = (self.effects.pass(seconds as f32), pose(self.game()));
        self.advance(seconds);
        was_moving || !self.news.is_empty() || pose(self.game()) != before
    }

    fn advance(&mut self, seconds: f64) {
        if self.is_counting_down() {
            self.countdown -= seconds;
            if !self.is_counting_down() {
                self.news.push_back(News::CountdownEnded);
                std::mem::take(&mut self.waiting)
                    .into_iter()
                    .for_each(|button| self.input(Input::Press(button)));
            }
            return;
        }
        self.ticks += (seconds * f64::from(TICKS_PER_SECOND)).min(MOST_TICKS_PER_FRAME);
        while self.ticks >= 1.0 {
            self.ticks -= 1.0;
            self.playthrough.tick(&mut listener(&mut self.effects, &mut self.news));
        }
        if self.playthrough.is_over() && !std::mem::replace(&mut self.has_ended, true) {
            let status = self.game().status();
            if status == Status::Lost {
                self.effects.wilt();
            }
            self.news.push_back(News::Ended { won: status == Status::Won });
        }
    }
}

fn listener(effects: &mut Effects, news: &mut VecDeque<News>) -> impl FnMut(Event) {
    |event| {
        effects.begin(event);
        news.push_back(News::Rules(event));
    }
}
