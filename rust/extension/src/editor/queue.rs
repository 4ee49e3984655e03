//! Jobs that are done in the background, one after another on each thread.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use godot::prelude::*;

use super::workers::{Workers, lock};

/// What a job has found. It is worded on the editor's thread, as no other may call Godot.
pub type News = Box<dyn FnOnce() -> VarDictionary + Send>;
type Job = Box<dyn FnOnce(&AtomicBool, &dyn Fn(News)) + Send>;

#[derive(Default)]
struct Shared {
    waiting: VecDeque<(String, Job)>,
    told: Vec<(String, News)>,
    threads: usize,
}

#[derive(Default)]
pub struct Queue {
    shared: Arc<Mutex<Shared>>,
    workers: Workers,
}

impl Queue {
    /// `job` is given the flag that stops it, and whom to tell its news.
    pub fn add(
        &mut self,
        id: String,
        job: impl FnOnce(&AtomicBool, &dyn Fn(News)) + Send + 'static,
    ) {
        let mut shared = lock(&self.shared);
        shared.waiting.push_back((id, Box::new(job)));
        if shared.threads < Workers::worthwhile() {
            shared.threads += 1;
            let shared = Arc::clone(&self.shared);
            self.workers.spawn(move |stop| work(&shared, stop));
        }
    }

    /// The news since the last call, the latest last.
    pub fn take_news(&self) -> impl Iterator<Item = (String, VarDictionary)> {
        std::mem::take(&mut lock(&self.shared).told).into_iter().map(|(id, news)| (id, news()))
    }

    /// Gives up all jobs, and their news.
    pub fn cancel(&mut self) {
        self.workers.cancel();
        self.shared = Arc::default();
    }
}

fn work(shared: &Mutex<Shared>, stop: &AtomicBool) {
    while !stop.load(Ordering::Relaxed) {
        let mut held = lock(shared);
        let Some((id, job)) = held.waiting.pop_front() else { return held.threads -= 1 };
        drop(held);
        job(stop, &|news| lock(shared).told.push((id.clone(), news)));
    }
}
