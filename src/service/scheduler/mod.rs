//! The one queue for all that keeps a core busy: the computer's turns, advice, reviews and GIFs.

mod memo;
mod queue;

use std::num::NonZero;
use std::ops::ControlFlow::{self, Break};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;

pub(crate) use memo::{Memo, Progress};
pub(crate) use queue::Class;

use crate::game::{Refusal, UserId};
use queue::Queue;

/// Raised once nobody waits for the job any more.
pub(crate) type StopFlag = Arc<AtomicBool>;

#[derive(Clone)]
pub(crate) struct Scheduler {
    queue: Arc<Mutex<Queue<Arc<Notify>>>>,
    /// Cancelled as the process ends, which interrupts every job.
    pub(super) stopping: CancellationToken,
}

/// A job's place in the queue, which it leaves when this is dropped.
struct Ticket {
    scheduler: Scheduler,
    id: u64,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.scheduler.change(|queue| queue.remove(self.id));
    }
}

struct StopOnDrop(StopFlag);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Scheduler {
    pub(super) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self { queue: Arc::new(Queue::new(cores).into()), stopping: CancellationToken::new() }
    }

    pub(crate) fn waiting(&self) -> usize {
        self.queue.lock().waiting()
    }

    /// Does a job in one turn. Dropping the future takes it out of the queue, or stops it.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        person: UserId,
        class: Class,
        mut job: impl FnMut(&StopFlag) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.run_slices(person, class, move |stop| Break(job(stop))).await
    }

    /// Calls `slice` on a blocking thread at each of the job's turns, until it breaks.
    async fn run_slices<T: Send + 'static>(
        &self,
        person: UserId,
        class: Class,
        mut slice: impl FnMut(&StopFlag) -> ControlFlow<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let work = async move {
            let (turn, stop) = (Arc::new(Notify::new()), StopOnDrop(StopFlag::default()));
            let id = self.change(|queue| queue.push(person, class, Arc::clone(&turn)));
            let mut ticket = Ticket { scheduler: self.clone(), id: id.ok_or(Refusal::QueueFull)? };
            loop {
                turn.notified().await;
                let flag = Arc::clone(&stop.0);
                // The thread holds the ticket, so the core stays taken until a stopped job has ended.
                let thread = tokio::task::spawn_blocking(move || (slice(&flag), slice, ticket));
                let flow;
                (flow, slice, ticket) = thread.await.map_err(|_| Refusal::Interrupted)?;
                if let Break(result) = flow {
                    return Ok(result);
                }
                self.change(|queue| queue.end_turn(ticket.id));
            }
        };
        self.stopping.run_until_cancelled(work).await.unwrap_or(Err(Refusal::Interrupted))
    }

    /// Changes the queue, and wakes the jobs whose turn it then is.
    fn change<T>(&self, change: impl FnOnce(&mut Queue<Arc<Notify>>) -> T) -> T {
        let mut queue = self.queue.lock();
        let result = change(&mut queue);
        while let Some(turn) = queue.start_next() {
            turn.notify_one();
        }
        result
    }
}

#[cfg(test)]
mod tests;
