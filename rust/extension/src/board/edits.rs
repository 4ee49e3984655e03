//! What scripts can do to the pieces at no cost.

use godot::builtin::AnyArray;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use matchthree_rules::printable;
use matchthree_rules::swap::{Area, Input, Status, Token};

use super::GameBoard;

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
    /// being played.
    #[func]
    fn hit_cells(&mut self, cells: Cells) -> bool {
        self.area("hit_cells", &cells).is_some_and(|area| self.edit("hit_cells", Input::Hit(area)))
    }

    /// Puts the piece `token`, such as `R`, `B*` or `@`, in place of the one in each of `cells`.
    /// Acorns, pieces in vines and cells without a piece stay as they are. Runs then clear as
    /// usual. It costs no move, and waits and returns as `hit_cells` does.
    #[func]
    fn set_cells(&mut self, cells: Cells, token: String) -> bool {
        let Some(piece) = Token::parse(&token).and_then(Token::piece) else {
            godot_error!(
                "GameBoard.set_cells: \"{}\" is not a piece; write R, O, Y, G, B or P, alone or \
                 with - | * or +, or else @ or A",
                printable(&token)
            );
            return false;
        };
        let area = self.area("set_cells", &cells);
        area.is_some_and(|area| self.edit("set_cells", Input::Set(area, piece)))
    }
}

impl GameBoard {
    fn area(&self, method: &str, cells: &Cells) -> Option<Area> {
        let cell = |item: Variant| {
            let Ok(place) = item.try_to() else {
                let item = printable(&item.to_string());
                godot_error!("GameBoard.{method}: {item} is not a cell; write a Vector2i");
                return None;
            };
            self.cell(method, place)
        };
        cells.0.iter_shared().map(cell).collect()
    }

    fn edit(&mut self, method: &str, input: Input) -> bool {
        let is_playing = self.game().is_some_and(|game| game.status() == Status::Playing);
        if !is_playing || !self.is_live() {
            godot_error!("GameBoard.{method}: no game is being played");
            return false;
        }
        let is_next = !self.playback.is_busy() && self.postponed.edits.is_empty();
        self.postponed.edits.push_back(input);
        if is_next {
            self.do_postponed();
        }
        true
    }
}
