//! What every board is made of, and how it plays its cues. They play only from a tween's callback
//! or an input event, so no signal comes from inside a script's call.

use std::rc::Rc;

use godot::classes::{Control, Tween};
use godot::obj::{Bounds, WithBaseField, bounds::DeclUser};
use godot::prelude::*;
use matchthree_rules::Cell;

use super::cursor::{self, Cursor};
use super::keys::Key;
use super::pointer::{Pointer, Touch};
use super::queue::{Cue, Queue};
use crate::glue::convert;
use crate::glue::tweens::{self, TweenSlot};
use crate::piece::pool::PiecePool;
use crate::view::{Layout, View, ViewSlot};

/// Runs with the board not borrowed, as it may run a script.
pub type Act<B> = Box<dyn FnOnce(&mut Gd<B>)>;

pub struct Rig<B: Board> {
    pub queue: Queue<Act<B>>,
    pub view: Rc<ViewSlot>,
    /// Of the game, if there is one.
    pub layout: Option<Layout>,
    pub pointer: Pointer,
    pub cursor: Cursor,
    /// Ends with the soonest wait. It is made after the tweens that it waits for, so that in its
    /// last frame they have already ended.
    timer: TweenSlot,
    /// Begins new cues, and leaves `timer` to count.
    starter: TweenSlot,
    seconds_played: f64,
    /// That of the act that is running.
    speed: Option<f32>,
}

impl<B: Board> Rig<B> {
    pub fn new() -> Self {
        let (queue, view, layout, pointer, cursor) = Default::default();
        let (timer, starter, seconds_played, speed) = Default::default();
        Self { queue, view, layout, pointer, cursor, timer, starter, seconds_played, speed }
    }

    /// A clock that runs only while cues play.
    pub fn now(&self) -> f64 {
        self.seconds_played + self.timer.elapsed()
    }

    fn catch_up(&mut self) {
        self.queue.pass(self.timer.elapsed());
        self.seconds_played = self.now();
        self.timer.stop();
    }
}

pub trait Board: WithBaseField + Inherits<Control> + Bounds<Declarer = DeclUser> {
    fn rig(&self) -> &Rig<Self>;

    fn rig_mut(&mut self) -> &mut Rig<Self>;

    /// Its `animation_speed` and `reduced_motion`.
    fn motion(&self) -> (f32, bool);

    fn on_ready(this: Gd<Self>);

    /// Called when no cue can go on, to queue what comes next.
    fn on_stall(&mut self) {}

    /// Its position is in cells.
    fn take_touch(this: &mut Gd<Self>, touch: Touch);

    /// Returns whether the key was for the board. An arrow that is not moves the focus on.
    fn take_key(this: &mut Gd<Self>, key: Key) -> bool;

    /// Called for the key that only shows where the cursor is.
    fn wake(&mut self) {}

    /// Ends a press whose release will not come.
    fn let_go(&mut self);

    /// For a screen reader: what is in the cursor's cell, and whether the player holds it.
    fn under_cursor(&self) -> (Vec<String>, bool);

    fn control(&self) -> Gd<Control> {
        self.to_gd().upcast()
    }

    fn is_paused(&self) -> bool {
        self.control().is_inside_tree() && !self.control().can_process()
    }

    fn layout(&self) -> Option<Layout> {
        Some(self.rig().layout?.within(self.control().get_size()))
    }

    /// The cell that a script means, or an error naming its `method`.
    fn cell(&self, method: &str, place: Vector2i) -> Option<Cell> {
        let size = self.rig().layout.map_or(Vector2i::ZERO, |layout| layout.size());
        let (class, Vector2i { x, y }) = (Self::class_id(), size);
        let cell = convert::cell(place).filter(|_| place.x < x && place.y < y);
        let cause = match cell {
            Some(_) => return cell,
            None if x == 0 => "no game has been started".into(),
            None => format!("{place} is outside the board of {x} columns and {y} rows"),
        };
        godot_error!("{class}.{method}: {cause}");
        None
    }

    /// Like [`Self::cell`], for each item of an array.
    fn cells<C: FromIterator<Cell>>(&self, method: &str, places: &AnyArray) -> Option<C> {
        let read = |item: Variant| {
            let (class, text) = (Self::class_id(), matchthree_rules::printable(&item.to_string()));
            let wrong =
                |_| godot_error!("{class}.{method}: {text} is not a cell; write a Vector2i");
            self.cell(method, item.try_to().map_err(wrong).ok()?)
        };
        places.iter_shared().map(read).collect()
    }

    fn show_cursor(&mut self) {
        let (mut control, cursor) = (self.control(), &self.rig().cursor);
        let (words, is_holding) = self.under_cursor();
        let cell = cursor::is_shown(&control).then_some(cursor.cell);
        self.touch_view(|view| view.show_cursor(cell, is_holding));
        if control.has_focus() && self.rig().layout.is_some() {
            let text = cursor.describe(&control, words, is_holding);
            let _reentrant = self.base_mut();
            control.set_accessibility_description(&text);
        }
    }

    /// Runs `show` with the board not borrowed.
    fn on_view<T>(this: &Gd<Self>, show: impl FnOnce(&mut View) -> T) -> Option<T> {
        let (slot, (speed, is_reduced)) = (this.bind().rig().view.clone(), this.bind().motion());
        let speed = this.bind().rig().speed.unwrap_or(speed);
        slot.show((speed, is_reduced), show)
    }

    /// Like [`Self::on_view`], for what runs no script.
    fn touch_view<T>(&self, touch: impl FnOnce(&mut View) -> T) -> Option<T> {
        self.rig().view.show(self.motion(), touch)
    }

    /// Takes down the view, and builds another on the `pool` that a script has given, if any.
    fn rebuild(
        this: &Gd<Self>,
        pool: Option<Gd<PiecePool>>,
        build: Option<impl FnOnce(Gd<Control>, Gd<PiecePool>) -> View>,
    ) {
        let (slot, mut control) = (this.bind().rig().view.clone(), this.bind().control());
        control.update_minimum_size();
        slot.replace(control, pool, build);
    }

    /// They begin in this frame or the next.
    fn play(&mut self, cues: Vec<Cue<Act<Self>>>) {
        let this = self.to_gd();
        let rig = self.rig_mut();
        rig.queue.push(cues);
        if !rig.starter.is_held() {
            rig.starter.hold(resume_after(this, 0.0));
        }
    }

    /// Like [`Self::play`], but their pieces move before this frame is drawn.
    fn play_at_once(&mut self, cues: Vec<Cue<Act<Self>>>) {
        self.play(cues);
        if self.rig().speed.is_none() {
            // A linked callable is dropped with the board. `run_deferred` would panic then.
            let this = self.to_gd();
            self.control()
                .linked_callable("resume", move |_| Self::resume(this.clone()))
                .call_deferred(&[]);
        }
    }

    /// Plays all that is due.
    fn resume(mut this: Gd<Self>) {
        let control = this.bind().control();
        if this.bind().rig().speed.is_some() || !control.is_inside_tree() || !control.can_process()
        {
            return;
        }
        this.bind_mut().rig_mut().catch_up();
        while this.is_instance_valid() {
            let Some(act) = next_act(&mut *this.bind_mut()) else { return };
            act(&mut this);
        }
    }
}

fn next_act<B: Board>(board: &mut B) -> Option<Act<B>> {
    let (speed, this) = (board.motion().0, board.to_gd());
    let next = board.rig_mut().queue.next(speed).or_else(|| {
        board.on_stall();
        board.rig_mut().queue.next(speed)
    });
    let rig = board.rig_mut();
    rig.speed = next.as_ref().map(|&(_, speed)| speed);
    if next.is_none() {
        rig.starter.stop();
        if let Some(seconds) = rig.queue.soonest() {
            rig.timer.hold(resume_after(this, seconds));
        }
    }
    next.map(|(act, _)| act)
}

fn resume_after<B: Board>(this: Gd<B>, seconds: f64) -> Gd<Tween> {
    tweens::after(&this.clone().upcast::<Control>(), seconds, move || B::resume(this.clone()))
}
