//! Games in motion: transactions, the computer's turns, and the sweep that recovers what is due.

mod act;
mod admission;
mod advice;
mod busy;
mod change;
mod computer;
mod ending;
mod exports;
mod forget;
mod limits;
mod live_boards;
mod lookup;
mod moderation;
mod people;
mod policy;
mod post_keeper;
mod ratings;
mod reader;
mod reviews;
mod scheduler;
mod sweep;
mod tournaments;
mod turns;
mod uptime;

use std::sync::Arc;

use tokio::sync::{Semaphore, mpsc};
use tokio_util::task::TaskTracker;

pub(crate) use busy::Busy;
pub(crate) use change::{ActError, Caller};
pub(crate) use exports::Export;
pub(crate) use lookup::{Listed, Wanted};
pub(crate) use moderation::Leaderboard;
pub(crate) use people::{MOST_IMPORTS, Rank, Stats};
pub(crate) use policy::{Limits, Policy};
pub(crate) use post_keeper::PostedGame;
pub(crate) use scheduler::{Class, Memo, Progress};
pub(crate) use tournaments::{Origin, Request};
pub(crate) use turns::DrawAnswer;
pub(crate) use uptime::{Link, UptimeClock, now};

use crate::game::{GameId, TournamentId, Viewpoint};
use crate::store::{Store, StoreError, Tx};
use advice::Adviser;
use computer::Computer;
use live_boards::LiveBoards;
use post_keeper::PostKeeper;
use reader::Reader;
use scheduler::Scheduler;

pub(crate) struct Service {
    pub(crate) store: Store,
    pub(crate) policy: Policy,
    /// Everything that should finish before the process ends.
    pub(crate) tasks: TaskTracker,
    pub(crate) scheduler: Scheduler,
    pub(crate) computer: Computer,
    recent: advice::Recent,
    live_boards: Arc<tokio::sync::Mutex<LiveBoards>>,
    pub(crate) uptime: Arc<UptimeClock>,
    /// Timers write one at a time, so that thousands falling due together do not hold up a tap.
    timer_writes: Semaphore,
    /// Held during a scrub, and says when the next may begin.
    scrubbing: tokio::sync::Mutex<tokio::time::Instant>,
    /// Searches under way, by game and version.
    thinking: Busy<(GameId, u32)>,
    /// Games that the sweep is attending to.
    waking: Busy<GameId>,
    pairing: Busy<TournamentId>,
    changes: mpsc::UnboundedSender<GameId>,
}

impl Service {
    /// The receiver names games that changed with nobody's interaction there to show it.
    pub(crate) async fn start(
        store: Store,
        policy: Policy,
    ) -> Result<(Self, mpsc::UnboundedReceiver<GameId>), StoreError> {
        let recover = move |tx: &Tx<'_>| {
            while ratings::catch_up(tx)? {}
            tx.adopt_timers(&policy.timers)?;
            tx.uptime()
        };
        let uptime = store.write(recover).await?;
        let (changes, changed) = mpsc::unbounded_channel();
        let scheduler = Scheduler::new();
        let service = Self {
            store,
            tasks: TaskTracker::new(),
            computer: Computer::new(scheduler.clone()),
            scheduler,
            recent: advice::Recent::default(),
            live_boards: Arc::default(),
            policy,
            uptime: Arc::new(UptimeClock::stopped_at(uptime)),
            timer_writes: Semaphore::new(1),
            scrubbing: tokio::time::Instant::now().into(),
            thinking: Busy::default(),
            waking: Busy::default(),
            pairing: Busy::default(),
            changes,
        };
        Ok((service, changed))
    }

    pub(crate) fn read(&self) -> Reader<'_> {
        Reader(&self.store)
    }

    pub(crate) fn posts(&self) -> PostKeeper<'_> {
        PostKeeper(self)
    }

    pub(crate) fn adviser(&self, asker: Viewpoint) -> Adviser<'_> {
        Adviser { service: self, asker }
    }

    /// Ends searches early. Their games are still due at the next start.
    pub(crate) fn stop_thinking(&self) {
        self.scheduler.stopping.cancel();
    }

    fn announce(&self, id: GameId) {
        // With no receiver the process is ending, and the stored `paint_at` takes over.
        let _ = self.changes.send(id);
    }
}
