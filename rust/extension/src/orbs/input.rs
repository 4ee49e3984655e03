//! From the board's own events to actions.

use godot::classes::control::FocusMode;
use godot::classes::display_server::AccessibilityLiveMode;
use godot::classes::{Control, Engine};
use godot::prelude::*;

use super::board::OrbBoard;
use super::{pause_watch, track};
use crate::boards::cursor;
use crate::boards::pointer::{Action, Pointer, Source};
use crate::glue::convert;

/// Connects to the board's own signals, as a script that extends it would replace virtual methods.
pub fn listen_to(control: Gd<Control>) {
    if Engine::singleton().is_editor_hint() {
        return;
    }
    let signals = || control.signals();
    let let_go = |control: Gd<Control>| control.cast::<OrbBoard>().bind_mut().drop_orb();
    signals().ready().builder().connect_self_gd(move |mut control: Gd<Control>| {
        // Not sooner: the editor runs no `init`, so it would save "none" over it in every scene.
        control.set_focus_mode(FocusMode::ALL);
        control.set_accessibility_live(AccessibilityLiveMode::POLITE);
        if control.get_accessibility_name().is_empty() {
            control.set_accessibility_name("Board");
        }
        if let Some(window) = control.get_window() {
            window.signals().focus_exited().builder().connect_other_gd(&control, let_go);
        }
    });
    signals().hidden().builder().connect_self_gd(let_go);
    signals().focus_exited().builder().connect_self_gd(let_go);
    // Godot redraws a control whenever it gains, loses, hides or shows its focus.
    signals().draw().builder().connect_self_gd(|control: Gd<Control>| {
        control.cast::<OrbBoard>().bind_mut().show_cursor();
    });
    signals().resized().builder().connect_self_gd(|control: Gd<Control>| {
        let room = control.get_size();
        OrbBoard::on_view(&control.cast(), |orbs| orbs.view.fit(room));
    });
    signals().gui_input().builder().connect_self_gd(|control: Gd<Control>, event| {
        let mut this = control.cast::<OrbBoard>();
        if let Some(pointer) = Pointer::read(&event) {
            this.bind_mut().follow(pointer);
            pause_watch::add_once(&mut this);
            OrbBoard::flush(this);
        } else {
            cursor::steer(&mut this, &event);
        }
    });
}

impl OrbBoard {
    fn follow(&mut self, Pointer { source, action, position }: Pointer) {
        let Some(point) = self.layout().map(|layout| layout.in_cells(position)) else { return };
        let holder = self.hold.as_ref().map(|hold| hold.pointer.map(|(source, _)| source));
        match (action, holder) {
            // Another finger is ignored. Any other press drops the orb, in case a release was lost.
            (Action::Press, Some(Some(Source::Finger(held)))) if matches!(source, Source::Finger(new) if new != held) =>
                {}
            (Action::Press, _) => {
                self.release();
                if let Some(cell) = convert::cell(point.floor().to_vector2i())
                    && self.can_lift()
                {
                    self.lift(cell, Some((source, point)));
                    self.carry(point);
                }
            }
            _ if holder != Some(Some(source)) => {}
            (Action::Drag, _) => self.carry(point),
            (Action::Release, _) => {
                self.carry(point);
                self.release();
            }
            (Action::Cancel, _) => self.release(),
        }
    }

    fn carry(&mut self, point: Vector2) {
        let Some(board) = self.game().map(|game| *game.board()) else { return };
        let size = Vector2::new(board.columns().into(), board.rows().into());
        let Some(hold) = &mut self.hold else { return };
        let Some((_, last)) = &mut hold.pointer else { return };
        for cell in track::cells_passed(hold.cell, std::mem::replace(last, point), point, size) {
            if !self.step(cell) {
                break;
            }
        }
        if let Some(cell) = self.hold.as_ref().map(|hold| hold.cell) {
            self.show(move |orbs| orbs.carry(cell, track::within(point, size, 0.1)));
        }
    }
}
