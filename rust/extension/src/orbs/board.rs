//! OrbBoard as scripts see it: its properties, methods and signals.

use godot::classes::{Control, IControl};
use godot::global::Error;
use godot::prelude::*;
use matchthree_bots::orbs::{Effort, brief, modest};
use matchthree_rules::orbs::{Board, Drag, Game, Grouping, Matching, Orb};

use super::convert;
use super::overlay::Overlay;
use crate::boards::input;
use crate::boards::rig::{Board as _, Rig};
use crate::glue::convert::{listed, vectors};
use crate::glue::nodes::alive;
use crate::glue::tweens::{self, TweenSlot};
use crate::piece::Piece;
use crate::piece::pool::PiecePool;
use crate::skin::{BoardSkin, Look, Timing};
use crate::view::drawing::Drawing;

/// An orb in the hand.
pub(super) struct Hold {
    pub drag: Drag,
    /// Where the pointer that holds it was last, in cells. `None` for keys and routes.
    pub point: Option<Vector2>,
    pub timer: TweenSlot,
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.timer.stop();
    }
}

/// Shows a board of orbs, fitted and centered in its rectangle, and takes drags by mouse, touch,
/// keyboard and gamepad. It makes itself focusable when it is ready.
///
/// While it has the focus, the `ui_` arrows move a cursor, and `ui_accept` lifts and drops an orb.
/// The board keeps its own `accessibility_description` on the cursor's cell.
///
/// A turn resolves as the orb drops and is then played back. So the getters give the settled
/// state, and the signals tell what is on screen. No signal is emitted from inside a call.
///
/// A cell is a Vector2i of column and row, from 0. An orb is one of the `ORB_` constants. A combo
/// is a dictionary of its `orb` and its `cells`. A route is the cells that the held orb visits.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct OrbBoard {
    /// The shortest run that clears, from 2 to 4, as of the next start.
    #[export(range = (2.0, 4.0))]
    #[init(val = Matching::default().min_run().into())]
    min_run: i32,

    /// What makes two runs one combo, as of the next start: a `GROUPING_` constant.
    #[export(enum = (Connected, Matched))]
    #[init(val = Grouping::default() as i32)]
    grouping: i32,

    /// Whether new orbs fall in, as of the next start.
    #[export]
    #[init(val = true)]
    refill: bool,

    /// How long a drag may last from its first exchange, in seconds. 0 is no limit.
    #[export(range = (0.0, 30.0, 0.5, or_greater, suffix = "s"))]
    #[var(set = set_drag_seconds)]
    #[init(val = Drag::SECONDS.into())]
    pub(super) drag_seconds: f64,

    /// Where orbs come from, as of the next start. If empty, the board makes a pool of its own.
    #[export]
    #[var(get = get_pool)]
    pub(super) pool: Option<Gd<PiecePool>>,

    /// How the board looks, as of the next start. If empty, it has the default look.
    #[export]
    pub(super) skin: Option<Gd<BoardSkin>>,

    /// How fast animations play: 2 is twice as fast. It must be above 0.
    #[export(range = (0.25, 4.0, 0.05, or_greater))]
    #[var(set = set_animation_speed)]
    #[init(val = 1.0)]
    pub(super) animation_speed: f32,

    /// Whether to do without sparks, squashing and bouncing.
    #[export]
    pub(super) reduced_motion: bool,

    /// Whether the player can lift an orb. `play_route` works either way.
    #[export]
    #[init(val = true)]
    pub(super) input_enabled: bool,

    pub(super) game: Option<Game>,
    /// The orbs as the last drag left them, before any cleared.
    pub(super) dragged: Option<Board>,
    pub(super) timing: Timing,
    pub(super) hold: Option<Hold>,
    /// Whether `settled` is still to come.
    pub(super) is_busy: bool,
    pub(super) search: TweenSlot,
    pub(super) overlay: Option<Drawing<Overlay>>,
    /// Draws the route from its start.
    pub(super) tracing: TweenSlot,
    #[init(val = input::listen_to(&base.to_init_gd()))]
    pub(super) rig: Rig<Self>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for OrbBoard {
    fn get_minimum_size(&self) -> Vector2 {
        self.rig.layout.map_or(Vector2::ZERO, |layout| layout.minimum_room())
    }
}

#[godot_api]
impl OrbBoard {
    /// `R`. Strong against wood.
    #[constant]
    const ORB_FIRE: i32 = Orb::Fire as i32;
    /// `H`. Heals.
    #[constant]
    const ORB_HEART: i32 = Orb::Heart as i32;
    /// `Y`. Strong against dark.
    #[constant]
    const ORB_LIGHT: i32 = Orb::Light as i32;
    /// `G`. Strong against water.
    #[constant]
    const ORB_WOOD: i32 = Orb::Wood as i32;
    /// `B`. Strong against fire.
    #[constant]
    const ORB_WATER: i32 = Orb::Water as i32;
    /// `P`. Strong against light.
    #[constant]
    const ORB_DARK: i32 = Orb::Dark as i32;
    /// Runs of a color are one combo if they touch, or other orbs of that color join them.
    #[constant]
    const GROUPING_CONNECTED: i32 = Grouping::Connected as i32;
    /// Runs of a color are one combo only if they touch.
    #[constant]
    const GROUPING_MATCHED: i32 = Grouping::Matched as i32;

    /// An orb has been picked up.
    #[signal]
    pub fn orb_lifted(cell: Vector2i);
    /// The held orb has traded places with a neighbor.
    #[signal]
    pub fn orbs_traded(from: Vector2i, to: Vector2i);
    /// The held orb has been let go. If it never moved, no turn follows.
    #[signal]
    pub fn orb_dropped(cell: Vector2i);
    /// A drag has ended, and these combos are about to be shown. There may be none.
    #[signal]
    pub fn turn_played(combos: Array<VarDictionary>);
    /// A combo is clearing. `number` counts from 1 in each turn.
    #[signal]
    pub fn combo_cleared(number: i64, orb: i64, cells: Array<Vector2i>);
    /// The last orb of a fall has landed.
    #[signal]
    pub fn orbs_landed();
    /// A start or a turn has played out.
    #[signal]
    pub fn settled();
    /// The answer to `find_route`. The route is empty if the orbs have moved meanwhile, and a
    /// single cell if no drag adds a combo.
    #[signal]
    pub fn route_found(route: Array<Vector2i>, combos: i64);

    /// Deals a board with no run, of 3 to 8 cells a side, in place of any other.
    #[func]
    fn start(&mut self, columns: i64, rows: i64, seed: i64) -> Error {
        let sides = columns.try_into().ok().zip(rows.try_into().ok());
        let Some(board) = sides.and_then(|(columns, rows)| Board::empty(columns, rows)) else {
            godot_error!("OrbBoard.start: a side must have 3 to 8 cells, not {columns}×{rows}");
            return Error::ERR_INVALID_PARAMETER;
        };
        self.start_on(board, seed)
    }

    /// Starts on the orbs of `text`, such as `RGB/YPH/RRR`. Bad text changes nothing.
    #[func]
    fn start_from_text(&mut self, text: String, seed: i64) -> Error {
        text.parse().map(|board| self.start_on(board, seed)).unwrap_or_else(|error| {
            godot_error!("OrbBoard.start_from_text: {error}");
            Error::ERR_PARSE_ERROR
        })
    }

    /// Empty if `text` is a board. Else a `message`, and for wording your own a `cause`: `empty`,
    /// `not_an_orb` (`row`, `column`, `letter`), `unsupported` (the same, of a jammer or poison),
    /// `bare_link` (one with no `patt=`), `ragged` (`row` has `found` orbs, row `other` has
    /// `wanted`), `one_line` (`found`) or `size` (`columns`, `rows`). These count from 1.
    #[func]
    fn check_text(text: String) -> VarDictionary {
        text.parse::<Board>().err().as_ref().map(convert::board_error).unwrap_or_default()
    }

    /// The orbs as rows of letters joined by `/`, with `_` for an empty cell.
    #[func]
    fn board_text(&self) -> String {
        self.game.as_ref().map(|game| game.board().to_string()).unwrap_or_default()
    }

    /// Whether the board has been started, is at rest, and has no orb lifted.
    #[func]
    pub(super) fn is_waiting(&self) -> bool {
        self.game.is_some() && self.hold.is_none() && !self.is_busy
    }

    /// Lets go of the held orb, if there is one.
    #[func]
    fn drop_orb(&mut self) {
        self.release();
    }

    /// Draws a route, then drags along it as a turn. Each cell must touch the one before, at a
    /// side or a corner. Unless the board `is_waiting`, it does nothing and returns false.
    #[func]
    fn play_route(&mut self, route: AnyArray) -> bool {
        self.is_waiting() && self.cells("play_route", &route).is_some_and(|it| self.drag_along(it))
    }

    /// Draws a route until a turn is played. An empty one removes it.
    #[func]
    fn show_route(&mut self, route: AnyArray) {
        if let Some(route) = self.cells::<Vec<_>>("show_route", &route) {
            self.draw_route(&route);
        }
    }

    /// Seeks the most combos and then the shortest route, for a few milliseconds of each frame,
    /// and emits `route_found`. A greater `width` takes longer and finds shorter routes; 0 is the
    /// default. It replaces a search that is under way.
    #[func]
    fn find_route(&mut self, #[opt(default = 0)] width: i64) {
        let most = Effort::MAX_WIDTH;
        match u32::try_from(width).ok().filter(|&width| width <= most) {
            None => godot_error!("OrbBoard.find_route: width must be 0 to {most}, not {width}"),
            Some(0) => self.begin_search(Effort::default()),
            Some(width) => self.begin_search(Effort { width, ..Effort::default() }),
        }
    }

    /// At once, a short route such as a casual player might drag.
    #[func]
    fn suggest_route(&self) -> Array<Vector2i> {
        self.game.as_ref().map(|game| vectors(&modest(game).cells())).unwrap_or_default()
    }

    /// Like `suggest_route`, but of only about three steps, for a lesson.
    #[func]
    fn suggest_brief_route(&self) -> Array<Vector2i> {
        self.game.as_ref().map(|game| vectors(&brief(game).cells())).unwrap_or_default()
    }

    /// The center of a cell, in the board's own coordinates.
    #[func]
    fn get_cell_center(&self, cell: Vector2i) -> Vector2 {
        let placed = self.cell("get_cell_center", cell).zip(self.layout());
        placed.map_or(Vector2::ZERO, |(cell, layout)| layout.cell_center(cell))
    }

    /// The node that is shown in a cell or on its way there, or null. Its `color` is its orb. It
    /// goes back to the pool when it is cleared, so do not keep it.
    #[func]
    fn get_piece_at(&self, cell: Vector2i) -> Option<Gd<Piece>> {
        let cell = self.cell("get_piece_at", cell)?;
        self.rig.view.piece_at(cell)
    }

    /// The picture of an orb in this board's skin, for a HUD.
    #[func]
    fn get_orb_texture(&self, orb: i64) -> Option<Gd<godot::classes::Texture2D>> {
        let known = listed(&Orb::ALL, orb);
        if known.is_none() {
            godot_error!("OrbBoard.get_orb_texture: there is no orb {orb}");
        }
        Look::of_orbs(self.skin.clone()).texture(convert::piece(known?).into())
    }

    fn start_on(&mut self, board: Board, seed: i64) -> Error {
        let (min_run, grouping) = (self.min_run, self.grouping);
        let rules = min_run.try_into().ok().zip(listed(&Grouping::ALL, grouping.into()));
        let Some(matching) = rules.and_then(|(run, grouping)| Matching::new(run, grouping)) else {
            godot_error!(
                "OrbBoard: min_run must be 2 to 4 and grouping 0 or 1, not {min_run} and {grouping}"
            );
            return Error::ERR_INVALID_PARAMETER;
        };
        let game = Game::new(board, matching, seed.cast_unsigned());
        self.begin(if self.refill { game } else { game.without_refills() });
        Error::OK
    }

    /// See `pool`.
    #[func]
    fn get_pool(&self) -> Option<Gd<PiecePool>> {
        alive(&self.pool)
    }

    /// See `drag_seconds`.
    #[func]
    fn set_drag_seconds(&mut self, seconds: f64) {
        if seconds >= 0.0 && seconds.is_finite() {
            self.drag_seconds = seconds;
        } else {
            godot_error!("OrbBoard.drag_seconds must be 0 or more, not {seconds}");
        }
    }

    /// See `animation_speed`.
    #[func]
    fn set_animation_speed(&mut self, speed: f32) {
        self.animation_speed =
            tweens::checked_speed("OrbBoard", speed).unwrap_or(self.animation_speed);
    }
}
