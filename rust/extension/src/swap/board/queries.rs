//! What scripts can ask a GameBoard.

use godot::prelude::*;
use matchthree_bots::swap::Bot;
use matchthree_rules::Chance;
use matchthree_rules::swap::{Game, Status, Thing};

use super::{GameBoard, built_in};
use crate::boards::rig::Board;
use crate::glue::convert::{self, NONE, int};
use crate::piece::Piece;
use crate::swap::describe;

#[godot_api(secondary)]
impl GameBoard {
    /// Whether the pieces allow no swap. A dead board shuffles by itself, so this is true only
    /// where that cannot help, or when the game is over.
    #[func]
    fn is_deadlocked(&self) -> bool {
        self.game().is_some_and(Game::is_deadlocked)
    }

    /// Each legal swap once, as `[from, to]`, and each power-up that can be tapped as
    /// `[cell, cell]`. Empty if no game is being played.
    #[func]
    fn get_legal_swaps(&self) -> Array<VarArray> {
        let swaps = self.game().into_iter().flat_map(Game::legal_swaps);
        swaps.map(|swap| varray![convert::vector(swap.from), convert::vector(swap.to)]).collect()
    }

    /// What a swap's first round would do, in which chance has no part: the `cells` whose pieces it
    /// clears, the `colors` of those in the same order, and its `score`. The cells are those after
    /// the swap. Empty if the swap is not legal.
    #[func]
    fn preview_swap(&self, from: Vector2i, to: Vector2i) -> VarDictionary {
        let swap =
            self.game().and_then(|game| Some((game, self.named_swap("preview_swap", from, to)?)));
        let Some(round) = swap.and_then(|(game, swap)| game.first_round(swap)) else {
            return VarDictionary::new();
        };
        let cleared = || round.cleared.iter();
        vdict! {
            "cells" => &cleared().map(|it| convert::vector(it.0)).collect::<Array<Vector2i>>(),
            "colors" => &cleared().map(|it| convert::color(it.1.color())).collect::<Array<i64>>(),
            "score" => int(round.points),
        }
    }

    /// The swap that a bot would make, as `[from, to]`, or an empty array if no game is being
    /// played. From the weakest to the strongest, `bot` is `random`, `greedy` or `expert`. No bot
    /// sees the pieces to come, and each answers the same until the game changes.
    #[func]
    fn suggest_swap(&self, #[opt(default = "greedy")] bot: GString) -> Array<Vector2i> {
        let Some(bot) = Bot::named(&bot.to_string()) else {
            let names = Bot::ALL.map(Bot::name).join(", ");
            godot_error!("GameBoard.suggest_swap: \"{bot}\" is not a bot; there are {names}");
            return Array::new();
        };
        let swap = self.playthrough().and_then(|played| {
            let whim = !played.seed() ^ played.game().totals().rounds.rotate_left(32);
            bot.choose(played.game(), &mut Chance::new(whim))
        });
        let swap = self.forced_swap().or(swap);
        swap.map(|swap| convert::vectors(&[swap.from, swap.to])).unwrap_or_default()
    }

    /// The pieces as a level file writes them, the rows joined by newlines.
    #[func]
    fn board_text(&self) -> String {
        self.game().map(|game| game.board().to_string()).unwrap_or_default()
    }

    /// The score, without the bonus.
    #[func]
    fn get_score(&self) -> i64 {
        int(self.game().map_or(0, Game::score))
    }

    /// What the spare moves of a won game have earned.
    #[func]
    fn get_bonus(&self) -> i64 {
        int(self.game().map_or(0, Game::bonus))
    }

    /// 1 to 3 for a won game, else 0.
    #[func]
    fn get_stars(&self) -> i64 {
        self.game().map_or(0, Game::stars).into()
    }

    /// `playing`, `won` or `lost`; empty if there is no game.
    #[func]
    fn get_status(&self) -> GString {
        self.game().map_or("", |game| game.status().name()).into()
    }

    /// `out_of_moves`, `out_of_time`, `no_swaps`, `countdown` or `script`; empty unless the game is lost.
    #[func]
    pub fn get_loss_reason(&self) -> GString {
        match self.game().map(Game::status) {
            Some(Status::Lost(loss)) => loss.name().into(),
            _ => GString::new(),
        }
    }

    /// -1 unless the level counts moves.
    #[func]
    fn get_moves_left(&self) -> i64 {
        self.game().and_then(Game::moves_left).map_or(NONE, i64::from)
    }

    /// Rounded up; -1 unless the level is timed.
    #[func]
    fn get_seconds_left(&self) -> i64 {
        self.game().and_then(Game::seconds_left).map_or(NONE, i64::from)
    }

    /// A dictionary for each goal: `kind` (its key in the level's `[goal]`, such as `collect`),
    /// `color`, `target`, `progress` (at most `target`) and `icon` (a Texture2D).
    #[func]
    fn get_goals(&self) -> Array<VarDictionary> {
        let goals = |(game, art): (&Game, _)| describe::goals(game.level(), game.tally(), art);
        self.game().zip(self.art.as_ref()).map(goals).unwrap_or_default()
    }

    /// The level's `name`, `tip`, `moves` and `seconds` (-1 unless it is the limit), `stars` (three scores, or
    /// none), `columns`, `rows`, `goals` (as at the start), `elements`, `specials`, `power_ups` (a
    /// bool), `ground` and `custom`. Empty if there is no game.
    ///
    /// `elements` has a dictionary for each that is on the board or may come there: its `name`,
    /// `kind`, `goal` (its key in `[goal]`), `can_lose` (the level), `help` (translated), `icon`,
    /// and the `pictures` of a cell with it, as in BoardSkin's `get_cell_pictures`. `ground` names
    /// which of `portal`, `spawner` and `conveyor` the level has. `specials` has the `name`, `sign`,
    /// `help` and `pictures` of each that the level or its folder defines.
    #[func]
    fn get_level_info(&self) -> VarDictionary {
        let info = |(game, art): (&Game, _)| describe::level_info(game.level(), art);
        self.game().zip(self.art.as_ref()).map(info).unwrap_or_default()
    }

    /// What is in a cell: `token` (as in `board_text`), and `elements`, which gives the layers or
    /// the number of each element there by its name. Three have keys of their own too: `ice`
    /// (layers), `vine` (a bool) and `countdown` (the moves left, or -1). `ground` names which of
    /// `portal`, `spawner`, `conveyor` and `exit` the cell has.
    #[func]
    fn get_cell_info(&self, cell: Vector2i) -> VarDictionary {
        let Some((cell, game)) = self.cell("get_cell_info", cell).zip(self.game()) else {
            return VarDictionary::new();
        };
        let position = game.position();
        let entry = |it: Thing| (game.level().elements()[it.element].name.to_string(), it.layers);
        let elements = convert::dictionary(position.things_at(cell).map(entry));
        let mut info = vdict! { "token" => position.board[cell].to_string() };
        info.extend_dictionary(&built_in::cell_info(&elements), true);
        info.set("elements", &elements);
        info.set("ground", &describe::ground_at(game.level(), cell));
        info
    }

    /// The center of a cell, in the board's own coordinates.
    #[func]
    fn get_cell_center(&self, cell: Vector2i) -> Vector2 {
        let placed = self.cell("get_cell_center", cell).zip(self.layout());
        placed.map_or(Vector2::ZERO, |(cell, layout)| layout.cell_center(cell))
    }

    /// The side of a cell, in the board's own coordinates; 0 if there is no game.
    #[func]
    fn get_cell_size(&self) -> f32 {
        self.layout().map_or(0.0, |layout| layout.cell_size())
    }

    /// The node that is shown in a cell or on its way there, or null. It goes back to the pool
    /// when it is cleared, so do not keep it.
    #[func]
    fn get_piece_at(&self, cell: Vector2i) -> Option<Gd<Piece>> {
        let cell = self.cell("get_piece_at", cell)?;
        self.rig.view.piece_at(cell)
    }
}
