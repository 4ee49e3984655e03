//! Specials on the board before the first move.

use godot::prelude::*;
use matchthree_rules::printable;
use matchthree_rules::swap::{Input, Playthrough, Refusal, Token};

use super::GameManager;

#[godot_api(secondary)]
impl GameManager {
    /// Whether `deal_again` would be taken: the game takes boosters, nothing has happened in it, and
    /// specials cannot spoil its level. They would spoil one with a tutorial or a `seed`, or
    /// without `refill` or `specials`.
    #[func]
    fn can_deal_again(&self) -> bool {
        self.untouched_game().is_some()
    }

    /// Deals the same game again with `pieces` in place of `starting_pieces`, for a choice that the
    /// player makes after seeing the goals. `price` names the boosters that this costs, in place of
    /// any earlier price. They are spent in the write that saves the first move, so a game that is
    /// left before that costs nothing. Nor does one that has no room for all the pieces. Returns
    /// false, and changes nothing, unless `can_deal_again` and the player has the price.
    #[func(gd_self)]
    fn deal_again(mut this: Gd<Self>, pieces: PackedStringArray, price: PackedStringArray) -> bool {
        let price = price.as_slice().iter().map(|it| this.bind().booster_named(&it.to_string()));
        let Some(price) = price.collect::<Option<Vec<String>>>() else { return false };
        let stock = Self::stock(&mut this).unwrap_or_default();
        let is_held = |name: &String| {
            price.iter().filter(|it| *it == name).count() <= stock.count(name).into()
        };
        let old = this.bind().untouched_game().filter(|_| price.iter().all(is_held));
        let Some((old, mut board)) = old.zip(this.bind().own_board()) else { return false };

        let level = old.game().level();
        let mut game = Playthrough::new(level, old.seed(), old.is_real_time());
        place_all(&mut game, &pieces, "deal_again");
        let has_all = game.inputs().len() == pieces.len();
        if game.inputs() != old.inputs() {
            board.bind_mut().open(Ok(game));
        }
        if let Some(attempt) = &mut this.bind_mut().attempt {
            attempt.go_on_with(&board, level);
            attempt.effort.owed = if has_all { price } else { Vec::new() };
        }
        Self::checkpoint(this);
        true
    }
}

impl GameManager {
    fn untouched_game(&self) -> Option<Playthrough> {
        let board = self.attempt.as_ref().filter(|it| it.source.takes_boosters())?.board()?;
        board.bind().playthrough().filter(|it| it.can_deal_again()).cloned()
    }
}

/// A board that has no room for one does without. An error names the `member` that they came by.
pub fn place_all(game: &mut Playthrough, pieces: &PackedStringArray, member: &str) {
    for typed in pieces.as_slice().iter().map(GString::to_string) {
        let cause = match Token::parse(&typed).map(|it| game.apply(Input::Place(it), &mut ())) {
            None => format!("\"{}\" is no piece; write one such as .* or @", printable(&typed)),
            Some(Err(cause @ (Refusal::NotPlaceable(_) | Refusal::UnknownToken(_)))) => {
                cause.to_string()
            }
            Some(_) => continue,
        };
        godot_error!("GameManager.{member}: {cause}");
    }
}
