//! The computer as an opponent: its tables, its moves and its verdicts on draws.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;

use super::scheduler::{Class, Scheduler, StopFlag};
use crate::endgame::{Folder, Library, TableError, Tables};
use crate::engine::{DEFAULT_HASH_MEGABYTES, Engine, Request};
use crate::game::{Refusal, UserId};
use crate::morris::{Color, Level, Move, Position};

/// It starts with the search's turn, however long the wait was.
const THINKING_TIME: Duration = Duration::from_secs(2);
const SMALL_HASH_MEGABYTES: usize = 1;

pub(crate) struct Computer {
    scheduler: Scheduler,
    library: OnceLock<Arc<Library>>,
    /// For the levels that think long, whose hash tables are too large to make for each move.
    idle_engines: Arc<Mutex<Vec<Engine>>>,
}

impl Computer {
    pub(super) fn new(scheduler: Scheduler) -> Self {
        Self { scheduler, library: OnceLock::new(), idle_engines: Arc::default() }
    }

    /// Until this is called, the computer plays without tables.
    pub(crate) fn keep_tables_in(&self, folder: Folder, solve: bool) {
        let warn = |error: &TableError| tracing::warn!(%error, "a table is not usable; `morris-bot doctor` says how to mend it");
        let library = self.library.get_or_init(|| Library::new(folder, warn));
        if solve {
            library.solve_in_background();
        }
    }

    /// The best tables to be had now, which may take a while to open. A `position` near enough to
    /// the automatic ones starts their build.
    pub(super) async fn best_tables(&self, position: Position) -> Option<Arc<Tables>> {
        let library = Arc::clone(self.library.get()?);
        tokio::task::spawn_blocking(move || library.best_for(&position)).await.ok()?
    }

    pub(crate) async fn has_solution(&self) -> bool {
        self.best_tables(Position::START).await.is_some_and(|it| it.is_solution())
    }

    /// The move against `opponent`, and whether it has the level's full strength. `None` as the
    /// process ends.
    pub(super) async fn choose(&self, opponent: UserId, request: Request) -> Option<(Move, bool)> {
        // The same search would panic again, so a simpler one keeps the game going.
        for level in [request.level, Level::Easy] {
            match self.search(opponent, Request { level, ..request }).await {
                Ok(Some((mv, is_whole))) => return Some((mv, is_whole && level == request.level)),
                _ if self.scheduler.stopping.is_cancelled() => return None,
                _ => tracing::error!(position = %request.position, %level, "a search failed"),
            }
        }
        request.position.moves().first().map(|&mv| (mv, false))
    }

    async fn search(
        &self,
        opponent: UserId,
        request: Request,
    ) -> Result<Option<(Move, bool)>, Refusal> {
        let (traits, library) = (request.level.traits(), self.library.get().cloned());
        let idle = traits.thinks_long.then(|| Arc::clone(&self.idle_engines));
        let search = move |stop: &StopFlag| {
            let spare = idle.as_ref().and_then(|idle| idle.lock().pop());
            let mut engine = spare.unwrap_or_else(|| Engine::new(DEFAULT_HASH_MEGABYTES));
            let tables =
                library.as_ref().and_then(|it| tables(it, &request.position, request.level));
            engine.set_tables(tables.clone());
            crate::hooks::panic_if_planted("search");
            let time = traits.thinks_long.then_some(THINKING_TIME);
            let mv = engine.choose(&Request { time, ..request }, stop);
            if let Some(idle) = &idle {
                idle.lock().push(engine);
            }
            // Damage to the solution shows only when a block is read.
            Some((mv?, !traits.needs_solution || tables.is_some_and(|it| it.is_solution())))
        };
        let class = match (traits.thinks_long, traits.uses_all_its_time) {
            (false, _) => Class::Instant,
            (true, false) => Class::Search,
            (true, true) => Class::FullSearch,
        };
        self.scheduler.run(opponent, class, search).await
    }

    pub(super) async fn accepts_draw(
        &self,
        opponent: UserId,
        position: Position,
        (side, level): (Color, Level),
    ) -> Result<bool, Refusal> {
        let library = self.library.get().cloned();
        let verdict = move |_: &StopFlag| {
            let mut engine = Engine::new(SMALL_HASH_MEGABYTES);
            let best = |it: &Arc<Library>| it.solution().or_else(|| tables(it, &position, level));
            engine.set_tables(library.as_ref().and_then(best));
            engine.accepts_draw(&position, side, level)
        };
        self.scheduler.run(opponent, Class::Advice, verdict).await
    }
}

/// To be called as a search starts, since tables may become usable while it is queued.
fn tables(library: &Arc<Library>, position: &Position, level: Level) -> Option<Arc<Tables>> {
    match level.traits() {
        traits if traits.needs_solution => library.best_for(position),
        traits if traits.reads_tables => library.tables_for(position),
        _ => None,
    }
}
