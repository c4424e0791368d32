//! Pauses that double while a trouble keeps coming back.

use std::time::{Duration, Instant};

/// The watchdog gives up on a shard that has had no connection for this long.
pub(super) const LONGEST_OUTAGE: Duration = Duration::from_secs(5 * 60);

/// Leaves time to connect before the watchdog gives up.
const LONGEST_PAUSE: Duration = LONGEST_OUTAGE.saturating_sub(Duration::from_secs(30));

pub(super) struct Backoff {
    /// So many tries cost no pause.
    free: u32,
    first_pause: Duration,
    /// This long without a try forgives the earlier ones.
    calm: Duration,
    tries: u32,
    last_try: Option<Instant>,
}

impl Backoff {
    /// Discord allows 1,000 new sessions a day, and resets the token after that.
    pub(super) fn for_sessions() -> Self {
        Self::new(2, Duration::from_secs(10), Duration::from_secs(15 * 60))
    }

    pub(super) fn for_resumes() -> Self {
        Self::new(5, Duration::from_secs(1), Duration::from_secs(30))
    }

    fn new(free: u32, first_pause: Duration, calm: Duration) -> Self {
        Self { free, first_pause, calm, tries: 0, last_try: None }
    }

    /// Counts a try, and returns the pause that must come before it.
    pub(super) fn pause(&mut self, now: Instant) -> Duration {
        if self.last_try.is_some_and(|last| now >= last + self.calm) {
            self.tries = 0;
        }
        let doublings = self.tries.checked_sub(self.free);
        let pause = doublings
            .map_or(Duration::ZERO, |times| self.first_pause * (1 << times.min(10)))
            .min(LONGEST_PAUSE);
        self.tries += 1;
        self.last_try = Some(now + pause);
        pause
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_pause_outlasts_the_watchdog() {
        for mut backoff in [Backoff::for_sessions(), Backoff::for_resumes()] {
            let start = Instant::now();

            assert!((0..40).all(|_| backoff.pause(start) < LONGEST_OUTAGE));
        }
    }

    #[test]
    fn pauses_double_until_a_calm_spell() {
        let (mut backoff, start) = (Backoff::for_sessions(), Instant::now());

        let pauses = [(); 5].map(|()| backoff.pause(start).as_secs());

        assert_eq!(pauses, [0, 0, 10, 20, 40]);
        assert_eq!(backoff.pause(start + Duration::from_secs(3600)), Duration::ZERO);
    }
}
