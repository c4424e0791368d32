//! One low-priority thread that works on all GIFs and reviews, a slice at a time.

mod queue;

use std::ops::ControlFlow::{self, Break, Continue};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::{oneshot, watch};

use crate::game::Viewpoint;
use crate::machine::lower_priority;

use queue::{Owner, Queue};

/// A slice ends with the first step that ends after this.
const SLICE: Duration = Duration::from_millis(40);
/// Jobs that arrive during one slice.
const MOST_ARRIVALS: usize = 256;

/// The steps done, or `None` until the job has had its first slice.
pub(crate) type Progress = Option<usize>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfinished {
    /// Too many jobs are waiting: the person's, the server's or everyone's.
    Crowded,
    /// The job panicked, or the process is ending.
    Interrupted,
}

#[derive(Default)]
pub(crate) struct Scheduler {
    /// The thread starts with the first job.
    inbox: Mutex<Option<SyncSender<Arrival>>>,
    stopping: Arc<AtomicBool>,
}

type Arrival = (Owner, usize, Box<dyn Work>);

trait Work: Send {
    /// Takes at least one step, and breaks once the job is over.
    fn slice(&mut self, goes_on: &dyn Fn() -> bool) -> ControlFlow<()>;
    fn is_wanted(&self) -> bool;
    fn refuse(&mut self);
}

struct Job<T, F, S> {
    start: Option<F>,
    step: Option<S>,
    done: usize,
    progress: watch::Sender<Progress>,
    reply: Option<oneshot::Sender<Result<T, Unfinished>>>,
}

impl<T, F, S> Job<T, F, S> {
    fn answer(&mut self, answer: Result<T, Unfinished>) {
        if let Some(reply) = self.reply.take() {
            let _ = reply.send(answer);
        }
    }
}

impl<T: Send, F: FnOnce() -> S + Send, S: FnMut() -> ControlFlow<T> + Send> Work for Job<T, F, S> {
    fn slice(&mut self, goes_on: &dyn Fn() -> bool) -> ControlFlow<()> {
        if let Some(start) = self.start.take() {
            self.step = Some(start());
        }
        while let Some(step) = &mut self.step {
            if let Break(result) = step() {
                self.answer(Ok(result));
                break;
            }
            self.done += 1;
            if !goes_on() {
                self.progress.send_replace(Some(self.done));
                return Continue(());
            }
        }
        Break(())
    }

    fn is_wanted(&self) -> bool {
        self.reply.as_ref().is_some_and(|reply| !reply.is_closed())
    }

    fn refuse(&mut self) {
        self.answer(Err(Unfinished::Crowded));
    }
}

impl Scheduler {
    /// Does a job on a game of this many `moves`. `start` runs at the job's first turn, so that one
    /// in the queue holds next to no memory, and gives the function that takes one step.
    /// Dropping the future ends the job.
    pub(crate) async fn run<T: Send + 'static, S: FnMut() -> ControlFlow<T> + Send + 'static>(
        &self,
        asker: Viewpoint,
        moves: usize,
        progress: watch::Sender<Progress>,
        start: impl FnOnce() -> S + Send + 'static,
    ) -> Result<T, Unfinished> {
        let (reply, answer) = oneshot::channel();
        let job = Job { start: Some(start), step: None, done: 0, progress, reply: Some(reply) };
        self.submit((
            Owner { server: asker.place.guild, person: asker.user },
            moves,
            Box::new(job),
        ))?;
        answer.await.unwrap_or(Err(Unfinished::Interrupted))
    }

    /// Every job ends after the step under way.
    pub(super) fn stop(&self) {
        self.stopping.store(true, Relaxed);
        *self.inbox.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }

    fn submit(&self, arrival: Arrival) -> Result<(), Unfinished> {
        let mut inbox = self.inbox.lock().unwrap_or_else(PoisonError::into_inner);
        if inbox.is_none() && !self.stopping.load(Relaxed) {
            *inbox = self.spawn();
        }
        let inbox = inbox.as_ref().ok_or(Unfinished::Interrupted)?;
        inbox.try_send(arrival).map_err(|error| match error {
            TrySendError::Full(_) => Unfinished::Crowded,
            TrySendError::Disconnected(_) => Unfinished::Interrupted,
        })
    }

    /// Not on tokio's pool, since a thread cannot raise its priority again.
    fn spawn(&self) -> Option<SyncSender<Arrival>> {
        let (inbox, arrivals) = mpsc::sync_channel(MOST_ARRIVALS);
        let stopping = Arc::clone(&self.stopping);
        let thread = std::thread::Builder::new().name("scheduler".into());
        let thread = thread.spawn(move || work(&arrivals, &stopping));
        thread
            .inspect_err(|error| tracing::warn!(%error, "no thread for GIFs and reviews"))
            .ok()?;
        Some(inbox)
    }
}

fn work(arrivals: &Receiver<Arrival>, stopping: &AtomicBool) {
    lower_priority();
    let mut queue = Queue::<Box<dyn Work>>::new();
    while !stopping.load(Relaxed) {
        queue.retain(|job| job.is_wanted());
        let awaited = match queue.is_empty().then(|| arrivals.recv()).transpose() {
            Ok(awaited) => awaited,
            Err(mpsc::RecvError) => return,
        };
        for (owner, moves, job) in awaited.into_iter().chain(arrivals.try_iter()) {
            if let Err(mut job) = queue.push(owner, moves, job) {
                job.refuse();
            }
        }
        queue.serve(|job| {
            let began = Instant::now();
            let goes_on = || began.elapsed() < SLICE && !stopping.load(Relaxed);
            catch_unwind(AssertUnwindSafe(|| job.slice(&goes_on))).unwrap_or(Break(()))
        });
    }
}

#[cfg(test)]
mod tests;
