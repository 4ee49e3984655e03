use godot::global::Error;
use godot::prelude::*;
use matchthree_bots::swap::Coach;
use matchthree_rules::swap::{Input, Replay, Swap};

use crate::files::replay;
use crate::glue::convert::{int, strings, vectors};
use crate::glue::time;

/// Looks through a game of swap mode for the one move that would have helped most.
///
/// Call `start` with GameBoard's `get_replay`, then `think` once in each frame until it returns
/// true, and read `get_advice`. It needs no thread. Moves are judged by playing on with other
/// pieces than those that really came, and the same replay always gets the same advice.
#[derive(GodotClass)]
#[class(init, base = RefCounted)]
pub struct SwapCoach {
    study: Option<(Replay, Coach)>,
}

#[godot_api]
impl SwapCoach {
    /// Begins on the text of a replay, in place of any other. A bad one is reported, and leaves
    /// nothing to think about.
    #[func]
    fn start(&mut self, replay: String) -> Error {
        let replay = replay::parse_as::<Replay>(&replay);
        let code = replay.as_ref().map_or_else(|failure| failure.report(), |_| Error::OK);
        self.study = replay.ok().map(|replay| (replay.clone(), Coach::new(&replay)));
        code
    }

    /// Searches for about so many `milliseconds`, and at least one step. Returns whether the search
    /// is over.
    #[func]
    fn think(&mut self, milliseconds: f64) -> bool {
        self.study.as_mut().is_none_or(|(_, coach)| time::work_for(milliseconds, || coach.step()))
    }

    /// How far the search has come, from 0 to 1.
    #[func]
    fn get_progress(&self) -> f32 {
        self.study.as_ref().map_or(1.0, |(_, coach)| coach.progress())
    }

    /// The number of the `move`, from 1; the `snapshot` of the game before it, for GameBoard's
    /// `restore_snapshot`; the `played` and the `better` swap, each as `[from, to]`; and
    /// `played_chance` and `better_chance`, the share of games that the greedy bot goes on to win
    /// after each. Empty until the search is over, and then if no single move mattered.
    #[func]
    fn get_advice(&self) -> VarDictionary {
        let cells = |swap: Swap| vectors(&[swap.from, swap.to]);
        let advice = self.study.as_ref().and_then(|(_, coach)| coach.advice());
        let described = advice.and_then(|advice| {
            Some(vdict! {
                "move" => int(advice.before.game().totals().moves + 1),
                "snapshot" => advice.before.snapshot().ok()?,
                "played" => &cells(advice.played),
                "better" => &cells(advice.better),
                "played_chance" => advice.played_chance,
                "better_chance" => advice.better_chance,
            })
        });
        described.unwrap_or_default()
    }

    /// What it takes to play the same deal again: the game's `seed`, and the `pieces` that it
    /// started with, as GameManager's `deal_again` takes them. Empty if there is no replay.
    #[func]
    fn get_deal(&self) -> VarDictionary {
        let Some((replay, _)) = &self.study else { return VarDictionary::new() };
        let pieces = replay.inputs().iter().map_while(|input| match input {
            Input::Place(token) => Some(token.to_string()),
            _ => None,
        });
        vdict! { "seed" => replay.start().seed().cast_signed(), "pieces" => &strings(pieces) }
    }
}
