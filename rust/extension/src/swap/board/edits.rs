//! What scripts can change in a GameBoard's game.

use godot::builtin::AnyArray;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use matchthree_rules::printable;
use matchthree_rules::swap::{Input, Level, Name, Palette};

use super::GameBoard;
use super::session::Session;
use crate::boards::rig::Board;
use crate::save::values::whole;

/// An `Array[Vector2i]` to scripts. As in Godot's own methods, an untyped array does too.
#[derive(Debug)]
struct Cells(AnyArray);

impl GodotConvert for Cells {
    type Via = AnyArray;

    fn godot_shape() -> GodotShape {
        Array::<Vector2i>::godot_shape()
    }
}

impl FromGodot for Cells {
    fn try_from_godot(array: AnyArray) -> Result<Self, ConvertError> {
        Ok(Self(array))
    }
}

#[godot_api(secondary)]
impl GameBoard {
    /// Shuffles at no cost. If a move is playing, the shuffle waits until after its `settled`.
    #[func]
    fn shuffle_board(&mut self) {
        self.edit("shuffle_board", Input::Shuffle);
    }

    /// Hits `cells` at once, as a blast does: pieces are cleared, specials fire, blockers lose a
    /// layer, and cascades and score follow. It costs no move, and ends with a `settled` of its own.
    ///
    /// If a move is playing, it waits until after that one's `settled`, and then hits what is in
    /// those cells: what the getters give now. Returns false for a bad cell, or if no game is
    /// being played. It also does if there is nothing to hit, and then only `settled` follows.
    #[func]
    fn hit_cells(&mut self, cells: Cells) -> bool {
        let area = self.cells("hit_cells", &cells.0);
        area.is_some_and(|area| self.edit("hit_cells", Input::Hit(area)))
    }

    /// Puts `token`, written as in a level, in place of the piece in each of `cells`: a piece such
    /// as `R`, `B*`, `@` or `.-`, or a block such as `A` or `C2`. A block that does not fall also
    /// fills empty cells. Blocks and covered pieces stay as they are, unless the token is `_`, which
    /// empties any cell, or `#`. That makes a hole for the rest of the game, but not of a cell with
    /// a portal, a conveyor, a spawner, an exit, a drop or a buried thing. Pieces then fall, and
    /// runs clear as usual. It costs no move, waits as `hit_cells` does, and returns false if it
    /// changes nothing.
    #[func]
    fn set_cells(&mut self, cells: Cells, token: String) -> bool {
        let area = self.cells("set_cells", &cells.0);
        let refuse = |cause| godot_error!("GameBoard.set_cells: \"{}\" {cause}", printable(&token));
        let token = self.game().and_then(|it| it.level().token(&token).map_err(refuse).ok());
        area.zip(token).is_some_and(|(area, token)| self.edit("set_cells", Input::Set(area, token)))
    }

    /// Gives each of `cells` so many `layers` of a floor, cover, carpet or mark, such as `ice` or
    /// `vine`, in place of any other of that kind. 0 removes it. Cells that cannot have it are
    /// passed over. It waits as `hit_cells` does, and returns false if it changes nothing.
    #[func]
    fn set_layout(&mut self, element: String, cells: Cells, layers: i64) -> bool {
        let Some(area) = self.cells("set_layout", &cells.0) else { return false };
        let edit = Name::from(&element).ok().zip(u8::try_from(layers).ok());
        if edit.is_none() {
            godot_error!(
                "GameBoard.set_layout: there is no {} with {layers} layers",
                printable(&element)
            );
        }
        edit.is_some_and(|(name, layers)| self.edit("set_layout", Input::Lay(name, area, layers)))
    }

    /// Gives the player `count` more moves, up to 10,000, or fewer if it is negative. In a timed
    /// level a move is 2 seconds. A game that was lost for want of moves or time goes on; if its
    /// last move is still being shown, it does so without `game_ended`. It waits as `hit_cells` does.
    #[func]
    fn add_moves(&mut self, count: i64) -> bool {
        let most = Level::MAX_MOVES;
        let Some(count) = i32::try_from(count).ok().filter(|it| it.unsigned_abs() <= most) else {
            godot_error!("GameBoard.add_moves: {count} is not from -{most} to {most}");
            return false;
        };
        self.edit("add_moves", Input::AddMoves(count))
    }

    /// Adds to the score, which may meet a goal. Negative `points` take away. The score stays from
    /// 0 to 2⁵³. It waits as `hit_cells` does.
    #[func]
    fn add_score(&mut self, points: i64) -> bool {
        self.edit("add_score", Input::AddScore(points))
    }

    /// Wins the game, with the bonus for its spare moves, or loses it for the reason `script`. It
    /// waits as `hit_cells` does.
    #[func]
    fn end_game(&mut self, won: bool) -> bool {
        self.edit("end_game", Input::End(won))
    }

    /// Sets how often each color is dealt from now on, as in `{"red": 3, "blue": 1}`. A weight is
    /// a whole number up to 1000, and a color that is left out is not dealt. It waits as
    /// `hit_cells` does.
    #[func]
    fn set_color_weights(&mut self, weights: AnyDictionary) -> bool {
        let entries: Vec<_> = (weights.iter_shared())
            .map(|(name, weight)| (name.to_string(), whole(&weight).unwrap_or(-1)))
            .collect();
        let palette = Palette::named(entries.iter().map(|(name, weight)| (name.as_str(), *weight)));
        let refuse = |cause| godot_error!("GameBoard.set_color_weights: {cause}");
        palette.map_err(refuse).is_ok_and(|it| self.edit("set_color_weights", Input::Colors(it)))
    }

    /// Keeps the player's `undo` from taking back anything so far, the changes that still wait too.
    /// No `settled` follows.
    #[func]
    fn clear_undo(&mut self) {
        self.session.iter_mut().filter(|it| it.replay.is_none()).for_each(Session::clear_undo);
    }
}
