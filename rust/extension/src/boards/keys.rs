//! The keyboard and gamepads, as one kind of event. They go by Godot's `ui_` actions.

use godot::classes::{Input, InputEvent, InputEventJoypadMotion, InputEventKey};
use godot::prelude::*;

const ARROWS: [(&str, Vector2i); 4] = [
    ("ui_left", Vector2i::LEFT),
    ("ui_right", Vector2i::RIGHT),
    ("ui_up", Vector2i::UP),
    ("ui_down", Vector2i::DOWN),
];

#[derive(Clone, Copy)]
pub enum Key {
    Arrow(Arrow),
    Accept,
    Cancel,
}

#[derive(Clone, Copy)]
pub struct Arrow {
    pub way: Vector2i,
    /// Whether it comes from a key that is being held.
    pub is_echo: bool,
    /// Whether it will come again while it is held. Only a keyboard's does.
    pub echoes: bool,
    action: &'static str,
}

impl Key {
    pub fn read(event: &Gd<InputEvent>) -> Option<Self> {
        // A stick that is held aside goes on sending events, each of them "pressed".
        let is_stick = event.clone().try_cast::<InputEventJoypadMotion>().is_ok();
        let is_pressed = |action: &str, allow_echo: bool| {
            event.is_action_pressed_ex(action).allow_echo(allow_echo).done()
                && (!is_stick || Input::singleton().is_action_just_pressed_by_event(action, event))
        };
        if let Some((action, way)) = ARROWS.into_iter().find(|it| is_pressed(it.0, true)) {
            let echoes = event.clone().try_cast::<InputEventKey>().is_ok();
            return Some(Self::Arrow(Arrow { way, is_echo: event.is_echo(), echoes, action }));
        }
        let buttons = [("ui_accept", Self::Accept), ("ui_cancel", Self::Cancel)];
        buttons.into_iter().find(|it| is_pressed(it.0, false)).map(|it| it.1)
    }
}

impl Arrow {
    pub fn echo(self) -> Self {
        Self { is_echo: true, ..self }
    }

    pub fn is_held(self) -> bool {
        Input::singleton().is_action_pressed(self.action)
    }
}
