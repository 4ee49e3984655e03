//! Runs the solver a slice in each frame. The Web has no threads to give it.

use godot::prelude::*;
use matchthree_bots::orbs::{Effort, Solver};

use super::board::OrbBoard;
use crate::glue::convert::vectors;
use crate::glue::{time, tweens};

const SLICE_MILLISECONDS: f64 = 5.0;
/// How many routes grow between two looks at the clock.
const BATCH: usize = 256;

impl OrbBoard {
    pub(super) fn begin_search(&mut self, effort: Effort) {
        let Some((board, matching)) = self.game.as_ref().map(|it| (*it.board(), it.matching()))
        else {
            return godot_error!("OrbBoard.find_route: no game has been started");
        };
        let mut solver = Solver::new(&board, matching, effort);
        let mut this = self.to_gd();
        let mut frames = tweens::count(&self.to_gd(), 1.0, 3600.0, move |_| {
            let now = this.bind().game.as_ref().map(|game| (*game.board(), game.matching()));
            let (route, combos) = if now != Some((board, matching)) {
                (Vec::new(), 0)
            } else if time::work_for(SLICE_MILLISECONDS, || solver.advance(BATCH)) {
                (solver.solution().route.cells(), solver.solution().combos)
            } else {
                return;
            };
            this.bind_mut().search.stop();
            this.signals().route_found().emit(&vectors(&route), i64::from(combos));
        });
        self.search.hold(frames.set_loops());
    }
}
