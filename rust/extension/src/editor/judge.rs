//! Rating and tuning in the background. Scripts ask for the figures; no thread calls Godot.

use std::sync::Arc;

use godot::prelude::*;
use matchthree_bots::swap::{Aim, Bot, Knob};
use matchthree_rules::swap::Level;

use super::library::{self, Held};
use super::queue::{Queue, THREADS};
use super::rating::Rating;
use super::values::File;
use super::{figures, tuning, values};
use crate::glue::convert::{dictionary, listed};

/// Internal to the level editor: has bots rate and tune a level on other threads.
#[derive(GodotClass)]
#[class(init, tool, internal, base = RefCounted)]
struct MatchThreeLevelJudge {
    rating: Option<Arc<Rating>>,
    baseline: Option<Arc<Rating>>,
    raters: Queue,
    tuning: Queue,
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
    fn rate(&mut self, file: File, library: Held) {
        self.raters.cancel();
        let level = Level::from_bytes(file.as_slice(), &library::of(&library));
        self.rating = level.ok().map(Rating::new).map(Arc::new);
        let Some(rating) = &self.rating else { return };
        for _ in 0..*THREADS {
            let rating = Arc::clone(rating);
            self.raters.add("", move |stop, _| rating.work(stop));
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
            let figures = |bot: Bot| (bot.name(), figures::against(rating, baseline, bot));
            state.set("is_judged", true);
            state.set("problems", &values::problems(problems));
            state.set("warnings", &values::problems(rating.warnings()));
            state.set("bots", &dictionary(Bot::ALL.map(figures)));
            state.set("players", figures::players(rating));
        }
        state
    }

    /// Begins the search for what makes `bot` win `win_rate`, above 0 and up to 1, of its games.
    /// Returns whether it has begun.
    #[func]
    fn tune(
        &mut self,
        file: File,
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
        let (file, library) = (file.to_vec(), library::of(&library));
        self.tuning.add("", move |stop, tell| {
            let aim = Some(Aim { win_rate, knob, is_nearest });
            let trying = |setting: String| tell(Box::new(|| vdict! { "setting" => setting }));
            tell(match tuning::tune(&file, &library, bot, aim, stop, trying) {
                Err(error) => Box::new(|| vdict! { "error" => error }),
                Ok(it) => {
                    Box::new(|| vdict! { "setting" => it.setting, "file" => &File::from(it.file) })
                }
            });
        });
        true
    }

    /// What the search has found since the last call, as an `M3Tuning` of records.gd.
    #[func]
    fn get_tuning(&self) -> VarDictionary {
        self.tuning.take_news().last().unwrap_or_default().1
    }

    /// Gives up the search.
    #[func]
    fn cancel_tuning(&mut self) {
        self.tuning.cancel();
    }
}
