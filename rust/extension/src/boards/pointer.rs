//! The mouse and fingers, as one kind of event.

use godot::classes::{
    InputEvent, InputEventMouseButton, InputEventMouseMotion, InputEventScreenDrag,
    InputEventScreenTouch,
};
use godot::global::{MouseButton, MouseButtonMask};
use godot::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Mouse,
    Finger(i32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Press,
    Drag,
    Release,
    Cancel,
}

/// A mouse or touch event.
#[derive(Clone, Copy)]
pub struct Touch {
    pub source: Source,
    pub action: Action,
    pub position: Vector2,
}

/// Follows one finger, or the mouse, from its press to its release.
#[derive(Default)]
pub struct Pointer(Option<Source>);

impl Pointer {
    /// Whether `touch` counts. A further finger's press does not. Any other press takes over, in
    /// case a release was lost.
    pub fn follows(&mut self, Touch { source, action, .. }: Touch) -> bool {
        let is_further = matches!((self.0, source), (Some(Source::Finger(held)), Source::Finger(new)) if new > held);
        let counts = if action == Action::Press { !is_further } else { self.0 == Some(source) };
        if counts {
            self.0 = matches!(action, Action::Press | Action::Drag).then_some(source);
        }
        counts
    }

    /// Its press holds nothing any more, so another finger may begin.
    pub fn let_go(&mut self) {
        self.0 = None;
    }
}

impl Touch {
    pub fn read(event: &Gd<InputEvent>) -> Option<Self> {
        // Godot may send each touch again as a mouse event, and the other way around.
        if event.get_device() == InputEvent::DEVICE_ID_EMULATION {
            return None;
        }
        let button = match (event.is_canceled(), event.is_pressed()) {
            (true, _) => Action::Cancel,
            (_, true) => Action::Press,
            _ => Action::Release,
        };
        let (source, action, position) = match_class! { event.clone(),
            click @ InputEventMouseButton => {
                (click.get_button_index() == MouseButton::LEFT).then(|| (Source::Mouse, button, click.get_position()))
            },
            motion @ InputEventMouseMotion => {
                let is_held = motion.get_button_mask().is_set(MouseButtonMask::LEFT);
                is_held.then(|| (Source::Mouse, Action::Drag, motion.get_position()))
            },
            touch @ InputEventScreenTouch => Some((Source::Finger(touch.get_index()), button, touch.get_position())),
            drag @ InputEventScreenDrag => Some((Source::Finger(drag.get_index()), Action::Drag, drag.get_position())),
            _ => None,
        }?;
        position.is_finite().then_some(Self { source, action, position })
    }
}
