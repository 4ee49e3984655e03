pub mod animate;
pub mod pool;
mod riders;

use godot::classes::{Sprite2D, Tween};
use godot::prelude::*;
use matchthree_rules::swap::{self, Kind, Token};

pub use animate::Tempo;
use riders::Riders;

use crate::glue::convert;
use crate::glue::tweens::TweenSlot;

/// One piece on a GameBoard. Pieces come from a PiecePool, and the board gives them their
/// pictures and moves them.
///
/// To add nodes to every piece or replace its animations, inherit `addons/matchthree/piece.tscn`,
/// give it a script and make it the pool's `piece_scene`. An animation's method adds its steps to
/// the tween that it is given, which runs at the board's speed and ends with the next animation.
/// Each begins with `scale`, `rotation` and `modulate` at rest. A cell is 128 units wide, unless
/// the skin's `atlas` is a bitmap: then it is as wide as a tile of that.
#[derive(GodotClass)]
#[class(init, tool, base = Sprite2D)]
pub struct Piece {
    /// 0 to 7 for red, orange, yellow, green, blue, purple, teal and white; -1 for a piece without
    /// color.
    #[var(no_set, get = get_color)]
    color: PhantomVar<i64>,

    /// One of the `KIND_` constants.
    #[var(no_set, get = get_kind)]
    kind: PhantomVar<i64>,

    shown: Option<Token>,
    riders: Riders,
    motion: TweenSlot,
    /// Counts its animations, so that a tween that it shares with others knows when to let go.
    animations: u64,
    base: Base<Sprite2D>,
}

#[godot_api]
impl Piece {
    /// No special.
    #[constant]
    const KIND_PLAIN: i32 = Kind::Plain.index() as i32;
    /// Clears its row.
    #[constant]
    const KIND_ROW: i32 = Kind::RowClearer.index() as i32;
    /// Clears its column.
    #[constant]
    const KIND_COLUMN: i32 = Kind::ColumnClearer.index() as i32;
    /// Clears the cells at most two steps away.
    #[constant]
    const KIND_BOMB: i32 = Kind::Bomb.index() as i32;
    /// Clears a color, and has none itself.
    #[constant]
    const KIND_RAINBOW: i32 = Kind::Rainbow.index() as i32;
    /// Flies to a cell that serves the goal.
    #[constant]
    const KIND_PROPELLER: i32 = Kind::Propeller.index() as i32;
    /// Any block that falls, such as an acorn; `get_token` tells which. It has no color and is no
    /// special.
    #[constant]
    const KIND_ACORN: i32 = convert::KIND_ACORN;
    /// Any special that is defined under `[specials]`; `get_token` tells which.
    #[constant]
    const KIND_OWN: i32 = convert::KIND_OWN;

    /// The piece as a level file writes it, such as `R`, `B*` or `@`. Empty if no board shows it.
    #[func]
    fn get_token(&self) -> String {
        self.shown.map(|piece| piece.to_string()).unwrap_or_default()
    }

    /// See `color`.
    #[func]
    fn get_color(&self) -> i64 {
        convert::color(self.shown.and_then(Token::piece).and_then(swap::Piece::color))
    }

    /// See `kind`.
    #[func]
    fn get_kind(&self) -> i64 {
        match self.shown {
            Some(Token::Block(_)) => convert::KIND_ACORN.into(),
            shown => convert::kind(shown.and_then(Token::kind).unwrap_or(Kind::Plain)),
        }
    }
}

// These are declared for the editor's sake. `animate::is_scripted` calls them, as gdext's own
// dispatch would panic at an override that awaits.
#[allow(dead_code, unused_variables)]
#[godot_api(secondary)]
impl Piece {
    /// Called when the piece has been given its `color`, `kind` and picture, also on reuse.
    #[func(virtual, rename = _dress)]
    fn on_dress(&self) {}

    /// Replaces scaling in, at the start and after a shuffle. It should take `seconds`.
    #[func(virtual, rename = _appear)]
    fn on_appear(&self, tween: Gd<Tween>, seconds: f64) {}

    /// Replaces sliding in a swap. It must bring `position` to `to` within `seconds`.
    #[func(virtual, rename = _slide)]
    fn on_slide(&self, tween: Gd<Tween>, to: Vector2, seconds: f64) {}

    /// Replaces swelling for a moment, when the piece is selected, matched or made a special. Not
    /// called if motion is reduced.
    #[func(virtual, rename = _highlight)]
    fn on_highlight(&self, tween: Gd<Tween>) {}

    /// Replaces squashing at the end of a fall. Not called if motion is reduced.
    #[func(virtual, rename = _land)]
    fn on_land(&self, tween: Gd<Tween>) {}

    /// Replaces shrinking away. After `seconds` the piece is hidden, to be used again.
    #[func(virtual, rename = _vanish)]
    fn on_vanish(&self, tween: Gd<Tween>, seconds: f64) {}
}
