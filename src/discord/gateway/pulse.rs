//! Whether a shard still hears Discord. A socket can fall silent without closing, and serenity takes
//! up to two heartbeats, 82 s, to notice. That would lose a game on a short clock.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::game::Uptime;
use crate::service::Watch;

/// While short clocks run, a shard that has heard nothing for this long asks.
const QUIET: Duration = Duration::from_secs(2);
/// serenity may take half a second to send the heartbeat.
const PATIENCE: Duration = Duration::from_millis(1500);
const LONGEST_PATIENCE: Duration = Duration::from_secs(10);
/// Keeps to half of the 120 frames a minute that Discord allows.
const SPACING: Duration = Duration::from_secs(1);
const HEARTBEAT: u8 = 1;

pub(super) struct Pulse {
    /// The timers' time when Discord was last heard.
    pub(super) heard: Uptime,
    heard_at: Instant,
    asked_at: Option<Instant>,
    /// Follows the last answer's delay, or a gateway that is merely slow would stop the clocks for good.
    patience: Duration,
    /// The session's events so far, which is the number of the last.
    events: u64,
}

impl Pulse {
    pub(super) fn new(heard: Uptime, now: Instant) -> Self {
        Self { heard, heard_at: now, asked_at: None, patience: PATIENCE, events: 0 }
    }

    pub(super) fn hear(&mut self, uptime: Uptime, now: Instant) {
        if let Some(asked) = self.unanswered_since() {
            self.patience = ((now - asked) * 2).clamp(PATIENCE, LONGEST_PATIENCE);
        }
        (self.heard, self.heard_at) = (uptime, now);
    }

    pub(super) fn count_event(&mut self, opens_session: bool) {
        self.events = if opens_session { 1 } else { self.events + 1 };
    }

    fn unanswered_since(&self) -> Option<Instant> {
        self.asked_at.filter(|&asked| asked > self.heard_at)
    }

    pub(super) fn is_silent(&self, now: Instant) -> bool {
        self.unanswered_since().is_some_and(|asked| now - asked > self.patience)
    }

    /// An extra heartbeat to send, if one is called for. Discord answers each at once.
    pub(super) fn ask(&mut self, watch: Watch, now: Instant) -> Option<String> {
        let is_wanted =
            self.heard < watch.confirm_until || watch.short_clocks && now - self.heard_at >= QUIET;
        let is_allowed = self.unanswered_since().is_none()
            && self.asked_at.is_none_or(|asked| now - asked >= SPACING);
        (is_wanted && is_allowed).then(|| {
            self.asked_at = Some(now);
            json!({ "op": HEARTBEAT, "d": (self.events > 0).then_some(self.events) }).to_string()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TICK: Duration = Duration::from_millis(100);

    /// How often a minute of watching asks a Discord that answers at once.
    fn asked_in_a_minute(watch: Watch) -> usize {
        let start = Instant::now();
        let mut pulse = Pulse::new(Uptime(0), start);
        let asks = |&tick: &u32| {
            let now = start + TICK * tick;
            assert!(!pulse.is_silent(now));
            pulse.ask(watch, now).map(|_| pulse.hear(Uptime(0), now)).is_some()
        };
        (1..=600).filter(asks).count()
    }

    #[test]
    fn heartbeats_are_added_only_as_needed_and_within_discords_limit() {
        assert_eq!(asked_in_a_minute(Watch::default()), 0);
        assert_eq!(asked_in_a_minute(Watch { short_clocks: true, ..Watch::default() }), 30);
        assert_eq!(asked_in_a_minute(Watch { short_clocks: true, confirm_until: Uptime(1) }), 60);
    }

    #[test]
    fn an_unanswered_heartbeat_is_silence_until_anything_is_heard() {
        let (start, watch) = (Instant::now(), Watch { short_clocks: true, ..Watch::default() });
        let mut pulse = Pulse::new(Uptime(0), start);
        [true, false].into_iter().for_each(|first| pulse.count_event(first));

        assert_eq!(pulse.ask(watch, start + QUIET).unwrap(), r#"{"d":2,"op":1}"#);
        let late = start + QUIET + PATIENCE + TICK;
        assert!(pulse.is_silent(late) && pulse.ask(watch, late).is_none());
        pulse.hear(Uptime(0), late);
        assert!(!pulse.is_silent(late));

        assert!(pulse.ask(watch, late + QUIET).is_some());
        assert!(!pulse.is_silent(late + QUIET + PATIENCE + TICK), "as slow as the last answer");
    }
}
