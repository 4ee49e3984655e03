//! What a BlockWell does in each frame: let time pass, emit what has happened, and draw.

use godot::classes::control::MouseFilter;
use godot::classes::node::InternalMode;
use godot::classes::object::ConnectFlags;
use godot::classes::{Control, Engine};
use godot::prelude::*;
use matchthree_rules::blocks::{Clear, Event, Spin};

use super::canvas::{Canvas, Layout};
use super::session::{News, Session};
use super::well::BlockWell;
use crate::glue::convert::int;
use crate::glue::nodes::alive;

/// Connects to signals, as a script that extends the well would replace virtual methods.
/// Returns its `front`.
pub fn listen_to(control: &Gd<Control>) -> Option<Gd<Control>> {
    if Engine::singleton().is_editor_hint() {
        return None;
    }
    let mut front = Control::new_alloc();
    front.set_mouse_filter(MouseFilter::IGNORE);
    control.clone().add_child_ex(&front).internal(InternalMode::BACK).done();
    front.signals().draw().builder().connect_self_gd(|front: Gd<Control>| {
        if let Some(well) = front.get_parent().and_then(|well| well.try_cast::<BlockWell>().ok()) {
            well.bind().paint_front(front, well.get_size());
        }
    });
    control.signals().draw().builder().connect_self_gd(|control: Gd<Control>| {
        control.clone().cast::<BlockWell>().bind().paint(control);
    });
    // Input comes before this signal and drawing after it, so a press shows in its own frame.
    let follow_frames = |control: Gd<Control>| {
        let well = control.clone().cast::<BlockWell>();
        let on_frame =
            control.linked_callable("on_frame", move |_| BlockWell::on_frame(well.clone()));
        control.get_tree().connect("process_frame", &on_frame);
    };
    let mut signals = control.signals();
    signals.tree_entered().builder().flags(ConnectFlags::ONE_SHOT).connect_self_gd(follow_frames);
    Some(front)
}

impl BlockWell {
    fn on_frame(mut this: Gd<Self>) {
        if !this.is_instance_valid() || !this.is_inside_tree() {
            return;
        }
        if !this.can_process() {
            // Whatever reads the keys is paused too, and will miss their coming up.
            return this.bind_mut().session.iter_mut().for_each(Session::release_all);
        }
        let seconds = this.get_process_delta_time();
        if this.bind_mut().running().is_some_and(|session| session.pass(seconds)) {
            this.queue_redraw();
        }
        // A handler may free the well, or start a game whose first signals wait for the next frame.
        let starts = this.bind().starts;
        while this.is_instance_valid() && this.bind().starts == starts {
            let news = this.bind_mut().session.as_mut().and_then(|game| game.news.pop_front());
            let Some(news) = news else { return };
            Self::tell(&this, news);
        }
    }

    fn tell(this: &Gd<Self>, news: News) {
        let mut signals = this.signals();
        match news {
            News::Started => signals.started().emit(),
            News::CountdownStarted => signals.countdown_started().emit(),
            News::CountdownEnded => signals.countdown_ended().emit(),
            News::Ended { won } => signals.game_ended().emit(won),
            News::Rules(event) => match event {
                Event::Shifted => signals.piece_shifted().emit(),
                Event::Turned => signals.piece_turned().emit(),
                Event::Held => signals.piece_held().emit(),
                Event::Dropped { rows, .. } => signals.piece_dropped().emit(i64::from(rows)),
                Event::Locked(_) => signals.piece_locked().emit(),
                Event::Scored(clear) => signals.scored().emit(&describe(clear)),
                Event::LevelReached(level) => signals.level_reached().emit(i64::from(level)),
                Event::RowCleared { .. } | Event::Ended => {}
            },
        }
    }

    fn paint(&self, control: Gd<Control>) {
        alive(&self.front).iter_mut().for_each(|front| front.queue_redraw());
        let (Some(session), Some(paints)) = (&self.session, &self.paints) else { return };
        let mut canvas = Canvas { layout: Layout::fit(control.get_size()), control, paints };
        canvas.draw_empty_well();
        if !self.paused {
            canvas.draw_danger(session.game());
            session.effects.draw(&mut canvas, session.game(), self.reduced_motion);
        }
    }

    fn paint_front(&self, control: Gd<Control>, room: Vector2) {
        if let (Some(game), Some(paints), false) = (self.game(), &self.paints, self.paused) {
            Canvas { layout: Layout::fit(room), control, paints }.draw_piece_in_play(game);
        }
    }
}

fn describe(clear: Clear) -> VarDictionary {
    let spin = match clear.spin {
        None => "",
        Some(Spin::Mini) => "mini",
        Some(Spin::Full) => "full",
    };
    vdict! {
        "rows" => clear.rows,
        "spin" => spin,
        "back_to_back" => clear.back_to_back,
        "combo" => clear.combo,
        "all_clear" => clear.all_clear,
        "points" => int(clear.points),
    }
}
