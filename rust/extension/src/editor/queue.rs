//! Jobs on background threads, which can be given up at once and never outlive their owner.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

use godot::prelude::*;

/// One core is left to the editor.
pub static THREADS: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, |it| (it.get() - 1).clamp(1, 8)));

/// What a job has found. It is worded on the editor's thread, as no other may call Godot.
pub type News = Box<dyn FnOnce() -> VarDictionary + Send>;
type Job = Box<dyn FnOnce(&AtomicBool, &dyn Fn(News)) + Send>;

#[derive(Default)]
struct Shared {
    waiting: VecDeque<(String, Job)>,
    told: Vec<(String, News)>,
    working: usize,
}

#[derive(Default)]
pub struct Queue {
    shared: Arc<Mutex<Shared>>,
    stop: Arc<AtomicBool>,
    threads: Vec<JoinHandle<()>>,
}

impl Queue {
    /// `job` is given a flag, soon after which it must end, and whom to tell its news.
    pub fn add(&mut self, id: &str, job: impl FnOnce(&AtomicBool, &dyn Fn(News)) + Send + 'static) {
        self.threads.extract_if(.., |it| it.is_finished()).for_each(|ended| _ = ended.join());
        let mut held = lock(&self.shared);
        held.waiting.push_back((id.into(), Box::new(job)));
        if held.working < *THREADS {
            let (shared, stop) = (Arc::clone(&self.shared), Arc::clone(&self.stop));
            let builder = thread::Builder::new().name("MatchThree bots".into());
            match builder.spawn(move || work(&shared, &stop)) {
                Ok(thread) => self.threads.push(thread),
                Err(error) => return godot_error!("cannot start a thread for the bots: {error}"),
            }
            held.working += 1;
        }
    }

    pub fn is_busy(&self) -> bool {
        lock(&self.shared).working > 0
    }

    /// The news since the last call, the latest last.
    pub fn take_news(&self) -> impl Iterator<Item = (String, VarDictionary)> {
        std::mem::take(&mut lock(&self.shared).told).into_iter().map(|(id, news)| (id, news()))
    }

    /// Gives up all jobs and their news, without waiting for them.
    pub fn cancel(&mut self) {
        std::mem::take(&mut self.stop).store(true, Ordering::Relaxed);
        self.shared = Arc::default();
    }
}

/// A thread that ran on after the library is unloaded would crash the editor.
impl Drop for Queue {
    fn drop(&mut self) {
        self.cancel();
        self.threads.drain(..).for_each(|thread| _ = thread.join());
    }
}

pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn work(shared: &Mutex<Shared>, stop: &AtomicBool) {
    while !stop.load(Ordering::Relaxed) {
        let mut held = lock(shared);
        let Some((id, job)) = held.waiting.pop_front() else { return held.working -= 1 };
        drop(held);
        job(stop, &|news| lock(shared).told.push((id.clone(), news)));
    }
}
