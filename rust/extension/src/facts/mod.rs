//! What the game's own screens ask of the rules, beyond what the public classes tell.

use godot::prelude::*;
use matchthree_rules::blocks::records::{Ranking, TABLE_LENGTH};
use matchthree_rules::blocks::{Handling, Status};
use matchthree_rules::campaign::ladder;
use matchthree_rules::orbs::{Board, Drag, Grouping, Matching};
use matchthree_rules::swap::{Booster, Challenge};

use crate::swap::board::GameBoard;

/// Internal. The game's `app/game_rules.gd` calls it, and describes its answers.
#[derive(GodotClass)]
#[class(no_init, internal, base = RefCounted)]
struct MatchThreeFacts;

#[godot_api]
impl MatchThreeFacts {
    #[func]
    fn figures() -> VarDictionary {
        let (runs, (columns, rows)) = (Matching::MIN_RUNS, Board::USUAL_SIZE);
        let mut figures = vdict! {
            "most_stars" => matchthree_rules::MOST_STARS,
            "table_length" => TABLE_LENGTH as i64,
            "orb_board" => Vector2i::new(columns.into(), rows.into()),
            "drag_seconds" => Drag::SECONDS,
            "min_run" => &varray![*runs.start(), Matching::default().min_run(), *runs.end()],
            "grouping" => &varray![0, Grouping::default() as i64, Grouping::ALL.len() as i64 - 1],
        };
        let [least, most] = [0, u32::MAX].map(|it| Handling::from_milliseconds(it, it, it));
        let [least, usual, most] =
            [least, Handling::default(), most].map(Handling::in_milliseconds);
        for (index, setting) in ["delay", "rate", "soft_drop"].into_iter().enumerate() {
            figures.set(setting, &varray![least[index], usual[index], most[index]]);
        }
        figures
    }

    #[func]
    fn is_unlocked(stage: i64, is_won: Callable) -> bool {
        usize::try_from(stage.saturating_sub(1))
            .is_ok_and(|it| ladder::is_open(it, by_place(is_won)))
    }

    #[func]
    fn current_stage(count: u32, is_won: Callable) -> i64 {
        ladder::current(count as usize, by_place(is_won)).map_or(0, |place| place as i64 + 1)
    }

    #[func]
    fn ranking(way: String, is_won: bool) -> VarDictionary {
        let (ranking, status) =
            (Ranking::of(&way), if is_won { Status::Won } else { Status::Lost });
        vdict! { "figure" => ranking.figure(status).name(), "medal" => ranking.gives_medal(status) }
    }

    #[func]
    fn is_aimed(booster: String) -> bool {
        Booster::named(&booster).is_some_and(|booster| booster.input().is_none())
    }

    #[func]
    fn is_for_score(challenge: String) -> bool {
        challenge.parse().is_ok_and(Challenge::is_for_score)
    }

    #[func]
    fn has_begun(board: Gd<GameBoard>) -> bool {
        board.bind().playthrough().is_some_and(|game| game.steps() > 0)
    }
}

/// Scripts count stages from 1.
fn by_place(is_won: Callable) -> impl Fn(usize) -> bool {
    move |place| is_won.call(vslice![place as i64 + 1]).booleanize()
}
