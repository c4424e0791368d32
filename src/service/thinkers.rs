//! Searches on blocking threads, behind permits, so that cheap work never queues behind dear work.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use tokio::sync::Semaphore;

use crate::endgame::{Library, Tables};
use crate::engine::{Engine, Request};
use crate::morris::{Color, Level, Move, Position};

const LONGEST_THOUGHT: Duration = Duration::from_secs(2);
const SHORTEST_THOUGHT: Duration = Duration::from_millis(50);
/// Shared among the searches that wait for one permit. A burst of 100 then clears in about 19 s.
const QUEUE_ALLOWANCE: Duration = Duration::from_secs(4);

/// A search panicked, or the process is ending.
#[derive(Debug)]
pub(super) struct NoAnswer;

pub(super) struct Thinkers {
    quick: Lane,
    deep: Lane,
    stopping: Arc<AtomicBool>,
    pub(super) library: OnceLock<Arc<Library>>,
}

/// Permits, and an engine for each.
struct Lane {
    width: u32,
    hash_megabytes: usize,
    permits: Arc<Semaphore>,
    idle: Arc<Mutex<Vec<Engine>>>,
    waiting: AtomicU32,
}

impl Lane {
    fn new(width: u32, hash_megabytes: usize) -> Self {
        let permits = Arc::new(Semaphore::new(width as usize));
        Self { width, hash_megabytes, permits, idle: Arc::default(), waiting: AtomicU32::new(0) }
    }

    /// `job` gets an engine and a time budget, which starts when it leaves the queue.
    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Engine, Duration) -> T + Send + 'static,
    ) -> Result<T, NoAnswer> {
        self.waiting.fetch_add(1, Ordering::Relaxed);
        let permit = Arc::clone(&self.permits).acquire_owned().await;
        let queue = self.waiting.fetch_sub(1, Ordering::Relaxed);
        let permit = permit.map_err(|_| NoAnswer)?;
        let budget =
            (QUEUE_ALLOWANCE * self.width / queue).clamp(SHORTEST_THOUGHT, LONGEST_THOUGHT);
        let (idle, hash_megabytes) = (Arc::clone(&self.idle), self.hash_megabytes);
        let search = tokio::task::spawn_blocking(move || {
            // Held by the thread: dropping the future does not end the search.
            let _permit = permit;
            let engines = || idle.lock().unwrap_or_else(PoisonError::into_inner);
            let spare = engines().pop();
            let mut engine = spare.unwrap_or_else(|| Engine::new(hash_megabytes));
            let answer = job(&mut engine, budget);
            engines().push(engine);
            answer
        });
        search.await.map_err(|_| NoAnswer)
    }
}

impl Thinkers {
    pub(super) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get) as u32;
        Self {
            quick: Lane::new(cores.min(4), 1),
            deep: Lane::new((cores - 1).max(1), 16),
            stopping: Arc::default(),
            library: OnceLock::new(),
        }
    }

    pub(super) fn stop(&self) {
        self.stopping.store(true, Ordering::Relaxed);
        self.quick.permits.close();
        self.deep.permits.close();
    }

    pub(super) fn queued(&self) -> u32 {
        self.quick.waiting.load(Ordering::Relaxed) + self.deep.waiting.load(Ordering::Relaxed)
    }

    pub(super) fn is_stopping(&self) -> bool {
        self.stopping.load(Ordering::Relaxed)
    }

    /// To be called as the search starts, since tables may become usable while it is queued.
    fn tables(
        &self,
        position: Position,
        level: Level,
    ) -> impl FnOnce() -> Option<Arc<Tables>> + use<> {
        let library = self.library.get().filter(|_| level.traits().reads_tables).cloned();
        move || match level.traits().needs_solution {
            true => library?.best_for(&position),
            false => library?.tables_for(&position),
        }
    }

    pub(super) async fn has_solution(&self) -> bool {
        let Some(library) = self.library.get().cloned() else { return false };
        tokio::task::spawn_blocking(move || library.solution().is_some()).await.unwrap_or(false)
    }

    /// The move, and whether the level had all that it needs. Damage shows only when a block is read.
    pub(super) async fn choose(
        &self,
        position: Position,
        level: Level,
        seed: u64,
    ) -> Result<(Move, bool), NoAnswer> {
        let is_deep = level.traits().thinks_long;
        let stopping = Arc::clone(&self.stopping);
        let tables = self.tables(position, level);
        let search = move |engine: &mut Engine, budget: Duration| {
            let tables = tables();
            engine.set_tables(tables.clone());
            crate::hooks::panic_if_planted("search");
            let time = is_deep.then_some(budget);
            let mv = engine
                .choose(&Request { time, ..Request::new(position, level, seed) }, &stopping)?;
            Some((mv, !level.traits().needs_solution || tables.is_some_and(|it| it.is_solution())))
        };
        let lane = if is_deep { &self.deep } else { &self.quick };
        // A search cut short by the shutdown would be a weak move.
        lane.run(search).await?.filter(|_| !self.is_stopping()).ok_or(NoAnswer)
    }

    pub(super) async fn accepts_draw(&self, position: Position, side: Color, level: Level) -> bool {
        let (tables, library) = (self.tables(position, level), self.library.get().cloned());
        let verdict = self.quick.run(move |engine, _| {
            engine.set_tables(library.and_then(|library| library.solution()).or_else(tables));
            engine.accepts_draw(&position, side, level)
        });
        verdict.await.unwrap_or(false)
    }
}
