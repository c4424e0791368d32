//! Games in motion: transactions, the computer's turns, and the sweep that recovers what is due.

mod act;
mod bans;
mod busy;
mod coach;
mod computer;
mod ending;
mod forget;
mod import;
mod limits;
mod moderation;
mod preferences;
mod sweep;
mod tables;
mod thinkers;
mod uptime;
mod welcome;

use std::time::{SystemTime, UNIX_EPOCH};

use tokio::sync::{Semaphore, mpsc};
use tokio_util::task::TaskTracker;

pub(crate) use act::{ActError, Request};
pub(crate) use busy::Busy;
pub(crate) use computer::DrawAnswer;
pub(crate) use import::MOST_IMPORTS;
pub(crate) use limits::Limits;

use crate::game::{GameId, Moment, Time, Timers};
use crate::store::{Store, StoreError};
use thinkers::Thinkers;
use uptime::UptimeClock;

/// What the host has decided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Policy {
    pub(crate) timers: Timers,
    pub(crate) limits: Limits,
}

pub(crate) struct Service {
    pub(crate) store: Store,
    pub(crate) policy: Policy,
    /// Everything that should finish before the process ends.
    pub(crate) tasks: TaskTracker,
    thinkers: Thinkers,
    desks: coach::Desks,
    uptime: UptimeClock,
    /// Timers write one at a time, so that thousands falling due together do not hold up a tap.
    timer_writes: Semaphore,
    /// Held during a scrub, and says when the next may begin.
    scrubbing: tokio::sync::Mutex<tokio::time::Instant>,
    /// Searches under way, by game and step.
    thinking: Busy<(GameId, u32)>,
    /// Games that the sweep is attending to.
    waking: Busy<GameId>,
    changes: mpsc::UnboundedSender<GameId>,
}

impl Service {
    /// The receiver names games that changed with nobody's interaction there to show it.
    pub(crate) async fn start(
        store: Store,
        policy: Policy,
    ) -> Result<(Self, mpsc::UnboundedReceiver<GameId>), StoreError> {
        let uptime = store
            .write(move |tx| tx.adopt_timers(&policy.timers).and_then(|()| tx.uptime()))
            .await?;
        let (changes, changed) = mpsc::unbounded_channel();
        let service = Self {
            store,
            tasks: TaskTracker::new(),
            thinkers: Thinkers::new(),
            desks: coach::Desks::default(),
            policy,
            uptime: UptimeClock::stopped_at(uptime),
            timer_writes: Semaphore::new(1),
            scrubbing: tokio::time::Instant::now().into(),
            thinking: Busy::default(),
            waking: Busy::default(),
            changes,
        };
        Ok((service, changed))
    }

    pub(crate) fn moment(&self) -> Moment {
        Moment { time: now(), uptime: self.uptime.now() }
    }

    /// Whether every shard is connected, so that players can reach the bot.
    pub(crate) fn set_connected(&self, connected: bool) {
        self.uptime.set_connected(connected);
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.uptime.is_connected()
    }

    pub(crate) fn queued_searches(&self) -> u32 {
        self.thinkers.queued()
    }

    /// Ends searches early. Their games are still due at the next start.
    pub(crate) fn stop_thinking(&self) {
        self.thinkers.stop();
    }

    fn announce(&self, id: GameId) {
        // With no receiver the process is ending, and the stored `paint_at` takes over.
        let _ = self.changes.send(id);
    }
}

pub(crate) fn now() -> Time {
    Time::default()
        + crate::hooks::frozen_time()
            .unwrap_or_else(|| SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
        + crate::hooks::skipped_time()
}
