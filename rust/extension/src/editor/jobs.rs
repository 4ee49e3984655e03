//! A queue of work on many levels, done in the background.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use godot::prelude::*;
use matchthree_bots::swap::generator::Wish;
use matchthree_bots::swap::{Bot, Playtest, diagnosis};
use matchthree_rules::swap::level::design::Design;
use matchthree_rules::swap::{Level, Library};

use super::library::{self, Held};
use super::rating::{GAMES, PLAYER_GAMES};
use super::tuning;
use super::values::{first, outcome};
use super::workers::Workers;
use crate::glue::convert;

/// A level of more moves than this gets fewer games, or it would hold up the others.
const LONG_LEVEL: u64 = 100;

type Job = Box<dyn FnOnce(&AtomicBool) -> Done + Send>;

enum Done {
    File(Result<Vec<u8>, String>),
    Survey(Survey),
}

#[derive(Default)]
struct Survey {
    games: u64,
    win_rate: f64,
    attempts: f64,
    problem: String,
    warnings: Vec<String>,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<(String, Job)>,
    done: Vec<(String, Done)>,
    threads: usize,
}

/// Internal to the level editor: rates, tunes and makes levels on other threads. Each job's result
/// comes back under the `id` that it was given.
#[derive(GodotClass)]
#[class(init, tool, internal, base = RefCounted)]
struct MatchThreeLevelJobs {
    queue: Arc<Mutex<Queue>>,
    workers: Workers,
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
    fn survey(&mut self, id: String, file: PackedByteArray, library: Held) {
        let (file, library) = (file.to_vec(), library::of(&library));
        self.add(id, move |stop| Done::Survey(survey(&file, &library, stop)));
    }

    /// Gives the file with the limit and the stars for its target.
    #[func]
    fn retune(&mut self, id: String, file: PackedByteArray, library: Held) {
        let (file, library) = (file.to_vec(), library::of(&library));
        self.add(id, move |stop| {
            Done::File(
                tuning::tune(&file, &library, Bot::Greedy, None, stop, drop).map(|it| it.file),
            )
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
        self.grant(id, Wish::new(size, &elements, win_rate, &library::of(&library)), seed);
    }

    /// Gives `file` with its elements placed anew, except in the `locked` cells.
    #[func]
    fn vary(
        &mut self,
        id: String,
        file: PackedByteArray,
        library: Held,
        locked: Array<Vector2i>,
        win_rate: f64,
        seed: i64,
    ) {
        let locked: Vec<_> = locked.iter_shared().filter_map(convert::cell).collect();
        self.grant(
            id,
            Wish::variation(file.as_slice(), &locked, win_rate, &library::of(&library)),
            seed,
        );
    }

    /// The results since the last call, by their ids.
    #[func]
    fn take_done(&mut self) -> VarDictionary {
        let done = std::mem::take(&mut lock(&self.queue).done);
        let entry = |(id, done): (String, Done)| {
            let values = match done {
                Done::File(file) => outcome(file),
                Done::Survey(survey) => vdict! {
                    "games" => convert::int(survey.games),
                    "win_rate" => survey.win_rate,
                    "attempts" => survey.attempts,
                    "problem" => survey.problem,
                    "warnings" => &survey.warnings.iter().map(GString::from).collect::<PackedStringArray>(),
                },
            };
            (id.to_variant(), values.to_variant())
        };
        done.into_iter().map(entry).collect()
    }

    /// Gives up all jobs, and their results.
    #[func]
    fn cancel(&mut self) {
        self.workers.cancel();
        self.queue = Arc::default();
    }
}

impl MatchThreeLevelJobs {
    fn grant(&mut self, id: String, wish: Result<Wish, String>, seed: i64) {
        self.add(id, move |stop| {
            Done::File(wish.and_then(|it| it.generate(seed.cast_unsigned(), stop)))
        });
    }

    fn add(&mut self, id: String, job: impl FnOnce(&AtomicBool) -> Done + Send + 'static) {
        let mut queue = lock(&self.queue);
        queue.waiting.push_back((id, Box::new(job)));
        if queue.threads < Workers::worthwhile() {
            queue.threads += 1;
            let queue = Arc::clone(&self.queue);
            self.workers.spawn(move |stop| work(&queue, stop));
        }
    }
}

fn work(queue: &Mutex<Queue>, stop: &AtomicBool) {
    while !stop.load(Ordering::Relaxed) {
        let mut held = lock(queue);
        let Some((id, job)) = held.waiting.pop_front() else {
            held.threads -= 1;
            return;
        };
        drop(held);
        let done = job(stop);
        lock(queue).done.push((id, done));
    }
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

fn survey(file: &[u8], library: &Library, stop: &AtomicBool) -> Survey {
    let level =
        Level::from_bytes(file, library).and_then(|it| it.why_unwinnable().map_or(Ok(it), Err));
    let level = match level {
        Ok(level) => level,
        Err(problems) => return Survey { problem: first(problems), ..Survey::default() },
    };
    let play = |bot, games: u64| {
        let games = games.min(games * LONG_LEVEL / u64::from(level.limit().moves()));
        Playtest { level: level.clone(), bot, seed: 0 }.play_until(0..games, stop)
    };
    let (greedy, middling) = (play(Bot::Greedy, GAMES), play(Bot::PLAYERS[1].1, PLAYER_GAMES));
    let doubts = level.warnings();
    let doubts = doubts.iter().flatten().map(|warning| warning.message.clone());
    Survey {
        games: greedy.games(),
        win_rate: greedy.win_rate(),
        attempts: middling.attempts_per_win().unwrap_or(f64::INFINITY),
        problem: String::new(),
        warnings: doubts.chain(diagnosis::warnings(&level, &greedy)).collect(),
    }
}
