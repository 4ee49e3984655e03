//! What players and scripts do to the orbs. Each action changes the rules' state at once and queues
//! the cues that show it.

use godot::prelude::*;
use matchthree_rules::orbs::{Combo, Drag, Game, Round};
use matchthree_rules::swap::{Area, Token};
use matchthree_rules::{Cell, Grid};

use super::board::{Hold, OrbBoard};
use super::convert::{self, pieces};
use super::overlay::{self, Overlay};
use super::route::Route;
use crate::art::Art;
use crate::boards::queue::{Cue, Queue, Step};
use crate::boards::rig::Board as _;
use crate::glue::convert::{vector, vectors};
use crate::glue::nodes::alive;
use crate::glue::tweens::{self, TweenSlot};
use crate::skin::Look;
use crate::view::{Layout, Paths, SWING_SECONDS, View, ripple_seconds};

const COMBO_SECONDS: f64 = 0.26;
const ROUTE_STEP_SECONDS: f64 = 0.16;
/// Time to take in a route that has been drawn.
const LOOK_SECONDS: f64 = 0.7;

impl OrbBoard {
    pub(super) fn begin(&mut self, game: Game) {
        let (board, look) = (*game.board(), Look::of_orbs(self.skin.clone()));
        let shape = Grid::from_fn(board.columns(), board.rows(), |_| Token::Empty);
        (self.game, self.dragged, self.hold, self.timing) = (Some(game), None, None, look.timing);
        (self.rig.queue, self.rig.layout) = (Queue::default(), Some(Layout::new(&shape, &look)));
        self.rig.cursor.keep_within(board.cells().cells());
        self.emit(move |this| {
            let (pool, art) = (alive(&this.bind().pool), Art::new(look, Default::default()));
            Self::rebuild(this, pool, Some(|at, pool| View::bare(at, &shape, art, pool)));
        });
        self.emit(|this| {
            let overlay = Self::on_view(this, overlay::add_to);
            if this.is_instance_valid() {
                this.bind_mut().overlay = overlay;
            }
        });
        let orbs = pieces(&board.orbs_in(board.cells()));
        let seconds = ripple_seconds(&orbs, self.timing);
        self.show(move |view| view.ripple_in(&orbs));
        self.pause(seconds);
        self.settle();
    }

    /// Picks up the orb in `cell`, if it has one.
    pub(super) fn lift(&mut self, cell: Cell, point: Option<Vector2>) {
        if let Some(drag) = self.game.as_ref().and_then(|game| Drag::lift(game, cell)) {
            self.hold = Some(Hold { drag, point, timer: TweenSlot::default() });
            self.show(move |view| view.pick_up(cell));
            self.draw(move |overlay| overlay.route.lift(cell));
            self.emit(move |this| this.signals().orb_lifted().emit(vector(cell)));
        }
    }

    /// Takes the held orb one cell further, against the clock. Returns whether it can go there.
    pub(super) fn step(&mut self, to: Cell) -> bool {
        let is_first = self.hold.as_ref().is_some_and(|hold| !hold.drag.has_begun());
        let has_moved = self.trade(to);
        if has_moved && is_first && self.drag_seconds > 0.0 {
            self.start_timer();
        }
        has_moved
    }

    /// Lets go of the held orb. If it has moved, that is a turn.
    pub(super) fn release(&mut self) {
        let Some((hold, game)) = self.hold.take().zip(self.game.as_mut()) else { return };
        self.dragged = Some(*game.board()).filter(|_| hold.drag.has_begun()).or(self.dragged);
        let (cell, rounds) = (hold.drag.cell(), hold.drag.release(game));
        self.change(Self::show_cursor);
        self.emit(move |this| this.signals().orb_dropped().emit(vector(cell)));
        self.show(move |view| view.put_down(cell));
        self.draw(|overlay| (overlay.timer, overlay.route.followed) = (None, None));
        let Some(rounds) = rounds else { return };

        let combos: Vec<Combo> = rounds.iter().flat_map(|round| round.combos.clone()).collect();
        self.emit(move |this| this.signals().turn_played().emit(&convert::combos(&combos)));
        self.draw_route(&[]);
        self.pause(SWING_SECONDS);
        let mut count = 0;
        rounds.into_iter().for_each(|round| self.show_round(round, &mut count));
        self.settle();
    }

    /// Plays a script's route as a turn, if it is one.
    pub(super) fn drag_along(&mut self, route: Vec<Cell>) -> bool {
        let can_trade =
            |at: &[Cell]| self.game.as_ref().is_some_and(|game| game.can_trade(at[0], at[1]));
        if route.len() < 2 || !route.windows(2).all(can_trade) {
            godot_error!("OrbBoard.play_route: a route is two or more orbs, each beside the last");
            return false;
        }
        let seconds = self.draw_route(&route);
        self.pause(seconds + LOOK_SECONDS);
        self.lift(route[0], None);
        for &cell in &route[1..] {
            self.trade(cell);
            self.show(move |view| view.glide(cell, ROUTE_STEP_SECONDS));
            self.pause(ROUTE_STEP_SECONDS);
        }
        self.release();
        true
    }

    /// In place of any other. Returns the seconds that this takes.
    pub(super) fn draw_route(&mut self, cells: &[Cell]) -> f64 {
        let (route, seconds) = (Route::new(cells), (0.04 * cells.len() as f64).min(1.5));
        self.change(move |board| {
            let shown = board.overlay.as_ref().filter(|it| it.node.is_instance_valid());
            let Some(mut overlay) = shown.cloned() else { return };
            overlay.change(|it| it.route = route);
            let trace = move |drawn| overlay.change(|it| it.route.drawn = drawn);
            let mut tween = tweens::count(&board.to_gd(), 1.0, seconds, trace);
            board.tracing.hold(tween.set_speed_scale(board.animation_speed));
        });
        seconds
    }

    fn trade(&mut self, to: Cell) -> bool {
        let (Some(hold), Some(game)) = (&mut self.hold, &mut self.game) else { return false };
        let from = hold.drag.cell();
        let is_legal = hold.drag.step(game, to);
        if is_legal {
            self.show(move |view| view.trade(from, to));
            self.draw(move |overlay| overlay.route.step(to));
            self.emit(move |this| this.signals().orbs_traded().emit(vector(from), vector(to)));
        }
        is_legal
    }

    /// `count` is how many combos the turn has had so far.
    fn show_round(&mut self, round: Round, count: &mut usize) {
        let vanish_seconds = self.timing.clear;
        // Long chains speed up, to stay watchable.
        let beat =
            COMBO_SECONDS / (1.0 + 0.1 * (*count + round.combos.len()).saturating_sub(10) as f64);
        for (index, &combo) in round.combos.iter().enumerate() {
            *count += 1;
            let (number, cells) = (*count, vectors(&combo.cells.to_vec()));
            let until_fall = beat * (round.combos.len() - index) as f64 + vanish_seconds;
            self.show(move |view| {
                let (cells, color) = (combo.cells.to_vec(), convert::piece(combo.orb).color());
                view.clear(&cells);
                view.number(number, &cells, view.look.tint(color), until_fall);
            });
            self.emit(move |this| {
                this.signals().combo_cleared().emit(number as i64, combo.orb as i64, &cells);
            });
            self.pause(beat);
        }
        self.pause(vanish_seconds / 2.0);
        let mut paths = Paths::default();
        for tick in round.fall {
            let entered = tick.entered.into_iter().map(|cell| (cell, None)).collect();
            paths.add_tick(tick.steps, entered, |_, _| false);
        }
        let seconds = paths.fall_seconds(self.timing.fall);
        self.show(move |view| {
            view.set_aside(Area::ALL);
            view.fall(paths, &pieces(&round.dealt));
            view.sweep();
        });
        if seconds > 0.0 {
            self.pause(seconds);
            self.emit(|this| this.signals().orbs_landed().emit());
            self.pause(0.08);
        }
    }

    /// The timer is a tween, so it stops whenever the board does.
    fn start_timer(&mut self) {
        let mut this = self.to_gd();
        let timer = tweens::count(&self.to_gd(), 1.0, self.drag_seconds, move |spent| {
            if let Some(overlay) = &mut this.bind_mut().overlay {
                overlay.change(|it| it.timer = Some(1.0 - spent));
            }
            if spent >= 1.0 {
                this.bind_mut().release();
            }
        });
        self.hold.iter_mut().for_each(|hold| hold.timer.hold(timer.clone()));
    }

    /// Takes no input until all that is queued has played.
    fn settle(&mut self) {
        self.is_busy = true;
        self.emit(|this| {
            this.bind_mut().is_busy = false;
            this.bind_mut().show_cursor();
            this.signals().settled().emit();
        });
    }

    pub(super) fn show(&mut self, show: impl FnOnce(&mut View) + 'static) {
        self.emit(|this| _ = Self::on_view(this, show));
    }

    fn draw(&mut self, change: impl FnOnce(&mut Overlay) + 'static) {
        self.change(|board| _ = board.overlay.as_mut().map(|overlay| overlay.change(change)));
    }

    fn change(&mut self, change: impl FnOnce(&mut Self) + 'static) {
        self.emit(|this| change(&mut this.bind_mut()));
    }

    fn emit(&mut self, emit: impl FnOnce(&mut Gd<Self>) + 'static) {
        self.play(vec![Cue::new(Area::ALL, [Step::Act(Box::new(emit) as Box<_>)])]);
    }

    fn pause(&mut self, seconds: f64) {
        self.play(vec![Cue::new(Area::ALL, [Step::Wait(seconds)])]);
    }
}
