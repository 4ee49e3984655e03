//! A paused board gets no input, and so would miss the finger that lets go of an orb.

use godot::classes::node::ProcessMode;
use godot::classes::{INode, InputEvent};
use godot::prelude::*;

use super::board::OrbBoard;
use crate::boards::pointer::{Action, Pointer};
use crate::glue::nodes;

/// Internal. Drops the orb of the OrbBoard above it, if that is let go during a pause.
#[derive(GodotClass)]
#[class(init, internal, base = Node)]
struct MatchThreePauseWatch {
    base: Base<Node>,
}

pub fn add_once(board: &mut Gd<OrbBoard>) {
    if !std::mem::replace(&mut board.bind_mut().has_pause_watch, true) {
        let mut watch = MatchThreePauseWatch::new_alloc();
        watch.set_process_mode(ProcessMode::ALWAYS);
        nodes::add_internal(&mut board.clone().upcast(), &watch);
    }
}

#[godot_api]
impl INode for MatchThreePauseWatch {
    fn input(&mut self, event: Gd<InputEvent>) {
        let paused = self.base().get_parent().filter(|board| !board.can_process());
        if let Some(Ok(mut board)) = paused.map(Gd::try_cast::<OrbBoard>)
            && let Some(Pointer { source, action: Action::Release | Action::Cancel, .. }) =
                Pointer::read(&event)
        {
            let mut board = board.bind_mut();
            if board.hold.as_ref().and_then(|hold| hold.pointer).is_some_and(|it| it.0 == source) {
                board.release();
            }
        }
    }
}
