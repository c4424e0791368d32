//! Which time counts against players, as a pure value.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::game::Uptime;

/// Something that has to work for a player to make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Link {
    Database,
    Http,
    Shard(u32),
}

/// The most urgent kind of timer that any game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunningTimers {
    None,
    Long,
    ClockInMinutes,
}

impl RunningTimers {
    /// A shorter outage may go unnoticed, and a longer one gives back up to this much too much.
    fn probe_interval(self) -> Duration {
        match self {
            Self::None => Duration::MAX,
            Self::Long => Duration::from_secs(60),
            Self::ClockInMinutes => Duration::from_secs(3),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct LinkState {
    is_up: bool,
    alive_at: Uptime,
    /// `None` for a link that takes no requests.
    answered_at: Option<Uptime>,
}

#[derive(Debug)]
pub(crate) struct Ledger {
    now: Uptime,
    /// The reading of the monotonic clock, in milliseconds, at which `now` is right.
    as_of: u128,
    links: BTreeMap<Link, LinkState>,
    timers: RunningTimers,
    /// Something waits for answers from this time or later.
    asked_at: Uptime,
}

impl Ledger {
    /// It starts once the first shard has connected.
    pub(super) fn stopped_at(now: Uptime) -> Self {
        let down = LinkState { is_up: false, alive_at: now, answered_at: None };
        let links = BTreeMap::from([(Link::Shard(0), down)]);
        let mut ledger = Self { now, as_of: 0, links, timers: RunningTimers::None, asked_at: now };
        // Signing in took an answer.
        ledger.note_answer(Link::Http);
        ledger
    }

    pub(super) fn advance_to(&mut self, elapsed: Duration) {
        let step = elapsed.as_millis().saturating_sub(self.as_of);
        self.as_of += step;
        if self.is_running() {
            self.now = self.now + Duration::from_millis(step.try_into().unwrap_or(u64::MAX));
        }
    }

    pub(super) fn now(&self) -> Uptime {
        self.now
    }

    pub(in crate::service) fn is_running(&self) -> bool {
        self.links.values().all(|state| state.is_up)
    }

    pub(super) fn is_connected(&self) -> bool {
        self.links.range(Link::Shard(0)..).all(|(_, state)| state.is_up)
    }

    fn state(&mut self, link: Link) -> &mut LinkState {
        self.links.entry(link).or_insert(LinkState { alive_at: self.now, ..LinkState::default() })
    }

    /// The link shows a sign of life.
    pub(crate) fn note_alive(&mut self, link: Link) {
        *self.state(link) = LinkState { is_up: true, alive_at: self.now, ..*self.state(link) };
    }

    /// The link has answered a request. From now on, deadlines wait for its answers.
    pub(crate) fn note_answer(&mut self, link: Link) {
        self.note_alive(link);
        self.state(link).answered_at = Some(self.now);
    }

    /// The link takes no requests, so deadlines do not wait for it.
    pub(crate) fn expect_no_answers(&mut self, link: Link) {
        self.state(link).answered_at = None;
    }

    /// Discord worked until now. That confirms no deadline, as this may be the move that an outage held up.
    pub(crate) fn note_interaction(&mut self) {
        self.state(Link::Http).alive_at = self.now;
    }

    /// Stops the timers, and gives back the time since the link's last sign of life.
    pub(crate) fn note_failure(&mut self, link: Link) {
        self.state(link).is_up = false;
        let now = self.state(link).alive_at;
        (self.now, self.asked_at) = (now, self.asked_at.min(now));
        // The time that is given back will pass again, and has to be confirmed again.
        for state in self.links.values_mut() {
            state.alive_at = state.alive_at.min(now);
            state.answered_at = state.answered_at.map(|at| at.min(now));
        }
    }

    /// Every link that takes requests has answered one at this time or later.
    pub(super) fn confirmed(&self) -> Uptime {
        self.links.values().filter_map(|state| state.answered_at).fold(self.now, Uptime::min)
    }

    pub(super) fn ask_for_confirmation(&mut self) -> Uptime {
        self.asked_at = self.now;
        self.now
    }

    /// Whether the time that was `asked` about is confirmed. `None` while answers are awaited.
    pub(super) fn verdict(&self, asked: Uptime) -> Option<bool> {
        if !self.is_running() || self.asked_at < asked {
            return Some(false);
        }
        (self.confirmed() >= asked).then_some(true)
    }

    pub(crate) fn needs_probe(&self, link: Link) -> bool {
        let is_old =
            |at: Uptime| at < self.asked_at || self.now.since(at) >= self.timers.probe_interval();
        self.links.get(&link).is_some_and(|it| !it.is_up || it.answered_at.is_some_and(is_old))
    }

    /// Sets how often Discord is probed, and returns the uptime that a restart may go on from.
    /// Where seconds matter, a crash must not turn an outage that is still unnoticed into time spent.
    pub(in crate::service) fn checkpoint(&mut self, timers: RunningTimers) -> Uptime {
        self.timers = timers;
        let seconds_matter =
            timers == RunningTimers::ClockInMinutes || self.confirmed() < self.asked_at;
        let in_doubt = self.links.values().filter(|it| seconds_matter && it.answered_at.is_some());
        in_doubt.map(|state| state.alive_at).fold(self.now, Uptime::min)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHARD: Link = Link::Shard(0);

    fn second(number: i64) -> Uptime {
        Uptime(number * 1000)
    }

    /// Both links last answered at second 10, and it is second 20.
    fn running() -> Ledger {
        let mut ledger = Ledger::stopped_at(second(10));
        ledger.note_answer(SHARD);
        pass(&mut ledger, 10);
        ledger
    }

    fn pass(ledger: &mut Ledger, seconds: u64) {
        ledger.advance_to(Duration::from_millis(ledger.as_of as u64 + seconds * 1000));
    }

    #[test]
    fn a_failure_of_any_link_gives_back_the_time_since_it_last_worked() {
        for link in [Link::Http, SHARD] {
            let mut ledger = running();

            ledger.note_failure(link);
            pass(&mut ledger, 100);
            assert_eq!(ledger.now(), second(10));

            ledger.note_answer(link);
            pass(&mut ledger, 1);
            assert_eq!(ledger.now(), second(11));
        }
    }

    #[test]
    fn a_deadline_needs_an_answer_over_http_and_one_from_the_gateway() {
        let mut ledger = running();
        let asked = ledger.ask_for_confirmation();

        ledger.note_interaction();
        ledger.note_alive(SHARD);
        ledger.note_answer(Link::Http);
        assert_eq!((ledger.confirmed(), ledger.verdict(asked)), (second(10), None));
        assert_eq!([Link::Http, SHARD].map(|link| ledger.needs_probe(link)), [false, true]);

        ledger.note_answer(SHARD);
        assert_eq!((ledger.confirmed(), ledger.verdict(asked)), (second(20), Some(true)));
    }

    #[test]
    fn time_that_was_given_back_has_to_be_confirmed_again() {
        let mut ledger = running();
        let asked = ledger.ask_for_confirmation();
        ledger.note_answer(SHARD);

        ledger.note_failure(Link::Http);
        ledger.note_answer(Link::Http);
        pass(&mut ledger, 10);
        ledger.note_answer(Link::Http);

        assert_eq!((ledger.confirmed(), ledger.verdict(asked)), (second(10), Some(false)));
    }

    #[test]
    fn http_confirms_nothing_while_a_shard_that_takes_no_requests_is_down() {
        let mut ledger = running();
        ledger.expect_no_answers(SHARD);

        ledger.note_failure(SHARD);
        pass(&mut ledger, 100);
        ledger.note_answer(Link::Http);

        assert_eq!(ledger.confirmed(), second(10));
    }

    #[test]
    fn an_interaction_limits_what_is_given_back_but_ends_no_outage() {
        let mut ledger = running();

        ledger.note_interaction();
        ledger.note_failure(Link::Http);
        ledger.note_interaction();
        pass(&mut ledger, 100);

        assert_eq!(ledger.now(), second(20));
    }

    #[test]
    fn only_a_clock_in_minutes_or_a_deadline_keeps_time_in_doubt_off_the_disk() {
        let mut ledger = running();

        assert_eq!(ledger.checkpoint(RunningTimers::ClockInMinutes), second(10));
        assert!(ledger.needs_probe(Link::Http));
        assert_eq!(ledger.checkpoint(RunningTimers::Long), second(20));
        assert!(!ledger.needs_probe(Link::Http));
        ledger.ask_for_confirmation();
        assert_eq!(ledger.checkpoint(RunningTimers::Long), second(10));
    }

    #[test]
    fn an_idle_bot_probes_only_after_a_failure() {
        let mut ledger = running();
        pass(&mut ledger, 1_000_000);
        assert!(!ledger.needs_probe(Link::Http));

        ledger.note_failure(Link::Http);

        assert!(ledger.needs_probe(Link::Http) && ledger.is_connected());
    }
}
