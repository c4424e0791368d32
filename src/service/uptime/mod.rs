//! The clock that timers run on. It stands still whenever a player could not make a move.

mod ledger;

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use parking_lot::{Mutex, MutexGuard};

use crate::game::{Moment, Time, Uptime};
use ledger::Ledger;
pub(crate) use ledger::Link;
pub(super) use ledger::RunningTimers;

const POLL: Duration = Duration::from_millis(50);

/// The calendar's time.
pub(crate) fn now() -> Time {
    let real = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    Time::default()
        + crate::hooks::frozen_time().unwrap_or_else(real)
        + crate::hooks::skipped_time()
}

/// Shares the [`Ledger`], which makes every decision, and tells it the time.
pub(crate) struct UptimeClock {
    /// Monotonic, so that setting the system's clock ends nobody's game.
    origin: Instant,
    ledger: Mutex<Ledger>,
}

impl UptimeClock {
    pub(super) fn stopped_at(uptime: Uptime) -> Self {
        Self { origin: Instant::now(), ledger: Mutex::new(Ledger::stopped_at(uptime)) }
    }

    /// Locked, and brought up to the present.
    pub(crate) fn ledger(&self) -> MutexGuard<'_, Ledger> {
        let mut ledger = self.ledger.lock();
        let elapsed = crate::hooks::frozen_time().unwrap_or_else(|| self.origin.elapsed());
        ledger.advance_to(elapsed + crate::hooks::skipped_time());
        ledger
    }

    pub(crate) fn moment(&self) -> Moment {
        Moment { time: now(), uptime: self.ledger().now() }
    }

    /// Whether every shard is connected.
    pub(crate) fn is_connected(&self) -> bool {
        self.ledger().is_connected()
    }

    /// The latest moment up to `at` since which Discord has answered. Deadlines are judged by it.
    pub(super) fn confirmed(&self, at: Moment) -> Moment {
        Moment { uptime: at.uptime.min(self.ledger().confirmed()), ..at }
    }

    /// Has Discord probed, and says whether it answered.
    pub(super) async fn confirm(&self) -> bool {
        let asked = self.ledger().ask_for_confirmation();
        loop {
            if let Some(is_confirmed) = self.ledger().verdict(asked) {
                return is_confirmed;
            }
            tokio::time::sleep(POLL).await;
        }
    }
}
