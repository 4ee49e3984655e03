//! What scripts can ask a BlockWell.

use godot::prelude::*;
use matchthree_rules::blocks::{Game, Goal, Shape, Stage, Well};

use super::canvas::Layout;
use super::session::Session;
use super::well::BlockWell;
use crate::glue::convert::{NONE, int};

#[godot_api(secondary)]
impl BlockWell {
    /// The button that a bot would tap next, or -1 if none would act now.
    #[func]
    fn suggest_button(&mut self) -> i64 {
        let open =
            self.running().filter(|it| !it.is_counting_down() && !it.playthrough.is_replay());
        open.and_then(|session| matchthree_bots::stacker(session.game()))
            .map_or(NONE, |button| button as i64)
    }

    /// `playing`, `won` or `lost`; empty if there is no game.
    #[func]
    fn get_status(&self) -> GString {
        self.game().map_or("", |game| game.status().name()).into()
    }

    /// Whether a stage's time limit has passed.
    #[func]
    fn is_out_of_time(&self) -> bool {
        self.game().is_some_and(Game::is_out_of_time)
    }

    /// The points so far.
    #[func]
    fn get_score(&self) -> i64 {
        self.game().map_or(0, |game| int(game.outcome().score))
    }

    /// How many rows have been cleared.
    #[func]
    fn get_rows(&self) -> i64 {
        self.game().map_or(0, |game| game.outcome().rows.into())
    }

    /// From 1. It rises only in a marathon.
    #[func]
    fn get_level(&self) -> i64 {
        self.game().map_or(1, Game::level).into()
    }

    /// The time played, without pauses and countdowns.
    #[func]
    fn get_milliseconds(&self) -> i64 {
        self.game().map_or(0, |game| int(game.outcome().milliseconds()))
    }

    /// The shapes to come, such as `TIOSZ`.
    #[func]
    fn get_next(&self) -> String {
        self.game().into_iter().flat_map(Game::previews).map(Shape::letter).collect()
    }

    /// The shape in the hold, or an empty string.
    #[func]
    fn get_held(&self) -> String {
        self.game().and_then(Game::held).map(Shape::letter).into_iter().collect()
    }

    /// Whether the piece in play may go to the hold.
    #[func]
    fn can_hold(&self) -> bool {
        self.game().is_some_and(Game::can_hold)
    }

    /// What is being played: `way` (`marathon`, `sprint` or `stage`), `rule_set`, `has_hold`,
    /// `is_replay`, `name`, `tip`, `goal_rows` and `goal_score` (one of them -1) and `seconds` (-1
    /// without a limit). Empty if there is no game.
    #[func]
    fn get_info(&self) -> VarDictionary {
        self.session.as_ref().map(info).unwrap_or_default()
    }

    /// The blocks at rest, from the highest row down: a shape's letter, `#` for a crate, or `.`.
    #[func]
    fn well_text(&self) -> String {
        self.game().map(|game| game.well().to_string()).unwrap_or_default()
    }

    /// The four cells of the piece in play, or none.
    #[func]
    fn get_piece_cells(&self) -> Array<Vector2i> {
        let cells = self.game().and_then(Game::piece).into_iter().flat_map(|piece| piece.cells());
        cells.map(|(x, y)| Vector2i::new(x.into(), (Well::ROWS - 1 - y).into())).collect()
    }

    /// Where a cell is drawn, in the well's own coordinates.
    #[func]
    fn get_cell_rect(&self, cell: Vector2i) -> Rect2 {
        let up = f32::from(Well::ROWS - 1) - cell.y as f32;
        Layout::fit(self.base().get_size()).rect(cell.x as f32, up, Vector2::ONE)
    }

    /// The game so far as the text of a replay file; empty if there is no game.
    #[func]
    fn get_replay(&self) -> String {
        self.session.as_ref().map(|it| it.playthrough.replay().to_string()).unwrap_or_default()
    }
}

fn info(session: &Session) -> VarDictionary {
    let way = session.game().way();
    let (goal_rows, goal_score) = match way.goal() {
        Goal::Rows(rows) => (rows.into(), NONE),
        Goal::Score(score) => (NONE, int(score)),
    };
    vdict! {
        "way" => way.name(),
        "rule_set" => way.rules().name(),
        "has_hold" => way.rules().has_hold(),
        "is_replay" => session.playthrough.is_replay(),
        "name" => way.stage().map_or("", Stage::name),
        "tip" => way.stage().map_or("", Stage::tip),
        "goal_rows" => goal_rows,
        "goal_score" => goal_score,
        "seconds" => way.stage().map_or(NONE, |stage| stage.seconds().into()),
    }
}
