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

/// What the timers need to know of the gateway.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Watch {
    /// Seconds matter, so silence has to be noticed at once.
    pub(crate) short_clocks: bool,
    /// A game has run out of time, and ends once Discord is heard at or after this.
    pub(crate) confirm_until: Uptime,
}

/// What is known of the gateway, over all its shards.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reach {
    pub(crate) is_connected: bool,
    /// A shard is connected, but its heartbeat goes unanswered.
    pub(crate) is_silent: bool,
    /// Until when players certainly could reach the bot.
    pub(crate) heard: Uptime,
}

impl Reach {
    pub(super) fn is_open(self) -> bool {
        self.is_connected && !self.is_silent
    }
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
    reach: Reach,
    watch: Watch,
    writable: bool,
}

impl State {
    fn at(&self, ticks: Duration) -> Uptime {
        let runs = self.reach.is_open() && self.writable;
        self.uptime + if runs { ticks.saturating_sub(self.as_of) } else { Duration::ZERO }
    }
}

impl UptimeClock {
    pub(super) fn stopped_at(uptime: Uptime) -> Self {
        let reach = Reach { is_connected: false, is_silent: false, heard: uptime };
        let (as_of, watch) = (Duration::ZERO, Watch::default());
        let state = State { uptime, as_of, reach, watch, writable: true };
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

    pub(super) fn reach(&self) -> Reach {
        self.state().reach
    }

    pub(super) fn watch(&self) -> Watch {
        self.state().watch
    }

    pub(super) fn change_watch(&self, change: impl FnOnce(&mut Watch)) {
        change(&mut self.state().watch);
    }

    /// An outage is noticed late, so the clock goes back to when Discord was last heard.
    pub(super) fn set_reach(&self, reach: Reach) {
        let mut state = self.state();
        if state.reach.is_open() != reach.is_open() {
            self.bring_up_to_date(&mut state);
            if !reach.is_open() {
                state.uptime = state.uptime.min(reach.heard);
                state.watch.confirm_until = Uptime::default();
            }
        }
        state.reach = reach;
    }

    pub(super) fn set_writable(&self, writable: bool) {
        let mut state = self.state();
        if state.writable != writable {
            self.bring_up_to_date(&mut state);
            state.writable = writable;
        }
    }

    fn bring_up_to_date(&self, state: &mut State) {
        let ticks = self.ticks();
        (state.uptime, state.as_of) = (state.at(ticks), ticks);
    }
}
