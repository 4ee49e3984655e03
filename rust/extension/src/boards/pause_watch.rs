//! A paused board gets no input, and so would miss the finger that lets go of a piece.

use godot::classes::node::ProcessMode;
use godot::classes::{Control, INode, InputEvent};
use godot::prelude::*;

use super::pointer::{Action, Touch};
use crate::glue::nodes;

/// Internal. Tells the board above it of a finger that is lifted during a pause.
#[derive(GodotClass)]
#[class(init, tool, internal, base = Node)]
struct MatchThreePauseWatch {
    tell: Option<Box<dyn FnMut(Touch)>>,
    base: Base<Node>,
}

pub fn add(mut board: Gd<Control>, tell: impl FnMut(Touch) + 'static) {
    let mut watch = MatchThreePauseWatch::new_alloc();
    watch.bind_mut().tell = Some(Box::new(tell));
    watch.set_process_mode(ProcessMode::ALWAYS);
    nodes::add_internal(&mut board, &watch);
}

#[godot_api]
impl INode for MatchThreePauseWatch {
    fn input(&mut self, event: Gd<InputEvent>) {
        if self.base().get_parent().is_some_and(|board| !board.can_process())
            && let Some((touch, tell)) = Touch::read(&event).zip(self.tell.as_mut())
            && matches!(touch.action, Action::Release | Action::Cancel)
        {
            tell(Touch { action: Action::Cancel, ..touch });
        }
    }
}
