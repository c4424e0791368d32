//! Work that is done once, however many ask for it. Each asker advances it in their own turns, so
//! nobody waits for a job that is stuck behind someone else's.

use std::hash::Hash;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use hashlink::LruCache;
use parking_lot::Mutex;
use tokio::sync::watch;

use super::{Class, Scheduler, StopFlag};
use crate::game::{Refusal, UserId};

/// A slice ends with the first step that ends after this.
const SLICE: Duration = Duration::from_millis(40);

/// The steps done, or `None` until the job has had its first slice.
pub(crate) type Progress = Option<usize>;

/// The latest jobs of one kind, finished or not.
pub(crate) struct Memo<K, T, const KEPT: usize>(Mutex<LruCache<K, SharedJob<T>>>);

pub(crate) struct SharedJob<T>(Arc<Mutex<State<T>>>);

type Step<T> = Box<dyn FnMut(&StopFlag) -> ControlFlow<T> + Send>;

enum State<T> {
    Unfinished { step: Step<T>, done: usize },
    Finished(T),
}

impl<K: Eq + Hash, T, const KEPT: usize> Default for Memo<K, T, KEPT> {
    fn default() -> Self {
        Self(LruCache::new(KEPT).into())
    }
}

impl<K: Eq + Hash, T, const KEPT: usize> Memo<K, T, KEPT> {
    /// The job known by `key`, or else a new one that repeats `step` until it breaks.
    pub(crate) fn job(
        &self,
        key: K,
        step: impl FnMut(&StopFlag) -> ControlFlow<T> + Send + 'static,
    ) -> SharedJob<T> {
        let mut jobs = self.0.lock();
        let state = match jobs.get(&key) {
            Some(known) => Arc::clone(&known.0),
            None => Arc::new(State::Unfinished { step: Box::new(step), done: 0 }.into()),
        };
        jobs.insert(key, SharedJob(Arc::clone(&state)));
        SharedJob(state)
    }
}

impl<T: Clone + Send + 'static> SharedJob<T> {
    /// Dropping the future ends this person's part in the job.
    pub(crate) async fn finish(
        self,
        scheduler: &Scheduler,
        person: UserId,
        class: Class,
        progress: watch::Sender<Progress>,
    ) -> Result<T, Refusal> {
        if let Some(State::Finished(result)) = self.0.try_lock().as_deref() {
            return Ok(result.clone());
        }
        scheduler.run_slices(person, class, move |stop| self.slice(stop, &progress)).await
    }

    fn slice(&self, stop: &StopFlag, progress: &watch::Sender<Progress>) -> ControlFlow<T> {
        let (mut state, began) = (self.0.lock(), Instant::now());
        loop {
            match &mut *state {
                State::Finished(result) => return Break(result.clone()),
                State::Unfinished { done, .. } if began.elapsed() > SLICE || stop.load(Relaxed) => {
                    progress.send_replace(Some(*done));
                    return Continue(());
                }
                State::Unfinished { step, done } => match step(stop) {
                    Break(result) => *state = State::Finished(result),
                    Continue(()) => *done += 1,
                },
            }
        }
    }
}
