//! Background threads that can be given up at once, and never outlive their owner.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

const MOST_THREADS: usize = 8;

/// Work must not touch Godot, and must end soon after the flag that it is given is set.
#[derive(Default)]
pub struct Workers {
    stop: Arc<AtomicBool>,
    current: Vec<JoinHandle<()>>,
    stopping: Vec<JoinHandle<()>>,
}

impl Workers {
    /// How many threads are worth starting. One core is left to the editor.
    pub fn worthwhile() -> usize {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
        (*CORES - 1).clamp(1, MOST_THREADS)
    }

    pub fn spawn(&mut self, work: impl FnOnce(&AtomicBool) + Send + 'static) {
        let stop = Arc::clone(&self.stop);
        match thread::Builder::new().name("MatchThree bots".into()).spawn(move || work(&stop)) {
            Ok(thread) => self.current.push(thread),
            Err(error) => {
                godot::global::godot_error!("cannot start a thread for the bots: {error}")
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.current.iter().any(|thread| !thread.is_finished())
    }

    /// Stops all work so far, without waiting for it.
    pub fn cancel(&mut self) {
        std::mem::take(&mut self.stop).store(true, Ordering::Relaxed);
        self.stopping.append(&mut self.current);
        self.stopping
            .extract_if(.., |thread| thread.is_finished())
            .for_each(|ended| _ = ended.join());
    }
}

pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A thread that ran on after the library is unloaded would crash the editor.
impl Drop for Workers {
    fn drop(&mut self) {
        self.cancel();
        self.stopping.drain(..).for_each(|thread| _ = thread.join());
    }
}
