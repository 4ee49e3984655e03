//! From a board's own signals to its methods. Virtual methods would not do: a script that extends
//! the board and has a `_ready` or a `_gui_input` of its own would replace them.

use godot::classes::control::FocusMode;
use godot::classes::display_server::AccessibilityLiveMode;
use godot::classes::{Control, Engine, InputEvent};
use godot::prelude::*;

use super::cursor::is_shown;
use super::keys::{Arrow, Key};
use super::pause_watch;
use super::pointer::Touch;
use super::rig::{Board, Rig};
use crate::glue::tweens;

/// Before a held gamepad direction repeats for the first time, and each time after.
const REPEAT_SECONDS: (f64, f64) = (0.35, 0.11);

/// Makes a board known to the keyboard and to screen readers.
pub fn introduce(control: &mut Gd<Control>) {
    control.set_focus_mode(FocusMode::ALL);
    control.set_accessibility_live(AccessibilityLiveMode::POLITE);
    if control.get_accessibility_name().is_empty() {
        control.set_accessibility_name("Board");
    }
}

pub fn listen_to<B: Board>(control: &Gd<Control>) -> Rig<B> {
    // The editor takes no input, and a connection would not survive its reloading the library.
    if !Engine::singleton().is_editor_hint() {
        connect::<B>(control);
    }
    Rig::new()
}

/// Also for a board in the editor, whose owner must then free it before the library is reloaded.
pub fn connect<B: Board>(control: &Gd<Control>) {
    let signals = || control.signals();
    let let_go = |control: Gd<Control>| {
        let mut this = control.cast::<B>();
        this.bind_mut().rig_mut().pointer.let_go();
        this.bind_mut().let_go();
    };
    signals().ready().builder().connect_self_gd(move |control: Gd<Control>| {
        if let Some(window) = control.get_window() {
            window.signals().focus_exited().builder().connect_other_gd(&control, let_go);
        }
        B::on_ready(control.cast());
    });
    signals().hidden().builder().connect_self_gd(let_go);
    signals().focus_exited().builder().connect_self_gd(let_go);
    // Godot redraws a control whenever it gains, loses, hides or shows its focus.
    signals().draw().builder().connect_self_gd(|control: Gd<Control>| {
        control.cast::<B>().bind_mut().show_cursor();
    });
    signals().resized().builder().connect_self_gd(|control: Gd<Control>| {
        let room = control.get_size();
        B::on_view(&control.cast(), |view| view.fit(room));
    });
    let mut is_watched = false;
    signals().gui_input().builder().connect_self_gd(move |control: Gd<Control>, event| {
        let mut this = control.clone().cast::<B>();
        let Some(touch) = Touch::read(&event) else { return steer(&mut this, &event) };
        if !std::mem::replace(&mut is_watched, true) {
            let mut this = this.clone();
            pause_watch::add(control, move |release| point(&mut this, release));
        }
        point(&mut this, touch);
    });
}

fn point<B: Board>(this: &mut Gd<B>, touch: Touch) {
    let layout = this.bind().layout();
    if let Some(layout) = layout.filter(|_| this.bind_mut().rig_mut().pointer.follows(touch)) {
        B::take_touch(this, Touch { position: layout.in_cells(touch.position), ..touch });
    }
}

/// Hands `event` to the board if it is a key.
fn steer<B: Board>(this: &mut Gd<B>, event: &Gd<InputEvent>) {
    let Some(key) = Key::read(event).filter(|_| this.bind().layout().is_some()) else { return };
    let mut control = this.bind().control();
    // The key may lead a script to free the board.
    let viewport = control.get_viewport();
    let is_taken = if is_shown(&control) || matches!(key, Key::Cancel) {
        press(this, key, REPEAT_SECONDS.0)
    } else {
        this.bind_mut().wake();
        control.grab_focus();
        true
    };
    if let Some(mut viewport) = viewport.filter(|_| is_taken) {
        viewport.set_input_as_handled();
    }
}

fn press<B: Board>(this: &mut Gd<B>, key: Key, pause: f64) -> bool {
    this.bind_mut().rig_mut().cursor.repeat.stop();
    let before = this.bind().rig().cursor.cell;
    let is_taken = B::take_key(this, key);
    let Key::Arrow(arrow) = key else { return is_taken };
    if !arrow.echoes && this.is_instance_valid() && this.bind().rig().cursor.cell != before {
        repeat(this, arrow, pause);
    }
    // A held key stops at the edge.
    is_taken || arrow.is_echo
}

/// A gamepad's direction repeats as a keyboard's does.
fn repeat<B: Board>(board: &mut Gd<B>, arrow: Arrow, pause: f64) {
    let (mut this, control) = (board.clone(), board.bind().control());
    let timer = tweens::after(&control.clone(), pause, move || {
        if arrow.is_held() && is_shown(&control) {
            press(&mut this, Key::Arrow(arrow.echo()), REPEAT_SECONDS.1);
        }
    });
    board.bind_mut().rig_mut().cursor.repeat.hold(timer);
}
