//! Rating and tuning in the background. Scripts ask for the figures; no thread calls Godot.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use godot::prelude::*;
use matchthree_bots::swap::{Aim, Bot, Knob};
use matchthree_rules::swap::Level;

use super::library::{self, Held};
use super::rating::Rating;
use super::workers::Workers;
use super::{figures, tuning, values};
use crate::glue::convert::listed;

enum TuningNews {
    Trying(String),
    Ended(Result<tuning::Tuned, String>),
}

/// Internal to the level editor: has bots rate and tune a level on other threads.
#[derive(GodotClass)]
#[class(init, tool, internal, base = RefCounted)]
struct MatchThreeLevelJudge {
    rating: Option<Arc<Rating>>,
    baseline: Option<Arc<Rating>>,
    raters: Workers,
    tuning: Option<Receiver<TuningNews>>,
    tuners: Workers,
}

#[godot_api]
impl MatchThreeLevelJudge {
    /// A new judge.
    #[func]
    fn create() -> Gd<Self> {
        Self::new_gd()
    }

    /// Gives up the last rating and, unless `file` has problems, begins to rate that.
    #[func]
    fn rate(&mut self, file: PackedByteArray, library: Held) {
        self.raters.cancel();
        let level = Level::from_bytes(file.as_slice(), &library::of(&library));
        self.rating = level.ok().map(Rating::new).map(Arc::new);
        let Some(rating) = &self.rating else { return };
        for _ in 0..Workers::worthwhile() {
            let rating = Arc::clone(rating);
            self.raters.spawn(move |stop| rating.work(stop));
        }
    }

    /// Keeps the rating as it is now for later ones to be compared with, or lets it go.
    #[func]
    fn pin(&mut self, is_pinned: bool) {
        self.baseline = self.rating.clone().filter(|_| is_pinned);
    }

    /// The rating so far, as an `M3Rating` of records.gd.
    #[func]
    fn get_rating(&self) -> VarDictionary {
        let mut state = vdict! { "is_done" => !self.raters.is_busy() };
        let Some(rating) = &self.rating else { return state };
        if let Some(problems) = rating.why_unwinnable() {
            let baseline = self.baseline.as_deref().filter(|it| it.level != rating.level);
            let figures = |bot: Bot| {
                (bot.name().to_variant(), figures::against(rating, baseline, bot).to_variant())
            };
            state.set("is_judged", true);
            state.set("problems", &values::problems(problems));
            state.set("warnings", &values::problems(rating.warnings()));
            state.set("bots", &Bot::ALL.into_iter().map(figures).collect::<VarDictionary>());
            state.set("players", figures::players(rating));
        }
        state
    }

    /// Begins the search for what makes `bot` win `win_rate`, above 0 and up to 1, of its games.
    /// Returns whether it has begun.
    #[func]
    fn tune(
        &mut self,
        file: PackedByteArray,
        library: Held,
        bot: String,
        win_rate: f64,
        knob: i64,
        is_nearest: bool,
    ) -> bool {
        self.cancel_tuning();
        let both = Bot::named(&bot).zip(listed(&Knob::ALL, knob));
        let Some((bot, knob)) = both.filter(|_| win_rate > 0.0 && win_rate <= 1.0) else {
            return false;
        };
        let (file, library, (news, receiver)) =
            (file.to_vec(), library::of(&library), mpsc::channel());
        self.tuners.spawn(move |stop| {
            let aim = Some(Aim { win_rate, knob, is_nearest });
            let tell = |trial| _ = news.send(TuningNews::Trying(trial));
            _ = news.send(TuningNews::Ended(tuning::tune(&file, &library, bot, aim, stop, tell)));
        });
        self.tuning = Some(receiver);
        true
    }

    /// What the search has found since the last call, as an `M3Tuning` of records.gd.
    #[func]
    fn get_tuning(&self) -> VarDictionary {
        match self.tuning.as_ref().and_then(|news| news.try_iter().last()) {
            None => VarDictionary::new(),
            Some(TuningNews::Trying(trial)) => vdict! { "setting" => trial },
            Some(TuningNews::Ended(Err(error))) => vdict! { "error" => error },
            Some(TuningNews::Ended(Ok(tuned))) => {
                vdict! { "setting" => tuned.setting, "file" => &PackedByteArray::from(tuned.file) }
            }
        }
    }

    /// Gives up the search.
    #[func]
    fn cancel_tuning(&mut self) {
        self.tuners.cancel();
        self.tuning = None;
    }
}
