//! Games in motion: transactions, the computer's turns, and the sweep that recovers what is due.

mod act;
mod advice;
mod busy;
mod caller;
mod computer;
mod ending;
mod exports;
mod forget;
mod limits;
mod lookup;
mod moderation;
mod people;
mod ratings;
mod reviews;
mod scheduler;
mod sweep;
mod thinkers;
mod tournaments;
mod uptime;

use tokio::sync::{Semaphore, mpsc};
use tokio_util::task::TaskTracker;

pub(crate) use busy::Busy;
pub(crate) use caller::{ActError, Caller};
pub(crate) use computer::DrawAnswer;
pub(crate) use exports::Export;
pub(crate) use limits::{Limits, Policy};
pub(crate) use lookup::{Listed, Wanted};
pub(crate) use moderation::Leaderboard;
pub(crate) use people::{MOST_IMPORTS, Rank, Stats};
pub(crate) use scheduler::{Progress, Scheduler, Unfinished};
pub(crate) use tournaments::Request;
pub(crate) use uptime::{Reach, Watch, now};

use crate::game::{GameId, Moment, TournamentId};
use crate::store::{Store, StoreError};
use thinkers::Thinkers;
use uptime::UptimeClock;

pub(crate) struct Service {
    pub(crate) store: Store,
    pub(crate) policy: Policy,
    /// Everything that should finish before the process ends.
    pub(crate) tasks: TaskTracker,
    thinkers: Thinkers,
    pub(crate) scheduler: Scheduler,
    /// One hint or analysis at a time, outside the scheduler, so that it never queues behind reviews.
    advice_permit: Semaphore,
    reviewing: reviews::Reviewing,
    uptime: UptimeClock,
    /// Timers write one at a time, so that thousands falling due together do not hold up a tap.
    timer_writes: Semaphore,
    /// Held during a scrub, and says when the next may begin.
    scrubbing: tokio::sync::Mutex<tokio::time::Instant>,
    /// Searches under way, by game and step.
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
        let uptime = store
            .write(move |tx| {
                ratings::catch_up(tx)?;
                tx.adopt_timers(&policy.timers)?;
                tx.uptime()
            })
            .await?;
        let (changes, changed) = mpsc::unbounded_channel();
        let service = Self {
            store,
            tasks: TaskTracker::new(),
            thinkers: Thinkers::new(),
            advice_permit: Semaphore::new(1),
            scheduler: Scheduler::default(),
            reviewing: reviews::Reviewing::default(),
            policy,
            uptime: UptimeClock::stopped_at(uptime),
            timer_writes: Semaphore::new(1),
            scrubbing: tokio::time::Instant::now().into(),
            thinking: Busy::default(),
            waking: Busy::default(),
            pairing: Busy::default(),
            changes,
        };
        Ok((service, changed))
    }

    pub(crate) fn moment(&self) -> Moment {
        Moment { time: now(), uptime: self.uptime.now() }
    }

    pub(crate) fn set_reach(&self, reach: Reach) {
        self.uptime.set_reach(reach);
    }

    pub(crate) fn watch(&self) -> Watch {
        self.uptime.watch()
    }

    /// Whether every shard is connected.
    pub(crate) fn is_connected(&self) -> bool {
        self.uptime.reach().is_connected
    }

    pub(crate) fn queued_searches(&self) -> u32 {
        self.thinkers.queued()
    }

    /// Ends searches early. Their games are still due at the next start.
    pub(crate) fn stop_thinking(&self) {
        self.thinkers.stop();
        self.scheduler.stop();
    }

    fn announce(&self, id: GameId) {
        // With no receiver the process is ending, and the stored `paint_at` takes over.
        let _ = self.changes.send(id);
    }
}
