//! The clock that timers run on. It stands still whenever a player could not make a move.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crate::game::{Time, Uptime};

/// The calendar's time.
pub(crate) fn now() -> Time {
    let real = || SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    Time::default()
        + crate::hooks::frozen_time().unwrap_or_else(real)
        + crate::hooks::skipped_time()
}

pub(super) struct UptimeClock {
    /// Monotonic, so that setting the system's clock ends nobody's game.
    origin: Instant,
    state: Mutex<State>,
}

struct State {
    uptime: Uptime,
    /// When `uptime` was right, counted from the origin.
    as_of: Duration,
    connected: bool,
    writable: bool,
}

impl State {
    fn at(&self, ticks: Duration) -> Uptime {
        let runs = self.connected && self.writable;
        self.uptime + if runs { ticks.saturating_sub(self.as_of) } else { Duration::ZERO }
    }
}

impl UptimeClock {
    pub(super) fn stopped_at(uptime: Uptime) -> Self {
        let state = State { uptime, as_of: Duration::ZERO, connected: false, writable: true };
        Self { origin: Instant::now(), state: Mutex::new(state) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn ticks(&self) -> Duration {
        crate::hooks::frozen_time().unwrap_or_else(|| self.origin.elapsed())
            + crate::hooks::skipped_time()
    }

    pub(super) fn now(&self) -> Uptime {
        self.state().at(self.ticks())
    }

    pub(super) fn is_connected(&self) -> bool {
        self.state().connected
    }

    pub(super) fn set_connected(&self, connected: bool) {
        self.set(connected, |state| &mut state.connected);
    }

    pub(super) fn set_writable(&self, writable: bool) {
        self.set(writable, |state| &mut state.writable);
    }

    fn set(&self, value: bool, condition: fn(&mut State) -> &mut bool) {
        let mut state = self.state();
        if *condition(&mut state) != value {
            let ticks = self.ticks();
            (state.uptime, state.as_of) = (state.at(ticks), ticks);
            *condition(&mut state) = value;
        }
    }
}
