//! What scripts can do to the pieces at no cost.

use godot::builtin::AnyArray;
use godot::meta::shape::GodotShape;
use godot::prelude::*;
use matchthree_rules::printable;
use matchthree_rules::swap::{Area, Game, Input, Status, Token, Way};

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
    /// being played. It also does if there is nothing to hit, and then only `settled` follows.
    #[func]
    fn hit_cells(&mut self, cells: Cells) -> bool {
        self.area("hit_cells", &cells).is_some_and(|area| self.edit("hit_cells", Input::Hit(area)))
    }

    /// Puts `token` in place of the piece in each of `cells`: a piece such as `R`, `B*` or `@`, or
    /// a block that falls, such as `A`. Blocks, covered pieces and cells without a piece stay as
    /// they are. Runs then clear as usual. It costs no move, waits as `hit_cells` does, and returns
    /// false if it changes nothing.
    #[func]
    fn set_cells(&mut self, cells: Cells, token: String) -> bool {
        let token = self.loose_token(&token).map_err(|cause| {
            godot_error!("GameBoard.set_cells: \"{}\" {cause}", printable(&token));
        });
        let Ok(token) = token else { return false };
        let area = self.area("set_cells", &cells);
        area.is_some_and(|area| self.edit("set_cells", Input::Set(area, token)))
    }
}

impl GameBoard {
    fn loose_token(&self, text: &str) -> Result<Token, &'static str> {
        let level = self.game().map(|game| game.level());
        let elements = level.map(|level| level.elements().clone()).unwrap_or_default();
        let token = Token::parse(text).filter(|&it| elements.is_loose(it) && !it.is_random()).ok_or(
            "is not a piece; write R, O, Y, G, B or P, alone or with - | * or +, or else @ or the \
             token of a block that falls, such as A",
        )?;
        let only_leaves = |(id, _)| elements[id].hit_by.iter().eq([Way::Exit]);
        if elements.block(token).is_some_and(only_leaves)
            && level.is_some_and(|level| level.ground().exits.is_empty())
        {
            return Err(
                "leaves only by an exit, and this level has none; it gets them once it has \
                such a block of its own, in `pieces` or in a drop, such as `after_moves = [9999]` \
                under `[acorns]`",
            );
        }
        Ok(token)
    }

    /// Whether `input` will change the game, when the edits that wait have been made.
    fn foresee(&mut self, input: Input) -> bool {
        let waiting = self.postponed.foreseen.take().filter(|_| !self.postponed.edits.is_empty());
        let Some(before) = waiting.or_else(|| self.playthrough().cloned()) else { return false };
        let mut after = before.clone();
        let state = |game: &Game| (game.position(), game.totals().rounds);
        let changes = after.apply(input, &mut ()).is_ok()
            && (input == Input::Shuffle || state(after.game()) != state(before.game()));
        self.postponed.foreseen = Some(if changes { after } else { before });
        changes
    }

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
        let changes = self.foresee(input);
        self.postponed.edits.push_back(changes.then_some(input));
        if is_next {
            self.do_postponed();
        }
        changes
    }
}
