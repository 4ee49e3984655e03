//! A queue of work on many levels, done in the background.

use std::sync::atomic::AtomicBool;

use godot::prelude::*;
use matchthree_bots::swap::generator::Wish;
use matchthree_bots::swap::{Bot, Playtest, diagnosis};
use matchthree_rules::swap::level::design::Design;
use matchthree_rules::swap::{Level, Library};

use super::library::{self, Held};
use super::queue::{News, Queue};
use super::rating::{GAMES, PLAYER_GAMES};
use super::tuning;
use super::values::{File, first, outcome};
use crate::glue::convert;

/// A level of more moves than this gets fewer games, or it would hold up the others.
const LONG_LEVEL: u64 = 100;

/// Internal to the level editor: rates, tunes and makes levels on other threads. Each job's result
/// comes back under the `id` that it was given.
#[derive(GodotClass)]
#[class(init, tool, internal, base = RefCounted)]
struct MatchThreeLevelJobs {
    queue: Queue,
}

#[godot_api]
impl MatchThreeLevelJobs {
    /// A new queue.
    #[func]
    fn create() -> Gd<Self> {
        Self::new_gd()
    }

    /// Changes when the rules or the bots do, and with them what a survey finds.
    #[func]
    fn fingerprint() -> String {
        let level = Level::parse(Design::STARTER);
        let totals = |level: Level| {
            [Bot::Greedy, Bot::PLAYERS[1].1]
                .map(|bot| Playtest { level: level.clone(), bot, seed: 0 }.play(0..4).totals)
        };
        format!("{} {:?}", env!("CARGO_PKG_VERSION"), level.map(totals).ok())
    }

    /// Gives an `M3Survey` of records.gd.
    #[func]
    fn survey(&mut self, id: String, file: File, library: Held) {
        let (file, library) = (file.to_vec(), library::of(&library));
        self.queue.add(&id, move |stop, tell| tell(survey(&file, &library, stop)));
    }

    /// Gives the file with the limit and the stars for its target.
    #[func]
    fn retune(&mut self, id: String, file: File, library: Held) {
        let (file, library) = (file.to_vec(), library::of(&library));
        self.make_file(id, move |stop| {
            Ok(tuning::tune(&file, &library, Bot::Greedy, None, stop, drop)?.file)
        });
    }

    /// Gives the file of a new level.
    #[func]
    fn generate(
        &mut self,
        id: String,
        library: Held,
        size: Vector2i,
        elements: PackedStringArray,
        win_rate: f64,
        seed: i64,
    ) {
        let size = convert::cell(size).map_or((0, 0), |end| (end.column, end.row));
        let elements: Vec<String> = elements.as_slice().iter().map(String::from).collect();
        let wish = Wish::new(size, &elements, win_rate, &library::of(&library));
        self.make_file(id, move |stop| wish?.generate(seed.cast_unsigned(), stop));
    }

    /// Gives `file` with its elements placed anew, except in the `locked` cells.
    #[func]
    fn vary(
        &mut self,
        id: String,
        file: File,
        library: Held,
        locked: Array<Vector2i>,
        win_rate: f64,
        seed: i64,
    ) {
        let locked: Vec<_> = locked.iter_shared().filter_map(convert::cell).collect();
        let wish = Wish::variation(file.as_slice(), &locked, win_rate, &library::of(&library));
        self.make_file(id, move |stop| wish?.generate(seed.cast_unsigned(), stop));
    }

    /// The results since the last call, by their ids.
    #[func]
    fn take_done(&mut self) -> VarDictionary {
        convert::dictionary(self.queue.take_news())
    }

    /// Gives up all jobs, and their results.
    #[func]
    fn cancel(&mut self) {
        self.queue.cancel();
    }
}

impl MatchThreeLevelJobs {
    fn make_file<F>(&mut self, id: String, make: F)
    where
        F: FnOnce(&AtomicBool) -> Result<Vec<u8>, String> + Send + 'static,
    {
        self.queue.add(&id, |stop, tell| {
            let file = make(stop);
            tell(Box::new(|| outcome(file)));
        });
    }
}

fn survey(file: &[u8], library: &Library, stop: &AtomicBool) -> News {
    let level = Level::from_bytes(file, library);
    let level = match level.and_then(|it| it.why_unwinnable().map_or(Ok(it), Err)) {
        Ok(level) => level,
        Err(problems) => return Box::new(|| vdict! { "problem" => first(problems) }),
    };
    let play = |bot, games: u64| {
        let games = games.min(games * LONG_LEVEL / u64::from(level.limit().moves()));
        Playtest { level: level.clone(), bot, seed: 0 }.play_until(0..games, stop)
    };
    let (greedy, middling) = (play(Bot::Greedy, GAMES), play(Bot::PLAYERS[1].1, PLAYER_GAMES));
    let mut warnings =
        Vec::from_iter(level.warnings().iter().flatten().map(|it| it.message.clone()));
    warnings.extend(diagnosis::warnings(&level, &greedy));
    Box::new(move || {
        vdict! {
            "games" => convert::int(greedy.games()),
            "win_rate" => greedy.win_rate(),
            "attempts" => middling.attempts_per_win().unwrap_or(f64::INFINITY),
            "warnings" => &convert::strings(warnings),
        }
    })
}
