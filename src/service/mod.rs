//! Games in motion: transactions, the computer's turns, and the sweep that recovers what is due.

mod act;
mod busy;
mod computer;
mod sweep;
mod thinkers;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;

pub(crate) use act::{ActError, Request};
pub(crate) use busy::Busy;
pub(crate) use computer::DrawAnswer;

use crate::game::{GameId, Time};
use crate::store::Store;
use thinkers::Thinkers;

pub(crate) struct Service {
    pub(crate) store: Store,
    /// Everything that should finish before the process ends.
    pub(crate) tasks: TaskTracker,
    thinkers: Thinkers,
    connected: AtomicBool,
    /// Searches under way, by game and step.
    thinking: Busy<(GameId, u32)>,
    /// Games that the sweep is attending to.
    waking: Busy<GameId>,
    changes: mpsc::UnboundedSender<GameId>,
}

impl Service {
    /// The receiver names games that changed with nobody's interaction there to show it.
    pub(crate) fn new(store: Store) -> (Self, mpsc::UnboundedReceiver<GameId>) {
        let (changes, changed) = mpsc::unbounded_channel();
        let service = Self {
            store,
            tasks: TaskTracker::new(),
            thinkers: Thinkers::new(),
            connected: AtomicBool::new(false),
            thinking: Busy::default(),
            waking: Busy::default(),
            changes,
        };
        (service, changed)
    }

    /// Whether every shard is connected, so that players can reach the bot.
    pub(crate) fn set_connected(&self, connected: bool) {
        self.connected.store(connected, Ordering::Relaxed);
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.connected.load(Ordering::Relaxed)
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
        + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
        + crate::hooks::skipped_time()
}
